//! Draws Blackout's maze as far as it is known, with the hunter, the mouse and their traces.
//! An answer is the "warmer" or "colder" that the hunter is told after each step.

use std::{iter::once, sync::Arc};

use bevy::platform::collections::{HashMap, HashSet};

use super::state::BlackoutSession;
use crate::art::Door;
use crate::rules::blackout::{Blackout, Event, SessionEvent, campaign};
use crate::window::games::walking;
use crate::window::prelude::*;

/// Only this many of the latest answers are drawn, as older ones are about distant cells.
const ANSWERS_SHOWN: usize = 14;
pub const MOUSE_PRINT: Colour = palette::GOOD;
const PRINT_ALPHA: u8 = 70;
const PRINT_ALPHA_AT_END: u8 = 30;
const STALE_FLAG_ALPHA: u8 = 60;
/// How far the mouse is drawn from a hunter on the same cell, in pixels of the art.
const SIDESTEP: f32 = 12.0;
const DUST_PUFFS: usize = 5;

pub fn plugin(app: &mut App) {
    let draw = (draw_walls, move_characters, draw_items).run_if(needs_redraw::<SessionEvent>());
    app.add_systems(
        Update,
        (give_feedback, draw).in_set(Phase::View).run_if(in_state(Screen::Blackout)),
    );
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Hunter,
    Mouse,
}

#[derive(Component, Default)]
struct Item;

pub fn scenery_of_chapter(chapter: usize) -> Scenery {
    let sceneries = [Scenery::Pantry, Scenery::Caves, Scenery::Crypt, Scenery::Vault];
    sceneries[chapter % sceneries.len()]
}

fn draw_walls(session: Res<BlackoutSession>, mut terrain: ResMut<Terrain>) {
    // Unseen cells are drawn as wall, or the shape of a seen wall would give them away.
    let maze = session.blackout().map(|blackout| match blackout.ending() {
        Some(_) => blackout.maze().clone(),
        None => blackout.knowledge().pessimistic_maze(blackout.knowledge().exit),
    });
    if terrain.maze.as_deref() != maze.as_ref() {
        let level = session.attempt().and_then(|attempt| attempt.id.level_number());
        let seed = session.blackout().map_or(0, |blackout| blackout.plan().recipe.seed.0 as usize);
        // A game outside the campaign has no chapter, so its seed chooses the scenery.
        let scenery = scenery_of_chapter(level.and_then(campaign::chapter_of).unwrap_or(seed));
        *terrain = Terrain { maze: maze.map(Arc::new), scenery, ..default() };
    }
}

