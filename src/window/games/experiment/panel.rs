//! The experiment's settings, beside its plots.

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
            open.write(OpenMaze(typical_maze(&table.sweep, row)));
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
            widgets::note(ui, "The plots are of other settings. Start runs these.");
        }
    });
}

/// One of the mazes that `row` counts. It has a way through if at least half of them do.
fn typical_maze(sweep: &Sweep, row: &Tally) -> Options {
    let trial = match row.first_solvable {
        Some(trial) if 2 * row.solvable >= row.trials => trial,
        _ => 0,
    };
    let Sweep { brains, strategies, mud, moves, .. } = sweep.clone();
    let strategies = if brains.is_empty() { strategies } else { Vec::new() };
    Options { brains, strategies, moves, ..Options::of(sweep.recipe(row.density, trial), mud) }
}

fn maze_settings(ui: &mut Ui, plan: &mut Sweep) {
    ui.label(widgets::subtitle("Mazes"));
    plan.layout =
        widgets::choice(ui, Some(plan.layout), Layout::ALL, |layout| layout.summary().to_owned())
            .unwrap_or(plan.layout);
    let range = &mut plan.densities;
    if let Some(low) =
        NumberSlider::percent("From", "The lowest density").show(ui, range.low.percent().into())
    {
        range.low = Density::clamped(low);
        range.high = range.high.max(range.low);
    }
    if let Some(high) =
        NumberSlider::percent("To", "The highest density").show(ui, range.high.percent().into())
    {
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
    plan.size = widgets::field(ui, "Size", "Columns and rows, each 5 to 4096", &plan.size)
        .unwrap_or(plan.size);
    plan.seed =
        widgets::field(ui, "Seed", "The same seed always gives the same figures", &plan.seed)
            .unwrap_or(plan.seed);
}

fn solver_settings(ui: &mut Ui, plan: &mut Sweep) {
    ui.label(widgets::subtitle("Brains and searches"));
    for &brain in BrainKind::ALL {
        let name =
            RichText::new(Racer::Mouse(brain).full_name()).color(racer_colour(Racer::Mouse(brain)));
        entry_box(ui, &mut plan.brains, brain, name).on_hover_text(brain.profile().summary);
    }
    ui.horizontal_wrapped(|ui| {
        for &method in Method::ALL {
            let name = RichText::new(method.to_string())
                .color(palette::by_letter(method.profile().colour));
            entry_box(ui, &mut plan.strategies, method.into(), name)
                .on_hover_text(method.profile().summary);
        }
    });
    if !plan.strategies.is_empty() {
        let mud =
            NumberSlider::percent("Mud", "The share of the floor that costs a search 5 to enter");
        plan.mud = mud.show(ui, plan.mud.percent().into()).map_or(plan.mud, Mud::clamped);
        let mut is_diagonal = plan.moves == Moves::Diagonal;
        ui.checkbox(&mut is_diagonal, "Diagonal steps");
        plan.moves = Moves::diagonal_if(is_diagonal);
    }
}

/// A checkbox for whether `choice` is in the sorted list `entered`.
fn entry_box<T: Ord + Copy>(
    ui: &mut Ui,
    entered: &mut Vec<T>,
    choice: T,
    name: RichText,
) -> egui::Response {
    let mut is_entered = entered.contains(&choice);
    let response = ui.checkbox(&mut is_entered, name);
    if response.changed() {
        entered.retain(|&other| other != choice);
        entered.extend(is_entered.then_some(choice));
        entered.sort();
    }
    response
}
