//! Commands go to the rules' session, and its events go out to the rest.

use std::time::Duration;

use crate::rules::hunt::{self, Command, Hunt, HuntAttempt, Review, Session, Solver};
use crate::window::prelude::*;

const PERFECT_PLAY_INTERVAL: Duration = Duration::from_millis(550);

pub fn plugin(app: &mut App) {
    let interval = |session: &HuntSession| {
        session.review().is_some_and(Review::is_ticking).then_some(PERFECT_PLAY_INTERVAL)
    };
    add_ticker(app, Screen::Hunt, interval, || HuntCommand(Command::Tick));
    app.add_message::<HuntCommand>().add_message::<HuntEvent>().add_systems(
        Update,
        (apply_commands, solve_board).chain().in_set(Phase::Rules).run_if(in_state(Screen::Hunt)),
    );
}

pub fn saving_plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Hunt), load.run_if(not(resource_exists::<HuntSession>)))
        .add_systems(Update, save.in_set(Phase::View).run_if(on_message::<HuntEvent>));
}

#[derive(Resource, Deref, DerefMut)]
pub struct HuntSession(pub Session);

#[derive(Message)]
pub struct HuntCommand(pub Command);

#[derive(Message)]
pub struct HuntEvent(pub hunt::Event);

/// Whether the board must be drawn again.
pub fn has_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(on_message::<HuntEvent>.or_eager(state_changed::<Screen>))
}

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
    mut commands: MessageReader<HuntCommand>,
    mut session: ResMut<HuntSession>,
    mut records: ResMut<PlayerRecords>,
    mut events: MessageWriter<HuntEvent>,
) {
    for &HuntCommand(command) in commands.read() {
        events.write_batch(session.apply(command, &mut records).into_iter().map(HuntEvent));
    }
}

fn solve_board(
    mut session: ResMut<HuntSession>,
    mut solving: Local<Job<Solver>>,
    mut events: MessageWriter<HuntEvent>,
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
        events.write_batch(session.set_solver(solver).into_iter().map(HuntEvent));
        // If the board has changed meanwhile, the next frame starts again.
        wake.now();
    }
}
