//! Runs the chosen searches to their end, in the background if the maze is large, and then plays
//! them back.

use super::run::Searches;
use crate::rules::{
    mouse_maze::{RunId, Setup},
    source::MazeSource,
};
use crate::window::{board, games::mouse_maze::prelude::*};

/// At a delay of 0, the searches advance this far in each fixed update.
const MAX_TICKS_PER_UPDATE: usize = 2000;
/// A tick past the end of any search.
const END: usize = usize::MAX;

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

/// Starts building new searches when the session's run or maze has changed.
fn follow_session(
    mut builder: ResMut<Builder>,
    session: Res<MazeSession>,
    searches: Option<ResMut<Searches>>,
) {
    let id = session.run();
    let requested = (id, session.source.clone());
    if builder.requested.as_ref() == Some(&requested) {
        return;
    }
    let before = builder.requested.replace(requested);
    let is_rerun =
        before.is_some_and(|(run, source)| run.setup == id.setup && source == session.source);
    // Running again needs no new search, except in practice or for a user's program.
    if is_rerun
        && session.show == Show::Searches
        && builder.job.is_idle()
        && let Some(mut searches) = searches
    {
        searches.id = id;
        searches.go_to(0);
    } else {
        let setup = Setup::clone(&session);
        let cells = setup.source.size().cell_count() * setup.strategies().len();
        builder.job = Job::inline_if_small(cells, move || Searches::new(id, &setup));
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
        searches.go_to(if old.have_ended() { END } else { old.tick });
    }
    commands.insert_resource(searches);
}

/// Jumps to the playback's target, and reports the position. Any tick is reached at once.
fn seek(
    mut searches: If<ResMut<Searches>>,
    mut playback: ResMut<Playback>,
    session: Res<MazeSession>,
) {
    if searches.id != session.run() || searches.awaits_program() {
        return;
    }
    match playback.target {
        // In practice only the player's picks move the search on.
        _ if searches.practice.is_some() => {}
        Some(SeekTarget::Tick(tick)) => searches.go_to(tick as usize),
        Some(SeekTarget::End) => searches.go_to(END),
        None => {}
    }
    let (tick, last) = (searches.tick as u64, searches.last_tick() as u64);
    let position = Position { tick, first: 0, last, has_ended: searches.is_over() };
    if playback.target.is_some() || playback.position != position {
        *playback = Playback { position, target: None, ..*playback };
    }
}

fn may_run(
    playback: Res<Playback>,
    session: Res<MazeSession>,
    searches: Option<Res<Searches>>,
) -> bool {
    let is_ready =
        |searches: Res<Searches>| searches.id == session.run() && !searches.awaits_program();
    playback.is_playing() && !session.is_practice() && searches.is_some_and(is_ready)
}

fn advance_searches(
    mut searches: ResMut<Searches>,
    mut clock: StepClock,
    session: Res<MazeSession>,
) {
    let delay = session.delay.duration();
    clock.tick(delay);
    let due = (0..MAX_TICKS_PER_UPDATE).take_while(|_| clock.take_step(delay)).count();
    if due > 0 {
        searches.advance(due);
    }
}
