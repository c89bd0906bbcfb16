//! Turns keys, buttons and clicks in a Heist room into commands. Pointing at a cell, or stepping
//! with Shift held, previews the move: it shows where the mice would go, and plays nothing.

use super::{
    files,
    state::{Apply, HeistSession},
    teaching,
};
use crate::rules::heist::{
    AfterWin, Command, Draft, EditorCommand, RoomId, RoomNumber, SessionEvent, Turn,
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let before_the_rules =
        (read_input, handle_continue, copy_or_edit, read_pointer).chain().before(Apply);
    let systems = (before_the_rules, end_preview.after(Apply));
    app.init_resource::<Preview>()
        .init_resource::<PointedCell>()
        .add_systems(Update, systems.in_set(Phase::Rules).run_if(in_state(Screen::Room)))
        .add_systems(Update, open_todays_room.in_set(Phase::Rules).before(Apply));
}

/// The turns that are being pointed at. The route is drawn as if they had been played.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Preview(Vec<Turn>);

#[derive(Resource, Default, PartialEq)]
pub struct PointedCell(pub Option<Cell>);

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<Command>,
    mut preview: ResMut<Preview>,
) {
    for event in actions.read() {
        let Action::Room(action) = event.action else { continue };
        let command = match action {
            RoomAction::Walk(direction) => Command::Play(Turn::Step(direction)),
            RoomAction::Wait => Command::Play(Turn::Wait),
            RoomAction::Undo => Command::Undo,
            RoomAction::Redo => Command::Redo,
            RoomAction::Restart => Command::Restart,
            RoomAction::Hint => Command::Hint,
            _ => continue,
        };
        match command {
            // Shift previews a turn, and the same turn again ends the preview.
            Command::Play(turn) if event.with_shift => {
                preview.0 = if preview.0 == [turn] { Vec::new() } else { vec![turn] };
            }
            command => {
                commands.write(command);
            }
        }
    }
}

/// Continue leaves a room that is won, and restarts one that is lost or being demonstrated.
fn handle_continue(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<Command>,
    mut next: ResMut<NextState<Screen>>,
    session: Res<HeistSession>,
    records: Res<PlayerRecords>,
) {
    if !any_action(&mut actions, &[RoomAction::Continue.into()]) {
        return;
    }
    if session.win().is_some() {
        match records.after_win(session.id()) {
            AfterWin::Room(number) => {
                commands.write(Command::Open(RoomId::Campaign(number)));
            }
            AfterWin::Epilogue => next.set(Screen::Epilogue),
            AfterWin::Editor => next.set(Screen::RoomEditor),
            AfterWin::Map => next.set(Screen::RoomMap),
        }
    } else if session.is_demonstrating() || session.shown().ending() == Some(Ending::TooLate) {
        commands.write(Command::Restart);
    } else if teaching::offers_first_room(&session, &records) {
        commands.write(Command::Open(RoomNumber::FIRST.into()));
    }
}

fn open_todays_room(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<Command>,
    mut next: ResMut<NextState<Screen>>,
) {
    let daily_actions = [
        TitleAction::DailyRoom.into(),
        RoomMapAction::Daily.into(),
        RoomAction::Daily.into(),
        EpilogueAction::DailyRoom.into(),
    ];
    if any_action(&mut actions, &daily_actions) {
        commands.write(Command::Open(RoomId::Daily(today())));
        NextState::set_if_neq(&mut next, Screen::Room);
    }
}

/// Copies the room or the day's result, or takes the room to the editor.
fn copy_or_edit(
    mut actions: MessageReader<ActionEvent>,
    mut edits: MessageWriter<EditorCommand>,
    mut copies: MessageWriter<CopyText>,
    mut next: ResMut<NextState<Screen>>,
    session: Res<HeistSession>,
    records: Res<PlayerRecords>,
) {
    for event in actions.read() {
        let Action::Room(action) = event.action else { continue };
        let Some(room) = session.named_room(session.id()) else { continue };
        match action {
            RoomAction::Copy => {
                let result =
                    session.won_day().and_then(|day| records.daily_room_result(day, session.win()));
                copies.write(result.map_or_else(|| files::copy_of(&room), CopyText::result));
            }
            RoomAction::Edit | RoomAction::BackToEditor if session.id() == RoomId::Draft => {
                next.set(Screen::RoomEditor);
            }
            RoomAction::Edit => {
                edits.write(EditorCommand::Open(Draft::of(room)));
                next.set(Screen::RoomEditor);
            }
            _ => {}
        }
    }
}

fn read_pointer(
    mut gestures: MessageReader<Gesture>,
    mut commands: MessageWriter<Command>,
    mut preview: ResMut<Preview>,
    mut pointed: ResMut<PointedCell>,
    session: Res<HeistSession>,
    view: Res<View>,
) {
    for gesture in gestures.read() {
        if let Some(cell) = gesture.click().and_then(|at| view.cell_at(at)) {
            commands.write(Command::WalkTo(cell));
        }
        let Gesture::Hover(at) = gesture else { continue };
        let cell = at.and_then(|at| view.cell_at(at));
        // The preview changes only in a new cell, so a resting pointer does not fight the keys.
        if pointed.set_if_neq(PointedCell(cell)) {
            preview.0 = cell.map(|cell| session.shown().turns_towards(cell)).unwrap_or_default();
        }
    }
}

/// Ends the preview once the game has moved on, or if its first turn cannot be played.
fn end_preview(
    mut events: MessageReader<SessionEvent>,
    mut preview: ResMut<Preview>,
    session: Res<HeistSession>,
) {
    let has_moved = events.read().filter(|event| **event != SessionEvent::Changed).count() > 0;
    let first_turn = preview.first().and_then(|&turn| session.shown().clone().play(turn));
    if has_moved || first_turn.is_none() {
        preview.set_if_neq(Preview::default());
    }
}
