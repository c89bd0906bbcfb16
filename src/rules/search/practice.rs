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

/// One search by hand, with the count of the player's right picks and mistakes. The frontier is the
/// cells that wait to be examined.
#[derive(Clone)]
pub struct Round {
    judge: Judge,
    pub picks: u32,
    pub mistakes: u32,
    has_found_cheese: bool,
}

impl Round {
    pub fn new(maze: Arc<Maze>, strategy: Strategy, moves: Moves) -> Self {
        let judge = Judge::new(maze, Some(strategy), moves);
        Self { judge, picks: 0, mistakes: 0, has_found_cheese: false }
    }

    pub fn is_over(&self) -> bool {
        self.has_found_cheese || self.judge.frontier().len() == 0
    }

    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.judge.frontier()
    }

    /// Every cell that would be a right pick.
    pub fn right_picks(&self) -> impl Iterator<Item = Cell> {
        self.frontier().filter(|&cell| self.judge.allows(cell))
    }

    /// The cell that is taken for the player: one alone in the frontier, or a cheese that is due.
    pub fn forced(&self) -> Option<Cell> {
        if self.has_found_cheese {
            None
        } else if self.frontier().len() == 1 {
            self.frontier().next()
        } else {
            self.right_picks().find(|&cell| self.judge.maze().is_goal(cell))
        }
    }

    pub fn take_forced(&mut self) -> Option<Cell> {
        let cell = self.forced()?;
        self.examine(cell).is_ok().then_some(cell)
    }

    /// Plays the player's pick, when no cell is forced. One outside the frontier is no mistake.
    pub fn pick(&mut self, cell: Cell) -> Result<(), Objection> {
        let outcome = self.examine(cell);
        self.picks += u32::from(outcome.is_ok());
        self.mistakes += u32::from(matches!(outcome, Err(Objection::OutOfOrder(_))));
        outcome
    }

    fn examine(&mut self, cell: Cell) -> Result<(), Objection> {
        self.judge.expand(cell)?;
        self.has_found_cheese = self.judge.maze().is_goal(cell);
        Ok(())
    }

    /// Three stars for no mistake, two for a single one or at most one in five picks, and otherwise
    /// one. A round with nothing to pick earns no stars.
    pub fn stars(&self) -> u8 {
        match self.mistakes {
            _ if self.picks == 0 => 0,
            0 => 3,
            mistakes if mistakes == 1 || 5 * mistakes <= self.picks => 2,
            _ => 1,
        }
    }

    /// Plays to the end without a mistake, breaking ties at random by `seed`.
    pub(super) fn played_perfectly(mut self, seed: u64) -> Self {
        let mut random = Seed(seed).rng(Stream::Bot);
        while !self.is_over() {
            if self.take_forced().is_none() {
                let right: Vec<_> = self.right_picks().collect();
                let outcome = self.pick(right[random.next_u64() as usize % right.len()]);
                debug_assert_eq!(outcome, Ok(()));
            }
        }
        self
    }
}

/// Mud teaches something only to the methods that count costs.
pub fn mud_to_practise(method: Method) -> Mud {
    if method.counts_costs() { Mud::clamped(MUD_PERCENT) } else { Mud::default() }
}

/// A small maze in which to practise `strategy`: the first suitable one of a series from `seed`.
pub fn exercise(strategy: Strategy, moves: Moves, seed: Seed) -> Arc<Maze> {
    const MAZES_TRIED: u32 = 3000;
    // A search that aims well needs a longer maze to make as many picks.
    const SIZES: [(u16, u16); 4] = [(9, 7), (11, 7), (13, 7), (15, 7)];
    let nth_maze = |number: u32| {
        let (width, height) = SIZES[number as usize % SIZES.len()];
        let size = MazeSize::new(width, height).unwrap_or_default();
        let density = Density::clamped(WALL_PERCENT);
        let recipe = Recipe { size, density, layout: Layout::Scatter, seed }.with_seed_plus(number);
        Arc::new(recipe.generate().with_mud(mud_to_practise(strategy.method()), recipe.seed))
    };
    let suitable = (0..MAZES_TRIED).map(nth_maze).find(|maze| is_suitable(maze, strategy, moves));
    // An unsuitable maze can still be played, which is better than having no exercise.
    suitable.unwrap_or_else(|| nth_maze(0))
}

/// Whether perfect play finds the cheese in a number of picks within [`PICKS`]. That number depends
/// on how the player breaks ties, so many rounds are played.
fn is_suitable(maze: &Arc<Maze>, strategy: Strategy, moves: Moves) -> bool {
    const ROUNDS_PLAYED: u64 = 60;
    // A pick is kept spare at each end, for the ways of breaking ties that are not tried.
    let safe_picks = (PICKS.start() + 1)..*PICKS.end();
    (0..ROUNDS_PLAYED).all(|seed| {
        let round = Round::new(maze.clone(), strategy, moves).played_perfectly(seed);
        round.has_found_cheese && safe_picks.contains(&round.picks)
    })
}
