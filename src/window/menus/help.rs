//! The rules of the screen in front, and the keys in force there.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::art::palette;
use crate::window::{
    input::BINDINGS,
    screen::{Dialog, Screen},
    ui::{EguiPass, Panels, widgets},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_help.in_set(EguiPass::Dialog).run_if(in_state(Dialog::Help)),
    );
}

const RULES: &[(Screen, &str, &str)] = &[
    (
        Screen::Hunt,
        "Gold Hunt",
        "Gold is hidden under one cell of the room. After each step you are told whether you came \
         nearer to it (a flame: warmer) or went further away (a snowflake: colder). Walking into the \
         wall costs a move too. Step on the gold in as few moves as you can.",
    ),
    (
        Screen::Maze,
        "Mouse Maze",
        "The mouse comes in on the left and looks for the cheese, leaving paw prints that deepen \
         where it passes again. Density is the share of the maze that is wall, and Delay is its \
         pause between steps: change either while it runs. The wheel zooms, and dragging pans.",
    ),
    (
        Screen::Heist,
        "Heist",
        "Gold is buried in a dark maze. Each step says warmer or colder as the crow flies, and a \
         wall costs the move. The mouse moves as you do: its prints show you the maze, and when it \
         reaches the cheese the exit slams. Take the gold and get there first. Hold an arrow to keep \
         walking; with Shift you run to the next junction. A crumb sends the mouse on a detour, which \
         buys you moves. In real time the mouse starts when you do, and then does not wait.",
    ),
    (
        Screen::Experiment,
        "Experiment",
        "Makes many mazes at each density, and plots how many have a way through and how long each \
         brain takes. The band round the curve is a 95% interval. Click a point to open one of its mazes.",
    ),
];

fn show_help(mut panels: Panels, screen: Res<State<Screen>>) {
    let screen = *screen.get();
    let topic = if screen == Screen::Levels { Screen::Heist } else { screen };
    panels.dialog("Rules and keys", |ui, controls| {
        for (_, title, rules) in RULES.iter().filter(|(of, ..)| *of == topic || screen == Screen::Title) {
            ui.label(widgets::subtitle(title));
            ui.label(*rules);
        }
        ui.label(widgets::subtitle("Keys"));
        let bindings: Vec<_> = BINDINGS.iter().filter(|binding| binding.works_on(screen)).collect();
        ui.columns(2, |columns| {
            for (index, (ui, half)) in columns.iter_mut().zip(bindings.chunks(bindings.len().div_ceil(2))).enumerate() {
                egui::Grid::new(index).spacing([10.0, 2.0]).min_row_height(18.0).show(ui, |ui| {
                    for binding in half {
                        ui.colored_label(palette::GOLD, binding.shown_keys(controls.prefs));
                        ui.label(binding.meaning);
                        ui.end_row();
                    }
                });
            }
        });
        widgets::note(ui, "Tab moves through a panel's controls, and Space uses one. Page Down scrolls this page.");
    });
}
