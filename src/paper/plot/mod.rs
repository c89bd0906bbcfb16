//! An experiment's plots: both on a page, or one on a slide.

mod pen;

use super::{
    Paper,
    geometry::{Point, dashes},
    page::{CHARCOAL, Page, grey, width_of},
    png::PIXELS_PER_POINT,
};
use crate::{
    art::Colour,
    rules::{
        plots::{self, Curve, FEW_MAZES, Plot, Scale},
        sweep::{Densities, Table},
    },
};
use pen::Pen;

const GRID: Colour = grey(224);
const BAND_ALPHA: u8 = 56;
const LABEL_SIZE: f32 = 9.0;
/// Markers that were nearer than this would hide their line.
const MARKER_GAP: f32 = 11.0;

pub fn plots_page(table: &Table) -> Page {
    let mut page = Page::new(Paper::A4.upright());
    let [right, foot] = page.size.map(|side| side - Page::MARGIN);
    let height = (foot - Page::MARGIN) / 2.0;
    for (index, plot) in table.plots().iter().enumerate() {
        let top = Page::MARGIN + height * index as f32;
        let corners = [[Page::MARGIN, top], [right, top + height - 24.0]];
        draw_plot(&mut page, plot, table.sweep.densities, corners);
    }
    page.set_command(
        [Page::MARGIN, foot],
        9.0,
        crate::arguments::SweepArgs::of(&table.sweep).to_string(),
    );
    page
}

/// One of [`Table::plots`] at 16:9, which as a PNG is 1920 by 1080.
pub fn plot_slide(table: &Table, index: usize) -> Page {
    let mut page = Page::new([1920.0, 1080.0].map(|pixels| pixels / PIXELS_PER_POINT));
    let [width, height] = page.size;
    let corners = [[16.0, 10.0], [width - 20.0, height - 18.0]];
    draw_plot(&mut page, &table.plots()[index], table.sweep.densities, corners);
    page.set_command(
        [16.0, height - 8.0],
        6.0,
        crate::arguments::SweepArgs::of(&table.sweep).to_string(),
    );
    page
}

/// With its title, legend and notes, all between two corners.
fn draw_plot(page: &mut Page, plot: &Plot, densities: Densities, [min, max]: [Point; 2]) {
    let pens = Pen::for_each(&plot.curves);
    page.text([min[0], min[1] + 12.0], 14.0, plot.title);
    let (mut left, mut baseline) = (min[0], min[1] + 28.0);
    for (curve, pen) in plot.curves.iter().zip(&pens) {
        if left + 28.0 + width_of(&curve.name, LABEL_SIZE) > max[0] {
            left = min[0];
            baseline += 12.0;
        }
        pen.draw_line(page, &[[left, baseline - 3.0], [left + 24.0, baseline - 3.0]]);
        pen.draw_marker(page, [left + 12.0, baseline - 3.0], true);
        left = page.text([left + 28.0, baseline], LABEL_SIZE, &curve.name) + 12.0;
    }
    page.text([min[0], baseline + 15.0], 8.0, plot.unit);

    let marks = plot.marks();
    let axes = Axes {
        min: [min[0] + 36.0, baseline + 24.0],
        max: [max[0], max[1] - 26.0],
        densities: [
            f32::from(densities.low.percent()) - 1.0,
            f32::from(densities.high.percent()) + 1.0,
        ],
        heights: [marks[0], marks[marks.len() - 1]].map(|mark| plot.scale.height_of(mark)),
        scale: plot.scale,
    };
    axes.draw(page, &marks, densities);
    let mut notes = Vec::new();
    let mut has_bands = false;
    for (curve, pen) in plot.curves.iter().zip(&pens) {
        has_bands |= axes.draw_band(page, curve, pen);
    }
    if has_bands {
        notes.push("Bands are 95% intervals.".to_owned());
    }
    let is_in_view =
        |&density: &f64| (axes.densities[0]..=axes.densities[1]).contains(&(density as f32));
    if let Some(density) = plot.threshold.filter(is_in_view) {
        let x = axes.x_of(density as f32);
        page.fill(dashes(&[[x, axes.min[1]], [x, axes.max[1]]], 0.8, 4.0, 4.0), CHARCOAL);
        page.centred([x, axes.min[1] - 6.0], 8.0, format!("{density:.1}%"));
        notes.push("Dashed: where an endless maze closes.".to_owned());
    }
    plot.curves.iter().zip(&pens).for_each(|(curve, pen)| axes.draw_curve(page, curve, pen));
    if plot.curves.iter().flat_map(|curve| &curve.points).any(|point| !point.is_firm()) {
        notes.push(format!("A hollow or thin point rests on fewer than {FEW_MAZES} mazes."));
    }
    if !notes.is_empty() {
        page.text([min[0], max[1]], 8.0, notes.join(" "));
    }
}

