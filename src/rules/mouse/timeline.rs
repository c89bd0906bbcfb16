//! A race that can be wound back and forth.
//!
//! Mice are deterministic, so no step of theirs is stored: going back is starting from a copy of
//! the beginning and running again. However long a run lasts, its history is that one copy.

use super::Race;
use crate::rules::{grid::Direction, maze::Maze};

#[derive(Clone)]
pub struct Timeline {
    beginning: Race,
    now: Race,
    /// Each with the tick after which it was taken.
    player_steps: Vec<(u64, Direction)>,
    replayed: usize,
    furthest: u64,
}

impl Timeline {
    pub fn new(race: Race) -> Self {
        Self {
            beginning: race.clone(),
            furthest: race.tick(),
            now: race,
            player_steps: Vec::new(),
            replayed: 0,
        }
    }

    pub fn race(&self) -> &Race {
        &self.now
    }

    /// The ticks that have been seen, and can be gone back to.
    pub fn span(&self) -> std::ops::RangeInclusive<u64> {
        self.beginning.tick()..=self.furthest
    }

    pub fn advance(&mut self, maze: &Maze) {
        self.now.advance(maze);
        self.furthest = self.furthest.max(self.now.tick());
        self.replay_player(maze);
    }

    pub fn rewind(&mut self, maze: &Maze) {
        self.now = self.beginning.clone();
        self.replayed = 0;
        self.replay_player(maze);
    }

    /// Whether the player took the step. One taken in the past replaces their later ones.
    pub fn steer(&mut self, maze: &Maze, direction: Direction) -> bool {
        let moved = self.now.steer(maze, direction);
        if moved {
            self.player_steps.truncate(self.replayed);
            self.player_steps.push((self.now.tick(), direction));
            self.replayed += 1;
        }
        moved
    }

    /// The past cannot be replayed among other walls, so the timeline begins again from here.
    pub fn walls_changed(&mut self) {
        self.now.walls_changed();
        *self = Self::new(self.now.clone());
    }

    fn replay_player(&mut self, maze: &Maze) {
        while let Some(&(_, direction)) =
            self.player_steps.get(self.replayed).filter(|step| step.0 <= self.now.tick())
        {
            self.now.steer(maze, direction);
            self.replayed += 1;
        }
    }
}
