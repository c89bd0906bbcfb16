//! How the window is shared out between the board, the side panel and the two bars of text.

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
/// The interface shrinks if the window would otherwise be fewer points across than this.
const MIN_SIZE: Vec2 = Vec2::new(900.0, 600.0);
const MIN_SCALE: f32 = 0.5;
const SCALE_STEP: f32 = 0.25;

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
    let scale_to_fit = |size: Vec2| (window.size() / size).min_element();
    let natural = ((scale_to_fit(DESIGN_SIZE) / SCALE_STEP).floor() * SCALE_STEP).max(1.0);
    let wanted = natural * f32::from(prefs.interface_scale) / 100.0;
    let scale = wanted.min(scale_to_fit(MIN_SIZE)).max(MIN_SCALE);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
        context.get_mut().set_zoom_factor(scale);
    }

    let size = window.physical_size().as_vec2();
    let pixels_per_point = scale * window.scale_factor();
    let has_panel = !areas.hides_panel && *screen != Screen::Epilogue;
    let right = if has_panel { PANEL_WIDTH } else { 0.0 };
    let bottom = areas.legend_overflow + LEGEND_HEIGHT + KEY_LINE_HEIGHT;
    let (top_left_margin, bottom_right_margin) = match screen.get() {
        Screen::Title => (Vec2::ZERO, Vec2::ZERO),
        _ => (Vec2::new(0.0, BANNER_HEIGHT), Vec2::new(right, bottom)),
    };
    let min = (top_left_margin * pixels_per_point).round();
    let max = (size - bottom_right_margin * pixels_per_point).round().max(min + 1.0);
    let divided =
        ScreenAreas { window: size, board: Rect { min, max }, pixels_per_point, ..*areas };
    areas.set_if_neq(divided);
}
