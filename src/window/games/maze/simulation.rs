//! Builds the maze and the race that the config asks for, off the frame when they are large.

use std::sync::Arc;

use bevy::prelude::*;

use super::{MazeSet, program::ProgramRun, state::MazeConfig};
use crate::{
    programs::{Limits, Program},
    rules::{
        grid::{Area, Direction, Grid},
        maze::{Density, Maze, MazeSource},
        mouse::{BrainKind, Entrant, Race, Standing, Timeline},
    },
    window::platform::{job::Job, wake::Wake},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SimulationBuilder>().add_message::<MazeChanged>().add_systems(
        Update,
        (request_simulation, install_simulation, analyse_maze).chain().in_set(MazeSet::Build),
    );
}

#[derive(Message, Debug, Clone, Copy)]
pub enum MazeChanged {
    /// A new race has taken the place of the last, in this maze or another.
    NewRace,
    /// The maze has been drawn on. Any walls that changed are within this area.
    Edited(Option<Area>),
}

/// A maze and the race in it. It is replaced whole, so that nothing of an old race survives.
#[derive(Resource)]
pub struct Simulation {
    pub maze: Arc<Maze>,
    pub timeline: Timeline,
    pub program: Option<ProgramRun>,
    /// Missing for a moment after a large maze changes.
    pub analysis: Option<Analysis>,
    /// Where the race is being taken as fast as possible.
    pub seek_target: Option<SeekTarget>,
    /// The steps of each earlier run of a learning mouse in this maze.
    pub earlier_runs: Vec<u64>,
    /// An edit has ended this race, and a clean one is being built.
    pub is_outdated: bool,
    request: BuildRequest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeekTarget {
    Tick(u64),
    End,
}

/// The truth about a maze, which no mouse is told.
pub struct Analysis {
    pub shortest_way: Option<Vec<Direction>>,
    /// The cells of that way, or if there is none, all that can be reached.
    pub highlight: Grid<bool>,
    /// Measured only for a race.
    pub steps_to_cheese: Option<Grid<u32>>,
    pub density: Density,
}

/// The part of the config that a simulation is built from.
#[derive(Clone)]
struct BuildRequest {
    source: MazeSource,
    brains: Vec<BrainKind>,
    with_player: bool,
    program: Option<(Program, Limits)>,
}

impl BuildRequest {
    fn of(config: &MazeConfig) -> Self {
        let program =
            config.running_program().map(|program| (program.clone(), config.program.limits));
        Self {
            source: config.source(),
            brains: if program.is_some() { config.racing_brains() } else { &config.brains }
                .to_vec(),
            with_player: config.with_player,
            program,
        }
    }

    fn matches(&self, other: &Self) -> bool {
        self.source.is_same_maze(&other.source)
            && self.brains == other.brains
            && self.with_player == other.with_player
            && self.program == other.program
    }
}

#[derive(Resource, Default)]
pub struct SimulationBuilder {
    /// What was last asked for, whether or not it is built yet.
    requested: Option<BuildRequest>,
    building: Job<Simulation>,
    analysing: Job<Analysis>,
}

impl SimulationBuilder {
    /// Has the race start again, though the config is as it was.
    pub fn run_again(&mut self) {
        self.requested = None;
    }

    /// Shows the edited maze at once, whether the race carries on or a new one has to be built.
    pub fn edit_maze(&mut self, simulation: &mut Simulation, maze: Arc<Maze>) {
        simulation.is_outdated |= !simulation.race().survives_edit(&simulation.maze, &maze);
        simulation.request.source.drawing = Some(maze.clone());
        simulation.maze = maze;
        simulation.analysis = None;
        simulation.seek_target = None;
        *self = Self::default();
        if !simulation.is_outdated {
            simulation.timeline.walls_changed();
            self.requested = Some(simulation.request.clone());
        }
    }

    pub fn is_building(&self) -> bool {
        !self.building.is_idle()
    }
}

impl Simulation {
    /// Whether this is what `config` asks for, and not about to be replaced.
    pub fn matches(&self, config: &MazeConfig) -> bool {
        self.request.matches(&BuildRequest::of(config))
    }

    pub fn race(&self) -> &Race {
        self.timeline.race()
    }

