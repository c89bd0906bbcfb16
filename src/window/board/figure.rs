//! Mice and hunters. A game moves them from cell to cell; here they glide, walk and sniff.

use std::time::Duration;

use bevy::prelude::*;

use super::{CELL, Layer, View, decal::Atlas, lamplight::Glows, middle_of, to_world};
use crate::{
    art::{Art, Colour, palette},
    rules::grid::{Cell, Direction},
    window::{Prefs, screen::Frame, wake::Wake},
};

const GLIDE: Duration = Duration::from_millis(120);
/// The pace of sniffing and nibbling.
const BEAT: Duration = Duration::from_millis(220);
/// Far out, a figure is never drawn smaller than this.
const LEAST_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (equip, glide, pose, carry).chain().in_set(Frame::Paint));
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
pub struct Figure {
    pub cell: Cell,
    pub facing: Direction,
    pub pose: Pose,
    pub tint: Colour,
    /// A frame of [`Art::Badge`] to wear.
    pub badge: Option<usize>,
    /// How long it has for a step; it glides for no longer than that.
    pub pace: Duration,
    /// In pixels of the art, so that figures sharing a cell can all be seen.
    pub offset: Vec2,
    /// Goes up by one for each wall it walks into.
    pub bumps: usize,
}

impl Figure {
    pub fn new(pose: Pose, cell: Cell, facing: Direction) -> Self {
        Self {
            cell,
            facing,
            pose,
            tint: palette::UNTINTED,
            badge: None,
            pace: GLIDE,
            offset: Vec2::ZERO,
            bumps: 0,
        }
    }
}

/// Where a figure is drawn, which trails a little behind where it is.
#[derive(Component)]
pub struct Motion {
    from: Vec2,
    to: Cell,
    /// In cells.
    pub at: Vec2,
    progress: f32,
    strides: usize,
    bumps: usize,
}

#[derive(Component)]
enum Carried {
    Lantern,
    Glow,
    Badge,
}

fn equip(
    mut commands: Commands,
    figures: Query<(Entity, &Figure), Added<Figure>>,
    atlas: Res<Atlas>,
) {
    for (entity, figure) in &figures {
        let at = middle_of(figure.cell);
        let blank = || atlas.sprite(Art::Dust, 0, palette::CLEAR);
        commands.entity(entity).insert((
            Motion {
                from: at,
                to: figure.cell,
                at,
                progress: 1.0,
                strides: 0,
                bumps: figure.bumps,
            },
            blank(),
            children![
                (Carried::Lantern, blank()),
                (Carried::Glow, blank()),
                (Carried::Badge, blank())
            ],
        ));
    }
}

fn glide(
    mut figures: Query<(&Figure, &mut Motion, &mut Transform)>,
    view: Res<View>,
    prefs: Res<Prefs>,
    mut wake: ResMut<Wake>,
) {
    for (figure, mut motion, mut transform) in &mut figures {
        if figure.cell != motion.to {
            let is_near = figure.cell.distance(motion.to) <= 3;
            (motion.from, motion.to, motion.progress) =
                (motion.at, figure.cell, if is_near { 0.0 } else { 1.0 });
            motion.strides += 1;
        }
        if std::mem::replace(&mut motion.bumps, figure.bumps) < figure.bumps {
            let (dx, dy) = figure.facing.offset();
            (motion.from, motion.progress) =
                (middle_of(figure.cell) + Vec2::new(dx.into(), dy.into()) * 0.4, 0.0);
        }
        let duration = if prefs.reduced_motion { Duration::ZERO } else { figure.pace.min(GLIDE) };
        motion.progress = (motion.progress + wake.delta.div_duration_f32(duration)).min(1.0);
        motion.at = motion
            .from
            .lerp(middle_of(motion.to), EaseFunction::SineOut.sample_clamped(motion.progress));
        if motion.progress < 1.0 {
            wake.now();
        }

        let z = Layer::Figures.z()
            - figure.offset.y / 32.0
            - if figure.pose == Pose::Cheese { 0.5 } else { 0.0 };
        let scale = if view.is_detailed() { 1.0 } else { LEAST_PIXELS / view.cell_pixels() };
        let place = Transform::from_translation((to_world(motion.at) + figure.offset).extend(z));
        transform.set_if_neq(place.with_scale(Vec3::new(scale, scale, 1.0)));
    }
}

