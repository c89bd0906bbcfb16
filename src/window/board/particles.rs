//! Coins, dust and bumps: short-lived sprites with no bearing on play.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Layer, OnBoard, middle_of, sprites::Sprites, to_world, towards};
use crate::{
    art::{Art, Colour, Stamp},
    rules::grid::{Cell, Direction},
    window::{platform::wake::Wake, prefs::Prefs, screen::Phase},
};

/// In pixels of the art per second, per second.
const GRAVITY: f32 = 260.0;
// In pixels of the art per second.
const COIN_SPEED: f32 = 60.0;
const COIN_UPWARD_SPEED: f32 = 90.0;
const DUST_SPEED: f32 = 40.0;
const COINS_PER_BURST: u8 = 28;
const SPECKS_PER_PUFF: usize = 4;
const FADE_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_message::<Effect>()
        .add_systems(Update, (spawn_particles, move_particles).chain().in_set(Phase::Animate));
}

#[derive(Message, Debug, Clone, Copy)]
pub enum Effect {
    Coins(Cell),
    Dust(Cell, Colour),
    /// A mark on the side of the cell where a character walked into a wall.
    Bump(Cell, Direction),
}

#[derive(Component)]
#[require(OnBoard, Name::new("Particle"))]
struct Particle {
    velocity: Vec2,
    gravity: f32,
    seconds_left: f32,
}

fn spawn_particles(
    mut commands: Commands,
    mut effects: MessageReader<Effect>,
    sprites: Res<Sprites>,
    prefs: Res<Prefs>,
) {
    let mut spawn = |stamp: Stamp, at: Vec2, particle: Particle| {
        let sprite = sprites.decals.get(stamp.art, stamp.frame.into(), stamp.tint);
        let position = Transform::from_translation(to_world(at).extend(Layer::Top.z()));
        commands.spawn((sprite, position, particle));
    };
    let scattered = |speed: f32| {
        Vec2::from_angle(rand::random_range(0.0..TAU)) * rand::random_range(0.4..1.0) * speed
    };
    for &effect in effects.read() {
        match effect {
            Effect::Bump(cell, side) => {
                let particle = Particle { velocity: Vec2::ZERO, gravity: 0.0, seconds_left: 0.45 };
                spawn(Art::Bump.stamp(), towards(cell, side, 0.6), particle);
            }
            _ if prefs.reduced_motion => {}
            Effect::Coins(cell) => {
                for coin in 0..COINS_PER_BURST {
                    let velocity = scattered(COIN_SPEED) + Vec2::Y * COIN_UPWARD_SPEED;
                    let seconds_left = rand::random_range(0.6..1.0);
                    let particle = Particle { velocity, gravity: GRAVITY, seconds_left };
                    spawn(Art::Coin.stamp().frame(coin), middle_of(cell), particle);
                }
            }
            Effect::Dust(cell, colour) => {
                let feet = towards(cell, Direction::South, 0.3);
                for _ in 0..SPECKS_PER_PUFF {
                    let velocity = scattered(DUST_SPEED);
                    let particle = Particle { velocity, gravity: 0.0, seconds_left: FADE_SECONDS };
                    spawn(Art::Dust.stamp().tinted(colour), feet, particle);
                }
            }
        }
    }
}

fn move_particles(
    mut commands: Commands,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
    mut wake: ResMut<Wake>,
) {
    let seconds = wake.delta.as_secs_f32();
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        particle.velocity.y -= particle.gravity * seconds;
        particle.seconds_left -= seconds;
        transform.translation += (particle.velocity * seconds).extend(0.0);
        sprite.color.set_alpha((particle.seconds_left / FADE_SECONDS).clamp(0.0, 1.0));
        if particle.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
        wake.now();
    }
}
