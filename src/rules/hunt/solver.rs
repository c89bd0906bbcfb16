//! Perfect play: the fewest moves on average over every cell where the gold can still be.

use std::collections::HashMap;

use super::{Answer, BoardSize, Candidates, Hunt, Move};
use crate::rules::grid::{Cell, Direction};

/// The moves needed to find the gold: their sum over every possible cell, and the most for any one
/// cell. Costs are compared by `total` first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub total: u32,
    pub worst: u32,
}

/// The results of perfect play over every placement of the gold on a board.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Par {
    pub placements: u32,
    pub total_moves: u32,
    pub mean: f64,
    pub worst: u32,
}

/// A move compared with perfect play.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    /// How many more moves are expected after this move than after the best one.
    pub loss: f64,
    pub best: Direction,
}

pub struct Solver {
    board: BoardSize,
    cache: HashMap<(Cell, Candidates), Cost>,
}

impl Solver {
    /// Solves the whole board, after which every question is a few look-ups.
    pub fn new(board: BoardSize) -> Self {
        let mut solver = Self { board, cache: HashMap::new() };
        solver.cost(board.start(), Candidates::after(board, &[]));
        solver
    }

    pub fn board(&self) -> BoardSize {
        self.board
    }

    pub fn par(&self) -> Par {
        let at_start = Candidates::after(self.board, &[]);
        let Cost { total, worst } = self.cache[&(self.board.start(), at_start)];
        let placements = at_start.count();
        let mean = f64::from(total) / f64::from(placements);
        Par { placements, total_moves: total, mean, worst }
    }

    /// Returns the cost of perfect play from `at`. A step outside the rectangle of possible cells
    /// tells nothing that the same step along its side would not, so perfect play walks straight to
    /// the rectangle and stays inside. There, every step rules a cell out, so the recursion ends.
    pub fn cost(&mut self, at: Cell, candidates: Candidates) -> Cost {
        let entry = candidates.area.nearest_to(at);
        if entry != at {
            let rest =
                candidates.without(entry).map_or(Cost::default(), |rest| self.cost(entry, rest));
            let walk = at.distance(entry);
            let total = walk * candidates.count() + rest.total;
            return Cost { total, worst: walk + rest.worst };
        }
        if let Some(&cost) = self.cache.get(&(at, candidates)) {
            return cost;
        }
        let inward =
            Direction::ALL.into_iter().filter(|&side| candidates.area.contains(at.step(side)));
        // With no step that stays inside, `at` is the only cell left, and nothing more is spent.
        let cheapest = inward.map(|side| self.cost_after(at, candidates, side)).min();
        let cost = cheapest.unwrap_or_default();
        self.cache.insert((at, candidates), cost);
        cost
    }

    /// Returns the cost of one step in `direction`, followed by perfect play for each answer.
    fn cost_after(&mut self, from: Cell, candidates: Candidates, direction: Direction) -> Cost {
        let is_inside = self.board.get().contains(from.step(direction));
        let answers: &[_] =
            if is_inside { &[Answer::Warmer, Answer::Colder] } else { &[Answer::Bump] };
        // The step itself is one move, wherever the gold is.
        let mut cost = Cost { total: candidates.count(), worst: 1 };
        for &answer in answers {
            let step = Move { from, direction, answer };
            let Some(remaining) = candidates.given(step) else { continue };
            let rest = self.cost(step.to(), remaining);
            cost.total += rest.total;
            cost.worst = cost.worst.max(1 + rest.worst);
        }
        cost
    }

    pub fn best_step(&mut self, at: Cell, candidates: Candidates) -> Direction {
        let cost = |&side: &Direction| self.cost_after(at, candidates, side);
        Direction::ALL.into_iter().min_by_key(cost).unwrap_or(Direction::North)
    }

    /// The best move, and one sentence of why.
    pub fn hint(&mut self, hunt: &Hunt) -> (Direction, String) {
        let best = self.best_step(hunt.player(), hunt.candidates());
        (best, format!("Go {}: {}.", best.name(), hunt.what_a_step_tells(best)))
    }

