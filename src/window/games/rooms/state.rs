//! Commands go to the rules' session, and its events go out to the rest.

use std::time::Duration;

use crate::rules::rooms::{Advice, Command, Room, RoomId, Session, SessionEvent};
use crate::store::saves::SavedRooms;
use crate::window::prelude::*;

const DEMONSTRATION_INTERVAL: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    let interval =
        |session: &RoomSession| session.next_to_demonstrate().and(Some(DEMONSTRATION_INTERVAL));
    add_ticker(app, Screen::Room, interval, || RoomCommand(Command::Tick));
    let systems = (collect_answers, apply_commands, start_solving);
    app.add_message::<RoomCommand>()
        .add_message::<RoomEvent>()
        .init_resource::<Solver>()
        .add_systems(
            Update,
            systems.chain().in_set(Phase::Rules).run_if(resource_exists::<RoomSession>),
        );
}

pub fn saving_plugin(app: &mut App) {
    let load_once = || load.run_if(not(resource_exists::<RoomSession>));
    // A room can be dropped on the dark heists too.
    app.add_systems(OnEnter(Screen::RoomMap), load_once().in_set(Load))
        .add_systems(Update, load_once().before(Phase::Rules).run_if(on_message::<FileDragAndDrop>))
        .add_systems(Update, save.in_set(Phase::View).run_if(on_message::<RoomEvent>));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Load;

#[derive(Resource, Deref, DerefMut)]
pub struct RoomSession(pub Session);

#[derive(Message)]
pub struct RoomCommand(pub Command);

#[derive(Message)]
pub struct RoomEvent(pub SessionEvent);

/// The solving that is going on off the frame. Each job ends in the command that answers it.
#[derive(Resource, Default)]
pub struct Solver {
    par: Job<Command>,
    hint: Job<Command>,
}

/// Whether the board must be drawn again.
pub fn has_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(on_message::<RoomEvent>.or_eager(state_changed::<Screen>))
}

/// A room that the command line asked for.
pub struct RoomOptions {
    pub id: RoomId,
    pub room: Room,
    pub is_demo: bool,
}

pub fn start(world: &mut World, RoomOptions { id, room, is_demo }: RoomOptions) -> Screen {
    load(world);
    let open = if id == RoomId::Own { Command::OpenOwn(room) } else { Command::Open(id) };
    let commands = [open].into_iter().chain(is_demo.then_some(Command::Demonstrate));
    world.write_message_batch(commands.map(RoomCommand));
    Screen::Room
}

fn load(world: &mut World) {
    let saved: SavedRooms = saving::load(world, Option::unwrap_or_default);
    world.insert_resource(RoomSession(saved.into_session()));
}

fn save(mut autosave: Autosave<SavedRooms>, session: Res<RoomSession>) {
    autosave.save_if_changed(&SavedRooms::of(&session));
}

pub fn apply_commands(
    mut commands: MessageReader<RoomCommand>,
    mut session: ResMut<RoomSession>,
    mut records: ResMut<PlayerRecords>,
    mut events: MessageWriter<RoomEvent>,
) {
    for RoomCommand(command) in commands.read() {
        events.write_batch(session.apply(command.clone(), &mut records).into_iter().map(RoomEvent));
    }
}

fn start_solving(
    mut events: MessageReader<RoomEvent>,
    mut solver: ResMut<Solver>,
    mut wake: ResMut<Wake>,
) {
    for RoomEvent(event) in events.read() {
        match event.clone() {
            SessionEvent::NeedsSolving(room) => {
                solver.par =
                    Job::on_own_thread(move || Command::Solved(room.clone(), room.solve()));
            }
            SessionEvent::NeedsAdvice(attempt) => {
                solver.hint = Job::on_own_thread(move || Command::Advised(Advice::on(&attempt)));
            }
            _ => continue,
        }
        wake.poll();
    }
}

pub fn collect_answers(
    mut solver: ResMut<Solver>,
    mut commands: MessageWriter<RoomCommand>,
    mut wake: ResMut<Wake>,
) {
    let answers = [solver.par.take(&mut wake), solver.hint.take(&mut wake)];
    commands.write_batch(answers.into_iter().flatten().map(RoomCommand));
}
