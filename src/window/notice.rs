//! Something to tell the player once. Any system may send one, and `ui/toast.rs` shows it.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>();
}

#[derive(Message, Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Warning(String),
}