fn give_feedback(
    mut events: MessageReader<SessionEvent>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
    session: Res<BlackoutSession>,
) {
    let Some(exit) = session.blackout().map(|blackout| blackout.knowledge().exit) else { return };
    let rubble = |cell| vec![Effect::Dust(cell, palette::QUIET_TEXT); DUST_PUFFS];
    for event in events.read() {
        let SessionEvent::Played(event) = *event else { continue };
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

fn hunter(blackout: &Blackout) -> Character {
    let known = blackout.knowledge();
    let steps = blackout.steps().iter().filter(|step| !step.is_bump());
    Character {
        recent_cells: once(blackout.maze().start()).chain(steps.map(|step| step.to())).collect(),
        carries_gold: known.pots_left < blackout.plan().pots,
        glows: blackout.ending().is_some(),
        ..walking::hunter(known.at, blackout.steps())
    }
}

fn mouse(blackout: &Blackout) -> Character {
    let pose =
        if blackout.ending() == Some(Ending::TooLate) { Pose::MouseEating } else { Pose::Mouse };
    let facing = blackout.mouse().prints().last().map_or(Direction::East, |(_, facing)| facing);
    let cell = blackout.mouse().at();
    let offset = if cell == blackout.knowledge().at { sidestep(blackout) } else { Vec2::ZERO };
    Character { offset, glows: false, ..Character::new(pose, cell, facing) }
}

/// A shift that puts the mouse beside the hunter, on a side where there is floor.
fn sidestep(blackout: &Blackout) -> Vec2 {
    let known = blackout.knowledge();
    let sides = [Direction::East, Direction::West, Direction::South, Direction::North];
    let floor_side = sides.into_iter().find(|&side| known.is_floor(known.at.step(side)));
    let (right, down) = floor_side.map_or((0, 0), Direction::offset);
    SIDESTEP * Vec2::new(right.into(), (-down).into())
}

fn move_characters(mut characters: Characters<Role>, session: Res<BlackoutSession>) {
    let cast = |blackout| [(Role::Hunter, hunter(blackout)), (Role::Mouse, mouse(blackout))];
    characters.show(session.blackout().into_iter().flat_map(cast));
}

fn draw_items(mut items: Decals<Item>, session: Res<BlackoutSession>) {
    let Some(blackout) = session.blackout() else { return items.show([]) };
    let (maze, known) = (blackout.maze(), blackout.knowledge());
    let mut decals =
        if blackout.ending().is_some() { path_and_gold(blackout) } else { answer_marks(blackout) };
    let marked: HashSet<_> = decals.iter().map(|decal| decal.cell).collect();
    decals.extend(mouse_prints(blackout).into_iter().filter(|print| !marked.contains(&print.cell)));
    decals.extend(doors_and_cheese(blackout));
    let crumbs = blackout.mouse().crumbs().iter();
    decals.extend(crumbs.map(|&cell| Art::Crumb.stamp().on(cell, Layer::Items)));

    if session.shows_candidates() && blackout.ending().is_none() {
        let candidates = maze.size().cells().filter(|&cell| known.may_hold_gold(cell));
        decals.extend(candidates.map(walking::candidate_marker));
    }
    if session.is_pickaxe_raised() {
        let breakable = known.at.neighbours().into_iter().filter(|&cell| known.is_inner_wall(cell));
        decals.extend(breakable.map(|cell| Art::Pick.stamp().on(cell, Layer::Top)));
    }
    items.show(decals);
}

/// The entrance and the exit. Once the mouse has won, the exit is shut and its cheese is gone.
fn doors_and_cheese(blackout: &Blackout) -> Vec<Decal> {
    let maze = blackout.maze();
    let exit = blackout.knowledge().exit;
    let has_cheese = blackout.ending() != Some(Ending::TooLate);
    let exit_door = if has_cheese { Door::Exit } else { Door::Shut };
    let mut decals = Vec::new();
    for (cell, door) in [(maze.start(), Door::Entrance), (exit, exit_door)] {
        let stamps = Stamp::door(maze, cell, door);
        decals.extend(stamps.into_iter().map(|stamp| stamp.on(cell, Layer::Prints)));
    }
    if has_cheese {
        decals.push(Art::Cheese.stamp().shifted(0, 2).on(exit, Layer::Items));
    }
    decals
}

fn mouse_prints(blackout: &Blackout) -> Vec<Decal> {
    let latest: HashMap<_, _> = blackout.mouse().prints().collect();
    let alpha = if blackout.ending().is_some() { PRINT_ALPHA_AT_END } else { PRINT_ALPHA };
    let glow = MOUSE_PRINT.with_alpha(alpha);
    let print = |(cell, side)| Art::Paw.stamp().pointing(side).tinted(glow).on(cell, Layer::Prints);
    latest.into_iter().map(print).collect()
}

/// The latest answers, and a lasting flag wherever warmer turned to colder.
fn answer_marks(blackout: &Blackout) -> Vec<Decal> {
    let steps = blackout.steps();
    // The answers before the latest pot was found led to that pot, so they are stale.
    let latest_pot = steps.iter().rposition(|step| step.answer == Answer::Gold).unwrap_or(0);
    let first_shown = latest_pot.max(steps.len().saturating_sub(ANSWERS_SHOWN));
    let mut marks = walking::answer_marks(steps[first_shown..].iter(), |cell| cell);
    marks.remove(&blackout.knowledge().at);
    for index in blackout.steps_turned_colder() {
        let alpha = if index < latest_pot { STALE_FLAG_ALPHA } else { u8::MAX };
        let tint = palette::UNTINTED.with_alpha(alpha);
        let cell = steps[index].to();
        marks.insert(cell, Art::Flag.stamp().tinted(tint).on(cell, Layer::Labels));
    }
    marks.into_values().collect()
}

/// Shown at the end: the hunter's path, a coin for each pot found, and the pots that were missed.
fn path_and_gold(blackout: &Blackout) -> Vec<Decal> {
    let taken = blackout.steps().iter().filter(|step| !step.is_bump());
    let path = taken.clone().map(|step| {
        Stamp::line(LineStyle::Plain, step.direction, palette::WARM).on(step.from, Layer::Lines)
    });
    let found = taken
        .filter(|step| step.answer == Answer::Gold)
        .map(|step| Art::Coin.stamp().on(step.to(), Layer::Items));
    let missed = blackout.buried_pots().iter().map(|&cell| Art::Pot.stamp().on(cell, Layer::Items));
    path.chain(found).chain(missed).collect()
}
