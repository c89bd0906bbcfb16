//! An experiment's plots on a page. Curves are told apart by their markers, so they photocopy.

use super::{BLACK, Grey, Page, Point, WHITE, segment, width_of};
use crate::rules::{
    plots::{Curve, FEW_MAZES, Plot, Scale},
    sweep::{Densities, Table},
};

const GRID: Grey = 220;
const PLOT_HEIGHT: f32 = 235.0;
const LEFT: f32 = Page::MARGIN + 40.0;
const RIGHT: f32 = Page::A4[0] - Page::MARGIN;

pub fn plots_page(table: &Table) -> Page {
    let mut page = Page::new(Page::A4);
    let mut top = Page::MARGIN;
    for plot in table.plots() {
        top = draw_plot(&mut page, &plot, table.sweep.densities, top) + 26.0;
    }
    page.text(
        [Page::MARGIN, top - 6.0],
        9.0,
        format!("A hollow or thin point rests on fewer than {FEW_MAZES} mazes."),
    );
    page.text([Page::MARGIN, top + 10.0], 9.0, table.sweep.command());
    page
}

/// Returns how far down the page it reaches.
fn draw_plot(page: &mut Page, plot: &Plot, densities: Densities, top: f32) -> f32 {
    page.text([Page::MARGIN, top + 12.0], 14.0, plot.title);
    let mut baseline = top + 16.0;
    for row in plot.curves.chunks(5) {
        baseline += 16.0;
        for (column, curve) in row.iter().enumerate() {
            let left = LEFT + 92.0 * column as f32;
            draw_marker(page, curve, [left, baseline - 3.5], true);
            page.text([left + 9.0, baseline], 10.0, &curve.name);
        }
    }
    page.text([Page::MARGIN, baseline + 18.0], 9.0, plot.unit);

    let bottom = baseline + 28.0 + PLOT_HEIGHT;
    let marks = plot.marks();
    let (low, high) =
        (f32::from(densities.low.percent()) - 1.0, f32::from(densities.high.percent()) + 1.0);
    let x_of = |density: u8| LEFT + (f32::from(density) - low) / (high - low) * (RIGHT - LEFT);
    let [least, most] = [marks[0], marks[marks.len() - 1]].map(|mark| plot.scale.height_of(mark));
    let y_of = |value| {
        bottom - ((plot.scale.height_of(value) - least) / (most - least)) as f32 * PLOT_HEIGHT
    };

    for mark in marks {
        page.line(&[[LEFT, y_of(mark)], [RIGHT, y_of(mark)]], 0.5, GRID);
        let label = format!("{mark}{}", if plot.scale == Scale::Percent { "%" } else { "" });
        page.text([LEFT - 5.0 - width_of(&label, 9.0), y_of(mark) + 3.0], 9.0, label);
    }
    let every = if high - low > 30.0 {
        10
    } else if high - low > 14.0 {
        5
    } else {
        1
    };
    for density in
        densities.iter().map(|density| density.percent()).filter(|percent| percent % every == 0)
    {
        page.line(&[[x_of(density), bottom - PLOT_HEIGHT], [x_of(density), bottom]], 0.5, GRID);
        let label = format!("{density}%");
        page.text([x_of(density) - width_of(&label, 9.0) / 2.0, bottom + 13.0], 9.0, label);
    }
    page.line(&[[LEFT, bottom - PLOT_HEIGHT], [LEFT, bottom], [RIGHT, bottom]], 0.8, BLACK);
    for curve in &plot.curves {
        let points: Vec<_> = curve
            .points
            .iter()
            .map(|point| [x_of(point.density.percent()), y_of(point.value)])
            .collect();
        page.line(&points, 0.7, grey_of(curve));
        for (&place, point) in points.iter().zip(&curve.points) {
            draw_marker(page, curve, place, point.is_firm());
        }
    }
    bottom + 13.0
}

/// Searches share their markers with brains, so they are lighter.
fn grey_of(curve: &Curve) -> Grey {
    if curve.is_search { 130 } else { BLACK }
}

fn draw_marker(page: &mut Page, curve: &Curve, [x, y]: Point, is_firm: bool) {
    let outline = |radius: f32| -> Vec<_> {
        curve.marker.corners().map(|[dx, dy]| [x + dx * radius, y + dy * radius]).collect()
    };
    let outer = outline(2.8);
    if curve.marker.is_crossed() {
        let stroke =
            |end: usize| segment(outer[end], outer[end + 2], if is_firm { 1.1 } else { 0.4 });
        return page.fill([0, 1].map(stroke), grey_of(curve));
    }
    page.fill([outer], grey_of(curve));
    page.fill((!is_firm).then(|| outline(1.7)), WHITE);
}
