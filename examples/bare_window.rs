//! The least Bevy and egui window: what the game's launch time is measured against.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

fn main() -> AppExit {
    let window =
        Window { title: "Hot Trail, bare".to_owned(), resolution: (1280, 800).into(), ..default() };
    App::new()
        .add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .disable::<bevy::log::LogPlugin>(),
        )
        .add_plugins(EguiPlugin::default())
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(EguiPrimaryContextPass, greet)
        .run()
}

fn greet(mut contexts: EguiContexts) -> Result {
    let (corner, font) = (egui::Align2::LEFT_TOP, egui::FontId::proportional(40.0));
    contexts.ctx_mut()?.debug_painter().text(
        egui::pos2(20.0, 10.0),
        corner,
        "Hello",
        font,
        egui::Color32::WHITE,
    );
    Ok(())
}
