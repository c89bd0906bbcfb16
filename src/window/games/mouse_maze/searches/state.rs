//! Runs the chosen searches whole, off the frame when the maze is large, and moves through them.

use super::{run::Searches, searcher::SearchProgram};
use crate::rules::{
    mouse_maze::{MazeSource, Mode, RunId},
    protocol::SearchTask,
    search::Record,
};
use crate::window::games::mouse_maze::{
    playback::{Playback, Position, SeekTarget},
    schedule::{MazeSet, Showing},
    source::Boards,
    state::{MazeSession, is_showing},
};
use crate::window::{board, prelude::*};

/// At a delay of 0, this many cells are examined in each fixed tick.
const MAX_CELLS_PER_TICK: usize = 2000;

pub fn plugin(app: &mut App) {
    let are_running =
        || in_state(Showing::SEARCHES).and_then(in_state(Dialog::None)).and_then(may_run);
    let building = (follow_session, install_searches).chain().run_if(is_showing(Mode::Searches));
    let running = (seek, wake_for_next_step.run_if(are_running())).chain();
    app.init_resource::<Builder>()
        .add_systems(
            OnEnter(Showing::MICE),
            (board::clear.run_if(resource_exists::<Searches>), remove_searches).chain(),
        )
        .add_systems(FixedUpdate, advance_searches.run_if(are_running()))
        .add_systems(Update, (building.in_set(MazeSet::Build), running.in_set(MazeSet::Run)));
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
        // Running again needs no new search, unless it is a person's or a program's.
        (Some((before, same)), Some(mut searches))
            if before.setup == id.setup
                && same == source
                && builder.job.is_idle()
                && session.takes_more_boards() =>
        {
            searches.id = id;
            searches.go_to(0);
        }
        _ => {
            let (methods, moves) = (session.methods().to_vec(), session.moves);
            let (practice, typed) = (session.practice, session.program().cloned());
            let cells = source.size().cell_count() * methods.len();
            builder.job = Job::inline_if_small(cells, move || {
                if let Some(strategy) = practice {
                    return Searches::to_practise(id, source.maze(), strategy, moves);
                }
                let record = |&method| Record::of_search(source.maze(), method, moves).0;
                let mut records: Vec<_> = methods.iter().map(record).collect();
                let program = typed.map(|typed| {
                    let (maze, strategy) = (source.maze().clone(), methods[0]);
                    records.push(Record::new(maze.clone(), strategy, moves));
                    SearchProgram::start(
                        typed,
                        SearchTask { maze, strategy: Some(strategy), moves },
                    )
                });
                Searches { program, ..Searches::new(id, records) }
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
        searches.go_to(if old.have_ended() { usize::MAX } else { old.tick });
    }
    commands.insert_resource(searches);
}

/// A search is recorded whole, so any tick of it is reached at once.
fn seek(
    mut searches: If<ResMut<Searches>>,
    mut playback: ResMut<Playback>,
    session: Res<MazeSession>,
) {
    if searches.id != session.run() || searches.awaits_program() {
        return;
    }
    let (first, last) = (0, searches.last_tick() as u64);
    match playback.target.filter(|_| searches.practice.is_none()) {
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
    playback.is_playing()
        && session.practice.is_none()
        && searches
            .is_some_and(|searches| searches.id == session.run() && !searches.awaits_program())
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
