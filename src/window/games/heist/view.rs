//! The dark maze: what the lantern lights, what is remembered, and what the prints give away.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use super::state::{HeistEvent, HeistSession, has_changed};
use crate::{
    art::{Art, Colour, palette, tiles::Stone},
    rules::{
        grid::{Cell, Direction},
        heist::{Ending, Event, Heist, SessionEvent},
        hunt::Answer,
        maze::Maze,
    },
    window::{
        board::{CellOverlay, Character, Decal, Decals, Effect, Layer, Pose, Terrain},
        games::walking,
        platform::{sound::Cue, stdout::print_message},
        screen::{Phase, Screen},
    },
};

/// Only the latest footprints stay, as old answers are about other places.
const FOOTPRINTS_SHOWN: usize = 10;

pub fn plugin(app: &mut App) {
    let draw = (draw_walls, move_characters, draw_items).run_if(has_changed());
    app.add_systems(
        Update,
        (give_feedback, draw).in_set(Phase::View).run_if(in_state(Screen::Heist)),
    );
}

pub fn darkness_plugin(app: &mut App) {
    let invalidate = |mut overlay: CellOverlay| overlay.invalidate_all();
    let systems = (invalidate.run_if(has_changed()), draw_darkness).chain();
    app.add_systems(Update, systems.in_set(Phase::Detail).run_if(in_state(Screen::Heist)));
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Hunter,
    Mouse,
}

#[derive(Component, Default)]
struct Item;

pub fn stone_of_chapter(chapter: usize) -> Stone {
    [Stone::Sand, Stone::Moss, Stone::Slate, Stone::Brick][chapter % 4]
}

fn draw_walls(session: Res<HeistSession>, mut terrain: ResMut<Terrain>) {
    // Unseen cells are drawn as wall, or the shape of a seen wall would give them away.
    let maze = session.heist().map(|heist| match (heist.ending(), heist.knowledge()) {
        (Some(_), _) => heist.maze().clone(),
        (None, known) => {
            Maze::new(known.walls.map(|&wall| wall != Some(false)), known.at, vec![known.exit])
        }
    });
    if terrain.maze.as_deref() != maze.as_ref() {
        let chapter = match session.attempt().and_then(|attempt| attempt.id.level()) {
            Some((chapter, _)) => chapter,
            None => session.heist().map_or(0, |heist| heist.plan().recipe.seed.0 as usize),
        };
        *terrain =
            Terrain { maze: maze.map(Arc::new), stone: stone_of_chapter(chapter), ..default() };
    }
}

fn give_feedback(
    mut events: MessageReader<HeistEvent>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
    session: Res<HeistSession>,
) {
    let Some(exit) = session.heist().map(|heist| heist.knowledge().exit) else { return };
    let rubble = |cell| vec![Effect::Dust(cell, palette::QUIET_TEXT); 5];
    for event in events.read() {
        let SessionEvent::Played(event) = event.0 else { continue };
        print_message(event.message());
        let (cue, shown) = match event {
            Event::Moved(step) => (step.answer.into(), vec![walking::effect(step, |cell| cell)]),
            Event::Dropped => (Cue::Crumb, Vec::new()),
            Event::Broke(wall) => (Cue::Crack, rubble(wall)),
            Event::Ended(Ending::Escaped) => (Cue::Escape, vec![Effect::Coins(exit)]),
            Event::Ended(Ending::TooLate) => (Cue::Door, rubble(exit)),
            Event::Refused(_) => continue,
        };
        cues.write(cue);
        effects.write_batch(shown);
    }
}

fn move_characters(
    mut commands: Commands,
    mut characters: Query<(Entity, &Role, &mut Character)>,
    session: Res<HeistSession>,
) {
    let Some(heist) = session.heist() else {
        return characters.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
    };
    let character_for = |role| match role {
        Role::Hunter => walking::hunter(heist.knowledge().at, heist.steps()),
        Role::Mouse => {
            let pose = if heist.ending() == Some(Ending::TooLate) {
                Pose::MouseEating
            } else {
                Pose::Mouse
            };
            let facing =
                heist.mouse().prints().last().map_or(Direction::East, |(_, facing)| facing);
            Character { offset: Vec2::Y * 2.0, ..Character::new(pose, heist.mouse().at(), facing) }
        }
    };
    if characters.is_empty() {
        commands.spawn_batch(
            [Role::Hunter, Role::Mouse]
                .map(|role| (Name::new(format!("{role:?}")), role, character_for(role))),
        );
    }
    for (_, &role, mut character) in &mut characters {
        character.set_if_neq(character_for(role));
    }
}

fn draw_items(mut items: Decals<Item>, session: Res<HeistSession>) {
    let Some(heist) = session.heist() else { return items.show([]) };
    let (known, ending) = (heist.knowledge(), heist.ending());
    let item = |art, cell| Decal::new(art, cell, Layer::Items);

    let prints: HashMap<_, _> = heist.mouse().prints().collect();
    let glow = palette::GOOD.with_alpha(if ending.is_some() { 50 } else { 150 });
    let mut decals: Vec<_> = prints
        .into_iter()
        .map(|(cell, way)| Decal::new(Art::Paw, cell, Layer::Prints).pointing(way).tinted(glow))
        .collect();
    decals.extend(heist.mouse().crumbs().iter().map(|&cell| item(Art::Crumb, cell)));
    decals.push(match ending {
        Some(Ending::TooLate) => Decal::new(Art::Gate, known.exit, Layer::Top),
        _ => item(Art::Cheese, known.exit),
    });

    let taken = heist.steps().iter().filter(|step| step.answer != Answer::Ouch);
    if ending.is_some() {
        let found =
            taken.clone().filter(|step| step.answer == Answer::Hooray).map(|step| step.to());
        decals.extend(
            found.chain(heist.buried_pots().iter().copied()).map(|cell| item(Art::Pot, cell)),
        );
        decals.extend(
            taken.flat_map(|step| Decal::line_segment(step.from, step.direction, palette::WARM)),
        );
    } else {
        let older = taken.clone().count().saturating_sub(FOOTPRINTS_SHOWN);
        decals.extend(walking::footprints(taken.skip(older), |cell| cell));
        decals.extend(
            heist
                .maze()
                .size()
                .cells()
                .filter(|&cell| session.shows_candidates() && known.may_hold_gold(cell))
                .map(walking::candidate_marker),
        );
    }
    if session.is_pick_raised() {
        let breakable = known.at.neighbours().into_iter().filter(|&cell| known.is_inner_wall(cell));
        decals.extend(breakable.map(|cell| Decal::new(Art::Pick, cell, Layer::Top)));
    }
    items.show(decals);
}

fn darkness(heist: &Heist, cell: Cell) -> Colour {
    let known = heist.knowledge();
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

fn draw_darkness(mut overlay: CellOverlay, session: Res<HeistSession>) {
    let Some(heist) = session.heist() else { return };
    overlay.paint(|cell| match heist.ending() {
        Some(_) => palette::CLEAR,
        None if session.shows_candidates() && heist.knowledge().may_hold_gold(cell) => {
            walking::CANDIDATE_TINT.over(darkness(heist, cell))
        }
        None => darkness(heist, cell),
    });
}
