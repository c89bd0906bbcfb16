//! Practice: the player does a search by hand, by picking each cell that is examined next.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    judge::{Judge, Objection},
    method::Method,
    moves::Moves,
    strategy::Strategy,
};
use crate::rules::{
    grid::Cell,
    maze::{Density, Layout, Maze, MazeSize, Mud, Recipe},
    seed::{Seed, Stream},
};

/// How many picks an exercise should take.
pub(super) const PICKS: RangeInclusive<u32> = 10..=25;
const WALL_PERCENT: i64 = 28;
const MUD_PERCENT: i64 = 30;

/// One search by hand, with the count of the player's right picks and mistakes.
#[derive(Clone)]
pub struct Round {
    judge: Judge,
    pub picks: u32,
    pub mistakes: u32,
    has_found: bool,
}

impl Round {
    pub fn new(maze: Arc<Maze>, strategy: Strategy, moves: Moves) -> Self {
        let judge = Judge::new(maze, Some(strategy), moves);
        Self { judge, picks: 0, mistakes: 0, has_found: false }
    }

    pub fn is_over(&self) -> bool {
        self.has_found || self.judge.frontier().len() == 0
    }

    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.judge.frontier()
    }

    /// Every cell that would be a right pick.
    pub fn right_picks(&self) -> impl Iterator<Item = Cell> {
        self.frontier().filter(|&cell| self.judge.allows(cell))
    }

    /// The cell that is taken for the player: the only one waiting, or a cheese that may come next.
    pub fn forced(&self) -> Option<Cell> {
        if self.has_found {
            None
        } else if self.frontier().len() == 1 {
            self.frontier().next()
        } else {
            self.right_picks().find(|&cell| self.judge.maze().is_goal(cell))
        }
    }

    pub fn take_forced(&mut self) -> Option<Cell> {
        let cell = self.forced()?;
        self.expand(cell).ok()?;
        Some(cell)
    }

    /// Plays the player's pick, when no cell is forced. Only a waiting cell can be a mistake.
    pub fn pick(&mut self, cell: Cell) -> Result<(), Objection> {
        let outcome = self.expand(cell);
        self.picks += u32::from(outcome.is_ok());
        self.mistakes += u32::from(matches!(outcome, Err(Objection::OutOfOrder(_))));
        outcome
    }

    fn expand(&mut self, cell: Cell) -> Result<(), Objection> {
        self.judge.expand(cell)?;
        self.has_found = self.judge.maze().is_goal(cell);
        Ok(())
    }

    /// Three stars for no mistake, two for at most one in five picks, and otherwise one. A round
    /// with nothing to pick earns no stars.
    pub fn stars(&self) -> u8 {
        match self.mistakes {
            _ if self.picks == 0 => 0,
            0 => 3,
            mistakes if 5 * mistakes <= self.picks.max(5) => 2,
            _ => 1,
        }
    }

    /// Plays to the end without a mistake, breaking ties at random by `seed`.
    pub(super) fn played_perfectly(mut self, seed: u64) -> Self {
        let mut random = Seed(seed).rng(Stream::Bot);
        while !self.is_over() {
            if self.take_forced().is_none() {
                let right: Vec<_> = self.right_picks().collect();
                self.pick(right[random.next_u64() as usize % right.len()]).ok();
            }
        }
        self
    }
}

/// Mud teaches something only to the methods that count costs.
pub fn mud_to_practise(method: Method) -> Mud {
    if method.counts_costs() { Mud::clamped(MUD_PERCENT) } else { Mud::default() }
}

/// A small maze with a way through, which takes [`PICKS`] in each of many orders of its ties.
pub fn exercise(strategy: Strategy, moves: Moves, seed: Seed) -> Arc<Maze> {
    const CANDIDATES: u32 = 3000;
    const TIE_ORDERS: u64 = 60;
    // A search that aims well needs a longer maze to make as many picks.
    const SIZES: [(u16, u16); 4] = [(9, 7), (11, 7), (13, 7), (15, 7)];
    let mud = mud_to_practise(strategy.method());
    let candidate = |number: u32| {
        let (width, height) = SIZES[number as usize % SIZES.len()];
        let size = MazeSize::new(width, height).unwrap_or_default();
        let density = Density::clamped(WALL_PERCENT);
        let recipe = Recipe { size, density, layout: Layout::Scatter, seed }.with_seed_plus(number);
        Arc::new(recipe.generate().with_mud(mud, recipe.seed))
    };
    let suits = |maze: &Arc<Maze>| {
        let mut rounds = (0..TIE_ORDERS)
            .map(|ties| Round::new(maze.clone(), strategy, moves).played_perfectly(ties));
        // The count must not touch either limit, as an order that was not tried may give another.
        rounds.all(|round| {
            round.has_found && PICKS.contains(&(round.picks + 1)) && round.picks > *PICKS.start()
        })
    };
    (0..CANDIDATES).map(candidate).find(suits).unwrap_or_else(|| candidate(0))
}
