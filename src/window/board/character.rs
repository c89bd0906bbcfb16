//! Draws mice, hunters and cheese. A game sets the cell of each [`Character`], and the systems here
//! glide its sprite to that cell, animate the sprite, and attach what the character carries.

use std::{fmt::Debug, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    CELL, Layer, OnBoard, View, middle_of,
    sprites::{self, Sprites},
    to_world, towards,
};
use crate::{
    art::{Art, Colour, palette},
    rules::grid::{Cell, Direction},
    window::{platform::wake::Wake, prefs::Prefs, screen::Phase},
};

const GLIDE: Duration = Duration::from_millis(120);
/// How long a frame of sniffing or nibbling lasts.
const IDLE_FRAME: Duration = Duration::from_millis(220);
/// Each cell of a walk after the first makes the glide this much longer, up to `LONGEST_GLIDE`.
const GLIDE_PER_CELL: Duration = Duration::from_millis(30);
const LONGEST_GLIDE: Duration = Duration::from_millis(400);
/// A character that moves more cells than this at once jumps there instead of gliding.
const LONGEST_GLIDING_STEP: u32 = 3;
/// How far a character leans into a wall that it bumps, in cells.
const BUMP_DEPTH: f32 = 0.4;
/// A mouse's frames 0 and 1 are its walk, and this frame follows them.
const SNIFFING_FRAME: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_motion, move_sprites, animate_sprites, update_attachments)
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
    /// The time between the character's steps. A glide never lasts longer than this.
    pub step_time: Duration,
    /// A shift in pixels of the art, so that characters sharing a cell can all be seen.
    pub offset: Vec2,
    /// How many walls the character has walked into. Each increase plays a bounce.
    pub bumps: usize,
    /// The cells lately walked, ending with `cell`. A glide follows them, and so goes round walls.
    pub recent_cells: Vec<Cell>,
    pub carries_gold: bool,
    /// Whether the character has a round glow, which is for boards without a light map.
    pub glows: bool,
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
            recent_cells: Vec::new(),
            carries_gold: false,
            glows: true,
        }
    }
}

/// The characters that a game tells apart by their `Role`.
#[derive(SystemParam)]
pub struct Characters<'w, 's, Role: Component> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, (Entity, &'static Role, &'static mut Character)>,
}

impl<Role: Component + PartialEq + Debug> Characters<'_, '_, Role> {
    /// Afterwards there is one entity for each of `characters`, and no others. An entity that
    /// keeps its role is reused, so that it glides.
    pub fn show(&mut self, characters: impl IntoIterator<Item = (Role, Character)>) {
        let mut missing: Vec<_> = characters.into_iter().collect();
        for (entity, role, mut shown) in &mut self.shown {
            if let Some(index) = missing.iter().position(|(wanted, _)| wanted == role) {
                shown.set_if_neq(missing.remove(index).1);
            } else {
                self.commands.entity(entity).despawn();
            }
        }
        for (role, character) in missing {
            self.commands.spawn((Name::new(format!("{role:?}")), role, character));
        }
    }
}

/// Where a character is drawn, which trails a little behind where it is.
#[derive(Component)]
pub struct Motion {
    /// The points of the current glide, in cells.
    path: Vec<Vec2>,
    /// Follows the character's offset smoothly.
    offset: Vec2,
    destination: Cell,
    /// Where the sprite is now, in cells.
    pub at: Vec2,
    /// How much of the glide is done, from 0 to 1.
    progress: f32,
    steps: usize,
    bumps: usize,
}

fn add_motion(mut commands: Commands, characters: Query<(Entity, &Character), Added<Character>>) {
    for (entity, character) in &characters {
        let at = middle_of(character.cell);
        let motion = Motion {
            path: vec![at],
            offset: character.offset,
            destination: character.cell,
            at,
            progress: 1.0,
            steps: 0,
            bumps: character.bumps,
        };
        commands.entity(entity).insert((motion, Sprite::default()));
    }
}

