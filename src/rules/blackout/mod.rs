//! Blackout: find the gold in a dark maze, and get out before the mouse reaches the cheese at the
//! exit. Each step is answered with warmer or colder. A dropped *crumb* delays the mouse, and a
//! pickaxe ("pick" on screen) breaks one wall. docs/blackout.md has the rules.

mod bot;
pub mod campaign;
mod controls;
mod generator;
mod id;
mod knowledge;
mod mouse;
mod plan;
mod progress;
mod session;
#[cfg(test)]
mod session_tests;
#[cfg(test)]
mod tests;
mod turn;

pub use bot::winning_turns;
pub use controls::{Act, Walk};
pub use generator::{Custom, Pace};
pub use id::BlackoutId;
pub use knowledge::{Knowledge, KnownTile};
pub use plan::Plan;
pub use session::{BlackoutAttempt, Choices, Command, Prepared, Session, SessionEvent};
pub use turn::Turn;

use super::{
    grid::{Cell, Direction},
    maze::Maze,
    walking::{Answer, Ending, Move},
};
use mouse::BlackoutMouse;

/// What came of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Moved(Move),
    Dropped,
    Broke(Cell),
    /// The turn was not allowed, for this reason, and cost no move.
    Refused(&'static str),
    Ended(Ending),
}

impl Event {
    const NO_PICKAXE: Self = Self::Refused("No pick in hand.");

    pub fn message(self) -> &'static str {
        match self {
            Self::Moved(step) => step.answer.message(),
            Self::Dropped => "CRUMB DROPPED!",
            Self::Broke(_) => "CRACK!",
            Self::Refused(why) => why,
            Self::Ended(ending) => ending.message(),
        }
    }
}

/// One game. All of its state follows from its plan and its turns.
#[derive(Clone)]
pub struct Blackout {
    plan: Plan,
    /// Whether the mouse moves on [`Turn::Tick`], instead of whenever the player does.
    is_real_time: bool,
    maze: Maze,
    /// The pots of gold that are still buried. Warmer and colder refer to the first.
    pots: Vec<Cell>,
    mouse: BlackoutMouse,
    knowledge: Knowledge,
    turns: Vec<Turn>,
    steps: Vec<Move>,
    ending: Option<Ending>,
    /// How many moves the latest crumb added to the player's time.
    crumb_gain: u32,
}

impl PartialEq for Blackout {
    fn eq(&self, other: &Self) -> bool {
        self.plan == other.plan
            && self.is_real_time == other.is_real_time
            && self.turns == other.turns
    }
}

impl Blackout {
    /// Returns `None` if the plan's maze has no way through, or no space for the gold.
    pub fn turn_based(plan: Plan) -> Option<Self> {
        let maze = plan.recipe.generate();
        let pots = plan.bury_pots(&maze)?;
        let mouse = BlackoutMouse::new(&maze, &plan)?;
        let mut knowledge = Knowledge::at_entrance(&maze, &plan);
        knowledge.moves_left = mouse.moves_left();
        Some(Self {
            plan,
            is_real_time: false,
            maze,
            pots,
            mouse,
            knowledge,
            turns: Vec::new(),
            steps: Vec::new(),
            ending: None,
            crumb_gain: 0,
        })
    }

