//! The two plots against density: mazes with a way through, and each brain's steps.

use bevy_egui::egui::Ui;
use egui_plot::{
    AxisHints, FilledArea, GridMark, HoverPosition, Line, LineStyle, Plot, PlotUi, Points, VLine,
};

use super::legend;
use crate::{
    art::{Colour, palette, racer_colour},
    rules::{
        maze::Layout,
        mouse::{PlotMarker, Racer},
        sweep::{PERCOLATION_THRESHOLD, Table, Tally},
    },
    window::ui::widgets,
};

/// A point that rests on fewer mazes than this is drawn hollow.
const FEW_MAZES: u32 = 20;

/// A share of the mazes at each density.
struct Share {
    name: &'static str,
    meaning: &'static str,
    count: fn(&Tally) -> u32,
    colour: Colour,
    marker: PlotMarker,
}

const SHARES: [Share; 2] = [
    Share {
        name: "door to door",
        meaning: "The mouse can get from its door to the cheese.",
        count: |row| row.solvable,
        colour: palette::GOLD,
        marker: PlotMarker::Circle,
    },
    Share {
        name: "any crossing",
        meaning: "Some open way joins the left side to the right, wherever the doors are.",
        count: |row| row.crossing,
        colour: palette::COLD,
        marker: PlotMarker::Square,
    },
];

/// Returns the row that was clicked.
pub fn show<'a>(ui: &mut Ui, table: &'a Table) -> Option<&'a Tally> {
    let rows: Vec<_> = table.rows.iter().filter(|row| row.trials > 0).collect();
    ui.spacing_mut().item_spacing.y = 1.0;
    let text_height = 122.0 + 17.0 * (SHARES.len() + table.sweep.brains.len()) as f32;
    let height = ((ui.available_height() - text_height) / 2.0).max(40.0);
    let clicked_share = show_shares(ui, table, &rows, height);
    let density = show_steps(ui, table, &rows, height).or(clicked_share)?;
    rows.into_iter().min_by(|a, b| (x_of(a) - density).abs().total_cmp(&(x_of(b) - density).abs()))
}

fn plot_by_density<'a>(name: &str, table: &Table, height: f32, y_axis: AxisHints<'a>) -> Plot<'a> {
    let densities = table.sweep.densities;
    Plot::new(name)
        .height(height)
        .default_x_bounds(
            f64::from(densities.low.percent()) - 1.0,
            f64::from(densities.high.percent()) + 1.0,
        )
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .grid_color(palette::CONTROL.into())
        .x_axis_formatter(|mark, _| format!("{}%", mark.value))
        .custom_y_axes(vec![y_axis.min_thickness(66.0).label_spacing(10.0..=12.0)])
}

fn show_shares(ui: &mut Ui, table: &Table, rows: &[&Tally], height: f32) -> Option<f64> {
    ui.label(widgets::subtitle("Mazes with a way through, by density"));
    for share in &SHARES {
        legend::entry(ui, share.marker, share.colour, share.name, share.meaning);
    }
    let has_threshold = table.sweep.layout == Layout::Scatter;
    let threshold = format!(" Dashed: {PERCOLATION_THRESHOLD:.1}%, where an endless maze closes.");
    widgets::note(
        ui,
        format!("Bands are 95% intervals.{}", if has_threshold { &threshold } else { "" }),
    );
    let axis =
        AxisHints::new_y().label("share of mazes").formatter(|mark, _| format!("{}%", mark.value));
    ui.add_space(6.0);
    let quarters = |_| {
        (0..=4)
            .map(|quarter| GridMark { value: 25.0 * f64::from(quarter), step_size: 25.0 })
            .collect()
    };
    let plot = plot_by_density("shares", table, height, axis)
        .default_y_bounds(-4.0, 104.0)
        .y_grid_spacer(quarters)
        .label_formatter(|hover| describe(hover, |share| format!("{share:.1}%")));
    let shown = plot.show(ui, |plot| {
        SHARES.iter().for_each(|share| draw_share(plot, rows, share));
        if has_threshold {
            plot.vline(
                VLine::new("", PERCOLATION_THRESHOLD)
                    .color(palette::TEXT)
                    .style(LineStyle::dashed_loose()),
            );
        }
        clicked_density(plot)
    });
    shown.inner
}

