//! The turns that a key or a click stands for: a step, a run, a walk, or a swing of the pickaxe.

use super::{Blackout, Event, Turn};
use crate::rules::{
    grid::{Cell, Direction},
    walking::Answer,
    wording::INVALID_INPUT,
};

/// A run along a corridor stops after this many steps, in case the corridor is a ring.
const LONGEST_RUN: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Walk {
    pub direction: Direction,
    /// Whether to follow the corridor to the next cell that calls for a decision.
    pub runs: bool,
    /// Whether the key is being held. A held key stops at a wall instead of spending a move on it.
    pub is_held: bool,
}

/// What the player does in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Walk(Walk),
    /// Walks to seen floor, or with the pickaxe raised, swings it at a wall beside the player.
    GoTo(Cell),
    DropCrumb,
    TogglePickaxe,
    InvalidKey,
}

impl Act {
    pub(super) fn play(self, blackout: &mut Blackout, is_pickaxe_raised: &mut bool) -> Vec<Event> {
        match self {
            Self::Walk(walk) => take_walk(blackout, is_pickaxe_raised, walk),
            Self::GoTo(cell) => go_to(blackout, is_pickaxe_raised, cell),
            Self::DropCrumb => blackout.play(Turn::DropCrumb),
            Self::TogglePickaxe if blackout.knowledge().pickaxes == 0 => vec![Event::NO_PICKAXE],
            Self::TogglePickaxe => {
                *is_pickaxe_raised = !*is_pickaxe_raised;
                Vec::new()
            }
            Self::InvalidKey => vec![Event::Refused(INVALID_INPUT)],
        }
    }
}

impl Blackout {
    /// A shortest way to `target` over floor that has been seen.
    pub(super) fn known_way_to(&self, target: Cell) -> Option<Vec<Direction>> {
        let known = &self.knowledge;
        if known.is_floor(target) { known.pessimistic_maze(target).shortest_way() } else { None }
    }

    /// Returns the direction in which a run goes on, or `None` where the player has a decision to
    /// make: at a junction, a dead end, a bump or gold, or where warmer has just turned to colder.
    pub(super) fn corridor_ahead(&self) -> Option<Direction> {
        let last = self.steps.last()?;
        let is_plain_step = matches!(last.answer, Answer::Warmer | Answer::Colder);
        let exits = self.maze.exits(self.knowledge.at);
        let has_just_turned_colder = self.steps_turned_colder().contains(&(self.steps.len() - 1));
        if !is_plain_step || exits.count() != 2 || self.ending.is_some() || has_just_turned_colder {
            return None;
        }
        exits.iter().find(|&side| side != last.direction.opposite())
    }
}

fn take_walk(blackout: &mut Blackout, is_pickaxe_raised: &mut bool, walk: Walk) -> Vec<Event> {
    if std::mem::take(is_pickaxe_raised) {
        return blackout.play(Turn::BreakWall(walk.direction));
    }
    if walk.is_held && !blackout.maze().is_open(blackout.knowledge().at.step(walk.direction)) {
        return Vec::new();
    }
    let mut events = blackout.play(Turn::Step(walk.direction));
    while walk.runs
        && events.len() <= LONGEST_RUN
        && let Some(onward) = blackout.corridor_ahead()
    {
        events.extend(blackout.play(Turn::Step(onward)));
    }
    events
}

fn go_to(blackout: &mut Blackout, is_pickaxe_raised: &mut bool, target: Cell) -> Vec<Event> {
    let at = blackout.knowledge().at;
    if std::mem::take(is_pickaxe_raised)
        && at.distance(target) == 1
        && blackout.knowledge().is_inner_wall(target)
        && let Some(direction) = at.heading_to(target)
    {
        return blackout.play(Turn::BreakWall(direction));
    }
    let mut events = Vec::new();
    for direction in blackout.known_way_to(target).unwrap_or_default() {
        events.extend(blackout.play(Turn::Step(direction)));
        // Stop on finding gold, as that changes where the player wants to go.
        if blackout.steps().last().is_some_and(|step| step.answer == Answer::Gold) {
            break;
        }
    }
    events
}
