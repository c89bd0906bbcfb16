//! Copying text for the player.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::window::{notice::Notice, screen::Phase};

pub fn plugin(app: &mut App) {
    app.add_message::<CopyText>().add_systems(Update, copy_text.in_set(Phase::View));
}

/// Puts `text` on the clipboard, and tells the player that `what` is there.
#[derive(Message)]
pub struct CopyText {
    pub what: &'static str,
    pub text: String,
}

impl CopyText {
    /// The result of a game.
    pub fn result(text: String) -> Self {
        Self { what: "Your result", text }
    }
}

fn copy_text(
    mut requests: MessageReader<CopyText>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for CopyText { what, text } in requests.read() {
        clipboard.set_text(text);
        notices.write(Notice::Info(format!("{what} is on the clipboard.")));
    }
}
