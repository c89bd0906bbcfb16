//! Draws an experiment's two plots, each of results against wall density: both on a page, or one on
//! a slide. Lengths are in points.

mod pen;

use super::{
    Paper,
    geometry::{Point, Polygon, dashes},
    page::{CHARCOAL, Page, THIN_LINE, grey, width_of},
    png::PIXELS_PER_POINT,
};
use crate::arguments::SweepArgs;
use crate::art::Colour;
use crate::rules::{
    plots::{self, Curve, FEW_MAZES, Plot, Scale},
    sweep::{Densities, Table},
};
use pen::{MarkerStyle, Pen};

const GRID: Colour = grey(224);
const BAND_ALPHA: u8 = 56;
const TITLE_SIZE: f32 = 14.0;
const LABEL_SIZE: f32 = 9.0;
const NOTE_SIZE: f32 = 8.0;
const AXIS_WIDTH: f32 = 0.8;
/// Lowers a label's baseline so that its middle is level with a line.
const LABEL_DROP: f32 = 3.0;
/// The space left of the axes for the values, and below them for the densities and the notes.
const LEFT_GUTTER: f32 = 36.0;
const BOTTOM_GUTTER: f32 = 26.0;
const GAP_UNDER_PLOT: f32 = 24.0;
/// Markers that were nearer than this would hide their line.
const MARKER_GAP: f32 = 11.0;

pub fn plots_page(table: &Table) -> Page {
    let mut page = Page::new(Paper::A4.upright());
    let [right, foot] = page.size.map(|side| side - Page::MARGIN);
    let height = (foot - Page::MARGIN) / 2.0;
    for (index, plot) in table.plots().iter().enumerate() {
        let top = Page::MARGIN + height * index as f32;
        let corners = [[Page::MARGIN, top], [right, top + height - GAP_UNDER_PLOT]];
        draw_plot(&mut page, plot, table.sweep.densities, corners);
    }
    page.set_command([Page::MARGIN, foot], LABEL_SIZE, SweepArgs::of(&table.sweep).to_string());
    page
}

/// One of [`Table::plots`] at 16:9, which as a PNG is 1920 by 1080.
pub fn plot_slide(table: &Table, index: usize) -> Page {
    let mut page = Page::new([1920.0, 1080.0].map(|pixels| pixels / PIXELS_PER_POINT));
    let [width, height] = page.size;
    let [left, top, right, bottom] = [16.0, 10.0, width - 20.0, height - 18.0];
    let corners = [[left, top], [right, bottom]];
    draw_plot(&mut page, &table.plots()[index], table.sweep.densities, corners);
    let (foot, size) = ([left, height - 8.0], 6.0);
    page.set_command(foot, size, SweepArgs::of(&table.sweep).to_string());
    page
}

/// Draws a plot with its title, legend and notes, between two opposite `corners`.
fn draw_plot(page: &mut Page, plot: &Plot, densities: Densities, corners: [Point; 2]) {
    let [[left, top], [right, bottom]] = corners;
    let pens = Pen::for_curves(&plot.curves);
    let (title_y, legend_y) = (top + 12.0, top + 28.0);
    page.text([left, title_y], TITLE_SIZE, plot.title);
    let legend_bottom = draw_legend(page, &plot.curves, &pens, [left, legend_y], right);
    let (unit_y, axes_top) = (legend_bottom + 15.0, legend_bottom + 24.0);
    page.text([left, unit_y], NOTE_SIZE, plot.unit);

    let ticks = plot.ticks();
    let [low, high] = [densities.low, densities.high].map(|end| f32::from(end.percent()));
    let axes = Axes {
        min: [left + LEFT_GUTTER, axes_top],
        max: [right, bottom - BOTTOM_GUTTER],
        densities: [low - 1.0, high + 1.0],
        heights: [ticks[0], ticks[ticks.len() - 1]].map(|tick| plot.scale.height_of(tick)),
        scale: plot.scale,
    };
    axes.draw(page, &ticks, densities);

    // Each feature that is drawn adds a note that explains it.
    let mut notes = Vec::new();
    let mut has_bands = false;
    for (curve, pen) in plot.curves.iter().zip(&pens) {
        if let Some(band) = axes.band_of(curve) {
            page.fill([band], pen.colour.with_alpha(BAND_ALPHA));
            has_bands = true;
        }
    }
    if has_bands {
        notes.push("Bands are 95% intervals.".to_owned());
    }
    let is_in_view =
        |&density: &f64| (axes.densities[0]..=axes.densities[1]).contains(&(density as f32));
    if let Some(density) = plot.threshold.filter(is_in_view) {
        axes.draw_threshold(page, density);
        notes.push(plot.remark.clone());
    }
    plot.curves.iter().zip(&pens).for_each(|(curve, pen)| axes.draw_curve(page, curve, pen));
    if plot.curves.iter().flat_map(|curve| &curve.points).any(|point| !point.is_firm()) {
        notes.push(format!("A hollow or thin point is from fewer than {FEW_MAZES} mazes."));
    }
    if !notes.is_empty() {
        page.text([left, bottom], NOTE_SIZE, notes.join(" "));
    }
}

