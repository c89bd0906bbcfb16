//! Players made of code, by which clocks are set. They are given nothing but a player's [`Knowledge`].

use super::{Ending, Heist, Knowledge, Turn};
use crate::rules::{
    grid::{Cell, Direction, Directions, Grid},
    maze::{Maze, UNREACHABLE},
    seed::{Seed, SeededRng, Stream},
};

/// Seeds that a bot plays each heist with.
pub const TRIES: u64 = 20;
/// The pick is worth using when it saves this many steps.
const GOOD_SHORTCUT: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Heads for the middle of where the gold can be.
    Informed,
    /// Ignores warmer and colder, and tries the nearest cell it has not stood on.
    #[cfg(test)]
    Uninformed,
}

struct Bot {
    strategy: Strategy,
    rng: SeededRng,
    target: Option<Cell>,
    stood_on: Grid<bool>,
}

impl Bot {
    fn is_worth_trying(&self, known: &Knowledge, cell: Cell) -> bool {
        let is_untried =
            known.walls[cell] != Some(true) && !self.stood_on[cell] && cell != known.exit;
        is_untried && (self.strategy != Strategy::Informed || known.may_hold_gold(cell))
    }

    fn choose_target(&mut self, known: &Knowledge, hoped: &Maze) -> Option<Cell> {
        let mut best = None;
        hoped.visit_breadth_first(&[known.at], |cell, walk| {
            if self.is_worth_trying(known, cell) {
                let off_centre = if self.strategy == Strategy::Informed {
                    cell.distance(known.middle_of_the_warmth())
                } else {
                    0
                };
                let scored = Some((2 * walk + 3 * off_centre, self.rng.next_u64(), cell));
                best = best.min(scored).or(scored);
            }
        });
        best.map(|(.., cell)| cell)
    }

    fn decide(&mut self, known: &Knowledge) -> Option<Turn> {
        if known.moves_left <= 1 && known.crumbs > 0 {
            return Some(Turn::Crumb);
        }
        self.stood_on[known.at] = true;
        // Unseen cells are taken to be open until they are seen.
        let hoped =
            Maze::new(known.walls.map(|&wall| wall == Some(true)), known.at, vec![known.exit]);
        let kept = if known.pots_left == 0 {
            Some(known.exit)
        } else {
            self.target.filter(|&cell| self.is_worth_trying(known, cell))
        };
        let reachable = kept
            .map(|cell| hoped.distances(&[cell]))
            .filter(|distances| distances[known.at] != UNREACHABLE);
        let distances = reachable.or_else(|| {
            self.target = self.choose_target(known, &hoped);
            Some(hoped.distances(&[self.target?]))
        })?;

        let saves = |cell: Cell, steps: u32| {
            distances
                .get(cell)
                .is_some_and(|there| there.saturating_add(steps) <= distances[known.at])
        };
        let is_shortcut = |&side: &Direction| {
            let beyond = known.at.step(side).step(side);
            known.is_inner_wall(known.at.step(side)) && saves(beyond, 3 + GOOD_SHORTCUT)
        };
        let shortcut = Direction::ALL.into_iter().find(is_shortcut).filter(|_| known.picks > 0);
        shortcut.map(Turn::Pick).or_else(|| {
            Directions::matching(|side| saves(known.at.step(side), 1))
                .pick(&mut self.rng)
                .map(Turn::Step)
        })
    }
}

/// The bot's game from `start`, if it gets out.
fn attempt(start: &Heist, strategy: Strategy, seed: u64) -> Option<Heist> {
    let mut heist = start.clone();
    let stood_on = Grid::filled(heist.knowledge().walls.size(), false);
    let mut bot = Bot { strategy, rng: Seed(seed).rng(Stream::Bot), target: None, stood_on };
    while heist.ending().is_none() {
        heist.play(bot.decide(heist.knowledge())?);
    }
    (heist.ending() == Some(Ending::Escaped)).then_some(heist)
}

/// How a bot fares over all its seeds.
#[derive(Debug, Clone, Copy)]
pub struct BotStats {
    pub wins: u64,
    /// Moves, counting a loss as endless.
    pub median: Option<u32>,
}

pub fn stats(start: &Heist, strategy: Strategy) -> BotStats {
    let mut moves: Vec<_> = (0..TRIES)
        .filter_map(|seed| attempt(start, strategy, seed))
        .map(|won| won.moves())
        .collect();
    moves.sort_unstable();
    BotStats { wins: moves.len() as u64, median: moves.get(TRIES as usize / 2).copied() }
}

/// The turns of the good bot's best win from `start`, which is not in real time.
pub fn winning_turns(start: &Heist) -> Vec<Turn> {
    let best = (0..TRIES)
        .filter_map(|seed| attempt(start, Strategy::Informed, seed))
        .min_by_key(Heist::moves);
    best.map(|won| won.turns).unwrap_or_default()
}
