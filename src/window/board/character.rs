//! Mice and hunters. A game moves them from cell to cell; here they glide, walk and sniff.

use std::time::Duration;

use bevy::prelude::*;

use super::{CELL, Layer, OnBoard, View, middle_of, sprites::Sprites, to_world};
use crate::{
    art::{Art, Colour, palette},
    rules::grid::{Cell, Direction},
    window::{platform::wake::Wake, prefs::Prefs, screen::Phase},
};

const GLIDE: Duration = Duration::from_millis(120);
/// How long a frame of sniffing or nibbling lasts.
const IDLE_FRAME: Duration = Duration::from_millis(220);
/// Far out, a character is never drawn smaller than this.
const LEAST_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_sprites, move_sprites, animate_sprites, update_attachments)
            .chain()
            .in_set(Phase::Animate),
    );
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Mouse,
    MouseEating,
    MouseSitting,
    Hunter(Lantern),
    Cheese,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lantern {
    Steady,
    Flaring,
    Frosted,
}

#[derive(Component, Debug, Clone, PartialEq)]
#[require(OnBoard)]
pub struct Character {
    pub cell: Cell,
    pub facing: Direction,
    pub pose: Pose,
    pub tint: Colour,
    /// A frame of [`Art::Badge`] to wear.
    pub badge: Option<usize>,
    /// How long it has for a step; it glides for no longer than that.
    pub step_time: Duration,
    /// In pixels of the art, so that characters sharing a cell can all be seen.
    pub offset: Vec2,
    /// Goes up by one for each wall it walks into.
    pub bumps: usize,
}

impl Character {
    pub fn new(pose: Pose, cell: Cell, facing: Direction) -> Self {
        Self {
            cell,
            facing,
            pose,
            tint: palette::UNTINTED,
            badge: None,
            step_time: GLIDE,
            offset: Vec2::ZERO,
            bumps: 0,
        }
    }
}

/// Where a character is drawn, which trails a little behind where it is.
#[derive(Component)]
pub struct Motion {
    from: Vec2,
    to: Cell,
    /// In cells.
    pub at: Vec2,
    progress: f32,
    steps: usize,
    bumps: usize,
}

#[derive(Component)]
enum Attachment {
    Lantern,
    Glow,
    Badge,
}

fn add_sprites(
    mut commands: Commands,
    characters: Query<(Entity, &Character), Added<Character>>,
    sprites: Res<Sprites>,
) {
    for (entity, character) in &characters {
        let at = middle_of(character.cell);
        let blank = || sprites.get(Art::Dust, 0, palette::CLEAR);
        commands.entity(entity).insert((
            Motion {
                from: at,
                to: character.cell,
                at,
                progress: 1.0,
                steps: 0,
                bumps: character.bumps,
            },
            blank(),
            children![
                (Attachment::Lantern, blank()),
                (Attachment::Glow, blank()),
                (Attachment::Badge, blank())
            ],
        ));
    }
}

fn move_sprites(
    mut characters: Query<(&Character, &mut Motion, &mut Transform)>,
    view: Res<View>,
    prefs: Res<Prefs>,
    mut wake: ResMut<Wake>,
) {
    for (character, mut motion, mut transform) in &mut characters {
        if character.cell != motion.to {
            let is_near = character.cell.distance(motion.to) <= 3;
            motion.from = motion.at;
            motion.to = character.cell;
            motion.progress = if is_near { 0.0 } else { 1.0 };
            motion.steps += 1;
        }
        if std::mem::replace(&mut motion.bumps, character.bumps) < character.bumps {
            let (dx, dy) = character.facing.offset();
            motion.from = middle_of(character.cell) + Vec2::new(dx.into(), dy.into()) * 0.4;
            motion.progress = 0.0;
        }
        let duration =
            if prefs.reduced_motion { Duration::ZERO } else { character.step_time.min(GLIDE) };
        motion.progress = (motion.progress + wake.delta.div_duration_f32(duration)).min(1.0);
        motion.at = motion
            .from
            .lerp(middle_of(motion.to), EaseFunction::SineOut.sample_clamped(motion.progress));
        if motion.progress < 1.0 {
            wake.now();
        }

        let z = Layer::Characters.z()
            - character.offset.y / 32.0
            - if character.pose == Pose::Cheese { 0.5 } else { 0.0 };
        let scale = if view.is_detailed() { 1.0 } else { LEAST_PIXELS / view.cell_pixels() };
        let place = Transform::from_translation((to_world(motion.at) + character.offset).extend(z));
        transform.set_if_neq(place.with_scale(Vec3::new(scale, scale, 1.0)));
    }
}

