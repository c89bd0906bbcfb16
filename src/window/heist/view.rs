//! The dark maze: what the lantern lights, what is remembered, and what the prints give away.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Game, Happened};
use crate::{
    art::{Art, Colour, palette, tiles::Stone},
    rules::{
        grid::{Cell, Direction},
        heist::{Ending, Event, Heist},
        hunt::Answer,
        maze::Maze,
    },
    window::{
        board::{Decal, Decals, Effect, Figure, Layer, Pose, Terrain, Wash},
        on_foot,
        screen::{Frame, Screen, announce},
        sound::Cue,
    },
};

/// Only the latest footprints stay, as old answers are about other places.
const FOOTPRINTS_SHOWN: usize = 10;

pub fn plugin(app: &mut App) {
    let follow_the_game = (build_walls, move_figures, lay_things).run_if(resource_changed::<Game>);
    let systems = ((react, follow_the_game).in_set(Frame::Show), darken.in_set(Frame::Detail));
    app.add_systems(Update, systems.run_if(in_state(Screen::Heist)));
}

#[derive(Component, Clone, Copy)]
enum Cast {
    Hunter,
    Mouse,
}

#[derive(Component, Default)]
struct Thing;

pub fn stone_of_chapter(chapter: usize) -> Stone {
    [Stone::Sand, Stone::Moss, Stone::Slate, Stone::Brick][chapter % 4]
}

fn build_walls(game: Res<Game>, mut terrain: ResMut<Terrain>) {
    // Unseen cells are drawn as wall, or the shape of a seen wall would give them away.
    let maze = game.heist().map(|heist| match (heist.ending(), heist.known()) {
        (Some(_), _) => heist.maze().clone(),
        (None, known) => {
            Maze::new(known.walls.map(|&wall| wall != Some(false)), known.at, vec![known.exit])
        }
    });
    if terrain.maze.as_deref() != maze.as_ref() {
        let chapter = match game.level() {
            Some((chapter, _)) => chapter,
            None => game.heist().map_or(0, |heist| heist.plan().recipe.seed.0 as usize),
        };
        *terrain =
            Terrain { maze: maze.map(Arc::new), stone: stone_of_chapter(chapter), ..default() };
    }
}

fn react(
    mut news: MessageReader<Happened>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
    game: Res<Game>,
) {
    let Some(known) = game.heist().map(Heist::known) else { return };
    for &Happened(event) in news.read() {
        announce(event.message());
        cues.write_batch(match event {
            Event::Moved(step) => Some(step.answer.into()),
            Event::Dropped => Some(Cue::Crumb),
            Event::Broke(_) => Some(Cue::Crack),
            Event::Ended(Ending::Escaped) => Some(Cue::Escape),
            Event::Ended(Ending::TooLate) => Some(Cue::Door),
            Event::Refused(_) => None,
        });
        match event {
            Event::Moved(step) => _ = effects.write(on_foot::effect(step, |cell| cell)),
            Event::Broke(wall) => {
                _ = effects.write_batch([Effect::Dust(wall, palette::QUIET_TEXT); 5])
            }
            Event::Ended(Ending::Escaped) => _ = effects.write(Effect::Coins(known.exit)),
            Event::Ended(Ending::TooLate) => {
                _ = effects.write_batch([Effect::Dust(known.exit, palette::QUIET_TEXT); 5])
            }
            Event::Dropped | Event::Refused(_) => {}
        }
    }
}

fn move_figures(
    mut commands: Commands,
    mut figures: Query<(Entity, &Cast, &mut Figure)>,
    game: Res<Game>,
) {
    let Some(heist) = game.heist() else {
        return figures.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
    };
    let figure_of = |cast| match cast {
        Cast::Hunter => on_foot::hunter(heist.known().at, heist.steps()),
        Cast::Mouse => {
            let pose = if heist.ending() == Some(Ending::TooLate) {
                Pose::MouseEating
            } else {
                Pose::Mouse
            };
            let facing =
                heist.scout().prints().last().map_or(Direction::East, |(_, facing)| facing);
            Figure { offset: Vec2::Y * 2.0, ..Figure::new(pose, heist.scout().at(), facing) }
        }
    };
    if figures.is_empty() {
        commands.spawn_batch(
            [Cast::Hunter, Cast::Mouse]
                .map(|cast| (cast, figure_of(cast), DespawnOnExit(Screen::Heist))),
        );
    }
    figures.iter_mut().for_each(|(_, &cast, mut figure)| _ = figure.set_if_neq(figure_of(cast)));
}

fn lay_things(mut things: Decals<Thing>, game: Res<Game>) {
    let Some(heist) = game.heist() else { return things.show([]) };
    let (known, ending) = (heist.known(), heist.ending());
    let thing = |art, cell| Decal::new(art, cell, Layer::Things);

    let prints: HashMap<_, _> = heist.scout().prints().collect();
    let glow = palette::GOOD.with_alpha(if ending.is_some() { 50 } else { 150 });
    let mut decals: Vec<_> = prints
        .into_iter()
        .map(|(cell, way)| Decal::new(Art::Paw, cell, Layer::Prints).pointing(way).tinted(glow))
        .collect();
    decals.extend(heist.scout().crumbs().iter().map(|&cell| thing(Art::Crumb, cell)));
    decals.push(match ending {
        Some(Ending::TooLate) => Decal::new(Art::Gate, known.exit, Layer::Air),
        _ => thing(Art::Cheese, known.exit),
    });

    let taken = heist.steps().iter().filter(|step| step.answer != Answer::Ouch);
    if ending.is_some() {
        let found =
            taken.clone().filter(|step| step.answer == Answer::Hooray).map(|step| step.to());
        decals.extend(
            found.chain(heist.buried_pots().iter().copied()).map(|cell| thing(Art::Pot, cell)),
        );
        decals
            .extend(taken.flat_map(|step| Decal::stitch(step.from, step.direction, palette::WARM)));
    } else {
        let older = taken.clone().count().saturating_sub(FOOTPRINTS_SHOWN);
        decals.extend(on_foot::footprints(taken.skip(older), |cell| cell));
        decals.extend(
            heist
                .maze()
                .size()
                .cells()
                .filter(|&cell| game.shows_possible && known.may_hold_gold(cell))
                .map(on_foot::glint),
        );
    }
    if game.has_pick_up {
        let breakable = known.at.neighbours().into_iter().filter(|&cell| known.is_inner_wall(cell));
        decals.extend(breakable.map(|cell| Decal::new(Art::Pick, cell, Layer::Air)));
    }
    things.show(decals);
}

fn darkness(heist: &Heist, cell: Cell) -> Colour {
    let known = heist.known();
    palette::INK.with_alpha(match known.walls[cell] {
        None => 255,
        Some(false) if known.lit.contains(&cell) => return palette::WARM.with_alpha(7),
        Some(false) => return palette::DEEP.mix(palette::INK, 130).with_alpha(110),
        Some(_) if known.lit.contains(&cell) => {
            [0, 0, 50, 110, 150][(cell.distance(known.at) as usize).min(4)]
        }
        Some(_) => 195,
    })
}

fn darken(mut wash: Wash, game: Res<Game>) {
    if game.is_changed() {
        wash.smudge_all();
    }
    let Some(heist) = game.heist() else { return };
    wash.paint(|cell| match heist.ending() {
        Some(_) => palette::CLEAR,
        None if game.shows_possible && heist.known().may_hold_gold(cell) => {
            on_foot::POSSIBLE.over(darkness(heist, cell))
        }
        None => darkness(heist, cell),
    });
}
