//! Runs the chosen searches whole, off the frame when the maze is large, and moves through them.

use std::sync::Arc;

use bevy::prelude::*;

use super::Boards;
use crate::{
    rules::{
        grid::{Cell, Direction, Grid},
        maze::Maze,
        search::{Method, Moment, Search},
    },
    window::{
        games::maze::{
            MazeSet,
            mice::RunCommand,
            simulation::Simulation,
            state::{ConfigCommand, MazeConfig},
        },
        notice::Notice,
        platform::{job::Job, step_clock::StepClock, wake::Wake},
        screen::{Dialog, Screen},
    },
};

/// A search's record takes some 30 bytes a cell.
const MAX_CELLS: usize = 2048 * 2048;
/// At a delay of 0, this many cells are examined in each fixed tick.
const MAX_CELLS_PER_TICK: usize = 2000;

pub fn plugin(app: &mut App) {
    let are_running = || in_state(Screen::Maze).and_then(in_state(Dialog::None)).and_then(may_run);
    let systems = (
        request_searches,
        install_searches,
        apply_run_commands,
        wake_for_next_step.run_if(are_running()),
    );
    app.init_resource::<SearchBuilder>()
        .add_systems(FixedUpdate, advance_searches.run_if(are_running()))
        .add_systems(Update, systems.chain().in_set(MazeSet::Run));
}

/// It exists only while searches are on show.
#[derive(Resource)]
pub struct Searches {
    pub maze: Arc<Maze>,
    pub terrain: Arc<Maze>,
    pub runs: Vec<SearchRun>,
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
    fn new(maze: Arc<Maze>, methods: &[Method]) -> Self {
        Self {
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
struct SearchBuilder {
    /// What was last asked for, whether or not it is built yet.
    requested: Option<(Arc<Maze>, Vec<Method>)>,
    job: Job<Searches>,
}

fn request_searches(
    mut commands: Commands,
    mut builder: ResMut<SearchBuilder>,
    mut config: ResMut<MazeConfig>,
    mut notices: MessageWriter<Notice>,
    simulation: If<Res<Simulation>>,
) {
    let cells = simulation.maze.size().cell_count();
    if config.is_searching() && cells > MAX_CELLS && simulation.matches(&config) {
        config.methods.clear();
        let advice =
            "Searches are shown in mazes of up to 2048 by 2048. `hot-trail search` takes any.";
        notices.write(Notice::Warning(advice.to_owned()));
    }
    let is_current = |(maze, methods): &(Arc<Maze>, Vec<Method>)| {
        Arc::ptr_eq(maze, &simulation.maze) && *methods == config.methods
    };
    if !config.is_searching() {
        if builder.requested.is_some() {
            *builder = SearchBuilder::default();
            commands.remove_resource::<Searches>();
            commands.insert_resource(Boards::default());
        }
    } else if !builder.requested.as_ref().is_some_and(is_current) && cells <= MAX_CELLS {
        let (maze, methods) = (simulation.maze.clone(), config.methods.clone());
        builder.requested = Some((maze.clone(), methods.clone()));
        builder.job = Job::inline_if_small(cells, move || Searches::new(maze, &methods));
    }
}

fn install_searches(
    mut commands: Commands,
    mut builder: ResMut<SearchBuilder>,
    mut wake: ResMut<Wake>,
    old: Option<Res<Searches>>,
    config: Res<MazeConfig>,
) {
    let Some(mut searches) = builder.job.take(&mut wake) else { return };
    // An edit shows its result at once, or carries on from where the searches were.
    if let Some(old) = old.filter(|_| config.is_editing) {
        searches.go_to(if old.tick >= old.most_examined() { usize::MAX } else { old.tick });
    }
    commands.insert_resource(Boards::new(searches.runs.len(), searches.maze.size()));
    commands.insert_resource(searches);
}

fn apply_run_commands(
    mut commands: MessageReader<RunCommand>,
    mut config_commands: MessageReader<ConfigCommand>,
    searches: Option<ResMut<Searches>>,
    mut config: ResMut<MazeConfig>,
) {
    let runs_again =
        config_commands.read().filter(|command| matches!(command, ConfigCommand::RunAgain)).count()
            > 0;
    let Some(mut searches) = searches else { return commands.clear() };
    if runs_again {
        searches.go_to(0);
    }
    for &command in commands.read() {
        let (tick, is_paused) = match command {
            RunCommand::PlayPause if searches.is_over() => (0, false),
            RunCommand::PlayPause => (searches.tick, !config.is_paused),
            RunCommand::StepBy(steps) => {
                (searches.tick.saturating_add_signed(steps as isize), true)
            }
            RunCommand::GoToTick(tick) => (tick as usize, true),
            RunCommand::SkipToEnd => (usize::MAX, config.is_paused),
            RunCommand::StepPlayer(_) => continue,
        };
        searches.go_to(tick);
        config.is_paused = is_paused;
    }
}

fn may_run(config: Option<Res<MazeConfig>>, searches: Option<Res<Searches>>) -> bool {
    config.zip(searches).is_some_and(|(config, searches)| !config.is_paused && !searches.is_over())
}

fn advance_searches(mut searches: ResMut<Searches>, mut clock: StepClock, config: Res<MazeConfig>) {
    let delay = config.delay.duration();
    clock.tick(delay);
    let due = (0..MAX_CELLS_PER_TICK).take_while(|_| clock.take_step(delay)).count();
    if due > 0 {
        let tick = searches.tick + due;
        searches.go_to(tick);
    }
}

fn wake_for_next_step(mut clock: StepClock, config: Res<MazeConfig>) {
    clock.wake_for_next_step(config.delay.duration());
}
