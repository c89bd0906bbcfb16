//! Holds Heist's session and its room editor: applies commands to them, sends out the session's
//! events, and saves both. The shelf is the player's collection of rooms that they made or pasted.

use std::time::Duration;

use crate::rules::heist::{Choice, Command, Editor, EditorCommand, Session, SessionEvent};
use crate::saves::SavedHeist;
use crate::window::prelude::*;

const DEMONSTRATION_INTERVAL: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    let interval =
        |session: &HeistSession| session.next_to_demonstrate().and(Some(DEMONSTRATION_INTERVAL));
    add_ticker(app, Screen::Room, interval, || Command::Tick);
    app.add_message::<Command>()
        .add_message::<EditorCommand>()
        .add_message::<SessionEvent>()
        .add_systems(
            Update,
            (apply_edits, apply_commands).chain().in_set(Phase::Rules).in_set(Apply),
        )
        .add_systems(Update, report_on_shelf.in_set(Phase::View));
}

pub fn saving_plugin(app: &mut App) {
    let saved: SavedHeist = saving::load(app.world_mut(), Option::unwrap_or_default);
    let has_news = on_message::<SessionEvent>.or_eager(on_message::<EditorCommand>);
    app.insert_resource(RoomEditor(saved.editor()))
        .insert_resource(HeistSession(saved.into_session()))
        .add_systems(Update, save.in_set(Phase::View).run_if(has_news));
}

/// The systems that apply commands. A system that sends commands runs before this set.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Apply;

#[derive(Resource, Deref, DerefMut)]
pub struct HeistSession(pub Session);

#[derive(Resource, Deref, DerefMut)]
pub struct RoomEditor(pub Editor);

// The rules know nothing of Bevy, so their types are made messages here.
impl Message for Command {}
impl Message for EditorCommand {}
impl Message for SessionEvent {}

/// What the command line asked for.
pub struct RoomOptions {
    pub choice: Choice,
    pub is_demo: bool,
}

pub fn start(world: &mut World, RoomOptions { choice, is_demo }: RoomOptions) -> Screen {
    let open = match choice {
        Choice::Known(id) => Command::Open(id),
        Choice::Own(rooms) => Command::OpenOwn(rooms),
    };
    let commands = [open].into_iter().chain(is_demo.then_some(Command::Demonstrate));
    world.write_message_batch(commands);
    Screen::Room
}

/// Goes on with the room that was left half played, or else to the map.
pub fn resume(world: &mut World) -> Screen {
    let session = world.resource::<HeistSession>();
    if !session.is_under_way(session.id()) {
        return Screen::RoomMap;
    }
    start(world, RoomOptions { choice: Choice::Known(session.id()), is_demo: false })
}

fn save(mut autosave: Autosave<SavedHeist>, session: Res<HeistSession>, editor: Res<RoomEditor>) {
    autosave.save_if_changed(&SavedHeist::of(&session, &editor));
}

fn apply_edits(
    mut edits: MessageReader<EditorCommand>,
    mut editor: ResMut<RoomEditor>,
    mut notices: MessageWriter<Notice>,
) {
    for command in edits.read() {
        let replaced_a_draft = editor.apply(command.clone());
        if replaced_a_draft {
            notices.write(Notice::Info("Your earlier draft is kept: Undo brings it back.".into()));
        }
    }
}

fn apply_commands(
    mut commands: MessageReader<Command>,
    mut session: ResMut<HeistSession>,
    mut records: ResMut<PlayerRecords>,
    mut events: MessageWriter<SessionEvent>,
) {
    for command in commands.read() {
        events.write_batch(session.apply(command.clone(), &mut records, today()));
    }
}

fn report_on_shelf(
    mut events: MessageReader<SessionEvent>,
    mut notices: MessageWriter<Notice>,
    session: Res<HeistSession>,
) {
    let reports = events.read().filter_map(|event| match event {
        SessionEvent::Shelved(id) => {
            Some(format!("\"{}\" is on your shelf.", session.shelf().get(*id)?.name))
        }
        SessionEvent::ShelvedSeveral(count) => Some(format!("{count} rooms are on your shelf.")),
        SessionEvent::Unshelved(name) => {
            Some(format!("\"{name}\" is off the shelf. Put back undoes that, until you quit."))
        }
        _ => None,
    });
    notices.write_batch(reports.map(Notice::Info));
}
