//! The dialog that shows an example room when the player pastes with an empty clipboard.

use super::look;
use crate::rules::heist::{Command, NamedRoom, Tile};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_example.in_set(EguiPass::Dialog).run_if(in_state(Dialog::RoomExample)),
    );
}

fn show_example(
    mut panels: Panels,
    mut commands: MessageWriter<Command>,
    mut next: ResMut<NextState<Screen>>,
) {
    let example = NamedRoom::example();
    panels.dialog("Nothing to paste", |ui, controls| {
        ui.label("Copy a room first. One that was sent to you is a line like this:");
        ui.label(RichText::new(example.code()).monospace().color(palette::GOLD));
        ui.add_space(8.0);
        ui.label("You can also type one as rows of signs, and copy those. This is the same room:");
        ui.columns_const(|[rows, signs, picture]| {
            let text = format!("{}\n{}", example.name, example.room);
            rows.label(RichText::new(text).monospace().size(18.0).color(palette::GOLD));
            let meaning = |tile: &Tile| format!("{}  {}", tile.symbol(), tile.name());
            let meanings: Vec<_> = Tile::ALL.iter().map(meaning).collect();
            signs.label(RichText::new(meanings.join("\n")).monospace().size(15.0));
            let size = egui::vec2(picture.available_width(), 170.0);
            let (rect, _) = picture.allocate_exact_size(size, egui::Sense::hover());
            let is_unlocked = true;
            look::paint_room(picture, &example.room, Scenery::Cellar, rect, is_unlocked);
        });
        let button = egui::Button::new("Play this room").selected(true);
        if widgets::button(ui, egui::vec2(200.0, 34.0), button).clicked() {
            commands.write(Command::OpenOwn(vec![example.clone()]));
            controls.chosen.push(AppAction::Back.into());
            NextState::set_if_neq(&mut next, Screen::Room);
        }
    });
}
