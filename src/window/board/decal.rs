//! Sprites that stand on a cell. A game lists the ones it wants, and the entities are made to match.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};

use super::{CELL, View, image_of, middle_of, to_world};
use crate::{
    art::{Art, Colour, TILE, palette},
    rules::grid::{Cell, Direction},
    window::screen::{Frame, Screen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Atlas>().add_systems(Update, dress.in_set(Frame::Paint));
}

/// From the floor upwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Ground = 1,
    Floor,
    Wash,
    Prints,
    Notes,
    Glow,
    Things,
    Figures,
    Air,
}

impl Layer {
    pub(super) fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

#[derive(Resource)]
pub(super) struct Atlas(Handle<Image>);

impl FromWorld for Atlas {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource_mut::<Assets<Image>>().add(image_of(Art::sheet())))
    }
}

impl Atlas {
    pub fn sprite(&self, art: Art, frame: usize, tint: Colour) -> Sprite {
        let corner =
            Vec2::new((frame % art.frames().len() * TILE) as f32, (art as usize * TILE) as f32);
        // A hair inside the frame, so that its neighbours never bleed in.
        let rect = Rect::from_corners(corner, corner + CELL).inflate(-0.01);
        Sprite {
            image: self.0.clone(),
            rect: Some(rect),
            custom_size: Some(Vec2::splat(CELL)),
            color: tint.into(),
            ..default()
        }
    }
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Decal {
    pub cell: Cell,
    pub art: Art,
    pub layer: Layer,
    pub frame: u8,
    pub pointing: Direction,
    pub tint: Colour,
    /// In pixels of the art, right and down.
    pub offset: (i8, i8),
    /// Drawn at half size, where the screen has the pixels for that.
    pub is_small: bool,
}

impl Decal {
    pub fn new(art: Art, cell: Cell, layer: Layer) -> Self {
        let (pointing, tint) = (Direction::North, palette::UNTINTED);
        Self { cell, art, layer, frame: 0, pointing, tint, offset: (0, 0), is_small: false }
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
            ..Self::new(Art::Digit, cell, Layer::Notes).tinted(tint)
        })
    }

    /// A line that takes `way` from `from`, as far as it lies in view.
    pub fn thread(from: Cell, way: &[Direction], tint: Colour, view: &View) -> Vec<Self> {
        let visible = view.visible();
        let steps =
            from.along(way.iter().copied()).zip(way).filter(|(cell, _)| visible.contains(*cell));
        steps
            .flat_map(|(cell, &step)| Self::stitch(cell.step(step.opposite()), step, tint))
            .collect()
    }

    /// One step of such a line.
    pub fn stitch(from: Cell, step: Direction, tint: Colour) -> [Self; 2] {
        let half =
            |cell, side| Self::new(Art::Thread, cell, Layer::Notes).pointing(side).tinted(tint);
        [half(from, step), half(from.step(step), step.opposite())]
    }
}

/// The decals that are marked `Tag`.
#[derive(SystemParam)]
pub struct Decals<'w, 's, Tag: Component> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, (Entity, &'static Decal), With<Tag>>,
    screen: Res<'w, State<Screen>>,
}

impl<Tag: Component + Default> Decals<'_, '_, Tag> {
    /// Afterwards there is one entity for each of `decals`, and no others. They leave with the screen.
    pub fn show(&mut self, decals: impl IntoIterator<Item = Decal>) {
        let mut missing: HashSet<Decal> = decals.into_iter().collect();
        for (entity, decal) in &self.shown {
            if !missing.remove(decal) {
                self.commands.entity(entity).despawn();
            }
        }
        let screen = *self.screen.get();
        self.commands.spawn_batch(
            missing.into_iter().map(move |decal| (decal, Tag::default(), DespawnOnExit(screen))),
        );
    }
}

fn dress(
    mut commands: Commands,
    decals: Query<(Entity, &Decal), Changed<Decal>>,
    atlas: Res<Atlas>,
) {
    for (entity, decal) in &decals {
        let offset = Vec2::new(decal.offset.0.into(), -f32::from(decal.offset.1));
        // Within a layer, the order of the drawings settles which is on top.
        let z = decal.layer.z() + f32::from(decal.art as u8) / 128.0;
        let transform = Transform {
            translation: (to_world(middle_of(decal.cell)) + offset).extend(z),
            rotation: Quat::from_rotation_z(-FRAC_PI_2 * f32::from(decal.pointing as u8)),
            scale: Vec3::splat(if decal.is_small { 0.5 } else { 1.0 }),
        };
        commands
            .entity(entity)
            .insert((atlas.sprite(decal.art, decal.frame.into(), decal.tint), transform));
    }
}
