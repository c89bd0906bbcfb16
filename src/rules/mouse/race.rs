//! Any number of mice, and perhaps the player and a user's program, in one maze at once. Time is
//! counted in ticks, and each mouse takes one step a tick.

use super::{BrainKind, Outcome, Racer, RecordedRun, Replay, Run, Walker};
use crate::rules::{
    grid::{Cell, Direction},
    maze::{Maze, UNREACHABLE},
    seed::Seed,
};

/// One racer as the standings see it.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub racer: Racer,
    pub walker: &'a Walker,
    pub outcome: Option<Outcome>,
    /// The tick at which the racer first reached the cheese. A program may go on after that.
    pub arrived_at: Option<u64>,
}

/// Where a racer stands. The derived order ranks them: less is better, and equal is a tie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// The player steps between ticks, and so arrives after the mice of the same tick.
    Arrived { tick: u64, is_between_ticks: bool },
    /// Still running, with a way to the cheese.
    Running { steps_to_go: u32 },
    /// Still running, with no way to the cheese.
    WalledIn,
    /// Stopped, and said that there is no way.
    NoWay { steps: u64 },
    /// Stopped without an answer.
    GaveUp { steps: u64 },
}

impl Entrant<'_> {
    /// The racer's standing. `steps_to_go` gives a cell's distance to the cheese, or
    /// [`UNREACHABLE`].
    pub fn standing(self, steps_to_go: impl Fn(Cell) -> u32) -> Standing {
        let steps = self.walker.steps();
        if let Some(tick) = self.arrived_at {
            return Standing::Arrived { tick, is_between_ticks: self.racer == Racer::Player };
        }
        match self.outcome {
            Some(Outcome::NoWay) => Standing::NoWay { steps },
            Some(Outcome::GaveUp) => Standing::GaveUp { steps },
            Some(Outcome::Cheese) | None => match steps_to_go(self.walker.at()) {
                UNREACHABLE => Standing::WalledIn,
                steps_to_go => Standing::Running { steps_to_go },
            },
        }
    }
}

impl Run {
    pub(crate) fn entrant(&self) -> Entrant<'_> {
        Entrant {
            racer: Racer::Mouse(self.kind()),
            walker: self.walker(),
            outcome: self.outcome(),
            arrived_at: (self.outcome() == Some(Outcome::Cheese)).then_some(self.steps()),
        }
    }
}

fn program_entrant(replay: &Replay) -> Entrant<'_> {
    Entrant {
        racer: Racer::Program,
        walker: replay.walker(),
        outcome: replay.outcome(),
        arrived_at: replay.arrived_at(),
    }
}

#[derive(Clone)]
struct Player {
    walker: Walker,
    arrived_at: Option<u64>,
}

/// On each tick every mouse takes a step. The player steps between ticks, as often as they can.
#[derive(Clone)]
pub struct Race {
    program: Option<Replay>,
    mice: Vec<Run>,
    /// The tick of each mouse's last step. This is more than the mouse's count of steps if it had
    /// stopped until an edit freed it.
    moved_at: Vec<u64>,
    player: Option<Player>,
    tick: u64,
}

impl Race {
    pub fn new(maze: &Maze, brains: &[BrainKind], seed: Seed) -> Self {
        Self::at_start(brains.iter().map(|&brain| Run::new(maze, brain, seed)).collect())
    }

    /// Enters the player in a race that has not begun.
    pub fn with_player(self, maze: &Maze) -> Self {
        let arrived_at = maze.is_goal(maze.start()).then_some(0);
        Self { player: Some(Player { walker: Walker::at_start_of(maze), arrived_at }), ..self }
    }

    /// Enters a program in a race that has not begun.
    pub fn with_program(self, maze: &Maze, recording: impl RecordedRun + 'static) -> Self {
        Self { program: Some(Replay::new(maze, recording)), ..self }
    }

    /// The same mice and player at the start again, with what the mice have learned.
    pub fn again(&self, maze: &Maze) -> Self {
        let race = Self::at_start(self.mice.iter().map(|run| run.again(maze)).collect());
        if self.player.is_some() { race.with_player(maze) } else { race }
    }

