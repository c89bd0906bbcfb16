//! A race that can be wound back and forth.
//!
//! Mice are deterministic, so their steps are not stored: a rewind clones the race as it began, and
//! runs it again. A program is not deterministic, so a rewind replays its recording.

use super::{Entrant, Outcome, Race, Racer};
use crate::rules::{
    grid::{Area, Cell, Direction},
    maze::Maze,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RaceEvent {
    /// A racer has moved, forwards or back in time. Its trail has changed only within `area`.
    Stepped { racer: Racer, steps: u64, area: Area },
    /// A racer's run has ended on `cell`.
    Finished { racer: Racer, outcome: Outcome, cell: Cell },
}

/// A racer as it was when events were last taken, and where it has been since.
#[derive(Clone)]
struct Reported {
    steps: u64,
    outcome: Option<Outcome>,
    area: Area,
}

impl Reported {
    fn of(entrant: Entrant) -> Self {
        let (walker, outcome) = (entrant.walker, entrant.outcome);
        Self { steps: walker.steps(), outcome, area: Area::of(walker.at()) }
    }
}

#[derive(Clone)]
pub struct Timeline {
    beginning: Race,
    now: Race,
    /// The player's steps, each with the tick after which it was taken.
    player_steps: Vec<(u64, Direction)>,
    /// How many of `player_steps` have been taken in `now`.
    player_steps_taken: usize,
    furthest_tick: u64,
    /// One entry for each racer, in the order of [`Race::entrants`].
    reported: Vec<Reported>,
}

impl Timeline {
    pub fn new(race: Race) -> Self {
        Self {
            beginning: race.clone(),
            furthest_tick: race.tick(),
            reported: race.entrants().map(Reported::of).collect(),
            now: race,
            player_steps: Vec::new(),
            player_steps_taken: 0,
        }
    }

    pub fn race(&self) -> &Race {
        &self.now
    }

    /// The ticks that have been seen, and can be gone back to.
    pub fn span(&self) -> std::ops::RangeInclusive<u64> {
        self.beginning.tick()..=self.furthest_tick
    }

    pub fn advance(&mut self, maze: &Maze) {
        self.now.advance(maze);
        self.furthest_tick = self.furthest_tick.max(self.now.tick());
        self.replay_player(maze);
        self.note_positions();
    }

    /// See [`Race::catch_up_with_program`].
    pub fn catch_up_with_program(&mut self) -> bool {
        self.now.catch_up_with_program()
    }

    /// Returns what has happened since the last call. A mouse may take thousands of steps in that
    /// time, so all of one racer's steps make one event.
    pub fn take_events(&mut self) -> Vec<RaceEvent> {
        let mut events = Vec::new();
        for (entrant, reported) in self.now.entrants().zip(&mut self.reported) {
            let (racer, cell) = (entrant.racer, entrant.walker.at());
            let steps = entrant.walker.steps().abs_diff(reported.steps);
            if steps > 0 || reported.area != Area::of(cell) {
                events.push(RaceEvent::Stepped { racer, steps, area: reported.area });
            }
            if let Some(outcome) = entrant.outcome
                && reported.outcome != Some(outcome)
            {
                events.push(RaceEvent::Finished { racer, outcome, cell });
            }
            *reported = Reported::of(entrant);
        }
        events
    }

    /// Goes back to the beginning. Every trail then counts as changed throughout the maze.
    pub fn rewind(&mut self, maze: &Maze) {
        self.now = self.beginning.clone();
        self.now.catch_up_with_program();
        self.player_steps_taken = 0;
        for reported in &mut self.reported {
            reported.area = maze.size().area();
        }
        self.replay_player(maze);
    }

    /// Moves the player, and returns whether they moved. A step taken after a rewind replaces the
    /// player's later steps.
    pub fn step_player(&mut self, maze: &Maze, direction: Direction) -> bool {
        let moved = self.now.step_player(maze, direction);
        if moved {
            self.player_steps.truncate(self.player_steps_taken);
            self.player_steps.push((self.now.tick(), direction));
            self.player_steps_taken += 1;
            self.note_positions();
        }
        moved
    }

    /// The past cannot be replayed among other walls, so the timeline begins again from here.
    pub fn walls_changed(&mut self) {
        self.now.walls_changed();
        *self = Self::new(self.now.clone());
    }

    #[inline]
    fn note_positions(&mut self) {
        for (entrant, reported) in self.now.entrants().zip(&mut self.reported) {
            reported.area = reported.area.including(entrant.walker.at());
        }
    }

    /// Takes the player's stored steps that are due by the current tick.
    fn replay_player(&mut self, maze: &Maze) {
        while let Some(&(tick, direction)) = self.player_steps.get(self.player_steps_taken)
            && tick <= self.now.tick()
        {
            self.now.step_player(maze, direction);
            self.player_steps_taken += 1;
            self.note_positions();
        }
    }
}
