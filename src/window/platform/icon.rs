//! The window's icon, which Bevy leaves to winit.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::art;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_on_main_thread: NonSendMarker) {
    let picture = art::icon().enlarged(4);
    let side = picture.width as u32;
    let icon = Icon::from_rgba(picture.into_bytes(), side, side).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
