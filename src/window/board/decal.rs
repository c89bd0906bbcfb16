//! Sprites that stand on a cell. A game lists the ones it wants, and the entities are made to match.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};

use super::{Layer, OnBoard, View, middle_of, sprites::Sprites, to_world};
use crate::{
    art::{Art, Colour, palette},
    rules::grid::{Cell, Direction},
    window::screen::Phase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, add_sprites.in_set(Phase::Animate));
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[require(OnBoard, Name::new("Decal"))]
pub struct Decal {
    pub cell: Cell,
    pub art: Art,
    pub layer: Layer,
    pub frame: u8,
    pub pointing: Direction,
    pub tint: Colour,
    /// In pixels of the art, right and down.
    pub offset: (i8, i8),
    /// Drawn at half size.
    pub is_small: bool,
}

impl Decal {
    pub fn new(art: Art, cell: Cell, layer: Layer) -> Self {
        Self {
            cell,
            art,
            layer,
            frame: 0,
            pointing: Direction::North,
            tint: palette::UNTINTED,
            offset: (0, 0),
            is_small: false,
        }
    }

    pub fn pointing(self, pointing: Direction) -> Self {
        Self { pointing, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    /// `number` written across `cell`.
    pub fn number(
        number: u32,
        cell: Cell,
        tint: Colour,
        is_small: bool,
    ) -> impl Iterator<Item = Self> {
        let digits = number.to_string().into_bytes();
        let (count, pitch) = (digits.len() as i8, if is_small { 1 } else { 2 });
        (0..).zip(digits).map(move |(place, digit): (i8, u8)| Self {
            frame: digit - b'0',
            offset: ((2 * place + 1 - count) * pitch, 0),
            is_small,
            ..Self::new(Art::Digit, cell, Layer::Labels).tinted(tint)
        })
    }

    /// A line that takes `way` from `from`, as far as it lies in view.
    pub fn line(from: Cell, way: &[Direction], tint: Colour, view: &View) -> Vec<Self> {
        let visible = view.visible();
        let steps =
            from.along(way.iter().copied()).zip(way).filter(|(cell, _)| visible.contains(*cell));
        steps
            .flat_map(|(cell, &step)| Self::line_segment(cell.step(step.opposite()), step, tint))
            .collect()
    }

    /// One step of such a line.
    pub fn line_segment(from: Cell, step: Direction, tint: Colour) -> [Self; 2] {
        let half =
            |cell, side| Self::new(Art::Line, cell, Layer::Labels).pointing(side).tinted(tint);
        [half(from, step), half(from.step(step), step.opposite())]
    }
}

/// The decals that are marked `Tag`.
#[derive(SystemParam)]
pub struct Decals<'w, 's, Tag: Component> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, (Entity, &'static Decal), With<Tag>>,
}

impl<Tag: Component + Default> Decals<'_, '_, Tag> {
    /// Afterwards there is one entity for each of `decals`, and no others.
    pub fn show(&mut self, decals: impl IntoIterator<Item = Decal>) {
        let mut missing: HashSet<Decal> = decals.into_iter().collect();
        for (entity, decal) in &self.shown {
            if !missing.remove(decal) {
                self.commands.entity(entity).despawn();
            }
        }
        self.commands.spawn_batch(missing.into_iter().map(|decal| (decal, Tag::default())));
    }
}

fn add_sprites(
    mut commands: Commands,
    decals: Query<(Entity, &Decal), Changed<Decal>>,
    sprites: Res<Sprites>,
) {
    for (entity, decal) in &decals {
        let offset = Vec2::new(decal.offset.0.into(), -f32::from(decal.offset.1));
        // Within a layer, the order of `Art` settles which is on top.
        let z = decal.layer.z() + f32::from(decal.art as u8) / 128.0;
        let transform = Transform {
            translation: (to_world(middle_of(decal.cell)) + offset).extend(z),
            rotation: Quat::from_rotation_z(-FRAC_PI_2 * f32::from(decal.pointing as u8)),
            scale: Vec3::splat(if decal.is_small { 0.5 } else { 1.0 }),
        };
        commands
            .entity(entity)
            .insert((sprites.get(decal.art, decal.frame.into(), decal.tint), transform));
    }
}