    /// Rates each move of `hunt`. The hunt's length is par, plus these losses, plus or minus luck.
    pub fn rate(&mut self, hunt: &Hunt) -> Vec<Rating> {
        let mut candidates = Candidates::after(self.board, &[]);
        let mut ratings = Vec::new();
        for &step in hunt.moves() {
            let Move { from, direction, .. } = step;
            let least = self.cost(from, candidates).total;
            let extra_moves = self.cost_after(from, candidates, direction).total - least;
            let best = if extra_moves == 0 { direction } else { self.best_step(from, candidates) };
            let loss = f64::from(extra_moves) / f64::from(candidates.count());
            ratings.push(Rating { loss, best });
            candidates = candidates.after_move(step);
        }
        ratings
    }

    /// Plays for the same gold perfectly, knowing no more than a player would.
    pub fn play(&mut self, hunt: &Hunt) -> Hunt {
        let mut perfect = hunt.until(0);
        while !perfect.is_won() {
            perfect.step(self.best_step(perfect.player(), perfect.candidates()));
        }
        perfect
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::rules::{seed::Seed, testing::seeded};

    /// Tries every move, however foolish, to a depth that no good line of play needs.
    struct BruteForce {
        board: BoardSize,
        cache: HashMap<(Cell, BTreeSet<Cell>, u32), u32>,
    }

    impl BruteForce {
        const DEPTH: u32 = 20;
        /// A total that is worse than that of any real line of play.
        const OUT_OF_DEPTH: u32 = 1_000_000;

        fn total(&mut self, at: Cell, cells: BTreeSet<Cell>, depth: u32) -> u32 {
            if cells.is_empty() {
                return 0;
            }
            if depth == 0 {
                return Self::OUT_OF_DEPTH;
            }
            let key = (at, cells.clone(), depth);
            if let Some(&total) = self.cache.get(&key) {
                return total;
            }
            let size = self.board.get();
            let totals = at.neighbours().into_iter().filter(|&to| size.contains(to)).map(|to| {
                let (warm, cold) = cells
                    .iter()
                    .filter(|&&gold| gold != to)
                    .partition(|gold| gold.distance(to) < gold.distance(at));
                cells.len() as u32
                    + self.total(to, warm, depth - 1)
                    + self.total(to, cold, depth - 1)
            });
            let best = totals.min().unwrap();
            self.cache.insert(key, best);
            best
        }
    }

    #[test]
    fn the_known_optima() {
        let par = Solver::new(BoardSize::CLASSIC).par();
        assert_eq!((par.placements, par.total_moves, par.mean), (120, 1080, 9.0));
        assert!(par.worst <= 15);
        assert_eq!(Solver::new("3x3".parse().unwrap()).par().total_moves, 32);
    }

    #[test]
    fn playing_every_placement_gives_par_and_loses_nothing() {
        let board: BoardSize = "11x8".parse().unwrap();
        let mut solver = Solver::new(board);
        let hunts = board.get().cells().filter_map(|gold| Hunt::with_gold(board, gold).ok());
        let played: Vec<_> = hunts.map(|hunt| solver.play(&hunt)).collect();
        let lengths = played.iter().map(|hunt| hunt.moves().len() as u32);
        assert_eq!(lengths.clone().sum::<u32>(), solver.par().total_moves);
        assert_eq!(lengths.max(), Some(solver.par().worst));
        assert!(played.iter().flat_map(|hunt| solver.rate(hunt)).all(|rating| rating.loss == 0.0));
    }

    proptest! {
        #![proptest_config(seeded(120))]

        #[test]
        fn it_agrees_with_an_exhaustive_search_from_any_position(
            width in 3..7, height in 3..7, seed: u64, steps in prop::collection::vec(0..4_usize, 0..9),
        ) {
            let board: BoardSize = format!("{width}x{height}").parse().unwrap();
            let mut hunt = Hunt::seeded(board, Seed(seed));
            for step in steps {
                hunt.step(Direction::ALL[step]);
            }
            prop_assume!(!hunt.is_won());
            let gives_same_answers = |&gold: &Cell| {
                Hunt::with_gold(board, gold).is_ok_and(|mut other| hunt.moves().iter().all(|&step| other.step(step.direction) == Some(step)))
            };
            let cells: BTreeSet<_> = board.get().cells().filter(gives_same_answers).collect();
            prop_assert_eq!(&cells, &board.get().cells().filter(|&cell| hunt.candidates().contains(cell)).collect());
            let total = BruteForce { board, cache: HashMap::new() }.total(hunt.player(), cells, BruteForce::DEPTH);
            prop_assert_eq!(Solver::new(board).cost(hunt.player(), hunt.candidates()).total, total);
        }
    }
}
