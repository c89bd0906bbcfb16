//! Finds a room by chance, improves it a few cells at a time, and trims it.

use rustc_hash::FxHashSet;

use crate::{
    difficulty::difficulty,
    ideas::Idea,
    rules::{
        grid::{Cell, Grid, Size},
        heist::{Room, Tile},
        seed::SeededRng,
    },
    score::Level,
    trace::{Trace, route},
};

/// Random rooms tried for one that can be won, and only by herding.
const TRIES_TO_WIN: usize = 200_000;
/// Changes tried before a climb that has not met its idea is given up.
const TRIES_TO_MEET_IDEA: usize = 6000;
/// The standards are slow to check, so they are checked once a round.
const TRIES_PER_ROUND: usize = 100;
const ROUNDS_PER_TRIM: usize = 5;
/// A change for the worse is taken up to so many points, so that the search wanders.
const MAX_SLACK: usize = 16;
/// Once the idea is met, the slack falls round by round to this.
const MIN_SLACK: usize = 3;

pub struct Climb<'a> {
    pub idea: &'a Idea,
    pub level: &'a Level,
    pub rng: SeededRng,
}

impl Climb<'_> {
    /// Trimmed rooms from along the way, each of which has the idea and meets the standards.
    /// It begins from one of `starts`, if there are any.
    pub fn run(&mut self, starts: &[&Room], rounds: usize) -> Vec<Trace> {
        let start = starts.get(self.rng.below(starts.len())).map(|room| room.tiles());
        let Some(first) = start.or_else(|| self.meet_idea()) else { return Vec::new() };
        let mut approved = (first, usize::MAX - MAX_SLACK);
        let mut tried = FxHashSet::default();
        let mut found = Vec::new();
        for round in 1..=rounds {
            let (mut tiles, mut penalty) = approved.clone();
            let slack = MAX_SLACK - (MAX_SLACK - MIN_SLACK) * round / rounds;
            for _ in 0..TRIES_PER_ROUND {
                let changed = self.changed(&tiles);
                let allowed = penalty + self.rng.below(slack);
                if tried.insert(changed.values().to_vec())
                    && let Some(new_penalty) = self.penalty_within(&changed, allowed)
                {
                    (tiles, penalty) = (changed, new_penalty);
                }
            }
            if tiles != approved.0 && self.trace(&tiles).is_some_and(|trace| self.is_sound(&trace))
            {
                approved = (tiles, penalty);
            }
            if round % ROUNDS_PER_TRIM == 0 {
                found.extend(self.trimmed(&approved.0));
            }
        }
        found.dedup_by(|first, second| first.room == second.room);
        found
    }

    /// Wanders among rooms that can be won until one has the idea and meets the standards.
    fn meet_idea(&mut self) -> Option<Grid<Tile>> {
        let first = (0..TRIES_TO_WIN).find_map(|_| {
            let tiles = self.random_tiles();
            self.trace(&tiles).map(|_| tiles)
        });
        let mut current = (first?, usize::MAX - MAX_SLACK);
        for _ in 0..TRIES_TO_MEET_IDEA {
            let tiles = self.changed(&current.0);
            let allowed = current.1 + self.rng.below(MAX_SLACK);
            let Some(trace) = self.trace(&tiles) else { continue };
            if self.is_sound(&trace) {
                return Some(tiles);
            }
            // Small rooms seldom have an idea, so floor is free until one is met.
            let penalty = self.level.line_penalty(&trace) - trace.room.floor.cells().count();
            if penalty <= allowed {
                current = (tiles, penalty);
            }
        }
        None
    }

    fn trace(&self, tiles: &Grid<Tile>) -> Option<Trace> {
        let room = Room::from_cropped(tiles).ok()?;
        if !(self.idea.setup)(&room, &route(&room, room.first_position())) {
            return None;
        }
        Trace::of(room, *self.level.par.end())
    }

    fn is_sound(&self, trace: &Trace) -> bool {
        self.idea.is_shown_by(trace) && trace.approved_line().is_some()
    }

    /// Stops as soon as the penalty is over `allowed`, as each part costs more than the last.
    fn penalty_within(&self, tiles: &Grid<Tile>, allowed: usize) -> Option<usize> {
        let trace = self.trace(tiles)?;
        let penalty = self.level.line_penalty(&trace);
        if penalty > allowed || !self.idea.is_shown_by(&trace) {
            return None;
        }
        let penalty = penalty + self.level.difficulty_penalty(difficulty(&trace.room)?);
        (penalty <= allowed).then_some(penalty)
    }

    /// Removes each floor cell and piece whose loss leaves the idea and the best line's shape.
    fn trimmed(&self, tiles: &Grid<Tile>) -> Option<Trace> {
        let shape = |trace: &Trace| (trace.par(), trace.interventions(), trace.idle_turns());
        let mut best = (tiles.clone(), self.trace(tiles)?);
        let without = |(tiles, trace): &(Grid<Tile>, Trace), cell: Cell| {
            let mut less = tiles.clone();
            less[cell] = match tiles[cell] {
                Tile::Wall | Tile::Start | Tile::Mouse => return None,
                Tile::Floor | Tile::Cheese => Tile::Wall,
                Tile::Gold | Tile::Latch | Tile::Gate => Tile::Floor,
            };
            let new_trace = self.trace(&less)?;
            (shape(&new_trace) == shape(trace) && self.is_sound(&new_trace))
                .then_some((less, new_trace))
        };
        while let Some(less) = tiles.size().cells().find_map(|cell| without(&best, cell)) {
            best = less;
        }
        Some(best.1)
    }

    /// The room's inside, with the idea's pieces and sometimes one more pot.
    fn random_tiles(&mut self) -> Grid<Tile> {
        let (size, rng) = (self.level.size, &mut self.rng);
        let ground = |_| if rng.below(100) < 36 { Tile::Wall } else { Tile::Floor };
        let mut tiles = Grid::from_fn(size, ground);
        let extra_pot = (rng.below(4) == 0).then_some(Tile::Gold);
        for piece in self.idea.pieces.chars().filter_map(Tile::from_symbol).chain(extra_pot) {
            let mut cells = std::iter::repeat_with(|| random_cell(size, rng));
            if let Some(cell) = cells.find(|&cell| matches!(tiles[cell], Tile::Wall | Tile::Floor))
            {
                tiles[cell] = piece;
            }
        }
        tiles
    }

    fn changed(&mut self, tiles: &Grid<Tile>) -> Grid<Tile> {
        let mut tiles = tiles.clone();
        for _ in 0..=self.rng.below(3) {
            change_a_cell(&mut tiles, &mut self.rng);
        }
        tiles
    }
}

fn random_cell(size: Size, rng: &mut SeededRng) -> Cell {
    size.cell_at(rng.below(size.cell_count()))
}

fn change_a_cell(tiles: &mut Grid<Tile>, rng: &mut SeededRng) {
    let cell = random_cell(tiles.size(), rng);
    match tiles[cell] {
        Tile::Wall => tiles[cell] = Tile::Floor,
        Tile::Floor => tiles[cell] = Tile::Wall,
        piece => {
            let beside = cell.neighbours()[rng.below(4)];
            let is_near = tiles.size().contains(beside) && rng.below(3) > 0;
            let other = if is_near { beside } else { random_cell(tiles.size(), rng) };
            tiles[cell] = tiles[other];
            tiles[other] = piece;
        }
    }
}