    /// The tick that the race is at, or is being taken to.
    pub fn tick_in_hand(&self) -> u64 {
        match self.seek_target {
            Some(SeekTarget::Tick(tick)) => tick,
            Some(SeekTarget::End) | None => self.race().tick(),
        }
    }

    pub fn steps_to_cheese(&self) -> Option<&Grid<u32>> {
        self.analysis.as_ref()?.steps_to_cheese.as_ref()
    }

    pub fn standings(&self) -> Vec<(Entrant<'_>, Standing)> {
        self.race().standings(|cell| self.steps_to_cheese().map_or(0, |steps| steps[cell]))
    }
}

fn request_simulation(
    mut builder: ResMut<SimulationBuilder>,
    config: Res<MazeConfig>,
    current: Option<Res<Simulation>>,
) {
    let request = BuildRequest::of(&config);
    if !builder.requested.as_ref().is_some_and(|requested| requested.matches(&request)) {
        builder.building = build(request.clone(), current.as_deref(), config.keeps_learning);
        builder.requested = Some(request);
    }
}

fn install_simulation(
    mut commands: Commands,
    mut builder: ResMut<SimulationBuilder>,
    mut changes: MessageWriter<MazeChanged>,
    mut wake: ResMut<Wake>,
) {
    if let Some(simulation) = builder.building.take(&mut wake) {
        builder.analysing = Job::Idle;
        commands.insert_resource(simulation);
        changes.write(MazeChanged::NewRace);
    }
}

fn build(request: BuildRequest, old: Option<&Simulation>, keeps_learning: bool) -> Job<Simulation> {
    let ready_maze = match old {
        Some(old) if old.request.source.is_same_maze(&request.source) => Some(old.maze.clone()),
        _ => request.source.drawing.clone(),
    };
    let is_learning = keeps_learning && request.brains.iter().any(|brain| brain.learns());
    let (last_race, earlier_runs) = match old {
        Some(old) if is_learning && !old.is_outdated && old.request.matches(&request) => {
            let mut mice = old.race().mice().iter();
            let finished = mice.find(|run| run.kind().learns() && run.outcome().is_some());
            let runs = old.earlier_runs.iter().copied().chain(finished.map(|run| run.steps()));
            (Some(old.race().clone()), runs.collect())
        }
        _ => (None, Vec::new()),
    };

    let recipe = request.source.recipe;
    let size = ready_maze.as_ref().map_or(recipe.size.get(), |maze| maze.size());
    Job::inline_if_small(size.cell_count(), move || {
        let maze = ready_maze.unwrap_or_else(|| Arc::new(recipe.generate()));
        let mut race = match last_race {
            Some(race) => race.again(&maze),
            None => Race::new(&maze, &request.brains, request.with_player, recipe.seed),
        };
        let program = request
            .program
            .clone()
            .map(|(program, limits)| ProgramRun::new(program, limits, maze.clone()));
        if let Some(run) = &program {
            race = race.with_program(&maze, run.host.recording.clone());
        }
        let timeline = Timeline::new(race);
        Simulation {
            maze,
            timeline,
            program,
            analysis: None,
            seek_target: None,
            earlier_runs,
            is_outdated: false,
            request,
        }
    })
}

fn analyse_maze(
    mut simulation: If<ResMut<Simulation>>,
    mut builder: ResMut<SimulationBuilder>,
    mut wake: ResMut<Wake>,
) {
    if simulation.analysis.is_some() || simulation.is_outdated {
        return;
    }
    if builder.analysing.is_idle() {
        let maze = simulation.maze.clone();
        let is_race = simulation.race().entrants().count() > 1;
        builder.analysing =
            Job::inline_if_small(maze.size().cell_count(), move || Analysis::of(&maze, is_race));
    }
    if let Some(analysis) = builder.analysing.take(&mut wake) {
        simulation.analysis = Some(analysis);
    }
}

impl Analysis {
    fn of(maze: &Maze, is_race: bool) -> Self {
        let shortest_way = maze.shortest_way();
        let highlight = match &shortest_way {
            Some(way) => {
                let mut cells = Grid::filled(maze.size(), false);
                maze.start().along(way.iter().copied()).for_each(|cell| cells[cell] = true);
                cells
            }
            None => maze.region(maze.start()),
        };
        let steps_to_cheese = is_race.then(|| maze.distances(maze.goals()));
        Self { shortest_way, highlight, steps_to_cheese, density: maze.density() }
    }
}
