//! Holds Gold Hunt's session: applies commands to it, sends out its events, and saves it.

use std::time::Duration;

use crate::rules::hunt::{Command, Event, Hunt, HuntAttempt, Review, Session, Solver};
use crate::window::prelude::*;

const PERFECT_PLAY_INTERVAL: Duration = Duration::from_millis(550);

pub fn plugin(app: &mut App) {
    let interval = |session: &HuntSession| {
        session.review().is_some_and(Review::is_ticking).then_some(PERFECT_PLAY_INTERVAL)
    };
    add_ticker(app, Screen::Hunt, interval, || Command::Tick);
    app.add_message::<Command>().add_message::<Event>().add_systems(
        Update,
        (apply_commands, solve_board).chain().in_set(Phase::Rules).run_if(in_state(Screen::Hunt)),
    );
}

pub fn saving_plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Hunt), load.run_if(not(resource_exists::<HuntSession>)))
        .add_systems(Update, save.in_set(Phase::View).run_if(on_message::<Event>));
}

#[derive(Resource, Deref, DerefMut)]
pub struct HuntSession(pub Session);

// The rules know nothing of Bevy, so their types are made messages here.
impl Message for Command {}
impl Message for Event {}

/// Puts a hunt that the command line asked for in place of the saved one.
pub fn start(world: &mut World, hunt: Option<Hunt>) -> Screen {
    if let Some(hunt) = hunt {
        let attempt = saving::load(world, |_| HuntAttempt::new(hunt));
        world.insert_resource(HuntSession(Session::new(attempt)));
    }
    Screen::Hunt
}

fn load(world: &mut World) {
    let attempt = saving::load(world, HuntAttempt::resumed);
    world.insert_resource(HuntSession(Session::new(attempt)));
}

fn save(mut autosave: Autosave<HuntAttempt>, session: Res<HuntSession>) {
    autosave.save_if_changed(session.attempt());
}

pub fn apply_commands(
    mut commands: MessageReader<Command>,
    mut session: ResMut<HuntSession>,
    mut records: ResMut<PlayerRecords>,
    mut events: MessageWriter<Event>,
) {
    for &command in commands.read() {
        events.write_batch(session.apply(command, &mut records));
    }
}

/// Solves the board on another thread. Par, hints and reviews all need the solution.
fn solve_board(
    mut session: ResMut<HuntSession>,
    mut solving: Local<Job<Solver>>,
    mut events: MessageWriter<Event>,
    mut wake: ResMut<Wake>,
) {
    if session.par().is_some() {
        return;
    }
    if solving.is_idle() {
        let board = session.hunt().board();
        *solving = Job::on_own_thread(move || Solver::new(board));
    }
    if let Some(solver) = solving.take(&mut wake) {
        events.write_batch(session.set_solver(solver));
        // If the board has changed meanwhile, the next frame starts again.
        wake.now();
    }
}
