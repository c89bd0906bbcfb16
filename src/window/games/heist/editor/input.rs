//! Turns keys, buttons and the pointer into edits of the draft (the room being edited).

use crate::rules::heist::{Command, Draft, Edit, EditorCommand, Tile};
use crate::window::games::heist::{
    files,
    state::{Apply, RoomEditor},
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (read_input, read_pointer, try_keep_or_copy).chain().before(Apply);
    app.add_systems(Update, systems.in_set(Phase::Rules).run_if(in_state(Screen::RoomEditor)));
}

fn read_input(mut actions: MessageReader<ActionEvent>, mut edits: MessageWriter<EditorCommand>) {
    use RoomEditorAction::{
        Arrow, Choose, Copy, Erase, Keep, New, Paint, Paste, Redo, Rename, Try, Undo,
    };
    for event in actions.read() {
        let Action::RoomEditor(action) = event.action else { continue };
        edits.write(match action {
            Arrow(direction) if event.with_shift => {
                EditorCommand::Edit(Edit::DrawTowards(direction))
            }
            Arrow(direction) => EditorCommand::Edit(Edit::MoveCursor(direction)),
            Paint => EditorCommand::Edit(Edit::Paint),
            Erase => EditorCommand::Edit(Edit::Place(Tile::Floor)),
            Choose(tile) => EditorCommand::Edit(Edit::SetBrush(tile)),
            Undo if !event.with_shift => EditorCommand::Undo,
            Undo | Redo => EditorCommand::Redo,
            New => EditorCommand::Open(Draft::default()),
            Try | Keep | Copy | Paste | Rename => continue,
        });
    }
}

fn read_pointer(
    mut gestures: MessageReader<Gesture>,
    mut edits: MessageWriter<EditorCommand>,
    view: Res<View>,
) {
    let edit_for = |gesture: &Gesture| match *gesture {
        Gesture::Press { button: MouseButton::Left, at } => view.cell_at(at).map(Edit::Press),
        Gesture::Press { button: MouseButton::Right, at } => {
            Some(Edit::PressWith(Tile::Floor, view.cell_at(at)?))
        }
        Gesture::Drag { to, .. } => Some(Edit::DragTo(view.visible_cell_nearest(to))),
        Gesture::Release => Some(Edit::Release),
        _ => None,
    };
    edits.write_batch(gestures.read().filter_map(edit_for).map(EditorCommand::Edit));
}

/// If the draft is not yet a whole room, a notice says what is missing.
fn try_keep_or_copy(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<Command>,
    mut copies: MessageWriter<CopyText>,
    mut notices: MessageWriter<Notice>,
    mut next: ResMut<NextState<Screen>>,
    editor: Res<RoomEditor>,
) {
    use RoomEditorAction::{Copy, Keep, Try};
    for event in actions.read() {
        let Action::RoomEditor(action @ (Try | Keep | Copy)) = event.action else { continue };
        let Ok(room) = editor.draft().room() else {
            notices.write(Notice::Warning(super::hud::what_is_missing(editor.draft())));
            continue;
        };
        if action == Try {
            commands.write(Command::TryDraft(room));
            next.set(Screen::Room);
        } else if action == Keep {
            commands.write(Command::Shelve(room));
        } else {
            copies.write(files::copy_of(&room));
        }
    }
}
