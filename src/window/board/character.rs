//! Mice and hunters. A game moves them from cell to cell; here they glide, walk and sniff.

use std::{fmt::Debug, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    CELL, Layer, OnBoard, View, middle_of,
    sprites::{self, Sprites},
    to_world,
};
use crate::{
    art::{Art, Colour, palette},
    rules::{
        grid::{Cell, Direction},
        maze::Maze,
    },
    window::{platform::wake::Wake, prefs::Prefs, screen::Phase},
};

const GLIDE: Duration = Duration::from_millis(120);
/// How long a frame of sniffing or nibbling lasts.
const IDLE_FRAME: Duration = Duration::from_millis(220);
/// Each further cell of a walk adds this much, up to the limit.
const GLIDE_PER_CELL: Duration = Duration::from_millis(30);
const LONGEST_GLIDE: Duration = Duration::from_millis(400);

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
    /// The cells it has lately been on, ending with this one, so that a long walk goes round walls.
    pub recent_cells: Vec<Cell>,
    pub carries_gold: bool,
    /// A round glow, for where no light map gives light.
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
    /// Afterwards there is one entity for each of `cast`, and no others. One that was there glides.
    pub fn show(&mut self, cast: impl IntoIterator<Item = (Role, Character)>) {
        let mut missing: Vec<_> = cast.into_iter().collect();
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
    /// The points that it glides through.
    path: Vec<Vec2>,
    /// Follows the character's offset smoothly.
    offset: Vec2,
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
    Sack,
}

fn add_sprites(
    mut commands: Commands,
    characters: Query<(Entity, &Character), Added<Character>>,
    sprites: Res<Sprites>,
) {
    for (entity, character) in &characters {
        let at = middle_of(character.cell);
        let blank = || sprites.characters.get(Art::Dust, 0, palette::CLEAR);
        commands.entity(entity).insert((
            Motion {
                path: vec![at],
                offset: character.offset,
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
                (Attachment::Badge, blank()),
                (Attachment::Sack, blank())
            ],
        ));
    }
}

impl Motion {
    fn head_for(&mut self, character: &Character) {
        let recent = &character.recent_cells;
        let passed = match recent.iter().rposition(|&cell| cell == self.to) {
            Some(index) => &recent[index + 1..],
            None => std::slice::from_ref(&character.cell),
        };
        let is_jump = passed.first().is_none_or(|next| next.distance(self.to) > 3);
        self.path = if is_jump {
            vec![middle_of(character.cell)]
        } else {
            [self.at].into_iter().chain(passed.iter().copied().map(middle_of)).collect()
        };
        self.to = character.cell;
        self.progress = 0.0;
        self.steps += 1;
    }

    fn bounce_off_wall(&mut self, side: Direction) {
        let (dx, dy) = side.offset();
        let rest = middle_of(self.to);
        self.path = vec![rest + Vec2::new(dx.into(), dy.into()) * 0.4, rest];
        self.progress = 0.0;
    }

    /// `share` is how much of one step's glide has passed.
    fn advance(&mut self, share: f32) {
        let legs = self.path.len() - 1;
        let whole = (GLIDE + GLIDE_PER_CELL * legs.saturating_sub(1) as u32).min(LONGEST_GLIDE);
        self.progress = (self.progress + share * GLIDE.div_duration_f32(whole)).min(1.0);
        let along = EaseFunction::SineOut.sample_clamped(self.progress) * legs as f32;
        let leg = (along as usize).min(legs);
        self.at = self.path[leg].lerp(self.path[(leg + 1).min(legs)], along - leg as f32);
    }
}

fn move_sprites(
    mut characters: Query<(&Character, &mut Motion, &mut Transform)>,
    view: Res<View>,
    prefs: Res<Prefs>,
    mut wake: ResMut<Wake>,
) {
    let scale = sprites::character_pixels(&view) / view.cell_pixels();
    let world_per_pixel = CELL / view.cell_pixels();
    for (character, mut motion, mut transform) in &mut characters {
        if character.cell != motion.to {
            motion.head_for(character);
        }
        if std::mem::replace(&mut motion.bumps, character.bumps) < character.bumps {
            motion.bounce_off_wall(character.facing);
        }
        let glide = character.step_time.min(GLIDE);
        let is_instant = prefs.reduced_motion || glide.is_zero();
        let share = if is_instant { f32::MAX } else { wake.delta.div_duration_f32(glide) };
        motion.advance(share);
        motion.offset = motion.offset.move_towards(character.offset, share.min(1.0) * CELL);
        if motion.progress < 1.0 || motion.offset != character.offset {
            wake.now();
        }

        // Its corner goes on a whole pixel, as its frames are drawn for exactly this size.
        let half = CELL * scale / 2.0;
        let corner = to_world(motion.at) + motion.offset * scale - half;
        let middle = (corner / world_per_pixel).round() * world_per_pixel + half;
        let behind = if character.pose == Pose::Cheese { 0.5 } else { 0.0 };
        let z = Layer::Characters.z() - character.offset.y / 128.0 - behind;
        transform.set_if_neq(
            Transform::from_translation(middle.extend(z)).with_scale(Vec3::new(scale, scale, 1.0)),
        );
    }
}