/// The rectangle that the curves lie in, and the values at its edges.
struct Axes {
    min: Point,
    max: Point,
    densities: [f32; 2],
    heights: [f64; 2],
    scale: Scale,
}

impl Axes {
    fn x_of(&self, density: f32) -> f32 {
        let [low, high] = self.densities;
        self.min[0] + (density - low) / (high - low) * (self.max[0] - self.min[0])
    }

    fn y_of(&self, value: f64) -> f32 {
        let [least, most] = self.heights;
        let share = (self.scale.height_of(value) - least) / (most - least);
        self.max[1] - share as f32 * (self.max[1] - self.min[1])
    }

    fn place_of(&self, point: &plots::Point, value: f64) -> Point {
        [self.x_of(point.density.percent().into()), self.y_of(value)]
    }

    fn draw(&self, page: &mut Page, marks: &[f64], densities: Densities) {
        let ([left, top], [right, bottom]) = (self.min, self.max);
        let mut last_label = f32::MAX;
        for &mark in marks {
            let y = self.y_of(mark);
            page.line(&[[left, y], [right, y]], 0.5, GRID);
            if last_label - y >= LABEL_SIZE {
                let label =
                    format!("{mark}{}", if self.scale == Scale::Percent { "%" } else { "" });
                page.text([left - 5.0 - width_of(&label, LABEL_SIZE), y + 3.0], LABEL_SIZE, label);
                last_label = y;
            }
        }
        let every = match densities.iter().count() {
            30.. => 10,
            14.. => 5,
            _ => 1,
        };
        let percents = densities.iter().map(|density| density.percent());
        for percent in percents.filter(|percent| percent % every == 0) {
            let x = self.x_of(percent.into());
            page.line(&[[x, top], [x, bottom]], 0.5, GRID);
            page.centred([x, bottom + 9.0], LABEL_SIZE, format!("{percent}%"));
        }
        page.line(&[[left, top], [left, bottom], [right, bottom]], 0.8, CHARCOAL);
    }

    /// Shades the confidence interval. Returns whether the curve has one.
    fn draw_band(&self, page: &mut Page, curve: &Curve, pen: &Pen) -> bool {
        let ends = |point: &plots::Point| {
            let (low, high) = point.interval?;
            Some((self.place_of(point, low), self.place_of(point, high)))
        };
        let (lows, mut outline): (Vec<_>, Vec<_>) = curve.points.iter().filter_map(ends).unzip();
        let has_band = lows.len() > 1;
        outline.extend(lows.into_iter().rev());
        page.fill(has_band.then_some(outline), pen.colour.with_alpha(BAND_ALPHA));
        has_band
    }

    fn draw_curve(&self, page: &mut Page, curve: &Curve, pen: &Pen) {
        let places: Vec<_> =
            curve.points.iter().map(|point| self.place_of(point, point.value)).collect();
        pen.draw_line(page, &places);
        let every = (MARKER_GAP / (self.x_of(1.0) - self.x_of(0.0))).ceil() as usize;
        for (index, (&place, point)) in places.iter().zip(&curve.points).enumerate() {
            if index % every == 0 || !point.is_firm() {
                pen.draw_marker(page, place, point.is_firm());
            }
        }
    }
}
