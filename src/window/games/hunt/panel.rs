//! The hunt's panel.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    hud::log_line,
    input::walk,
    records,
    state::{HuntCommand, HuntSession},
};
use crate::{
    rules::{
        grid::Direction,
        hunt::{BoardSize, Breakdown, Command},
    },
    window::{
        games::walking,
        input::HuntAction,
        platform::saving::PlayerRecords,
        screen::Screen,
        ui::{
            EguiPass, Panels,
            widgets::{self, Controls},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_panel.in_set(EguiPass::Screen).run_if(in_state(Screen::Hunt)),
    );
}

fn show_panel(
    mut panels: Panels,
    session: Res<HuntSession>,
    records: Res<PlayerRecords>,
    mut commands: MessageWriter<HuntCommand>,
) {
    let board = session.hunt().board();
    panels.docked("Gold Hunt", |ui, controls| {
        match session.breakdown() {
            Some(breakdown) => summary(ui, controls, &session, breakdown),
            None => walking::compass(ui, controls, walk),
        }
        walking::messages(ui, session.log().iter().rev().filter_map(|&event| log_line(event)));
        controls.toggle(
            ui,
            session.shows_candidates(),
            "Where the gold can be",
            HuntAction::ShowCandidates,
        );
        controls.buttons(
            ui,
            &[
                ("Hint", HuntAction::Hint),
                ("New hunt", HuntAction::NewHunt),
                ("Daily", HuntAction::Daily),
            ],
        );
        widgets::section(ui, "Board", "Start a hunt on another board", |ui| {
            let preset = widgets::choice(ui, Some(board), &BoardSize::PRESETS, |size| {
                format!("A new hunt on {size}")
            });
            let typed = widgets::field(ui, "Size", "Columns and rows, each 3 to 51", &board);
            commands
                .write_batch(preset.or(typed).map(|size| HuntCommand(Command::NewHuntOn(size))));
        });
        if let Some(par) = session.par() {
            widgets::section(ui, "Records", "How you have done on this board", |ui| {
                records::show(ui, &records, board, par)
            });
        }
    });
}

fn summary(ui: &mut Ui, controls: &mut Controls, session: &HuntSession, breakdown: Breakdown) {
    let Breakdown { par, mistakes, luck } = breakdown;
    widgets::stats(
        ui,
        &[
            ("Par", format!("{par:.1}")),
            ("Mistakes", format!("+{mistakes:.1}")),
            ("Luck", format!("{luck:+.1}")),
        ],
    );
    let moves = session.hunt().moves().len();
    widgets::note(
        ui,
        format!(
            "These add up to your {moves}. Par is what perfect play averages. Mistakes are down to skill; luck, which is good when below zero, is where the gold lay."
        ),
    );
    controls
        .buttons(ui, &[("Review", HuntAction::Review), ("Copy result", HuntAction::CopyResult)]);
    controls.buttons(ui, &[("Watch perfect play", HuntAction::WatchPerfectPlay)]);
    if session.review().is_some() {
        controls.buttons(
            ui,
            &[
                ("← Earlier", HuntAction::Walk(Direction::West)),
                ("Later →", HuntAction::Walk(Direction::East)),
            ],
        );
    }
}
