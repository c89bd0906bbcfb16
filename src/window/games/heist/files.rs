//! Opens rooms from a dropped file or pasted text, and copies a room as one line of text.

use bevy_egui::EguiClipboard;

use super::state::Apply;
use crate::rules::heist::{Command, Draft, EditorCommand, NamedRoom, RoomName};
use crate::window::prelude::*;
use crate::{files, formats::rooms};

pub fn plugin(app: &mut App) {
    let systems = (start_opening, finish_opening).chain().before(Apply);
    app.init_resource::<Opening>().add_systems(Update, systems.in_set(Phase::Rules));
}

/// Reads a file or pasted text in the background. Its error is a message for the player.
#[derive(Resource, Default)]
struct Opening(Job<Result<Vec<NamedRoom>, String>>);

pub fn copy_of(room: &NamedRoom) -> CopyText {
    CopyText { what: "A line of text that holds the room", text: room.code() }
}

fn read_file(path: &std::path::Path) -> Result<Vec<NamedRoom>, String> {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    rooms::open(path).map_err(|error| format!("Could not open {name} as a room: {error}."))
}

fn read_pasted(text: &str) -> Result<Vec<NamedRoom>, String> {
    match files::pasted_path(text) {
        Some(path) => read_file(&path),
        None => rooms::read(text.as_bytes(), &RoomName::fitting("Pasted room"))
            .map_err(|error| format!("The pasted text is not a room: {error}.")),
    }
}

fn start_opening(
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageReader<ActionEvent>,
    mut clipboard: ResMut<EguiClipboard>,
    mut opening: ResMut<Opening>,
    mut dialog: ResMut<NextState<Dialog>>,
    screen: Res<State<Screen>>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone()
            && screen.takes_room_files()
        {
            opening.0 = Job::on_own_thread(move || read_file(&path_buf));
        }
    }
    let pastes = [
        TitleAction::Paste.into(),
        RoomAction::Paste.into(),
        RoomMapAction::Paste.into(),
        RoomEditorAction::Paste.into(),
    ];
    for _ in actions.read().filter(|event| pastes.contains(&event.action)) {
        let text = clipboard.get_text().unwrap_or_default();
        if text.trim().is_empty() {
            dialog.set(Dialog::RoomExample);
        } else {
            opening.0 = Job::on_own_thread(move || read_pasted(&text));
        }
    }
}

/// Adds the rooms that were read to the player's own. The first is played, or edited in the editor.
fn finish_opening(
    mut opening: ResMut<Opening>,
    mut commands: MessageWriter<Command>,
    mut edits: MessageWriter<EditorCommand>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
    screen: Res<State<Screen>>,
) {
    match opening.0.take(&mut wake) {
        Some(Ok(rooms)) => {
            if *screen == Screen::RoomEditor {
                let first = rooms.first().cloned().map(Draft::of);
                edits.write_batch(first.map(EditorCommand::Open));
            } else {
                NextState::set_if_neq(&mut next, Screen::Room);
            }
            commands.write(Command::OpenOwn(rooms));
            wake.now();
        }
        Some(Err(why)) => {
            notices.write(Notice::Warning(why));
        }
        None => {}
    }
}
