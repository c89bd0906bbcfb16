//! The two plots against density: mazes with a way through, and each brain's steps.

use bevy_egui::egui::Ui;
use egui_plot::{
    Corner, FilledArea, GridMark, HoverPosition, Legend, Line, LineStyle, MarkerShape, Plot,
    PlotUi, Points, VLine,
};

use crate::{
    art::{Colour, palette, racer_colour},
    rules::{
        maze::Layout,
        mouse::{PlotMarker, Racer},
        sweep::{PERCOLATION_THRESHOLD, Table, Tally},
    },
    window::ui::widgets,
};

fn marker_shape(marker: PlotMarker) -> MarkerShape {
    match marker {
        PlotMarker::Circle => MarkerShape::Circle,
        PlotMarker::Triangle => MarkerShape::Up,
        PlotMarker::Cross => MarkerShape::Cross,
        PlotMarker::Square => MarkerShape::Square,
        PlotMarker::Diamond => MarkerShape::Diamond,
        PlotMarker::Plus => MarkerShape::Plus,
    }
}

/// Returns the row that was clicked.
pub fn show<'a>(ui: &mut Ui, table: &'a Table) -> Option<&'a Tally> {
    let rows: Vec<_> = table.rows.iter().filter(|row| row.trials > 0).collect();
    let height = (ui.available_height() / 2.0 - 42.0).max(40.0);
    let plot = |name: &str, corner| {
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
            .y_axis_min_width(48.0)
            .x_axis_formatter(|mark, _| format!("{}%", mark.value))
            .legend(Legend::default().position(corner).follow_insertion_order(true))
    };

    ui.label(widgets::subtitle("Mazes with a way through, by density"));
    let shares = plot("shares", Corner::LeftBottom)
        .default_y_bounds(-4.0, 104.0)
        .y_grid_spacer(|_| {
            (0..=4)
                .map(|quarter| GridMark { value: 25.0 * f64::from(quarter), step_size: 25.0 })
                .collect()
        })
        .y_axis_formatter(|mark, _| format!("{}%", mark.value))
        .label_formatter(|hover| describe(hover, |share| format!("{share:.1}%")))
        .show(ui, |plot| {
            draw_shares(plot, &rows, table.sweep.layout);
            clicked_density(plot)
        });

    ui.label(widgets::subtitle("Mean steps to the cheese, by density"));
    // The brains differ by factors, not by sums, so the scale is logarithmic.
    let steps = plot("steps", Corner::RightTop)
        .y_grid_spacer(|input| {
            (0..8)
                .flat_map(|power| {
                    [1.0, 2.0, 5.0].map(|times: f64| GridMark {
                        value: f64::from(power) + times.log10(),
                        step_size: 0.3,
                    })
                })
                .filter(|mark| (input.bounds.0..=input.bounds.1).contains(&mark.value))
                .collect()
        })
        .y_axis_formatter(|mark, _| format!("{:.0}", 10_f64.powf(mark.value)))
        .label_formatter(|hover| describe(hover, |log| format!("{:.0} steps", 10_f64.powf(log))))
        .show(ui, |plot| {
            for (column, &brain) in table.sweep.brains.iter().enumerate() {
                let point =
                    |row: &&Tally| Some([x_of(row), row.brains[column].mean_steps()?.log10()]);
                let colour = racer_colour(Racer::Mouse(brain));
                curve(
                    plot,
                    brain.name(),
                    rows.iter().filter_map(point).collect(),
                    colour,
                    marker_shape(brain.profile().plot_marker),
                );
            }
            clicked_density(plot)
        });

    let density = shares.inner.or(steps.inner)?;
    rows.into_iter().min_by(|a, b| (x_of(a) - density).abs().total_cmp(&(x_of(b) - density).abs()))
}

fn x_of(row: &Tally) -> f64 {
    row.density.percent().into()
}

fn draw_shares(plot: &mut PlotUi, rows: &[&Tally], layout: Layout) {
    let densities: Vec<_> = rows.iter().map(|row| x_of(row)).collect();
    let series: [(_, fn(&Tally) -> u32, _, _); 2] = [
        ("door to door", |row| row.solvable, palette::GOLD, MarkerShape::Circle),
        ("any crossing", |row| row.crossing, palette::COLD, MarkerShape::Square),
    ];
    for (name, count, colour, marker) in series {
        let intervals = rows.iter().map(|row| row.interval(count(row)));
        let (low, high): (Vec<_>, Vec<_>) =
            intervals.map(|(low, high)| (100.0 * low, 100.0 * high)).unzip();
        if rows.len() > 1 {
            plot.add(
                FilledArea::new("", &densities, &low, &high)
                    .fill_color(colour.with_alpha(60))
                    .allow_hover(false),
            );
        }
        curve(
            plot,
            name,
            rows.iter().map(|row| [x_of(row), 100.0 * row.share(count(row))]).collect(),
            colour,
            marker,
        );
    }
    if layout == Layout::Scatter {
        let name = format!("percolation threshold, {PERCOLATION_THRESHOLD:.1}%");
        plot.vline(
            VLine::new(name, PERCOLATION_THRESHOLD)
                .color(palette::TEXT)
                .style(LineStyle::dashed_loose()),
        );
    }
}

fn curve(
    plot: &mut PlotUi,
    name: &str,
    points: Vec<[f64; 2]>,
    colour: Colour,
    marker: MarkerShape,
) {
    plot.line(Line::new(name, points.clone()).color(colour).width(1.5));
    plot.points(Points::new(name, points).color(colour).shape(marker).radius(3.2));
}

fn describe(hover: &HoverPosition, value: impl Fn(f64) -> String) -> Option<String> {
    let HoverPosition::NearDataPoint { plot_name, position, .. } = hover else { return None };
    Some(format!("{plot_name}\n{} at a density of {:.0}%", value(position.y), position.x))
}

fn clicked_density(plot: &PlotUi) -> Option<f64> {
    if plot.response().clicked() { plot.pointer_coordinate().map(|point| point.x) } else { None }
}
