//! How the window is shared out between the board, the panel and the two lines of text.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::EguiContext;

use crate::window::{
    prefs::Prefs,
    screen::{LEGEND_HEIGHT, Phase, Screen, ScreenAreas},
};

// In points, which the interface scale turns into logical pixels.
pub const PANEL_WIDTH: f32 = 300.0;
pub const BANNER_HEIGHT: f32 = 72.0;
pub const KEY_LINE_HEIGHT: f32 = 32.0;
/// The interface is designed for this window, and grows with larger ones.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
/// It shrinks rather than have fewer points than this.
const MIN_SIZE: Vec2 = Vec2::new(900.0, 600.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, divide_window.before(Phase::Input));
}

fn divide_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext>,
    prefs: Res<Prefs>,
    screen: Res<State<Screen>>,
    mut areas: ResMut<ScreenAreas>,
    mut ui_scale: ResMut<UiScale>,
) {
    let natural = ((window.size() / DESIGN_SIZE).min_element() * 4.0).floor().max(4.0) / 4.0;
    let wanted = natural * f32::from(prefs.interface_scale) / 100.0;
    let scale = wanted.min((window.size() / MIN_SIZE).min_element()).max(0.5);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
        context.get_mut().set_zoom_factor(scale);
    }

    let (size, pixels_per_point) =
        (window.physical_size().as_vec2(), scale * window.scale_factor());
    let ScreenAreas { hides_panel, legend_overflow, .. } = *areas;
    let panel_width = if hides_panel || *screen == Screen::Epilogue { 0.0 } else { PANEL_WIDTH };
    let (before, after) = match screen.get() {
        Screen::Title => (Vec2::ZERO, Vec2::ZERO),
        _ => (
            Vec2::new(0.0, BANNER_HEIGHT),
            Vec2::new(panel_width, legend_overflow + LEGEND_HEIGHT + KEY_LINE_HEIGHT),
        ),
    };
    let min = (before * pixels_per_point).round();
    let max = (size - after * pixels_per_point).round().max(min + 1.0);
    areas.set_if_neq(ScreenAreas {
        window: size,
        board: Rect { min, max },
        pixels_per_point,
        hides_panel,
        legend_overflow,
    });
}
