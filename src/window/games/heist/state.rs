//! Commands go to the rules' session, and its events go out to the rest.

use std::time::Duration;

use crate::rules::heist::{Command, HeistId, Prepared, Session, SessionEvent};
use crate::store::saves::SavedHeist;
use crate::window::prelude::*;

const BOT_INTERVAL: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    add_ticker(app, Screen::Heist, tick_interval, || HeistCommand(Command::Tick));
    let systems = (finish_preparing, apply_commands, handle_requests).chain();
    app.add_message::<HeistCommand>()
        .add_message::<HeistEvent>()
        .init_resource::<Preparation>()
        .add_systems(Update, systems.in_set(Phase::Rules).run_if(resource_exists::<HeistSession>));
}

pub fn saving_plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), load.run_if(not(resource_exists::<HeistSession>)))
        .add_systems(Update, save.in_set(Phase::View).run_if(on_message::<HeistEvent>));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct HeistSession(pub Session);

#[derive(Message)]
pub struct HeistCommand(pub Command);

#[derive(Message)]
pub struct HeistEvent(pub SessionEvent);

/// The heist that the bot is trying out, off the frame.
#[derive(Resource, Default)]
struct Preparation(Job<Option<Prepared>>);

/// Whether the board must be drawn again.
pub fn has_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(on_message::<HeistEvent>.or_eager(state_changed::<Screen>))
}

/// A heist that the command line asked for.
pub struct HeistOptions {
    pub id: HeistId,
    pub is_demo: bool,
}

pub fn start(world: &mut World, HeistOptions { id, is_demo }: HeistOptions) -> Screen {
    load(world);
    let command = if is_demo { Command::Demonstrate(id) } else { Command::Begin(id) };
    world.write_message(HeistCommand(command));
    Screen::Heist
}

/// `None` if no heist is unfinished.
pub fn resume(world: &mut World) -> Option<Screen> {
    load(world);
    world.resource::<HeistSession>().unfinished().and(Some(Screen::Heist))
}

pub fn load(world: &mut World) {
    let SavedHeist { choices, attempt } = saving::load(world, Option::unwrap_or_default);
    world.insert_resource(HeistSession(Session::new(attempt, choices)));
}

fn save(mut autosave: Autosave<SavedHeist>, session: Res<HeistSession>) {
    let attempt = session.players_attempt().cloned();
    autosave.save_if_changed(&SavedHeist { choices: session.choices(), attempt });
}

pub fn apply_commands(
    mut commands: MessageReader<HeistCommand>,
    mut session: ResMut<HeistSession>,
    mut records: ResMut<PlayerRecords>,
    mut events: MessageWriter<HeistEvent>,
) {
    for &HeistCommand(command) in commands.read() {
        events.write_batch(session.apply(command, &mut records).into_iter().map(HeistEvent));
    }
}

/// Does what the session cannot: work off the frame, and a change of screen.
fn handle_requests(
    mut events: MessageReader<HeistEvent>,
    mut preparation: ResMut<Preparation>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    for &HeistEvent(event) in events.read() {
        match event {
            SessionEvent::NeedsPreparing(request) => {
                preparation.0 = Job::on_own_thread(move || request.prepare());
                wake.poll();
            }
            SessionEvent::Started => preparation.0 = Job::Idle,
            SessionEvent::NoFairHeist => {
                let warning = "No fair heist was found with those settings.";
                notices.write(Notice::Warning(warning.to_owned()));
                next.set(Screen::Levels);
            }
            SessionEvent::Exhausted => next.set(Screen::Levels),
            SessionEvent::Played(_) | SessionEvent::Changed => {}
        }
    }
}

fn finish_preparing(
    mut preparation: ResMut<Preparation>,
    mut session: ResMut<HeistSession>,
    mut events: MessageWriter<HeistEvent>,
    mut wake: ResMut<Wake>,
) {
    if let Some(prepared) = preparation.0.take(&mut wake) {
        events.write_batch(session.finish_preparing(prepared).into_iter().map(HeistEvent));
    }
}

fn tick_interval(session: &HeistSession) -> Option<Duration> {
    let delay = session.choices().delay.duration();
    session.is_ticking().then_some(if session.is_bot_playing() { BOT_INTERVAL } else { delay })
}
