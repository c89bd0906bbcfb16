//! Holds Blackout's session: applies commands to it, sends out its events, and saves it.

use std::time::Duration;

use crate::rules::blackout::{BlackoutId, Command, Prepared, Session, SessionEvent};
use crate::saves::SavedBlackout;
use crate::window::prelude::*;

const BOT_INTERVAL: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    add_ticker(app, Screen::Blackout, tick_interval, || Command::Tick);
    let systems = (finish_preparing, apply_commands, handle_requests).chain();
    app.add_message::<Command>()
        .add_message::<SessionEvent>()
        .init_resource::<Preparation>()
        .add_systems(
            Update,
            systems.in_set(Phase::Rules).run_if(resource_exists::<BlackoutSession>),
        );
}

pub fn saving_plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), load.run_if(not(resource_exists::<BlackoutSession>)))
        .add_systems(Update, save.in_set(Phase::View).run_if(on_message::<SessionEvent>));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct BlackoutSession(pub Session);

// The rules know nothing of Bevy, so their types are made messages here.
impl Message for Command {}
impl Message for SessionEvent {}

/// The background job in which the bot plays a new game, to check that it can be won fairly.
#[derive(Resource, Default)]
struct Preparation(Job<Option<Prepared>>);

/// A game that the command line asked for.
pub struct BlackoutOptions {
    pub id: BlackoutId,
    pub is_demo: bool,
}

pub fn start(world: &mut World, BlackoutOptions { id, is_demo }: BlackoutOptions) -> Screen {
    load(world);
    world.write_message(if is_demo { Command::Demonstrate(id) } else { Command::Begin(id) });
    Screen::Blackout
}

/// Loads the save, and returns Blackout's screen if the save holds an unfinished game.
pub fn resume(world: &mut World) -> Option<Screen> {
    load(world);
    world.resource::<BlackoutSession>().unfinished().and(Some(Screen::Blackout))
}

pub fn load(world: &mut World) {
    let SavedBlackout { choices, attempt } = saving::load(world, Option::unwrap_or_default);
    world.insert_resource(BlackoutSession(Session::new(attempt, choices)));
}

fn save(mut autosave: Autosave<SavedBlackout>, session: Res<BlackoutSession>) {
    let attempt = session.players_attempt().cloned();
    autosave.save_if_changed(&SavedBlackout { choices: session.choices(), attempt });
}

pub fn apply_commands(
    mut commands: MessageReader<Command>,
    mut session: ResMut<BlackoutSession>,
    mut records: ResMut<PlayerRecords>,
    mut events: MessageWriter<SessionEvent>,
) {
    for &command in commands.read() {
        events.write_batch(session.apply(command, &mut records));
    }
}

/// Does what the session cannot: work on another thread, and a change of screen.
fn handle_requests(
    mut events: MessageReader<SessionEvent>,
    mut preparation: ResMut<Preparation>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    for &event in events.read() {
        match event {
            SessionEvent::NeedsPreparing(request) => {
                preparation.0 = Job::on_own_thread(move || request.prepare());
                wake.poll();
            }
            SessionEvent::Started => preparation.0 = Job::Idle,
            SessionEvent::NoFairPlan => {
                let warning = "No fair heist was found with those settings.";
                notices.write(Notice::Warning(warning.to_owned()));
                next.set(Screen::Levels);
            }
            SessionEvent::NoNextGame => next.set(Screen::Levels),
            SessionEvent::Played(_) | SessionEvent::Changed => {}
        }
    }
}

fn finish_preparing(
    mut preparation: ResMut<Preparation>,
    mut session: ResMut<BlackoutSession>,
    mut events: MessageWriter<SessionEvent>,
    mut wake: ResMut<Wake>,
) {
    if let Some(prepared) = preparation.0.take(&mut wake) {
        events.write_batch(session.finish_preparing(prepared));
    }
}

fn tick_interval(session: &BlackoutSession) -> Option<Duration> {
    let delay = session.choices().delay.duration();
    session.is_ticking().then_some(if session.is_bot_playing() { BOT_INTERVAL } else { delay })
}
