//! The dialog that holds the preview.

use std::{path::Path, sync::Arc};

use bevy_egui::egui::vec2;

use super::reading::Preview;
use crate::formats::mazes::ParsedMaze;
use crate::rules::{mouse_maze::Command, wording::shortened};
use crate::window::games::mouse_maze::command::MazeCommand;
use crate::window::prelude::*;

const LEGEND_WIDTH: f32 = 314.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, update_preview.in_set(Phase::View).run_if(resource_exists::<Preview>))
        .add_systems(
            EguiPrimaryContextPass,
            show_dialog.in_set(EguiPass::Dialog).run_if(in_state(Dialog::Preview)),
        )
        .add_systems(OnExit(Dialog::Preview), |mut commands: Commands| {
            commands.remove_resource::<Preview>()
        });
}

impl Preview {
    /// Returns the maze once the player has chosen to open it.
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls, height: f32) -> Option<Arc<Maze>> {
        let (mut change, mut opened) = (None, None);
        ui.horizontal_top(|ui| {
            let space = vec2((ui.available_width() - LEGEND_WIDTH - 16.0).max(100.0), height);
            let clicked = self.grid(ui, space);
            ui.add_space(8.0);
            ui.vertical(|ui| {
                let change_in_grid = clicked.map(|sign| (sign, self.meaning_after(sign)));
                change = self.legend(ui, height).or(change_in_grid);
                if self.file.parsed.grid.has_numbers() {
                    let button = egui::Button::new("Take numbers as costs");
                    if widgets::button(ui, widgets::share_of_row(ui, 1), button).clicked() {
                        self.change(ParsedMaze::take_numbers_as_costs);
                    }
                }
                opened = self.buttons_and_result(ui, controls);
            });
        });
        if let Some((sign, meaning)) = change {
            self.change(|parsed| parsed.set_meaning(sign, meaning));
        }
        opened
    }
}

fn update_preview(
    mut preview: ResMut<Preview>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut wake: ResMut<Wake>,
) {
    if std::mem::take(&mut preview.is_new) {
        NextState::set_if_neq(&mut dialog, Dialog::Preview);
        wake.now();
    }
    preview.take_result(&mut wake);
}

fn show_dialog(
    mut panels: Panels,
    mut preview: If<ResMut<Preview>>,
    mut commands: MessageWriter<MazeCommand>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let name = Path::new(&preview.file.name).file_name().unwrap_or_default().to_string_lossy();
    let title = format!("Reading {}", shortened(&name, 28));
    let mut opened = None;
    panels.dialog(&title, |ui, controls| {
        let height = (ui.ctx().viewport_rect().height() - 130.0).clamp(200.0, 520.0);
        opened = preview.show(ui, controls, height);
    });
    if let Some(maze) = opened {
        commands.write(MazeCommand::Session(Command::Open(maze, preview.file.parsed.seed)));
        dialog.set(Dialog::None);
    }
}