impl Motion {
    /// Starts a glide to the character's new cell, through any cells that it passed on the way.
    fn head_for(&mut self, character: &Character) {
        let recent = &character.recent_cells;
        let passed = match recent.iter().rposition(|&cell| cell == self.destination) {
            Some(index) => &recent[index + 1..],
            None => std::slice::from_ref(&character.cell),
        };
        let is_jump = passed
            .first()
            .is_none_or(|next| next.distance(self.destination) > LONGEST_GLIDING_STEP);
        self.path = if is_jump {
            vec![middle_of(character.cell)]
        } else {
            [self.at].into_iter().chain(passed.iter().copied().map(middle_of)).collect()
        };
        self.destination = character.cell;
        self.progress = 0.0;
        self.steps += 1;
    }

    fn bounce_off_wall(&mut self, side: Direction) {
        self.path = vec![towards(self.destination, side, BUMP_DEPTH), middle_of(self.destination)];
        self.progress = 0.0;
    }

    /// Moves along the path. `elapsed` is measured in glides of a single cell.
    fn advance(&mut self, elapsed: f32) {
        let legs = self.path.len() - 1;
        let duration = (GLIDE + GLIDE_PER_CELL * legs.saturating_sub(1) as u32).min(LONGEST_GLIDE);
        self.progress = (self.progress + elapsed * GLIDE.div_duration_f32(duration)).min(1.0);
        let legs_done = EaseFunction::SineOut.sample_clamped(self.progress) * legs as f32;
        let point = |index: usize| self.path[index.min(legs)];
        let leg = legs_done as usize;
        self.at = point(leg).lerp(point(leg + 1), legs_done.fract());
    }
}

fn move_sprites(
    mut characters: Query<(&Character, &mut Motion, &mut Transform)>,
    view: Res<View>,
    prefs: Res<Prefs>,
    mut wake: ResMut<Wake>,
) {
    for (character, mut motion, mut transform) in &mut characters {
        if character.cell != motion.destination {
            motion.head_for(character);
        }
        if character.bumps > motion.bumps {
            motion.bounce_off_wall(character.facing);
        }
        motion.bumps = character.bumps;
        let glide = character.step_time.min(GLIDE);
        let is_instant = prefs.reduced_motion || glide.is_zero();
        let elapsed = if is_instant { f32::MAX } else { wake.delta.div_duration_f32(glide) };
        motion.advance(elapsed);
        motion.offset = motion.offset.move_towards(character.offset, elapsed.min(1.0) * CELL);
        if motion.progress < 1.0 || motion.offset != character.offset {
            wake.now();
        }
        transform.set_if_neq(placement(character, &motion, &view));
    }
}

fn placement(character: &Character, motion: &Motion, view: &View) -> Transform {
    /// An offset of this many pixels upwards puts a character a whole layer further back.
    const OFFSET_PER_LAYER: f32 = 128.0;
    let scale = sprites::character_scale(view);
    let world_per_pixel = CELL / view.cell_pixels();
    // The sprite's corner goes on a whole pixel, as its frames are drawn for exactly this size.
    let half = CELL * scale / 2.0;
    let corner = to_world(motion.at) + motion.offset * scale - half;
    let middle = (corner / world_per_pixel).round() * world_per_pixel + half;
    let behind = if character.pose == Pose::Cheese { 0.5 } else { 0.0 };
    let z = Layer::Characters.z() - character.offset.y / OFFSET_PER_LAYER - behind;
    Transform::from_translation(middle.extend(z)).with_scale(Vec3::new(scale, scale, 1.0))
}

