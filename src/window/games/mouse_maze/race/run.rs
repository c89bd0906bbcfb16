//! Builds the race that the session asks for, in the background if its maze is large. A lone mouse
//! is a race of one.

use std::sync::Arc;

use crate::rules::{
    maze::Density,
    mouse::{Entrant, Race, Racer, Standing, Timeline},
    mouse_maze::{RunId, Session},
    protocol::Arena,
    source::MazeSource,
};
use crate::window::board;
use crate::window::games::mouse_maze::{prelude::*, process::ProgramRun};

pub fn plugin(app: &mut App) {
    let systems = (follow_session, install_run, analyse_maze).chain();
    app.init_resource::<Builder>()
        .add_message::<MazeChanged>()
        .add_systems(
            OnEnter(Showing::SEARCHES),
            (board::clear.run_if(resource_exists::<RaceRun>), remove_run).chain(),
        )
        .add_systems(Update, systems.in_set(MazeSet::Build).run_if(is_showing(Mode::Mice)));
}

#[derive(Message, Debug, Clone, Copy)]
pub enum MazeChanged {
    /// A new race has taken the place of the last, in this maze or another.
    NewRace,
    /// The maze has been drawn on. Any walls that changed are within this area.
    Edited(Option<Area>),
}

/// A maze and the race in it. It is replaced whole, so that nothing of an old race survives.
/// Among searches there is none, and so the systems that need it do not run.
#[derive(Resource)]
pub struct RaceRun {
    pub id: RunId,
    pub maze: Arc<Maze>,
    pub timeline: Timeline,
    pub program: Option<ProgramRun<Arena>>,
    /// This is `None` for a moment after a large maze changes.
    pub analysis: Option<Analysis>,
    /// The steps of each earlier run of a learning mouse in this maze.
    pub earlier_runs: Vec<u64>,
    /// An edit has ended this race, and a clean one is being built.
    is_outdated: bool,
}

/// What solving the maze shows. No mouse is told any of it.
pub struct Analysis {
    pub shortest_way: Option<Vec<Direction>>,
    /// The cells of that way, or if there is none, all that can be reached.
    pub highlight: Grid<bool>,
    /// Each cell's distance from the cheese, for ranking. It is measured only for several racers.
    pub steps_to_cheese: Option<Grid<u32>>,
    pub density: Density,
    pub blocking_wall: Option<Cell>,
}

#[derive(Resource, Default)]
struct Builder {
    /// What was last asked for, whether or not it is built yet.
    requested: Option<(RunId, MazeSource)>,
    building: Job<RaceRun>,
    analysing: Job<Analysis>,
}

impl RaceRun {
    /// A race that is not current stands still until the next has been built.
    pub fn is_current(&self, session: &Session) -> bool {
        self.id == session.run() && !self.is_outdated
    }

    pub fn race(&self) -> &Race {
        self.timeline.race()
    }

    pub fn player(&self) -> Option<Entrant<'_>> {
        self.race().entrants().find(|entrant| entrant.racer == Racer::Player)
    }

    pub fn steps_to_cheese(&self) -> Option<&Grid<u32>> {
        self.analysis.as_ref()?.steps_to_cheese.as_ref()
    }

    /// Until the distances are measured, all who are still running tie.
    pub fn standings(&self) -> Vec<(Entrant<'_>, Standing)> {
        self.race().standings(|cell| self.steps_to_cheese().map_or(0, |steps| steps[cell]))
    }

    /// Shows the edited maze at once, whether the race carries on or a new one has to be built.
    fn edit_maze(&mut self, maze: Arc<Maze>) {
        self.is_outdated |= !self.race().survives_edit(&self.maze, &maze);
        self.maze = maze;
        self.analysis = None;
        if !self.is_outdated {
            self.timeline.walls_changed();
        }
    }
}

fn remove_run(mut commands: Commands) {
    commands.remove_resource::<RaceRun>();
    commands.insert_resource(Builder::default());
    commands.insert_resource(Occupied::default());
}