/// The brains differ by factors and not by sums, so the scale is logarithmic.
fn show_steps(ui: &mut Ui, table: &Table, rows: &[&Tally], height: f32) -> Option<f64> {
    ui.label(widgets::subtitle("Mean steps to the cheese, by density"));
    for &brain in &table.sweep.brains {
        let profile = brain.profile();
        legend::entry(
            ui,
            profile.plot_marker,
            racer_colour(Racer::Mouse(brain)),
            profile.name,
            profile.summary,
        );
    }
    widgets::note(
        ui,
        format!("A hollow point rests on fewer than {FEW_MAZES} mazes, so do not trust it far."),
    );
    let axis = AxisHints::new_y()
        .label("steps (log scale)")
        .formatter(|mark, _| format!("{:.0}", 10_f64.powf(mark.value)));
    ui.add_space(6.0);
    let plot = plot_by_density("steps", table, height, axis)
        .y_grid_spacer(|input| {
            let values = (0..8).flat_map(|power| {
                [1.0, 2.0, 5.0].map(|times: f64| f64::from(power) + times.log10())
            });
            let shown = values.filter(|value| (input.bounds.0..=input.bounds.1).contains(value));
            shown.map(|value| GridMark { value, step_size: 0.3 }).collect()
        })
        .label_formatter(|hover| describe(hover, |log| format!("{:.0} steps", 10_f64.powf(log))));
    let shown = plot.show(ui, |plot| {
        for (column, &brain) in table.sweep.brains.iter().enumerate() {
            let point = |row: &&Tally| {
                let runs = row.brains[column];
                Some(([x_of(row), runs.mean_steps()?.log10()], runs.cheese))
            };
            let points: Vec<_> = rows.iter().filter_map(point).collect();
            draw_curve(
                plot,
                brain.name(),
                &points,
                racer_colour(Racer::Mouse(brain)),
                brain.profile().plot_marker,
            );
        }
        clicked_density(plot)
    });
    shown.inner
}

fn x_of(row: &Tally) -> f64 {
    row.density.percent().into()
}

fn draw_share(plot: &mut PlotUi, rows: &[&Tally], share: &Share) {
    let densities: Vec<_> = rows.iter().map(|row| x_of(row)).collect();
    let intervals = rows.iter().map(|row| row.interval((share.count)(row)));
    let (low, high): (Vec<_>, Vec<_>) =
        intervals.map(|(low, high)| (100.0 * low, 100.0 * high)).unzip();
    if rows.len() > 1 {
        plot.add(
            FilledArea::new("", &densities, &low, &high)
                .fill_color(share.colour.with_alpha(60))
                .allow_hover(false),
        );
    }
    let point = |row: &&Tally| ([x_of(row), 100.0 * row.share((share.count)(row))], row.trials);
    draw_curve(
        plot,
        share.name,
        &rows.iter().map(point).collect::<Vec<_>>(),
        share.colour,
        share.marker,
    );
}

/// Each point comes with the number of mazes that it rests on.
fn draw_curve(
    plot: &mut PlotUi,
    name: &str,
    points: &[([f64; 2], u32)],
    colour: Colour,
    marker: PlotMarker,
) {
    let all: Vec<_> = points.iter().map(|&(point, _)| point).collect();
    plot.line(Line::new(name, all).color(colour).width(1.5));
    for is_firm in [true, false] {
        let chosen: Vec<_> = points
            .iter()
            .filter(|(_, mazes)| (*mazes >= FEW_MAZES) == is_firm)
            .map(|&(point, _)| point)
            .collect();
        let radius = if is_firm { 3.2 } else { 5.0 };
        plot.points(
            Points::new(name, chosen)
                .color(colour)
                .shape(legend::marker_shape(marker))
                .filled(is_firm)
                .radius(radius),
        );
    }
}

fn describe(hover: &HoverPosition, value: impl Fn(f64) -> String) -> Option<String> {
    let HoverPosition::NearDataPoint { plot_name, position, .. } = hover else { return None };
    Some(format!("{plot_name}\n{} at a density of {:.0}%", value(position.y), position.x))
}

fn clicked_density(plot: &PlotUi) -> Option<f64> {
    if plot.response().clicked() { plot.pointer_coordinate().map(|point| point.x) } else { None }
}