fn animate_sprites(
    mut characters: Query<(&Character, &Motion, &mut Sprite)>,
    sprites: Res<Sprites>,
    mut wake: ResMut<Wake>,
) {
    let ambient_frame = wake.ambient_frame(IDLE_FRAME);
    let idle_frame = ambient_frame.unwrap_or(0);
    for (character, motion, mut sprite) in &mut characters {
        // There is no art for facing west: the art for east is flipped below.
        let facing =
            |[north, east, south]: [Art; 3]| [north, east, south, east][character.facing as usize];
        let is_walking = motion.progress < 1.0;
        let is_sniffing = !is_walking && character.step_time > IDLE_FRAME && idle_frame % 2 == 1;
        let (art, frame) = match character.pose {
            Pose::Mouse => {
                let frame = if is_sniffing { SNIFFING_FRAME } else { motion.steps % 2 };
                (facing([Art::MouseNorth, Art::MouseEast, Art::MouseSouth]), frame)
            }
            Pose::MouseEating => (Art::MouseEating, idle_frame),
            Pose::MouseSitting => (Art::MouseSitting, 0),
            Pose::Hunter(_) => {
                (facing([Art::HunterNorth, Art::HunterEast, Art::HunterSouth]), is_walking.into())
            }
            Pose::Cheese => (Art::Cheese, 0),
        };
        *sprite = sprites.characters.get(art, frame, character.tint);
        sprite.flip_x = character.facing == Direction::West;
    }
    if ambient_frame.is_some() {
        wake.after(IDLE_FRAME / 2);
    }
}

fn update_attachments(
    mut commands: Commands,
    characters: Query<(Entity, Ref<Character>)>,
    sprites: Res<Sprites>,
) {
    for (entity, character) in &characters {
        if !character.is_changed() && !sprites.is_changed() {
            continue;
        }
        commands.entity(entity).despawn_children();
        for (sprite, offset) in attachments(&character, &sprites) {
            let offset = sprites.characters.snap(offset.truncate()).extend(offset.z);
            commands.spawn((ChildOf(entity), sprite, Transform::from_translation(offset)));
        }
    }
}

/// A character's lantern, sack, badge and glow, each with its offset from the character.
fn attachments(character: &Character, sprites: &Sprites) -> Vec<(Sprite, Vec3)> {
    let plain = |art, frame| sprites.characters.get(art, frame, palette::UNTINTED);
    let hand = match character.facing {
        Direction::North => Vec2::new(-6.0, -2.0),
        Direction::East | Direction::South => Vec2::new(6.0, -5.0),
        Direction::West => Vec2::new(-6.0, -5.0),
    };
    let mut attached = Vec::new();
    if let Pose::Hunter(lantern) = character.pose {
        attached.push((plain(Art::Lantern, lantern as usize), hand.extend(0.1)));
    }
    if character.carries_gold {
        attached.push((plain(Art::Sack, 0), Vec3::new(-hand.x, -2.0, 0.05)));
    }
    if let Some(frame) = character.badge {
        let badge = sprites.characters.get(Art::Badge, frame, character.tint);
        // The badge lies behind every character, so that it hides none of them.
        attached.push((badge, Vec3::new(0.0, 9.0, -0.6)));
    }
    if let Some((colour, cells)) = glow_of(character) {
        let below = Layer::Glow.z() - Layer::Characters.z();
        attached.push((sprites.glow(colour, cells * CELL), Vec3::Z * below));
    }
    attached
}

/// The colour of a character's glow, and its diameter in cells.
fn glow_of(character: &Character) -> Option<(Colour, f32)> {
    match character.pose {
        _ if !character.glows => None,
        Pose::Hunter(Lantern::Steady) => Some((palette::GOLD.with_alpha(26), 4.0)),
        Pose::Hunter(Lantern::Flaring) => Some((palette::WARM.with_alpha(48), 5.5)),
        Pose::Hunter(Lantern::Frosted) => Some((palette::COLD.with_alpha(40), 3.0)),
        Pose::Mouse | Pose::MouseEating | Pose::Cheese if character.badge.is_none() => {
            Some((palette::GOLD.with_alpha(24), 3.0))
        }
        _ => None,
    }
}
