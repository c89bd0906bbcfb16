//! The hunt's panel.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Command, Game, coach::Coach, records, review::skill_and_luck};
use crate::{
    rules::{
        grid::Direction,
        hunt::{BoardSize, Solver},
    },
    window::{
        keys::Action,
        on_foot,
        saving::Records,
        screen::Screen,
        ui::{
            Panels, Pass,
            widgets::{self, Controls},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Screen).run_if(in_state(Screen::Hunt)),
    );
}

fn show(
    mut panels: Panels,
    game: Res<Game>,
    mut coach: ResMut<Coach>,
    records: Res<Records>,
    mut commands: MessageWriter<Command>,
) {
    // The solver only fills in its table, which changes nothing on show.
    let coach = coach.bypass_change_detection();
    let board = game.hunt.board();
    panels.docked("Gold Hunt", |ui, controls| {
        match coach.solver.as_mut().filter(|_| game.hunt.is_won()) {
            Some(solver) => summary(ui, controls, &game, solver),
            None => on_foot::compass(ui, controls),
        }
        on_foot::messages(ui, game.log.iter().rev().map(|happened| happened.said()));
        controls.toggle(ui, coach.shows_possible, "Where the gold can be", Action::ShowPossible);
        controls.buttons(
            ui,
            &[("Hint", Action::Hint), ("New hunt", Action::NewHunt), ("Daily", Action::Daily)],
        );
        widgets::section(ui, "Board", "Start a hunt on another board", |ui| {
            let preset = widgets::choice(ui, Some(board), &BoardSize::PRESETS, |size| {
                format!("A new hunt on {size}")
            });
            let typed = widgets::field(ui, "Size", "Columns and rows, each 3 to 51", &board);
            commands.write_batch(preset.or(typed).map(|size| Command::NewHunt(Some(size))));
        });
        if let Some(solver) = &coach.solver {
            widgets::section(ui, "Records", "How you have done on this board", |ui| {
                records::show(ui, &records, board, solver.par().mean)
            });
        }
    });
}

fn summary(ui: &mut Ui, controls: &mut Controls, game: &Game, solver: &mut Solver) {
    let ((given_away, luck), par) = (skill_and_luck(solver, &game.hunt), solver.par().mean);

    widgets::figures(
        ui,
        &[
            ("Par", format!("{par:.1}")),
            ("Mistakes", format!("+{given_away:.1}")),
            ("Luck", format!("{luck:+.1}")),
        ],
    );
    let moves = game.hunt.moves().len();
    widgets::note(
        ui,
        format!(
            "These add up to your {moves}. Par is what perfect play averages. Mistakes are down to skill; luck, which is good when below zero, is where the gold lay."
        ),
    );
    controls.buttons(ui, &[("Review", Action::Review), ("Copy result", Action::CopyResult)]);
    controls.buttons(ui, &[("Watch perfect play", Action::WatchPerfect)]);
    if game.review.is_some() {
        controls.buttons(
            ui,
            &[
                ("← Earlier", Action::Walk(Direction::West)),
                ("Later →", Action::Walk(Direction::East)),
            ],
        );
    }
}
