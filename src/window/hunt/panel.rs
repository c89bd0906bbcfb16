//! The hunt's panel.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Game;
use crate::window::{
    keys::Action,
    on_foot,
    screen::Screen,
    ui::{Panels, Pass},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Screen).run_if(in_state(Screen::Hunt)),
    );
}

fn show(mut panels: Panels, game: Res<Game>) {
    panels.docked("Gold Hunt", |ui, controls| {
        on_foot::compass(ui, controls);
        on_foot::messages(ui, game.log.iter().rev().map(|happened| happened.said()));
        controls.buttons(ui, &[("New hunt", Action::NewHunt)]);
    });
}
