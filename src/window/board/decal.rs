//! Sprites that stand on a cell. A game lists the ones it wants, and the entities are made to match.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};

use super::{Layer, OnBoard, View, middle_of, sprites::Sprites, to_world};
use crate::{
    art::{Art, Colour, LineStyle, Stamp},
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
    pub layer: Layer,
    pub stamp: Stamp,
}

impl Stamp {
    pub fn on(self, cell: Cell, layer: Layer) -> Decal {
        Decal { cell, layer, stamp: self }
    }
}

impl Decal {
    /// `number` written across `cell`, which has room for four digits.
    pub fn number(number: u32, cell: Cell, tint: Colour) -> impl Iterator<Item = Self> {
        const HALF_DIGIT_WIDTH: i8 = 2;
        let digits = number.to_string().into_bytes();
        let count = digits.len() as i8;
        (0..).zip(digits).map(move |(index, digit): (i8, u8)| {
            let from_middle = (2 * index + 1 - count) * HALF_DIGIT_WIDTH;
            let stamp = Art::Digit.stamp().frame(digit - b'0').tinted(tint);
            stamp.shifted(from_middle, 0).on(cell, Layer::Labels)
        })
    }

    /// The visible part of a line that starts at `from` and takes the steps in `way`.
    pub fn line(
        from: Cell,
        way: &[Direction],
        style: LineStyle,
        tint: Colour,
        view: &View,
    ) -> Vec<Self> {
        let visible = view.visible().grown(1);
        let cells = [from].into_iter().chain(from.along(way.iter().copied()));
        let steps = cells.zip(way).filter(|(cell, _)| visible.contains(*cell));
        steps.map(|(cell, &step)| Stamp::line(style, step, tint).on(cell, Layer::Lines)).collect()
    }
}

/// Lets a system replace its own set of decals: those that have the component `Tag`.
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

fn add_sprites(mut commands: Commands, decals: Query<(Entity, Ref<Decal>)>, sprites: Res<Sprites>) {
    let sheet = &sprites.decals;
    for (entity, decal) in &decals {
        if !decal.is_changed() && !sprites.is_changed() {
            continue;
        }
        let Stamp { art, frame, pointing, tint, offset } = decal.stamp;
        let offset = sheet.snap(Vec2::new(offset.0.into(), -f32::from(offset.1)));
        // Within a layer, the order of `Art` settles which is on top, and then the tint's red.
        let rank = f32::from(art as u8) + f32::from(tint.0[0]) / 256.0;
        let z = decal.layer.z() + rank / Art::ALL.len() as f32;
        let transform =
            Transform::from_translation((to_world(middle_of(decal.cell)) + offset).extend(z))
                .with_rotation(Quat::from_rotation_z(-FRAC_PI_2 * f32::from(pointing as u8)));
        commands.entity(entity).insert((sheet.get(art, frame.into(), tint), transform));
    }
}