/// Names each curve beside a sample of its line, wrapping at `right`. Returns the last baseline.
fn draw_legend(page: &mut Page, curves: &[Curve], pens: &[Pen], start: Point, right: f32) -> f32 {
    const SAMPLE_LENGTH: f32 = 24.0;
    const NAME_INDENT: f32 = 28.0;
    const ENTRY_GAP: f32 = 12.0;
    const LINE_HEIGHT: f32 = 12.0;
    let [mut left, mut baseline] = start;
    for (curve, pen) in curves.iter().zip(pens) {
        if left + NAME_INDENT + width_of(&curve.name, LABEL_SIZE) > right {
            left = start[0];
            baseline += LINE_HEIGHT;
        }
        let y = baseline - LABEL_DROP;
        pen.draw_line(page, &[[left, y], [left + SAMPLE_LENGTH, y]]);
        pen.draw_marker(page, [left + SAMPLE_LENGTH / 2.0, y], MarkerStyle::Solid);
        left = page.text([left + NAME_INDENT, baseline], LABEL_SIZE, &curve.name) + ENTRY_GAP;
    }
    baseline
}

/// The rectangle that the curves lie in, and the values at its edges.
struct Axes {
    min: Point,
    max: Point,
    densities: [f32; 2],
    /// The values at the bottom and the top, after `scale` has been applied.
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

    fn position_of(&self, point: &plots::Point, value: f64) -> Point {
        [self.x_of(point.density.percent().into()), self.y_of(value)]
    }

    /// Draws the axes, the grid and their labels. `ticks` are the values on the vertical axis.
    fn draw(&self, page: &mut Page, ticks: &[f64], densities: Densities) {
        let ([left, top], [right, bottom]) = (self.min, self.max);
        let unit = if self.scale == Scale::Percent { "%" } else { "" };
        let mut last_label_y = f32::MAX;
        for &tick in ticks {
            let y = self.y_of(tick);
            page.line(&[[left, y], [right, y]], THIN_LINE, GRID);
            if last_label_y - y >= LABEL_SIZE {
                let label = format!("{tick}{unit}");
                let x = left - 5.0 - width_of(&label, LABEL_SIZE);
                page.text([x, y + LABEL_DROP], LABEL_SIZE, label);
                last_label_y = y;
            }
        }
        let label_step = match densities.iter().count() {
            30.. => 10,
            14.. => 5,
            _ => 1,
        };
        let percents = densities.iter().map(|density| density.percent());
        for percent in percents.filter(|percent| percent % label_step == 0) {
            let x = self.x_of(percent.into());
            page.line(&[[x, top], [x, bottom]], THIN_LINE, GRID);
            page.centred([x, bottom + LABEL_SIZE], LABEL_SIZE, format!("{percent}%"));
        }
        page.line(&[[left, top], [left, bottom], [right, bottom]], AXIS_WIDTH, CHARCOAL);
    }

    /// Draws a dashed, labelled line at the density where an endless maze has no path through.
    fn draw_threshold(&self, page: &mut Page, density: f64) {
        const DASH: f32 = 4.0;
        let x = self.x_of(density as f32);
        page.fill(dashes(&[[x, self.min[1]], [x, self.max[1]]], AXIS_WIDTH, DASH, DASH), CHARCOAL);
        page.centred([x, self.min[1] - 6.0], NOTE_SIZE, format!("{density:.1}%"));
    }

    /// The outline of the confidence interval, if two or more of the curve's points have one.
    fn band_of(&self, curve: &Curve) -> Option<Polygon> {
        let ends = |point: &plots::Point| {
            let (low, high) = point.interval?;
            Some((self.position_of(point, low), self.position_of(point, high)))
        };
        let (lows, mut outline): (Vec<_>, Vec<_>) = curve.points.iter().filter_map(ends).unzip();
        let has_band = lows.len() > 1;
        outline.extend(lows.into_iter().rev());
        has_band.then_some(outline)
    }

    fn draw_curve(&self, page: &mut Page, curve: &Curve, pen: &Pen) {
        let positions: Vec<_> =
            curve.points.iter().map(|point| self.position_of(point, point.value)).collect();
        pen.draw_line(page, &positions);
        let marker_step = (MARKER_GAP / (self.x_of(1.0) - self.x_of(0.0))).ceil() as usize;
        for (index, (&position, point)) in positions.iter().zip(&curve.points).enumerate() {
            if index % marker_step == 0 || !point.is_firm() {
                let style = if point.is_firm() { MarkerStyle::Solid } else { MarkerStyle::Faint };
                pen.draw_marker(page, position, style);
            }
        }
    }
}
