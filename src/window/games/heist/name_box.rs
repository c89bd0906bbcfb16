//! The box in which a room's name is typed, in the editor and on the shelf.

use bevy_egui::egui::text::CCursorRange;

use crate::rules::heist::RoomName;
use crate::window::prelude::*;

/// Shows the box, and returns the name at each change so that the next button clicked uses it.
pub fn name_box(
    ui: &mut Ui,
    controls: &Controls,
    typed: &mut String,
    name: &RoomName,
    takes_focus: bool,
) -> Option<RoomName> {
    let id = ui.id().with("name");
    let had_focus = ui.memory(|memory| memory.has_focus(id));
    if !had_focus {
        *typed = name.to_string();
    }
    let mut renamed = None;
    widgets::labelled_row(ui, "Name", |ui| {
        let edit = egui::TextEdit::singleline(typed).id(id).desired_width(f32::INFINITY);
        let mut shown = edit.char_limit(RoomName::MAX_CHARACTERS).show(ui);
        let was_just_entered = !had_focus && shown.response.has_focus();
        // The whole name is selected, so that typing replaces it.
        if takes_focus || (was_just_entered && *name == RoomName::default()) {
            shown.response.request_focus();
            shown.state.cursor.set_char_range(Some(CCursorRange::select_all(&shown.galley)));
            shown.state.store(ui.ctx(), id);
        }
        renamed = shown.response.changed().then(|| RoomName::fitting(typed));
        shown.response.response.on_hover_text(controls.tip(RoomEditorAction::Rename.into()))
    });
    renamed
}
