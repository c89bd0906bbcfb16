//! The searches on show, and how far they have been played.

use std::sync::Arc;

use super::searcher::{Practice, SearchProgram};
use crate::art::tiles::Ground;
use crate::rules::{
    grid::Heading,
    maze::{Cost, Density, Mud},
    mouse_maze::RunId,
    search::{self, Distance, Moment, Moves, Record, Round, Strategy},
};
use crate::window::prelude::*;

/// A mouse stays on a cell for as many ticks as it costs, up to this many.
const LONGEST_WADE: u8 = 9;

/// It exists only while searches are on show.
#[derive(Resource)]
pub struct Searches {
    pub id: RunId,
    pub maze: Arc<Maze>,
    pub runs: Vec<SearchRun>,
    pub density: Density,
    pub mud: Mud,
    /// The kinds of rough ground that the maze has.
    pub grounds: Vec<Ground>,
    /// The steps of a shortest way, and the cost of the cheapest.
    pub shortest: Option<usize>,
    pub cheapest: Option<Distance>,
    /// In each tick every search examines a cell, or once it has ended, its mouse goes on.
    pub tick: usize,
    /// While the player picks the cells of the only run.
    pub practice: Option<Practice>,
    pub program: Option<SearchProgram>,
}

pub struct SearchRun {
    pub record: Record,
    /// The way that it found, from the start to the cheese. With no way, only the start.
    pub way: Vec<Cell>,
    pub cost: Option<Distance>,
    /// A program may end before its record does.
    has_ended: bool,
    /// One more than each cell's index in the way, or 0.
    places: Grid<u32>,
    /// For each cell of the way, the ticks that the mouse takes to get there.
    arrivals: Vec<u32>,
}

impl SearchRun {
    pub fn new(record: Record) -> Self {
        let (places, start) = (Grid::filled(record.maze.size(), 0), record.maze.start());
        let mut run = Self {
            record,
            way: vec![start],
            cost: None,
            has_ended: false,
            places,
            arrivals: vec![0],
        };
        if run.record.is_over() {
            run.follow_way();
        }
        run
    }

    /// Of a program, with the way that it gave.
    pub fn ended(record: Record, way: Option<(Vec<Cell>, Distance)>) -> Self {
        let mut run = Self::new(record);
        run.places = Grid::filled(run.record.maze.size(), 0);
        run.end_with(way);
        run
    }

    /// To be called when its record has ended.
    pub fn follow_way(&mut self) {
        self.end_with(self.record.way().zip(self.record.cost()));
    }

    fn end_with(&mut self, way: Option<(Vec<Cell>, Distance)>) {
        let (maze, (way, cost)) = (&self.record.maze, way.unzip());
        (self.way, self.cost) = (way.unwrap_or_else(|| vec![maze.start()]), cost);
        self.has_ended = true;
        self.arrivals = vec![0];
        for (place, step) in (1..).zip(self.way.windows(2)) {
            self.places[step[0]] = place;
            let stay = if step[0] == maze.start() { 1 } else { maze.cost_of(step[0]).get() };
            self.arrivals
                .push(self.arrivals[self.arrivals.len() - 1] + u32::from(stay.min(LONGEST_WADE)));
        }
    }

    pub fn has_ended_by(&self, tick: usize) -> bool {
        self.has_ended && tick >= self.record.examined()
    }

    /// The cheese has none, as no step leaves it.
    #[inline]
    pub fn index_in_way(&self, cell: Cell) -> Option<usize> {
        (self.places[cell] as usize).checked_sub(1)
    }

    /// How far along its way the mouse is.
    pub fn steps_at(&self, tick: usize) -> usize {
        let walked = tick.saturating_sub(self.record.examined());
        self.arrivals.partition_point(|&arrival| arrival as usize <= walked) - 1
    }

    /// The step that leaves the way's cell at `index`, or else the last.
    pub fn heading(&self, index: usize) -> Heading {
        let step = self.way.windows(2).nth(index).or(self.way.windows(2).next_back());
        step.and_then(|step| Heading::between(step[0], step[1])).unwrap_or(Direction::East.into())
    }

    fn last_tick(&self) -> usize {
        self.record.examined() + self.arrivals[self.arrivals.len() - 1] as usize
    }
}

impl Searches {
    /// There must be a record, and all must be of one maze.
    pub fn new(id: RunId, records: Vec<Record>) -> Self {
        let (maze, moves) = (records[0].maze.clone(), records[0].moves);
        let costs = maze.costs().map_or(&[][..], Grid::values);
        let has = |&ground: &Ground| {
            costs.iter().any(|&cost| cost > Cost::FLOOR && Ground::of(cost) == ground)
        };
        Self {
            id,
            density: maze.density(),
            mud: maze.mud(),
            grounds: Ground::ALL.into_iter().filter(has).collect(),
            runs: records.into_iter().map(SearchRun::new).collect(),
            shortest: maze.shortest_way().map(|way| way.len()),
            cheapest: search::cheapest(&maze, moves),
            tick: 0,
            practice: None,
            program: None,
            maze,
        }
    }

    /// One run, with nothing examined yet.
    pub fn to_practise(id: RunId, maze: &Arc<Maze>, strategy: Strategy, moves: Moves) -> Self {
        let practice = Practice::new(Round::new(maze.clone(), strategy, moves), maze.start());
        Self {
            practice: Some(practice),
            ..Self::new(id, vec![Record::new(maze.clone(), strategy, moves)])
        }
    }

    pub fn moment(&self, board: usize) -> Moment<'_> {
        self.runs[board].record.after(self.tick)
    }

    pub fn most_examined(&self) -> usize {
        self.runs.iter().map(|run| run.record.examined()).max().unwrap_or(0)
    }

    pub fn last_tick(&self) -> usize {
        self.runs.iter().map(SearchRun::last_tick).max().unwrap_or(0)
    }

    pub fn have_ended(&self) -> bool {
        self.runs.iter().all(|run| run.has_ended_by(self.tick))
    }

    /// Whether every mouse has also walked its way.
    pub fn is_over(&self) -> bool {
        self.have_ended() && self.tick >= self.last_tick()
    }

    pub fn go_to(&mut self, tick: usize) {
        self.tick = tick.min(self.last_tick());
    }
}
