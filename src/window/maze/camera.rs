//! Zooming, panning and following.

use bevy::prelude::*;

use super::{Lab, Step, mice::Mouse};
use crate::{
    rules::mouse::Racer,
    window::{
        board::{Motion, View},
        keys::{Act, Action},
        pointer::Gesture,
        wake::Wake,
    },
};

const PAN_PIXELS: f32 = 96.0;
/// Following means nothing with the whole maze in view, so it zooms in to at least this.
const FOLLOW_CELL_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (steer, follow).chain().in_set(Step::Show));
}

fn steer(
    mut acts: MessageReader<Act>,
    mut gestures: MessageReader<Gesture>,
    mut view: ResMut<View>,
    mut lab: ResMut<Lab>,
) {
    for act in acts.read() {
        match act.action {
            Action::ZoomIn => view.zoom(1, None),
            Action::ZoomOut => view.zoom(-1, None),
            Action::Refit => {
                view.refit();
                lab.follows_mouse = false;
            }
            Action::Follow if lab.follows_mouse && view.is_fitted() => {
                view.zoom(1, None);
                while view.cell_pixels() < FOLLOW_CELL_PIXELS {
                    view.zoom(1, None);
                }
            }
            Action::Nudge(direction) if !lab.with_player && !lab.is_editing => {
                let (dx, dy) = direction.offset();
                view.pan(Vec2::new(dx.into(), dy.into()) * -PAN_PIXELS);
                lab.follows_mouse = false;
            }
            _ => {}
        }
    }
    for gesture in gestures.read() {
        match *gesture {
            Gesture::Wheel { notches, at } => view.zoom(notches, Some(at)),
            Gesture::Drag { button, from, to }
                if !lab.is_editing || button != MouseButton::Left =>
            {
                view.pan(to - from);
                lab.follows_mouse = false;
            }
            _ => {}
        }
    }
}

fn follow(
    mice: Query<(&Mouse, &Motion)>,
    lab: Res<Lab>,
    mut view: ResMut<View>,
    mut wake: ResMut<Wake>,
    mut last: Local<Vec2>,
) {
    let followed = if lab.with_player { Racer::Player } else { Racer::Mouse(lab.brains[0]) };
    let Some((_, motion)) = mice.iter().find(|(mouse, _)| mouse.0 == followed) else { return };
    if lab.follows_mouse && (motion.at != *last || lab.is_changed() || view.is_changed()) {
        view.look_at(motion.at);
        *last = motion.at;
        wake.now();
    }
}
