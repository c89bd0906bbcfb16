//! Draws the Heist room that is being played, and gives each turn its sound and effects.
//!
//! The hunter leaves embers, which mice will not step on. A mouse marks each cell that it
//! enters, and returns to a marked cell only when it backs out of a dead end.

use std::iter::once;

use super::{
    look::{self, MOUSE_COLOURS},
    state::HeistSession,
};
use crate::rules::heist::{Hint, MouseAct, Room, RoomAttempt, SessionEvent, Turn, TurnResult};
use crate::window::prelude::*;

/// How strongly each of two mice is tinted with its own colour, out of 255.
const MOUSE_TINT_SHARE: u8 = 170;

pub fn plugin(app: &mut App) {
    let draw = (draw_walls, remove_old_characters, move_characters, draw_items)
        .chain()
        .run_if(needs_redraw::<SessionEvent>());
    app.add_systems(
        Update,
        (give_feedback, draw).in_set(Phase::View).run_if(in_state(Screen::Room)),
    );
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Hunter,
    Mouse(usize),
}

#[derive(Component, Default)]
struct Item;

fn draw_walls(session: Res<HeistSession>, mut terrain: ResMut<Terrain>) {
    look::show_walls(&mut terrain, &session.shown().room.tiles(), look::scenery_of(session.id()));
}

fn give_feedback(
    mut events: MessageReader<SessionEvent>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
    session: Res<HeistSession>,
) {
    for event in events.read() {
        match *event {
            SessionEvent::Played(result) => {
                if result.took_gold {
                    print_message(Answer::Gold.message());
                }
                if let Some(ending) = result.ending {
                    print_message(ending.message());
                }
                let (cue, shown) = feedback_on(&result, &session.shown().room);
                cues.write(cue);
                effects.write_batch(shown);
            }
            SessionEvent::Bumped(cell, side) => {
                print_message(Answer::Bump.message());
                cues.write(Cue::Bump);
                effects.write(Effect::Bump(cell, side));
            }
            SessionEvent::WentBack => {
                cues.write(Cue::Patter);
            }
            _ => {}
        }
    }
}

/// The sound of the most important thing that happened in a turn, and the effects of all of them.
fn feedback_on(result: &TurnResult, room: &Room) -> (Cue, Vec<Effect>) {
    let mut cue = Cue::Step;
    let mut effects = Vec::new();
    for hot_cell in result.mouse_moves.iter().flatten().filter_map(|step| step.wanted) {
        cue = Cue::Squeak;
        effects.extend([Effect::Dust(hot_cell, palette::WARM); 2]);
    }
    if room.trips_latch(result) {
        cue = Cue::Crack;
        let dust = |gate| [Effect::Dust(gate, palette::QUIET_TEXT); 5];
        effects.extend(room.gates.cells().flat_map(dust));
    }
    if result.took_gold {
        cue = Cue::Coins;
        effects.push(Effect::Coins(result.position.player));
    }
    match result.ending {
        Some(Ending::Escaped) => (Cue::Escape, effects),
        Some(Ending::TooLate) => (Cue::Sigh, effects),
        None => (cue, effects),
    }
}

fn hunter(session: &HeistSession) -> Character {
    let attempt = session.shown();
    let position = attempt.position();
    let stepped = attempt.turns().rev().find_map(Turn::direction);
    let facing = session.bump.or(stepped).unwrap_or(Direction::South);
    let walked = attempt.results().map(|result| result.position.player);
    Character {
        recent_cells: once(attempt.room.start).chain(walked).collect(),
        carries_gold: attempt.room.gold_left(&position).count() < attempt.room.gold.len(),
        bumps: session.bump_count,
        ..Character::new(Pose::Hunter(Lantern::Steady), position.player, facing)
    }
}

fn mouse(attempt: &RoomAttempt, index: usize) -> Character {
    let cell = attempt.position().mice[index];
    let moves = || attempt.results().filter_map(|result| result.mouse_moves[index]);
    let latest = moves().next_back();
    let pose = match latest.map(|step| step.act) {
        _ if attempt.room.cheese.contains(cell) => Pose::MouseEating,
        Some(MouseAct::Stuck) => Pose::MouseSitting,
        _ => Pose::Mouse,
    };
    // A mouse faces the way it moved, or if it was held up, the cell that it wanted.
    let heading = latest
        .and_then(|step| step.from.heading_to(step.to).or(step.from.heading_to(step.wanted?)));
    let is_on_gold = attempt.room.gold_left(&attempt.position()).any(|pot| pot == cell);
    let share_of_colour = if attempt.room.mice.len() > 1 { MOUSE_TINT_SHARE } else { 0 };
    Character {
        offset: if is_on_gold { Vec2::new(3.0, -3.0) } else { Vec2::ZERO },
        tint: palette::UNTINTED.mix(MOUSE_COLOURS[index], share_of_colour),
        recent_cells: once(attempt.room.mice[index]).chain(moves().map(|step| step.to)).collect(),
        glows: false,
        ..Character::new(pose, cell, heading.unwrap_or(Direction::East))
    }
}

