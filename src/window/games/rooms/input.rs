//! Keys, buttons and clicks become commands, and pointing becomes a preview.

use super::state::{RoomCommand, RoomEvent, RoomSession, apply_commands, collect_answers};
use crate::rules::rooms::{AfterWin, Command, Ending, RoomId, SessionEvent, Turn};
use crate::window::games::walking;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let before_the_rules = (read_input, go_on, read_pointer).chain().before(collect_answers);
    let systems = (before_the_rules, end_preview.after(apply_commands));
    app.init_resource::<Preview>()
        .add_systems(Update, systems.in_set(Phase::Rules).run_if(in_state(Screen::Room)));
}

/// The turns that are being pointed at. The route is drawn as if they had been played.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Preview(Vec<Turn>);

pub fn walk(direction: Direction) -> Action {
    RoomAction::Walk(direction).into()
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<RoomCommand>,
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
            RoomAction::Continue | RoomAction::Paste => continue,
        };
        match command {
            Command::Play(turn) if event.with_shift => {
                preview.0 = if preview.0 == [turn] { Vec::new() } else { vec![turn] };
            }
            command => {
                commands.write(RoomCommand(command));
            }
        }
    }
}

/// From a win to the next room, and from a loss or a demonstration to the start of this one.
fn go_on(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<RoomCommand>,
    mut next: ResMut<NextState<Screen>>,
    session: Res<RoomSession>,
    records: Res<PlayerRecords>,
) {
    if actions.read().filter(|event| event.action == RoomAction::Continue.into()).count() == 0 {
        return;
    }
    if session.win().is_some() {
        match records.after_win(session.id()) {
            AfterWin::Room(number) => {
                commands.write(RoomCommand(Command::Open(RoomId::Campaign(number))));
            }
            AfterWin::Epilogue => next.set(Screen::Epilogue),
            AfterWin::Map => next.set(Screen::RoomMap),
        }
    } else if session.is_demonstrating() || session.shown().ending() == Some(Ending::TooLate) {
        commands.write(RoomCommand(Command::Restart));
    }
}

fn read_pointer(
    mut gestures: MessageReader<Gesture>,
    mut commands: MessageWriter<RoomCommand>,
    mut preview: ResMut<Preview>,
    mut pointed_at: Local<Option<Cell>>,
    session: Res<RoomSession>,
    view: Res<View>,
) {
    for gesture in gestures.read() {
        if let Some(cell) = walking::clicked_cell(gesture, &view) {
            commands.write(RoomCommand(Command::WalkTo(cell)));
        }
        let Gesture::Hover(at) = gesture else { continue };
        let cell = at.and_then(|at| view.cell_at(at));
        // Only on entering a cell, so that a resting pointer does not get in the way of the keys.
        if std::mem::replace(&mut *pointed_at, cell) != cell {
            preview.0 = cell.map(|cell| session.shown().turns_towards(cell)).unwrap_or_default();
        }
    }
}

fn end_preview(
    mut events: MessageReader<RoomEvent>,
    mut preview: ResMut<Preview>,
    session: Res<RoomSession>,
) {
    let has_moved = events.read().filter(|event| event.0 != SessionEvent::Changed).count() > 0;
    let first_turn = preview.first().and_then(|&turn| session.shown().clone().play(turn));
    if has_moved || first_turn.is_none() {
        preview.set_if_neq(Preview::default());
    }
}
