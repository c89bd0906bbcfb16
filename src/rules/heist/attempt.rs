//! A room and the turns played in it, which can be undone and redone without limit.

use std::collections::VecDeque;

use super::{CellSet, Ending, Position, Room, Turn, TurnResult};
use crate::rules::grid::{Cell, Direction};

#[derive(Debug, Clone, PartialEq)]
pub struct RoomAttempt {
    pub room: Room,
    played: Vec<(Turn, TurnResult)>,
    /// The turns that can be redone, reversed so that `pop` gives the next.
    undone: Vec<Turn>,
    /// The turns that the latest restart took back.
    before_restart: Vec<Turn>,
    /// Whether a hint that costs a star was used. Undoing and restarting do not clear this.
    pub was_hinted: bool,
}

impl RoomAttempt {
    pub fn new(room: Room) -> Self {
        Self {
            room,
            played: Vec::new(),
            undone: Vec::new(),
            before_restart: Vec::new(),
            was_hinted: false,
        }
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.played.iter().map(|&(turn, _)| turn)
    }

    pub fn turn_count(&self) -> usize {
        self.played.len()
    }

    /// What each turn led to.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = &TurnResult> {
        self.played.iter().map(|(_, result)| result)
    }

    pub fn latest(&self) -> Option<&TurnResult> {
        self.results().next_back()
    }

    /// The position after the first `count` turns.
    pub fn position_after(&self, count: usize) -> Position {
        let result = count.checked_sub(1).and_then(|index| self.played.get(index));
        result.map_or(self.room.first_position(), |(_, result)| result.position)
    }

    pub fn position(&self) -> Position {
        self.position_after(self.played.len())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.latest()?.ending
    }

    /// The player's trail, which mice avoid: the cells of this turn, and of one and two turns ago.
    pub fn hot_cells(&self) -> [Cell; 3] {
        [0, 1, 2].map(|age| self.position_after(self.played.len().saturating_sub(age)).player)
    }

    /// Plays a turn. Returns `None` if the step is blocked or the game is over.
    pub fn play(&mut self, turn: Turn) -> Option<TurnResult> {
        if self.ending().is_some() {
            return None;
        }
        let result = self.room.play(&self.position(), turn)?;
        self.played.push((turn, result));
        // Playing the turn that was undone keeps the rest for redo. Any other turn discards them.
        if self.undone.pop() != Some(turn) {
            self.undone.clear();
        }
        Some(result)
    }

    /// Takes back up to `count` turns, and returns whether there were any.
    pub fn undo(&mut self, count: usize) -> bool {
        let before = self.played.len();
        let taken_back = self.played.drain(before.saturating_sub(count)..);
        self.undone.extend(taken_back.rev().map(|(turn, _)| turn));
        self.played.len() < before
    }

    pub fn redo(&mut self) -> Option<TurnResult> {
        self.play(*self.undone.last()?)
    }

    pub fn restart(&mut self) {
        if !self.played.is_empty() {
            self.before_restart = self.turns().collect();
        }
        self.undo(self.played.len());
    }

    /// Undoes one turn or, if there is none, the latest restart. Returns whether it did either.
    pub fn undo_turn_or_restart(&mut self) -> bool {
        if self.undo(1) {
            return true;
        }
        for turn in std::mem::take(&mut self.before_restart) {
            self.play(turn);
        }
        !self.played.is_empty()
    }

    /// The turns that a click on `target` asks for: a shortest walk, or a wait on the player's cell.
    pub fn turns_towards(&self, target: Cell) -> Vec<Turn> {
        let position = self.position();
        if target == position.player {
            return vec![Turn::Wait];
        }
        // A mouse that blocks the only path may have moved on by the time the player gets there. So
        // a second search puts the mice on the player's own cell, where they block nothing.
        let mut without_mice = position;
        without_mice.mice.fill(position.player);
        self.walk_to(target, &position)
            .or_else(|| self.walk_to(target, &without_mice))
            .unwrap_or_default()
    }

    /// Finds a shortest walk by breadth-first search, with everything else standing still.
    fn walk_to(&self, target: Cell, position: &Position) -> Option<Vec<Turn>> {
        let mut seen = CellSet::from_iter([position.player]);
        let mut queue = VecDeque::from([(position.player, Vec::new())]);
        while let Some((cell, walk)) = queue.pop_front() {
            if cell == target {
                return Some(walk);
            }
            for direction in Direction::ALL {
                let next = cell.step(direction);
                if self.room.lets_player_onto(position, next) && !seen.contains(next) {
                    seen.insert(next);
                    queue.push_back((next, [&walk[..], &[Turn::Step(direction)]].concat()));
                }
            }
        }
        None
    }
}
