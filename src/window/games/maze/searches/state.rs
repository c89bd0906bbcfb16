//! Runs the chosen searches whole, off the frame when the maze is large, and moves through them.

use std::sync::Arc;

use crate::rules::{
    maze::Density,
    mouse_maze::{MazeSource, Mode, RunId},
    search::{Method, Moment, Search},
};
use crate::window::games::maze::{
    playback::{Playback, Position, SeekTarget},
    schedule::{MazeSet, Showing},
    source::Boards,
    state::{MazeSession, is_showing},
};
use crate::window::prelude::*;

/// At a delay of 0, this many cells are examined in each fixed tick.
const MAX_CELLS_PER_TICK: usize = 2000;

pub fn plugin(app: &mut App) {
    let are_running =
        || in_state(Showing::SEARCHES).and_then(in_state(Dialog::None)).and_then(may_run);
    let building = (follow_session, install_searches).chain().run_if(is_showing(Mode::Searches));
    let running = (seek, wake_for_next_step.run_if(are_running())).chain();
    app.init_resource::<Builder>()
        .add_systems(OnEnter(Showing::MICE), remove_searches)
        .add_systems(FixedUpdate, advance_searches.run_if(are_running()))
        .add_systems(Update, (building.in_set(MazeSet::Build), running.in_set(MazeSet::Run)));
}

/// It exists only while searches are on show.
#[derive(Resource)]
pub struct Searches {
    pub id: RunId,
    pub maze: Arc<Maze>,
    pub terrain: Arc<Maze>,
    pub runs: Vec<SearchRun>,
    pub density: Density,
    /// The length of a shortest way.
    pub shortest: Option<usize>,
    /// In each tick every search examines a cell, or once it has ended, its mouse takes a step.
    pub tick: usize,
}

pub struct SearchRun {
    pub search: Search,
    /// The way that it found, from the start to the cheese. With no way, only the start.
    pub way: Vec<Cell>,
    pub is_on_way: Grid<bool>,
}

impl SearchRun {
    fn new(maze: &Maze, method: Method) -> Self {
        let search = Search::new(maze, method);
        let steps = search.way().unwrap_or_default().iter().copied();
        let way: Vec<_> = [maze.start()].into_iter().chain(maze.start().along(steps)).collect();
        let mut is_on_way = Grid::filled(maze.size(), false);
        way.iter().for_each(|&cell| is_on_way[cell] = true);
        Self { search, way, is_on_way }
    }

    /// How far along its way the mouse is.
    pub fn steps_at(&self, tick: usize) -> usize {
        tick.saturating_sub(self.search.examined()).min(self.way.len() - 1)
    }

    /// The step that leaves the way's cell at `index`, or else the last.
    pub fn heading(&self, index: usize) -> Direction {
        let way = self.search.way().unwrap_or_default();
        way.get(index).or(way.last()).copied().unwrap_or(Direction::East)
    }
}

impl Searches {
    fn new(id: RunId, maze: Arc<Maze>, methods: &[Method]) -> Self {
        Self {
            id,
            density: maze.density(),
            terrain: Arc::new(Boards::new(methods.len(), maze.size()).terrain(&maze)),
            runs: methods.iter().map(|&method| SearchRun::new(&maze, method)).collect(),
            shortest: maze.shortest_way().map(|way| way.len()),
            tick: 0,
            maze,
        }
    }

    pub fn moment(&self, board: usize) -> Moment<'_> {
        self.runs[board].search.after(self.tick)
    }

    pub fn most_examined(&self) -> usize {
        self.runs.iter().map(|run| run.search.examined()).max().unwrap_or(0)
    }

    pub fn last_tick(&self) -> usize {
        self.runs.iter().map(|run| run.search.examined() + run.way.len() - 1).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.tick >= self.last_tick()
    }

    fn go_to(&mut self, tick: usize) {
        self.tick = tick.min(self.last_tick());
    }
}

#[derive(Resource, Default)]
struct Builder {
    /// What was last asked for, whether or not it is built yet.
    requested: Option<(RunId, MazeSource)>,
    job: Job<Searches>,
}

fn remove_searches(mut commands: Commands) {
    commands.remove_resource::<Searches>();
    commands.insert_resource(Builder::default());
    commands.insert_resource(Boards::default());
}

fn follow_session(
    mut builder: ResMut<Builder>,
    session: Res<MazeSession>,
    searches: Option<ResMut<Searches>>,
) {
    let (id, source) = (session.run(), session.source.clone());
    match (builder.requested.replace((id, source.clone())), searches) {
        (Some(before), _) if before == (id, source.clone()) => {}
        // Running again needs no new search.
        (Some((before, same)), Some(mut searches))
            if before.setup == id.setup && same == source && builder.job.is_idle() =>
        {
            searches.id = id;
            searches.go_to(0);
        }
        _ => {
            let (cells, methods) = (source.size().cell_count(), session.methods().to_vec());
            builder.job = Job::inline_if_small(cells, move || {
                Searches::new(id, source.maze().clone(), &methods)
            });
        }
    }
}

fn install_searches(
    mut commands: Commands,
    mut builder: ResMut<Builder>,
    mut wake: ResMut<Wake>,
    old: Option<Res<Searches>>,
) {
    let Some(mut searches) = builder.job.take(&mut wake) else { return };
    // An edit shows its result at once, or carries on from where the searches were.
    if let Some(old) = old.filter(|old| old.id == searches.id) {
        searches.go_to(if old.tick >= old.most_examined() { usize::MAX } else { old.tick });
    }
    commands.insert_resource(Boards::new(searches.runs.len(), searches.maze.size()));
    commands.insert_resource(searches);
}

/// A search is recorded whole, so any tick of it is reached at once.
fn seek(
    mut searches: If<ResMut<Searches>>,
    mut playback: ResMut<Playback>,
    session: Res<MazeSession>,
) {
    if searches.id != session.run() {
        return;
    }
    let (first, last) = (0, searches.last_tick() as u64);
    match playback.target {
        Some(SeekTarget::Tick(tick)) => searches.go_to(tick as usize),
        Some(SeekTarget::End) => searches.go_to(usize::MAX),
        None => {}
    }
    let position =
        Position { tick: searches.tick as u64, first, last, has_ended: searches.is_over() };
    if playback.target.is_some() || playback.position != position {
        *playback = Playback { position, target: None, ..*playback };
    }
}

fn may_run(
    playback: Res<Playback>,
    session: Res<MazeSession>,
    searches: Option<Res<Searches>>,
) -> bool {
    playback.is_playing() && searches.is_some_and(|searches| searches.id == session.run())
}

fn advance_searches(
    mut searches: ResMut<Searches>,
    mut clock: StepClock,
    session: Res<MazeSession>,
) {
    let delay = session.delay.duration();
    clock.tick(delay);
    let due = (0..MAX_CELLS_PER_TICK).take_while(|_| clock.take_step(delay)).count();
    if due > 0 {
        let tick = searches.tick + due;
        searches.go_to(tick);
    }
}

fn wake_for_next_step(mut clock: StepClock, session: Res<MazeSession>) {
    clock.wake_for_next_step(session.delay.duration());
}