fn move_characters(mut characters: Characters<Role>, session: Res<HeistSession>) {
    let attempt = session.shown();
    let mice =
        (0..attempt.room.mice.len()).map(|index| (Role::Mouse(index), mouse(attempt, index)));
    characters.show(mice.chain([(Role::Hunter, hunter(&session))]));
}

/// Removes the characters when a room opens, so that they do not glide in from the previous room.
fn remove_old_characters(
    mut characters: Characters<Role>,
    mut events: MessageReader<SessionEvent>,
) {
    if events.read().filter(|event| **event == SessionEvent::Opened).count() > 0 {
        characters.show([]);
    }
}

fn draw_items(mut items: Decals<Item>, session: Res<HeistSession>) {
    let attempt = session.shown();
    let marks = [mouse_marks(attempt), embers(attempt), hinted_move(&session)].concat();
    let always = [look::paving(&attempt.room.tiles()), pieces(attempt), bubbles(attempt)].concat();
    items.show(look::clear_of_characters(marks, attempt).into_iter().chain(always));
}

fn hinted_move(session: &HeistSession) -> Vec<Decal> {
    let Some(Hint::Move(Turn::Step(direction))) = session.hint else { return Vec::new() };
    let target = session.shown().position().player.step(direction);
    let arrow = Art::Arrow.stamp().pointing(direction).tinted(palette::FROST);
    vec![
        arrow.on(target, Layer::Top),
        Art::Cursor.stamp().tinted(palette::GOLD).on(target, Layer::Top),
    ]
}

fn pieces(attempt: &RoomAttempt) -> Vec<Decal> {
    let (room, position) = (&attempt.room, attempt.position());
    let is_open = room.are_gates_open(&position);
    let gate_layer = if is_open { Layer::Floor } else { Layer::Items };
    let (gate, latch) = (Art::Gate.stamp(), Art::Latch.stamp());
    let gates = room.gates.cells().map(|cell| gate.frame(is_open.into()).on(cell, gate_layer));
    let latches = room.latches.cells().map(|at| latch.frame(is_open.into()).on(at, Layer::Lines));
    let uneaten = room.cheese.cells().filter(|cell| !position.mice.contains(cell));
    let cheese = uneaten.map(|cell| Art::Cheese.stamp().on(cell, Layer::Items));
    let gold = room.gold_left(&position).map(|cell| {
        // A pot moves aside for a mouse on its cell, so that both can be seen.
        let aside = if position.mice.contains(&cell) { -4 } else { 0 };
        Art::Pot.stamp().shifted(aside, aside).on(cell, Layer::Items)
    });
    gates.chain(latches).chain(cheese).chain(gold).collect()
}

pub fn marked_stamp() -> Stamp {
    Art::Marked.stamp().frame(1).tinted(palette::SPENT)
}

/// Tints the cells that each mouse can back over, and puts a cross on the other marked cells.
fn mouse_marks(attempt: &RoomAttempt) -> Vec<Decal> {
    let (room, position) = (&attempt.room, attempt.position());
    let mut crossed = position.marks;
    let mut decals = Vec::new();
    for (mouse, colour) in MOUSE_COLOURS.iter().enumerate().take(room.mice.len()) {
        let way_back = Art::Marked.stamp().tinted(colour.with_alpha(30));
        crossed.remove(position.mice[mouse]);
        for cell in room.way_of_mouse(&position, mouse) {
            crossed.remove(cell);
            decals.push(way_back.on(cell, Layer::Overlay));
        }
    }
    decals.extend(crossed.cells().map(|cell| marked_stamp().on(cell, Layer::Overlay)));
    decals
}

/// Embers on the cell that the hunter has just left, and dying ones on the cell before, which
/// will have cooled when the mice next move.
fn embers(attempt: &RoomAttempt) -> Vec<Decal> {
    let [_, hot, dying] = attempt.hot_cells();
    let mut decals = vec![Art::Embers.stamp().on(hot, Layer::Labels)];
    if dying != hot {
        decals.push(Art::Embers.stamp().frame(1).on(dying, Layer::Labels));
    }
    decals
}

/// A bubble behind a mouse that the heat has just turned aside ("!") or held up ("...").
fn bubbles(attempt: &RoomAttempt) -> Vec<Decal> {
    let moves = attempt.latest().into_iter().flat_map(|result| result.mouse_moves).flatten();
    let bubbles = moves.filter(|step| step.wanted.is_some()).map(|step| {
        let is_held_up = step.act != MouseAct::TurnedAside;
        Art::Bubble.stamp().frame(is_held_up.into()).shifted(5, -10).on(step.to, Layer::Items)
    });
    bubbles.collect()
}
