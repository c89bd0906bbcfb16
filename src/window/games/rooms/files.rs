//! A room of the player's own, dropped on the window or pasted.

use bevy_egui::EguiClipboard;

use super::state::RoomCommand;
use crate::rules::rooms::{Command, Room};
use crate::store::{self, rooms};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>()
        .add_systems(Update, (start_opening, finish_opening).chain().in_set(Phase::Rules));
}

/// It ends in a room, or in why there is none.
#[derive(Resource, Default)]
struct Opening(Job<Result<Room, String>>);

fn read_file(path: &std::path::Path) -> Result<Room, String> {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    rooms::open(path).map_err(|error| format!("Could not open {name} as a room: {error}."))
}

fn read_pasted(text: &str) -> Result<Room, String> {
    match store::pasted_path(text) {
        Some(path) => read_file(&path),
        None => rooms::read(text.as_bytes())
            .map_err(|error| format!("The pasted text is not a room: {error}.")),
    }
}

fn start_opening(
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageReader<ActionEvent>,
    mut clipboard: ResMut<EguiClipboard>,
    mut opening: ResMut<Opening>,
    screen: Res<State<Screen>>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone()
            && screen.takes_room_files()
        {
            opening.0 = Job::on_own_thread(move || read_file(&path_buf));
        }
    }
    let pastes = [RoomAction::Paste.into(), RoomMapAction::Paste.into()];
    for _ in actions.read().filter(|event| pastes.contains(&event.action)) {
        let text = clipboard.get_text().unwrap_or_default();
        opening.0 = Job::on_own_thread(move || read_pasted(&text));
    }
}

fn finish_opening(
    mut opening: ResMut<Opening>,
    mut commands: MessageWriter<RoomCommand>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    match opening.0.take(&mut wake) {
        Some(Ok(room)) => {
            commands.write(RoomCommand(Command::OpenOwn(room)));
            NextState::set_if_neq(&mut next, Screen::Room);
            wake.now();
        }
        Some(Err(why)) => {
            notices.write(Notice::Warning(why));
        }
        None => {}
    }
}