    pub fn new(plan: Plan, is_real_time: bool) -> Option<Self> {
        Some(Self { is_real_time, ..Self::turn_based(plan)? })
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn is_real_time(&self) -> bool {
        self.is_real_time
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn buried_pots(&self) -> &[Cell] {
        &self.pots
    }

    pub fn mouse(&self) -> &BlackoutMouse {
        &self.mouse
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn steps(&self) -> &[Move] {
        &self.steps
    }

    /// Counts the player's moves: steps, bumps and swings of the pickaxe.
    pub fn moves(&self) -> u32 {
        self.turns.iter().filter(|turn| turn.is_move()).count() as u32
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Escaping earns one star, and each of the plan's two move limits that was met earns another.
    pub fn stars(&self) -> u8 {
        let limits_met = self.plan.star_limits().into_iter().filter(|&limit| self.moves() <= limit);
        if self.ending == Some(Ending::Escaped) { 1 + limits_met.count() as u8 } else { 0 }
    }

    pub fn crumb_gain(&self) -> u32 {
        self.crumb_gain
    }

    /// The index of each colder step that follows a warmer one. Bumps in between are ignored.
    pub fn steps_turned_colder(&self) -> Vec<usize> {
        let mut indices = Vec::new();
        let mut previous = None;
        for (index, step) in self.steps.iter().enumerate().filter(|(_, step)| !step.is_bump()) {
            if previous == Some(Answer::Warmer) && step.answer == Answer::Colder {
                indices.push(index);
            }
            previous = Some(step.answer);
        }
        indices
    }

    pub fn play(&mut self, turn: Turn) -> Vec<Event> {
        if self.ending.is_some() || (turn == Turn::Tick && !self.is_real_time) {
            return Vec::new();
        }
        let event = match turn {
            Turn::Step(direction) => Some(self.step(direction)),
            Turn::DropCrumb => Some(self.drop_crumb()),
            Turn::BreakWall(direction) => Some(self.break_wall(direction)),
            Turn::Tick => None,
        };
        if let Some(refusal @ Event::Refused(_)) = event {
            return vec![refusal];
        }
        self.turns.push(turn);

        if self.pots.is_empty() && self.knowledge.at == self.knowledge.exit {
            self.ending = Some(Ending::Escaped);
        } else if turn == Turn::Tick || (turn.is_move() && !self.is_real_time) {
            for &cell in self.mouse.run_during(turn) {
                self.knowledge.learn_from_prints(&self.maze, cell);
            }
            self.ending = self.mouse.has_cheese().then_some(Ending::TooLate);
        }
        // The mouse does not run after the winning move, so that move is counted here.
        let has_just_escaped = self.ending == Some(Ending::Escaped);
        self.knowledge.moves_left = self.mouse.moves_left() - u32::from(has_just_escaped);
        event.into_iter().chain(self.ending.map(Event::Ended)).collect()
    }

    fn step(&mut self, direction: Direction) -> Event {
        let (from, to) = (self.knowledge.at, self.knowledge.at.step(direction));
        // Once all the gold is found, warmer and colder refer to the exit.
        let target = self.pots.first().copied().unwrap_or(self.knowledge.exit);
        let answer = if !self.maze.is_open(to) {
            Answer::Bump
        } else if let Some(index) = self.pots.iter().position(|&pot| pot == to) {
            self.pots.remove(index);
            Answer::Gold
        } else {
            Answer::to_step(from, to, target)
        };
        let step = Move { from, direction, answer };
        self.knowledge.learn_from_step(&self.maze, step);
        self.steps.push(step);
        Event::Moved(step)
    }

    fn drop_crumb(&mut self) -> Event {
        if self.knowledge.crumbs == 0 {
            return Event::Refused("No crumb in hand.");
        }
        self.knowledge.crumbs -= 1;
        self.mouse.lure(&self.maze, self.knowledge.at);
        self.crumb_gain = self.mouse.moves_left() - self.knowledge.moves_left;
        Event::Dropped
    }

    fn break_wall(&mut self, direction: Direction) -> Event {
        let wall = self.knowledge.at.step(direction);
        if self.knowledge.pickaxes == 0 {
            return Event::NO_PICKAXE;
        }
        if !self.knowledge.is_inner_wall(wall) {
            return Event::Refused("No inner wall there.");
        }
        self.knowledge.pickaxes -= 1;
        self.maze.set_wall(wall, false);
        self.knowledge.learn_from_broken_wall(&self.maze, wall);
        Event::Broke(wall)
    }
}