fn animate_sprites(
    mut characters: Query<(&Character, &Motion, &mut Sprite)>,
    sprites: Res<Sprites>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let is_animated = wake.allows_ambient_motion(&time) && !prefs.reduced_motion;
    let idle_frame = if is_animated {
        (time.elapsed().as_millis() / IDLE_FRAME.as_millis()) as usize
    } else {
        0
    };
    for (character, motion, mut sprite) in &mut characters {
        let facing =
            |[north, east, south]: [Art; 3]| [north, east, south, east][character.facing as usize];
        let is_walking = motion.progress < 1.0;
        let (art, frame) = match character.pose {
            Pose::Mouse => {
                let is_sniffing =
                    !is_walking && character.step_time > IDLE_FRAME && idle_frame % 2 == 1;
                (
                    facing([Art::MouseNorth, Art::MouseEast, Art::MouseSouth]),
                    if is_sniffing { 2 } else { motion.steps % 2 },
                )
            }
            Pose::MouseEating => (Art::MouseEating, idle_frame),
            Pose::MouseSitting => (Art::MouseSitting, 0),
            Pose::Hunter(_) => {
                (facing([Art::HunterNorth, Art::HunterEast, Art::HunterSouth]), is_walking.into())
            }
            Pose::Cheese => (Art::Cheese, 0),
        };
        *sprite = Sprite {
            flip_x: character.facing == Direction::West,
            ..sprites.get(art, frame, character.tint)
        };
    }
    if is_animated {
        wake.after(IDLE_FRAME / 2);
    }
}

fn update_attachments(
    mut attachments: Query<(&Attachment, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    characters: Query<&Character, Changed<Character>>,
    sprites: Res<Sprites>,
) {
    for (attachment, parent, mut sprite, mut transform, mut visibility) in &mut attachments {
        let Ok(character) = characters.get(parent.parent()) else { continue };
        let hand =
            [(-6.0, -2.0), (6.0, -5.0), (6.0, -5.0), (-6.0, -5.0)][character.facing as usize];
        let below = Layer::Glow.z() - Layer::Characters.z();
        let look = match (attachment, character.pose) {
            (Attachment::Lantern, Pose::Hunter(lantern)) => Some((
                sprites.get(Art::Lantern, lantern as usize, palette::UNTINTED),
                Vec2::from(hand).extend(0.1),
            )),
            (Attachment::Glow, Pose::Hunter(lantern)) => {
                let (colour, cells) = match lantern {
                    Lantern::Steady => (palette::GOLD.with_alpha(26), 4.0),
                    Lantern::Flaring => (palette::WARM.with_alpha(48), 5.5),
                    Lantern::Frosted => (palette::COLD.with_alpha(40), 3.0),
                };
                Some((sprites.glow(colour, cells * CELL), Vec3::new(0.0, 0.0, below)))
            }
            (Attachment::Glow, Pose::Mouse | Pose::MouseEating | Pose::Cheese)
                if character.badge.is_none() =>
            {
                Some((
                    sprites.glow(palette::GOLD.with_alpha(24), 3.0 * CELL),
                    Vec3::new(0.0, 0.0, below),
                ))
            }
            (Attachment::Badge, _) => character.badge.map(|frame| {
                (sprites.get(Art::Badge, frame, character.tint), Vec3::new(-4.0, 8.0, 0.6))
            }),
            _ => None,
        };
        *visibility = if look.is_some() { Visibility::Inherited } else { Visibility::Hidden };
        if let Some(look) = look {
            (*sprite, transform.translation) = look;
        }
    }
}