/// Applies an edit to the race on show, and starts building a new race if that one cannot go on.
fn follow_session(
    mut builder: ResMut<Builder>,
    session: Res<MazeSession>,
    mut run: Option<ResMut<RaceRun>>,
    mut changes: MessageWriter<MazeChanged>,
) {
    let requested = Some((session.run(), session.source.clone()));
    if builder.requested == requested {
        return;
    }
    *builder = Builder { requested, ..default() };
    if let Some(run) = run.as_mut().filter(|run| run.id == session.run()) {
        let edited = session.source.maze();
        changes.write(MazeChanged::Edited(edited.rows_differing_from(&run.maze)));
        run.edit_maze(edited.clone());
    }
    if !run.as_ref().is_some_and(|run| run.is_current(&session)) {
        builder.building = build(&session, run.as_deref());
    }
}

fn install_run(
    mut commands: Commands,
    mut builder: ResMut<Builder>,
    mut changes: MessageWriter<MazeChanged>,
    mut wake: ResMut<Wake>,
) {
    if let Some(run) = builder.building.take(&mut wake) {
        commands.insert_resource(run);
        changes.write(MazeChanged::NewRace);
    }
}

fn build(session: &Session, old: Option<&RaceRun>) -> Job<RaceRun> {
    let (id, source, lineup) = (session.run(), session.source.clone(), session.lineup.clone());
    let is_learning =
        session.keeps_learning && lineup.racing_brains().iter().any(|brain| brain.learns());
    // When the same setup is run again, a learning mouse keeps what it knew.
    let (last_race, earlier_runs) = match old {
        Some(old) if is_learning && !old.is_outdated && old.id.setup == id.setup => {
            let mut mice = old.race().mice().iter();
            let finished = mice.find(|mouse| mouse.kind().learns() && mouse.outcome().is_some());
            let steps = finished.map(|mouse| mouse.steps());
            (Some(old.race().clone()), old.earlier_runs.iter().copied().chain(steps).collect())
        }
        _ => (None, Vec::new()),
    };
    Job::inline_if_small(source.size().cell_count(), move || {
        let (maze, seed) = (source.maze().clone(), source.recipe().seed);
        let new_race = || Race::new(&maze, lineup.racing_brains(), seed);
        let mut race = match last_race {
            Some(race) => race.again(&maze),
            // A player who cannot arrive would keep the race waiting for ever.
            None if lineup.with_player && maze.shortest_way().is_some() => {
                new_race().with_player(&maze)
            }
            None => new_race(),
        };
        let program =
            lineup.program().map(|typed| ProgramRun::new(typed.clone(), Arena::new(maze.clone())));
        if let Some(program) = &program {
            race = race.with_program(&maze, program.host.recording.clone());
        }
        let timeline = Timeline::new(race);
        RaceRun { id, maze, timeline, program, analysis: None, earlier_runs, is_outdated: false }
    })
}

fn analyse_maze(
    mut run: If<ResMut<RaceRun>>,
    mut builder: ResMut<Builder>,
    session: Res<MazeSession>,
    mut wake: ResMut<Wake>,
) {
    if run.analysis.is_some() || !run.is_current(&session) {
        return;
    }
    if builder.analysing.is_idle() {
        let (maze, is_race) = (run.maze.clone(), session.lineup.is_race());
        builder.analysing =
            Job::inline_if_small(maze.size().cell_count(), move || Analysis::of(&maze, is_race));
    }
    if let Some(analysis) = builder.analysing.take(&mut wake) {
        run.analysis = Some(analysis);
    }
}

impl Analysis {
    pub fn shortest_steps(&self) -> Option<usize> {
        self.shortest_way.as_ref().map(Vec::len)
    }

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
        let blocking_wall = if shortest_way.is_none() { maze.wall_blocking_a_door() } else { None };
        Self { blocking_wall, shortest_way, highlight, steps_to_cheese, density: maze.density() }
    }
}
