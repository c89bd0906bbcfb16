//! The searches on show, and how far they have been played back. Each is recorded whole. A search's
//! *way* is the path that it found, which a mouse walks once the search has ended.

use std::sync::Arc;

use super::searcher::{Practice, SearchProgram};
use crate::art::tiles::Ground;
use crate::rules::{
    grid::Heading,
    maze::{Cost, Density, Mud},
    mouse_maze::{RunId, Setup, Show},
    protocol::SearchTask,
    search::{self, Distance, Moment, Record, Round},
};
use crate::window::prelude::*;

/// A mouse stays on a cell for as many ticks as it costs, up to this many.
const LONGEST_STAY: u8 = 9;

/// Every board's search. The resource exists only while searches are on show.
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
    pub blocking_wall: Option<Cell>,
    /// In each tick every search examines a cell, or once it has ended, its mouse goes on.
    pub tick: usize,
    /// Present while the player picks the cells. There is then only one run.
    pub practice: Option<Practice>,
    pub program: Option<SearchProgram>,
}

pub struct SearchRun {
    pub record: Record,
    /// The way that it found, from the start to the cheese. With no way, only the start.
    pub way: Vec<Cell>,
    pub cost: Option<Distance>,
    /// This is kept apart from the record, as a program may stop before its search is complete.
    has_ended: bool,
    /// Numbers the cells of the way from 1. Other cells hold 0.
    way_numbers: Grid<u32>,
    /// For each cell of the way, the ticks that the mouse takes to get there.
    arrivals: Vec<u32>,
}

impl SearchRun {
    fn new(record: Record) -> Self {
        let mut run = Self::unfinished(record);
        if run.record.is_over() {
            run.follow_way();
        }
        run
    }

    fn unfinished(record: Record) -> Self {
        let way_numbers = Grid::filled(record.maze.size(), 0);
        let way = vec![record.maze.start()];
        Self { record, way, cost: None, has_ended: false, way_numbers, arrivals: vec![0] }
    }

    /// A program's run, with the way that it gave and that way's cost.
    pub fn ended(record: Record, way: Option<(Vec<Cell>, Distance)>) -> Self {
        let mut run = Self::unfinished(record);
        run.end_with(way);
        run
    }

    /// Ends the run with the way that its record has found.
    pub fn follow_way(&mut self) {
        self.end_with(self.record.way().zip(self.record.cost()));
    }

    fn end_with(&mut self, found: Option<(Vec<Cell>, Distance)>) {
        self.has_ended = true;
        let Some((way, cost)) = found else { return };
        let maze = &self.record.maze;
        let mut arrival = 0;
        self.arrivals = vec![arrival];
        for (number, step) in (1..).zip(way.windows(2)) {
            self.way_numbers[step[0]] = number;
            // A way does not pay for its start, so the mouse leaves it at once.
            let stay = if step[0] == maze.start() { 1 } else { maze.cost_of(step[0]).get() };
            arrival += u32::from(stay.min(LONGEST_STAY));
            self.arrivals.push(arrival);
        }
        self.way = way;
        self.cost = Some(cost);
    }

    pub fn has_ended_by(&self, tick: usize) -> bool {
        self.has_ended && tick >= self.record.examined()
    }

    /// Where `cell` comes in the way. The cheese has no index, as no step leaves it.
    #[inline]
    pub fn index_in_way(&self, cell: Cell) -> Option<usize> {
        (self.way_numbers[cell] as usize).checked_sub(1)
    }

    /// How many steps of its way the mouse has walked by `tick`.
    pub fn steps_at(&self, tick: usize) -> usize {
        let ticks_walking = tick.saturating_sub(self.record.examined());
        self.arrivals.partition_point(|&arrival| arrival as usize <= ticks_walking) - 1
    }

    /// The heading of the way's step at `index`, or else of its last step. With no steps, east.
    pub fn heading(&self, index: usize) -> Heading {
        let step = self.way.windows(2).nth(index).or(self.way.windows(2).next_back());
        step.and_then(|step| Heading::between(step[0], step[1])).unwrap_or(Direction::East.into())
    }

    fn last_tick(&self) -> usize {
        self.record.examined() + self.arrivals[self.arrivals.len() - 1] as usize
    }
}

impl Searches {
    /// Runs our own searches to their end, and starts any program. A large maze takes a while.
    pub fn new(id: RunId, setup: &Setup) -> Self {
        let (maze, moves) = (setup.source.maze().clone(), setup.moves);
        let searched = |&strategy| Record::of_search(&maze, strategy, moves).0;
        let blank = |strategy| Record::new(maze.clone(), strategy, moves);
        let (mut practice, mut program) = (None, None);
        let records = match &setup.show {
            Show::Mice | Show::Searches => setup.strategies().iter().map(searched).collect(),
            &Show::Practice(strategy) => {
                let round = Round::new(maze.clone(), strategy, moves);
                practice = Some(Practice { round, cursor: maze.start(), answer: None });
                vec![blank(strategy)]
            }
            Show::Judging(typed) => {
                let strategy = setup.strategies()[0];
                let ours = searched(&strategy);
                let task = SearchTask { maze: maze.clone(), strategy: Some(strategy), moves };
                program = Some(SearchProgram::start(typed.clone(), task));
                vec![ours, blank(strategy)]
            }
        };
        let costs = maze.costs().map_or(&[][..], Grid::values);
        let is_in_maze = |&ground: &Ground| {
            costs.iter().any(|&cost| cost > Cost::FLOOR && Ground::of(cost) == ground)
        };
        let shortest = maze.shortest_way().map(|way| way.len());
        Self {
            id,
            density: maze.density(),
            mud: maze.mud(),
            grounds: Ground::ALL.into_iter().filter(is_in_maze).collect(),
            runs: records.into_iter().map(SearchRun::new).collect(),
            shortest,
            blocking_wall: if shortest.is_none() { maze.wall_blocking_a_door() } else { None },
            cheapest: search::cheapest(&maze, moves),
            tick: 0,
            practice,
            program,
            maze,
        }
    }

    /// The state of a board's search at the current tick.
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

    /// Whether every search has ended, and every mouse has walked its way.
    pub fn is_over(&self) -> bool {
        self.have_ended() && self.tick >= self.last_tick()
    }

    pub fn go_to(&mut self, tick: usize) {
        self.tick = tick.min(self.last_tick());
    }

    pub fn advance(&mut self, ticks: usize) {
        self.go_to(self.tick + ticks);
    }
}
