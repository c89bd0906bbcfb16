//! Fades each screen in by painting over it, so keys work from the first frame.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::EguiPass;
use crate::{
    art::palette,
    window::{platform::wake::Wake, prefs::Prefs, screen::Screen},
};

const SECONDS: f32 = 0.14;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, fade_in.after(EguiPass::Dialog));
}

fn fade_in(
    mut context: Single<&mut EguiContext>,
    screen: Res<State<Screen>>,
    prefs: Res<Prefs>,
    mut wake: ResMut<Wake>,
    mut opacity: Local<f32>,
) {
    let has_changed = screen.is_changed() && !screen.is_added() && !prefs.reduced_motion;
    let faded = (*opacity - wake.delta.as_secs_f32() / SECONDS).max(0.0);
    *opacity = if has_changed { 1.0 } else { faded };
    if *opacity > 0.0 {
        let context = context.get_mut();
        let layer = egui::LayerId::new(egui::Order::Foreground, "fade".into());
        let colour = palette::BACKDROP.with_alpha((*opacity * *opacity * 255.0) as u8);
        context.layer_painter(layer).rect_filled(context.viewport_rect(), 0, colour);
        wake.now();
    }
}