    fn at_start(mice: Vec<Run>) -> Self {
        Self { program: None, moved_at: vec![0; mice.len()], mice, player: None, tick: 0 }
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn mice(&self) -> &[Run] {
        &self.mice
    }

    pub fn program(&self) -> Option<&Replay> {
        self.program.as_ref()
    }

    /// The racer that the overlays show: the program if there is one, or else the first mouse.
    pub fn first(&self) -> Entrant<'_> {
        self.program.as_ref().map_or_else(|| self.mice[0].entrant(), program_entrant)
    }

    /// The run of [`Self::first`], unless that is the program.
    pub fn first_mouse(&self) -> Option<&Run> {
        if self.program.is_some() { None } else { self.mice.first() }
    }

    pub fn mice_have_stopped(&self) -> bool {
        self.mice.iter().all(|run| run.outcome().is_some())
            && self.program.iter().all(|replay| replay.outcome().is_some())
    }

    /// Whether the race must wait for the program's next step, as thinking costs it no ticks.
    pub fn awaits_program(&self) -> bool {
        self.program.as_ref().is_some_and(Replay::is_waiting)
    }

    /// Returns whether the program has stepped or ended since it was last looked at.
    pub fn catch_up_with_program(&mut self) -> bool {
        self.program.as_mut().is_some_and(Replay::catch_up)
    }

    /// Whether everyone has finished, the player included.
    pub fn is_over(&self) -> bool {
        self.entrants().all(|entrant| entrant.outcome.is_some())
    }

    /// Whether the race is waiting to begin, which it does on the player's first step.
    pub fn awaits_player(&self) -> bool {
        self.tick == 0 && self.player.as_ref().is_some_and(|player| player.walker.steps() == 0)
    }

    /// Plays one tick. The count of ticks stands still if no one moves.
    pub fn advance(&mut self, maze: &Maze) {
        if self.awaits_program() {
            return;
        }
        let mut has_any_moved = self.program.as_mut().is_some_and(|replay| replay.step(maze));
        for (run, moved_at) in self.mice.iter_mut().zip(&mut self.moved_at) {
            if run.step(maze).is_some() {
                *moved_at = self.tick + 1;
                has_any_moved = true;
            }
        }
        self.tick += u64::from(has_any_moved);
    }

    /// Moves the player. Returns false if a wall is in the way, or no player is still racing.
    pub fn step_player(&mut self, maze: &Maze, direction: Direction) -> bool {
        let Some(player) = self.player.as_mut().filter(|player| player.arrived_at.is_none()) else {
            return false;
        };
        let moved = player.walker.step(maze, direction);
        player.arrived_at = maze.is_goal(player.walker.at()).then_some(self.tick);
        moved
    }

    /// Whether the race goes on in the edited maze. A race starts afresh if it has not begun, if it
    /// is over or has a winner, or if the start or a cheese has moved.
    pub fn survives_edit(&self, before: &Maze, after: &Maze) -> bool {
        let has_begun = self.entrants().any(|entrant| entrant.walker.steps() > 0);
        let has_same_ends = (before.start(), before.goals()) == (after.start(), after.goals());
        let is_decided =
            self.is_over() || self.entrants().any(|entrant| entrant.arrived_at.is_some());
        has_begun && !is_decided && has_same_ends
    }

    pub fn walls_changed(&mut self) {
        self.mice.iter_mut().for_each(Run::walls_changed);
    }

    /// The program, the mice in the order they were entered, then the player.
    pub fn entrants(&self) -> impl Iterator<Item = Entrant<'_>> {
        let mice = self.mice.iter().zip(&self.moved_at).map(|(run, &moved_at)| {
            let entrant = run.entrant();
            Entrant { arrived_at: entrant.arrived_at.map(|_| moved_at), ..entrant }
        });
        let player = self.player.iter().map(|player| Entrant {
            racer: Racer::Player,
            walker: &player.walker,
            outcome: player.arrived_at.map(|_| Outcome::Cheese),
            arrived_at: player.arrived_at,
        });
        self.program.iter().map(program_entrant).chain(mice).chain(player)
    }

    /// The racers that have arrived, earliest first, then those running, nearest first, then the
    /// rest.
    pub fn standings(&self, steps_to_go: impl Fn(Cell) -> u32) -> Vec<(Entrant<'_>, Standing)> {
        let mut standings: Vec<_> =
            self.entrants().map(|entrant| (entrant, entrant.standing(&steps_to_go))).collect();
        standings.sort_by_key(|&(_, standing)| standing);
        standings
    }
}