/// An offset for each character on `cells`, as small as lets it be seen beside the ones before it,
/// and over floor that is a short walk away where there is any.
pub fn keep_apart(cells: &[Cell], maze: &Maze, view: &View) -> Vec<Vec2> {
    /// In pixels of the art, as the offsets are.
    const GAP: f32 = 12.0;
    let scale = sprites::character_pixels(view) / view.cell_pixels();
    let mut choices: Vec<_> = (-6..=6)
        .flat_map(|y| (-6..=6).map(move |x| IVec2::new(x, y).as_vec2() * GAP / 2.0))
        .collect();

    choices.sort_by_key(|offset| offset.length_squared() as u32);
    let mut taken: Vec<Vec2> = Vec::new();
    let place = |&cell: &Cell| {
        let home = to_world(middle_of(cell)) / scale;
        let is_free =
            |offset: &Vec2| taken.iter().all(|&other| other.distance(home + *offset) >= GAP - 0.1);
        let mut near = vec![cell];
        for _ in 0..3 {
            let beside = near.iter().flat_map(|cell| cell.neighbours());
            near = beside.filter(|&next| maze.is_open(next)).chain(near.clone()).collect();
        }
        let is_on_floor = |offset: &Vec2| {
            // Its middle and a little to each side.
            [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].into_iter().all(|side| {
                let point =
                    ((home + *offset + side * 3.0) * scale / Vec2::new(CELL, -CELL)).floor();
                point.min_element() >= 0.0
                    && near.contains(&Cell::new(point.x as u16, point.y as u16))
            })
        };
        let mut free = choices.iter().copied().filter(is_free);
        let offset = free.clone().find(is_on_floor).or_else(|| free.next()).unwrap_or_default();
        taken.push(home + offset);
        offset
    };
    cells.iter().map(place).collect()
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
            ..sprites.characters.get(art, frame, character.tint)
        };
    }
    if is_animated {
        wake.after(IDLE_FRAME / 2);
    }
}

fn update_attachments(
    mut attachments: Query<(&Attachment, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    characters: Query<Ref<Character>>,
    sprites: Res<Sprites>,
) {
    for (attachment, parent, mut sprite, mut transform, mut visibility) in &mut attachments {
        let Ok(character) = characters.get(parent.parent()) else { continue };
        if !character.is_changed() && !sprites.is_changed() {
            continue;
        }
        let hand =
            [(-6.0, -2.0), (6.0, -5.0), (6.0, -5.0), (-6.0, -5.0)][character.facing as usize];
        let below = Layer::Glow.z() - Layer::Characters.z();
        let look = match (attachment, character.pose) {
            (Attachment::Lantern, Pose::Hunter(lantern)) => Some((
                sprites.characters.get(Art::Lantern, lantern as usize, palette::UNTINTED),
                Vec2::from(hand).extend(0.1),
            )),
            (Attachment::Glow, _) if !character.glows => None,
            (Attachment::Sack, _) if character.carries_gold => Some((
                sprites.characters.get(Art::Sack, 0, palette::UNTINTED),
                Vec3::new(-hand.0, -2.0, 0.05),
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
            // Behind every character, so that it hides none.
            (Attachment::Badge, _) => character.badge.map(|frame| {
                (
                    sprites.characters.get(Art::Badge, frame, character.tint),
                    Vec3::new(0.0, 9.0, -0.6),
                )
            }),
            _ => None,
        };
        *visibility = if look.is_some() { Visibility::Inherited } else { Visibility::Hidden };
        if let Some((look, place)) = look {
            *sprite = look;
            transform.translation = sprites.characters.snap(place.truncate()).extend(place.z);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_racers_on_one_cell_or_beside_it_can_all_be_seen() {
        let size = crate::rules::grid::Size::new(9, 9);
        let view = View::of_whole(size);
        let corridor = crate::rules::grid::Grid::from_fn(size, |cell| cell.y != 4);
        let maze = Maze::new(corridor, Cell::new(0, 4), vec![Cell::new(8, 4)]);
        let scale = sprites::character_pixels(&view) / view.cell_pixels();
        for cells in [[(8, 4); 6], [(8, 4), (8, 4), (8, 4), (7, 4), (7, 4), (8, 5)]] {
            let cells = cells.map(|(x, y)| Cell::new(x, y));
            let offsets = keep_apart(&cells, &maze, &view);
            let place = |index: usize| to_world(middle_of(cells[index])) / scale + offsets[index];
            assert!(
                (0..6).all(|one| (0..one).all(|other| place(one).distance(place(other)) > 11.0))
            );
        }
    }
}
