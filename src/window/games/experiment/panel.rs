//! The experiment's settings, beside its plots.

use bevy_egui::egui::Response;

use super::{
    plots,
    state::{Experiment, OpenMaze},
};
use crate::rules::{
    maze::{Density, Layout, Mud},
    mouse::{BrainKind, Racer},
    mouse_maze::Options,
    search::{Method, Moves},
    sweep::{MAX_TRIALS, Sweep, Tally},
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Experiment, show_panel);
}

fn show_panel(
    mut panels: Panels,
    mut experiment: ResMut<Experiment>,
    areas: Res<ScreenAreas>,
    mut open: MessageWriter<OpenMaze>,
) {
    let (is_running, table) = (experiment.is_running(), experiment.table());
    panels.window(|ui, _| {
        let board = areas.board_in_points().shrink2([18.0, 0.0].into());
        let clicked =
            plots::show(&mut ui.new_child(egui::UiBuilder::new().max_rect(board)), &table);
        if let Some(row) = clicked {
            open.write(OpenMaze(sample_maze(&table.sweep, row)));
        }
    });
    panels.docked("Experiment", |ui, controls| {
        use ExperimentAction::{SaveCsv, SavePng, SaveSlide, SaveSvg, StartOrCancel};
        let start = if is_running { "Cancel" } else { "Start" };
        controls.buttons(ui, &[(start, StartOrCancel), ("Save CSV", SaveCsv)]);
        controls.buttons(ui, &[("Plots as SVG", SaveSvg), ("Plots as PNG", SavePng)]);
        controls.buttons(ui, &[("Upper as slide", SaveSlide(0)), ("Lower as slide", SaveSlide(1))]);
        let share = table.mazes_done() as f32 / table.sweep.maze_count() as f32;
        ui.add(egui::ProgressBar::new(share).desired_height(8.0).corner_radius(2));
        maze_settings(ui, &mut experiment.plan);
        solver_settings(ui, &mut experiment.plan);
        if experiment.plan != table.sweep {
            widgets::note(ui, "You have changed the settings. Press Start to plot them.");
        }
    });
}

/// The first of `row`'s mazes with a way through if at least half have one, or else its first maze.
fn sample_maze(sweep: &Sweep, row: &Tally) -> Options {
    let is_mostly_solvable = 2 * row.solvable >= row.trials;
    let trial = row.first_solvable.filter(|_| is_mostly_solvable).unwrap_or(0);
    let Sweep { brains, strategies, mud, moves, .. } = sweep.clone();
    // Mouse Maze shows either brains or searches. If the sweep has both, the brains are shown.
    let strategies = if brains.is_empty() { strategies } else { Vec::new() };
    Options { brains, strategies, moves, ..Options::of(sweep.recipe(row.density, trial), mud) }
}

fn maze_settings(ui: &mut Ui, plan: &mut Sweep) {
    ui.label(widgets::subtitle("Mazes"));
    let summary = |layout: Layout| layout.summary().to_owned();
    let layout = widgets::choice(ui, Some(plan.layout), Layout::ALL, summary);
    plan.layout = layout.unwrap_or(plan.layout);
    let range = &mut plan.densities;
    let from = NumberSlider::percent("From", "The lowest density");
    if let Some(low) = from.show(ui, range.low.percent().into()) {
        range.low = Density::clamped(low);
        range.high = range.high.max(range.low);
    }
    let to = NumberSlider::percent("To", "The highest density");
    if let Some(high) = to.show(ui, range.high.percent().into()) {
        range.high = Density::clamped(high);
        range.low = range.low.min(range.high);
    }
    let trials = NumberSlider {
        name: "Trials",
        tip: "Mazes at each density",
        unit: "",
        range: 1..=MAX_TRIALS.into(),
        is_logarithmic: true,
    };
    plan.trials = trials.show(ui, plan.trials.into()).map_or(plan.trials, |trials| trials as u32);
    let size = widgets::field(ui, "Size", "Columns and rows, each 5 to 4096", &plan.size);
    plan.size = size.unwrap_or(plan.size);
    let seed =
        widgets::field(ui, "Seed", "The same seed always gives the same figures", &plan.seed);
    plan.seed = seed.unwrap_or(plan.seed);
}

fn solver_settings(ui: &mut Ui, plan: &mut Sweep) {
    ui.label(widgets::subtitle("Brains and searches"));
    for &brain in BrainKind::ALL {
        let racer = Racer::Mouse(brain);
        let name = RichText::new(racer.full_name()).color(racer_colour(racer));
        tick_box(ui, &mut plan.brains, brain, name).on_hover_text(brain.profile().summary);
    }
    ui.horizontal_wrapped(|ui| {
        for &method in Method::ALL {
            let profile = method.profile();
            let name = RichText::new(method.to_string()).color(palette::by_letter(profile.colour));
            tick_box(ui, &mut plan.strategies, method.into(), name).on_hover_text(profile.summary);
        }
    });
    if !plan.strategies.is_empty() {
        let mud = NumberSlider::percent(
            "Mud",
            "How much of the floor is mud, where a step costs a search 5",
        );
        plan.mud = mud.show(ui, plan.mud.percent().into()).map_or(plan.mud, Mud::clamped);
        let mut is_diagonal = plan.moves == Moves::Diagonal;
        ui.checkbox(&mut is_diagonal, "Diagonal steps");
        plan.moves = Moves::diagonal_if(is_diagonal);
    }
}

/// A checkbox for whether `item` is in the sorted `list`.
fn tick_box<T: Ord + Copy>(ui: &mut Ui, list: &mut Vec<T>, item: T, name: RichText) -> Response {
    let mut is_listed = list.contains(&item);
    let response = ui.checkbox(&mut is_listed, name);
    if response.changed() {
        list.retain(|&other| other != item);
        list.extend(is_listed.then_some(item));
        list.sort();
    }
    response
}
