//! Coins, dust and bumps: short-lived sprites with no bearing on play.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Layer, decal::Atlas, middle_of, to_world};
use crate::{
    art::{Art, Colour, palette},
    rules::grid::{Cell, Direction},
    window::{
        Prefs,
        screen::{Frame, Screen},
        wake::Wake,
    },
};

/// In pixels of the art per second, per second.
const GRAVITY: f32 = 260.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Effect>().add_systems(Update, (launch, fly).chain().in_set(Frame::Paint));
}

#[derive(Message, Debug, Clone, Copy)]
pub enum Effect {
    Coins(Cell),
    Dust(Cell, Colour),
    /// On the side of the cell where the wall is.
    Bump(Cell, Direction),
}

#[derive(Component)]
struct Mote {
    velocity: Vec2,
    gravity: f32,
    seconds_left: f32,
}

fn launch(
    mut commands: Commands,
    mut effects: MessageReader<Effect>,
    atlas: Res<Atlas>,
    prefs: Res<Prefs>,
    screen: Res<State<Screen>>,
) {
    let mut spawn = |sprite: Sprite, at: Vec2, mote: Mote| {
        let place = Transform::from_translation(to_world(at).extend(Layer::Air.z()));
        commands.spawn((sprite, place, mote, DespawnOnExit(*screen.get())));
    };
    let scattered = |speed: f32| {
        Vec2::from_angle(rand::random_range(0.0..TAU)) * rand::random_range(0.4..1.0) * speed
    };
    for &effect in effects.read() {
        match effect {
            Effect::Bump(cell, side) => {
                let (dx, dy) = side.offset();
                let at = middle_of(cell) + Vec2::new(dx.into(), dy.into()) * 0.6;
                let mote = Mote { velocity: Vec2::ZERO, gravity: 0.0, seconds_left: 0.45 };
                spawn(atlas.sprite(Art::Bump, 0, palette::UNTINTED), at, mote);
            }
            _ if prefs.reduced_motion => {}
            Effect::Coins(cell) => (0..28).for_each(|coin| {
                let velocity = scattered(60.0) + Vec2::Y * 90.0;
                let mote =
                    Mote { velocity, gravity: GRAVITY, seconds_left: rand::random_range(0.6..1.0) };
                spawn(atlas.sprite(Art::Coin, coin, palette::UNTINTED), middle_of(cell), mote);
            }),
            Effect::Dust(cell, colour) => (0..4).for_each(|_| {
                let mote = Mote { velocity: scattered(40.0), gravity: 0.0, seconds_left: 0.2 };
                spawn(atlas.sprite(Art::Dust, 0, colour), middle_of(cell) + Vec2::Y * 0.3, mote);
            }),
        }
    }
}

fn fly(
    mut commands: Commands,
    mut motes: Query<(Entity, &mut Mote, &mut Transform, &mut Sprite)>,
    mut wake: ResMut<Wake>,
) {
    let seconds = wake.delta.as_secs_f32();
    for (entity, mut mote, mut transform, mut sprite) in &mut motes {
        mote.velocity.y -= mote.gravity * seconds;
        mote.seconds_left -= seconds;
        transform.translation += (mote.velocity * seconds).extend(0.0);
        sprite.color.set_alpha((mote.seconds_left / 0.2).clamp(0.0, 1.0));
        if mote.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
        wake.now();
    }
}
