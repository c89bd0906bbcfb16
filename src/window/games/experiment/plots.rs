//! The two plots against density: mazes with a way through, and the work of brains and searches.

use egui_plot::{
    AxisHints, FilledArea, GridMark, HoverPosition, Line, LineStyle, PlotUi, Points, VLine,
};

use super::legend;
use crate::rules::{
    plots::{Curve, FEW_MAZES, Plot, Point, Scale},
    sweep::{Table, Tally},
};
use crate::window::prelude::*;

// In points.
const HEADINGS_HEIGHT: f32 = 138.0;
const LEGEND_LINE_HEIGHT: f32 = 17.0;
const MIN_PLOT_HEIGHT: f32 = 40.0;

/// Draws both plots. After a click, returns the table's row for the nearest density.
pub fn show<'a>(ui: &mut Ui, table: &'a Table) -> Option<&'a Tally> {
    let [shares, efforts] = table.plots();
    ui.spacing_mut().item_spacing.y = 1.0;
    let text_height =
        HEADINGS_HEIGHT + LEGEND_LINE_HEIGHT * (shares.curves.len() + efforts.curves.len()) as f32;
    let height = ((ui.available_height() - text_height) / 2.0).max(MIN_PLOT_HEIGHT);

    show_heading(
        ui,
        &shares,
        format!("{} Bands are 95% intervals.", shares.remark).trim().to_owned(),
    );
    let clicked_above = show_plot(ui, &shares, table, height);
    let note = format!("A hollow point is from fewer than {FEW_MAZES} mazes, so it is uncertain.");
    show_heading(ui, &efforts, note);
    let density = show_plot(ui, &efforts, table, height).or(clicked_above)?;

    let gap = |row: &Tally| (f64::from(row.density.percent()) - density).abs();
    table.rows.iter().filter(|row| row.trials > 0).min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

fn show_heading(ui: &mut Ui, plot: &Plot, note: String) {
    ui.label(widgets::subtitle(plot.title));
    for curve in &plot.curves {
        legend::entry(ui, curve);
    }
    widgets::note(ui, note);
    ui.add_space(6.0);
}

/// The value that is plotted at `y`. On a logarithmic scale, `y` is the value's power of ten.
fn label_at(y: f64, scale: Scale) -> String {
    match scale {
        Scale::Percent => format!("{y:.0}%"),
        Scale::Logarithmic => format!("{:.0}", 10_f64.powf(y)),
    }
}

/// Draws one plot, which cannot be moved or zoomed. Returns the density that was clicked.
fn show_plot(ui: &mut Ui, plot: &Plot, table: &Table, height: f32) -> Option<f64> {
    let (densities, scale) = (table.sweep.densities, plot.scale);
    let [left, right] = [densities.low, densities.high].map(|end| f64::from(end.percent()));
    let ticks: Vec<_> = plot.ticks().into_iter().map(|mark| scale.height_of(mark)).collect();
    let (bottom, top) = (ticks[0], ticks[ticks.len() - 1]);
    let margin = (top - bottom) / 25.0;
    let step_size = (top - bottom) / (ticks.len() - 1) as f64;
    let axis =
        AxisHints::new_y().label(plot.unit).formatter(move |mark, _| label_at(mark.value, scale));
    let widget = egui_plot::Plot::new(plot.title)
        .height(height)
        .default_x_bounds(left - 1.0, right + 1.0)
        .default_y_bounds(bottom - margin, top + margin)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .grid_color(palette::CONTROL.into())
        .x_axis_formatter(|mark, _| format!("{}%", mark.value))
        .custom_y_axes(vec![axis.min_thickness(66.0).label_spacing(10.0..=12.0)])
        .y_grid_spacer(|_| ticks.iter().map(|&value| GridMark { value, step_size }).collect())
        .label_formatter(|hover| hover_text(hover, scale))
        .reset();
    let shown = widget.show(ui, |canvas| {
        plot.curves.iter().for_each(|curve| draw_curve(canvas, curve, scale));
        if let Some(density) = plot.threshold {
            let line = VLine::new("", density).color(palette::TEXT);
            canvas.vline(line.style(LineStyle::dashed_loose()));
        }
        let point = canvas.pointer_coordinate()?;
        canvas.response().clicked().then_some(point.x)
    });
    shown.inner
}

fn draw_curve(canvas: &mut PlotUi, curve: &Curve, scale: Scale) {
    let colour = palette::by_letter(curve.colour);
    let coordinates =
        |point: &Point| [point.density.percent().into(), scale.height_of(point.value)];
    let all: Vec<_> = curve.points.iter().map(coordinates).collect();
    let (low, high): (Vec<_>, Vec<_>) =
        curve.points.iter().filter_map(|point| point.interval).unzip();
    if low.len() > 1 {
        let densities: Vec<_> = all.iter().map(|&[density, _]| density).collect();
        let band = FilledArea::new("", &densities, &low, &high);
        canvas.add(band.fill_color(colour.with_alpha(60)).allow_hover(false));
    }
    canvas.line(Line::new(&curve.name, all).color(colour).width(1.5));
    // A point that rests on too few mazes to be firm is drawn hollow, and larger.
    for (is_firm, radius) in [(true, 3.2), (false, 5.0)] {
        let alike = curve.points.iter().filter(|point| point.is_firm() == is_firm);
        let points = Points::new(&curve.name, alike.map(coordinates).collect::<Vec<_>>());
        let shape = legend::marker_shape(curve.marker);
        canvas.points(points.color(colour).shape(shape).filled(is_firm).radius(radius));
    }
}

fn hover_text(hover: &HoverPosition, scale: Scale) -> Option<String> {
    let HoverPosition::NearDataPoint { plot_name, position, .. } = hover else { return None };
    Some(format!("{plot_name}\n{} at a density of {:.0}%", label_at(position.y, scale), position.x))
}