fn pose(
    mut figures: Query<(&Figure, &Motion, &mut Sprite)>,
    atlas: Res<Atlas>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let is_lively = wake.is_lively(&time) && !prefs.reduced_motion;
    let beat = if is_lively { (time.elapsed().as_millis() / BEAT.as_millis()) as usize } else { 0 };
    for (figure, motion, mut sprite) in &mut figures {
        let facing =
            |[north, east, south]: [Art; 3]| [north, east, south, east][figure.facing as usize];
        let is_walking = motion.progress < 1.0;
        let (art, frame) = match figure.pose {
            Pose::Mouse => {
                let is_sniffing = !is_walking && figure.pace > BEAT && beat % 2 == 1;
                (
                    facing([Art::MouseNorth, Art::MouseEast, Art::MouseSouth]),
                    if is_sniffing { 2 } else { motion.strides % 2 },
                )
            }
            Pose::MouseEating => (Art::MouseEating, beat),
            Pose::MouseSitting => (Art::MouseSitting, 0),
            Pose::Hunter(_) => {
                (facing([Art::HunterNorth, Art::HunterEast, Art::HunterSouth]), is_walking.into())
            }
            Pose::Cheese => (Art::Cheese, 0),
        };
        *sprite = Sprite {
            flip_x: figure.facing == Direction::West,
            ..atlas.sprite(art, frame, figure.tint)
        };
    }
    if is_lively {
        wake.after(BEAT / 2);
    }
}

fn carry(
    mut carried: Query<(&Carried, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    figures: Query<&Figure, Changed<Figure>>,
    atlas: Res<Atlas>,
    glows: Res<Glows>,
) {
    for (thing, parent, mut sprite, mut transform, mut visibility) in &mut carried {
        let Ok(figure) = figures.get(parent.parent()) else { continue };
        let hand = [(-6.0, -2.0), (6.0, -5.0), (6.0, -5.0), (-6.0, -5.0)][figure.facing as usize];
        let below = Layer::Glow.z() - Layer::Figures.z();
        let look = match (thing, figure.pose) {
            (Carried::Lantern, Pose::Hunter(lantern)) => Some((
                atlas.sprite(Art::Lantern, lantern as usize, palette::UNTINTED),
                Vec2::from(hand).extend(0.1),
            )),
            (Carried::Glow, Pose::Hunter(lantern)) => {
                let (colour, cells) = match lantern {
                    Lantern::Steady => (palette::GOLD.with_alpha(26), 4.0),
                    Lantern::Flaring => (palette::WARM.with_alpha(48), 5.5),
                    Lantern::Frosted => (palette::COLD.with_alpha(40), 3.0),
                };
                Some((glows.halo(colour, cells * CELL), Vec3::new(0.0, 0.0, below)))
            }
            (Carried::Glow, Pose::Mouse | Pose::MouseEating | Pose::Cheese)
                if figure.badge.is_none() =>
            {
                Some((
                    glows.halo(palette::GOLD.with_alpha(24), 3.0 * CELL),
                    Vec3::new(0.0, 0.0, below),
                ))
            }
            (Carried::Badge, _) => figure.badge.map(|frame| {
                (atlas.sprite(Art::Badge, frame, figure.tint), Vec3::new(-4.0, 8.0, 0.6))
            }),
            _ => None,
        };
        *visibility = if look.is_some() { Visibility::Inherited } else { Visibility::Hidden };
        if let Some(look) = look {
            (*sprite, transform.translation) = look;
        }
    }
}
