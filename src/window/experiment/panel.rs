//! The experiment's settings, beside its plots.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use super::{Experiment, OpenMaze, plots};
use crate::{
    art::racer_colour,
    rules::{
        maze::{Density, Layout},
        mouse::{BrainKind, Racer},
        sweep::{MOST_TRIALS, Sweep},
    },
    window::{
        keys::Action,
        screen::Screen,
        ui::{
            self, Panels, Pass,
            widgets::{self, Dial},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Screen).run_if(in_state(Screen::Experiment)),
    );
}

fn show(
    mut panels: Panels,
    mut experiment: ResMut<Experiment>,
    layout: Res<ui::Layout>,
    mut open: MessageWriter<OpenMaze>,
) {
    let (is_running, table) = (experiment.is_running(), experiment.table());
    panels.window(|ui, controls| {
        let board = layout.board_in_points().shrink2([18.0, 0.0].into());
        let clicked =
            plots::show(&mut ui.new_child(egui::UiBuilder::new().max_rect(board)), &table);
        if let Some(row) = clicked {
            // A maze with a way through, if that is what most of them have.
            let trial = row.first_solvable.filter(|_| 2 * row.solvable >= row.trials).unwrap_or(0);
            open.write(OpenMaze(
                table.sweep.recipe(row.density, trial),
                table.sweep.brains.clone(),
            ));
        }
        widgets::dock(ui, controls, "Experiment", |ui, controls| {
            let start = if is_running { "Cancel" } else { "Start" };
            controls
                .buttons(ui, &[(start, Action::StartOrCancel), ("Save CSV", Action::ExportCsv)]);
            let share = table.mazes_done() as f32 / table.sweep.maze_count() as f32;
            ui.add(egui::ProgressBar::new(share).desired_height(8.0).corner_radius(2));
            settings(ui, &mut experiment.plan);
            if experiment.plan != table.sweep {
                widgets::note(ui, "The plots are of other settings. Start runs these.");
            }
        });
    });
}

fn settings(ui: &mut Ui, plan: &mut Sweep) {
    ui.label(widgets::subtitle("Mazes"));
    plan.layout =
        widgets::choice(ui, Some(plan.layout), Layout::ALL, |layout| layout.summary().to_owned())
            .unwrap_or(plan.layout);
    let density = |name, tip| Dial { name, tip, unit: "%", range: 0..=100, stretched: false };
    let range = &mut plan.densities;
    if let Some(low) = density("From", "The lowest density").show(ui, range.low.percent().into()) {
        (range.low, range.high) = (Density::clamped(low), range.high.max(Density::clamped(low)));
    }
    if let Some(high) = density("To", "The highest density").show(ui, range.high.percent().into()) {
        (range.low, range.high) = (range.low.min(Density::clamped(high)), Density::clamped(high));
    }
    let trials = Dial {
        name: "Trials",
        tip: "Mazes at each density",
        unit: "",
        range: 1..=MOST_TRIALS.into(),
        stretched: true,
    };
    plan.trials = trials.show(ui, plan.trials.into()).map_or(plan.trials, |trials| trials as u32);
    plan.size = widgets::field(ui, "Size", "Columns and rows, each 5 to 4096", &plan.size)
        .unwrap_or(plan.size);
    plan.seed =
        widgets::field(ui, "Seed", "The same seed always gives the same figures", &plan.seed)
            .unwrap_or(plan.seed);

    ui.label(widgets::subtitle("Brains"));
    for &brain in BrainKind::ALL {
        let mut is_entered = plan.brains.contains(&brain);
        let name = RichText::new(brain.name()).color(racer_colour(Racer::Mouse(brain)));
        if ui.checkbox(&mut is_entered, name).on_hover_text(brain.summary()).changed() {
            plan.brains.retain(|&entered| entered != brain);
            plan.brains.extend(is_entered.then_some(brain));
            plan.brains.sort();
        }
    }
}
