//! Bots that play Blackout from the player's [`Knowledge`] alone. Their results set each game's
//! time limit, and the best win is shown to a player who asks.

use super::{Blackout, Ending, Knowledge, KnownTile, Turn};
use crate::rules::{
    grid::{Cell, Direction, Directions, Grid},
    maze::{Maze, UNREACHABLE},
    seed::{Seed, SeededRng, Stream},
};

/// How many seeds a bot plays each game with.
pub const TRIES: u64 = 20;
/// The pickaxe is worth using when it saves this many steps.
const MIN_STEPS_SAVED: u32 = 6;
/// Going through a wall takes one move to break it, and two to walk to its far side.
const MOVES_THROUGH_WALL: u32 = 3;
/// A target's score adds up its distances from the bot and from the centre of where the gold can
/// be, with these weights. The lowest score wins.
const WALK_WEIGHT: u32 = 2;
const OFF_CENTRE_WEIGHT: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BotKind {
    /// Heads for the middle of where the gold can be.
    Informed,
    /// Ignores warmer and colder, and tries the nearest cell it has not stood on.
    #[cfg(test)]
    Uninformed,
}

struct Bot {
    kind: BotKind,
    rng: SeededRng,
    target: Option<Cell>,
    visited: Grid<bool>,
}

impl Bot {
    fn is_worth_trying(&self, known: &Knowledge, cell: Cell) -> bool {
        let is_untried =
            known.tiles[cell] != KnownTile::Wall && !self.visited[cell] && cell != known.exit;
        is_untried && (self.kind != BotKind::Informed || known.may_hold_gold(cell))
    }

    fn choose_target(&mut self, known: &Knowledge, optimistic_maze: &Maze) -> Option<Cell> {
        let is_informed = self.kind == BotKind::Informed;
        let centre = known.gold_area_centre();
        let mut best = None;
        optimistic_maze.visit_breadth_first(&[known.at], |cell, steps_away| {
            if self.is_worth_trying(known, cell) {
                let off_centre = if is_informed { cell.distance(centre) } else { 0 };
                let score = WALK_WEIGHT * steps_away + OFF_CENTRE_WEIGHT * off_centre;
                let tie_break = self.rng.next_u64();
                let candidate = (score, tie_break, cell);
                if best.is_none_or(|best| candidate < best) {
                    best = Some(candidate);
                }
            }
        });
        best.map(|(.., cell)| cell)
    }

    /// Returns every cell's distance from the target, which is the exit once the gold is found.
    /// A new target is chosen if the last has been ruled out or walled off.
    fn distances_to_target(&mut self, known: &Knowledge) -> Option<Grid<u32>> {
        // Unseen cells are taken to be open until they are seen.
        let walls = known.tiles.map(|&tile| tile == KnownTile::Wall);
        let optimistic_maze = Maze::new(walls, known.at, vec![known.exit]);
        let target = if known.pots_left == 0 {
            Some(known.exit)
        } else {
            self.target.filter(|&cell| self.is_worth_trying(known, cell))
        };
        if let Some(target) = target {
            let distances = optimistic_maze.distances(&[target]);
            if distances[known.at] != UNREACHABLE {
                return Some(distances);
            }
        }
        self.target = self.choose_target(known, &optimistic_maze);
        Some(optimistic_maze.distances(&[self.target?]))
    }

    /// Drops a crumb if time is nearly up, or else breaks a wall that is a good shortcut, or else
    /// steps towards the target. `None` means that the bot has nowhere to go.
    fn decide(&mut self, known: &Knowledge) -> Option<Turn> {
        if known.moves_left <= 1 && known.crumbs > 0 {
            return Some(Turn::DropCrumb);
        }
        self.visited[known.at] = true;
        let distances = self.distances_to_target(known)?;
        let here = distances[known.at];
        let is_nearer_by = |cell: Cell, steps: u32| {
            distances.get(cell).is_some_and(|there| there.saturating_add(steps) <= here)
        };
        let is_shortcut = |&side: &Direction| {
            let beyond = known.at.step(side).step(side);
            known.is_inner_wall(known.at.step(side))
                && is_nearer_by(beyond, MOVES_THROUGH_WALL + MIN_STEPS_SAVED)
        };
        if known.pickaxes > 0
            && let Some(side) = Direction::ALL.into_iter().find(is_shortcut)
        {
            return Some(Turn::BreakWall(side));
        }
        let nearer_sides = Directions::matching(|side| is_nearer_by(known.at.step(side), 1));
        nearer_sides.choose(&mut self.rng).map(Turn::Step)
    }
}

/// Lets a bot play from `start`, and returns the finished game if the bot escapes.
fn try_to_win(start: &Blackout, kind: BotKind, seed: u64) -> Option<Blackout> {
    let mut blackout = start.clone();
    let visited = Grid::filled(blackout.maze().size(), false);
    let mut bot = Bot { kind, rng: Seed(seed).rng(Stream::Bot), target: None, visited };
    while blackout.ending().is_none() {
        blackout.play(bot.decide(blackout.knowledge())?);
    }
    (blackout.ending() == Some(Ending::Escaped)).then_some(blackout)
}

fn wins(start: &Blackout, kind: BotKind) -> impl Iterator<Item = Blackout> {
    (0..TRIES).filter_map(move |seed| try_to_win(start, kind, seed))
}

/// How a bot fares over all its seeds.
#[derive(Debug, Clone, Copy)]
pub struct BotStats {
    pub wins: u64,
    /// The median number of moves, counting a loss as infinitely many.
    pub median: Option<u32>,
}

pub fn stats(start: &Blackout, kind: BotKind) -> BotStats {
    let mut moves: Vec<_> = wins(start, kind).map(|won| won.moves()).collect();
    moves.sort_unstable();
    BotStats { wins: moves.len() as u64, median: moves.get(TRIES as usize / 2).copied() }
}

/// Returns the turns of the informed bot's best win, or none. `start` must be a turn-based game.
pub fn winning_turns(start: &Blackout) -> Vec<Turn> {
    let best = wins(start, BotKind::Informed).min_by_key(Blackout::moves);
    best.map(|won| won.turns).unwrap_or_default()
}
