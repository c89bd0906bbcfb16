//! Keys, buttons and clicks become commands.

use super::state::{HeistCommand, HeistSession, apply_commands};
use crate::rules::heist::{Command, HeistId, Walk};
use crate::window::games::walking;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (read_input, walk_to_click).chain().before(apply_commands);
    app.add_systems(Update, systems.in_set(Phase::Rules).run_if(in_state(Screen::Heist)));
}

pub fn walk(direction: Direction) -> Action {
    HeistAction::Walk(direction).into()
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<HeistCommand>,
    mut copies: MessageWriter<CopyText>,
    session: Res<HeistSession>,
    records: Res<PlayerRecords>,
) {
    for event in actions.read() {
        let Action::Heist(action) = event.action else { continue };
        commands.write(HeistCommand(match action {
            HeistAction::Walk(direction) => {
                Command::Walk(Walk { direction, runs: event.with_shift, is_held: event.is_repeat })
            }
            HeistAction::InvalidKey => Command::InvalidKey,
            HeistAction::Crumb => Command::DropCrumb,
            HeistAction::Pick => Command::TogglePick,
            HeistAction::ShowCandidates => Command::ToggleCandidates,
            HeistAction::Retry => Command::Retry,
            HeistAction::WatchBot => Command::WatchBot,
            HeistAction::Daily => Command::Begin(HeistId::Daily(today())),
            HeistAction::Continue => Command::Continue,
            HeistAction::CopyResult => {
                copies.write_batch(session.result_to_share(&records).map(CopyText::result));
                continue;
            }
        }));
    }
}

fn walk_to_click(
    mut gestures: MessageReader<Gesture>,
    mut commands: MessageWriter<HeistCommand>,
    view: Res<View>,
) {
    let clicked = gestures.read().filter_map(|gesture| walking::clicked_cell(gesture, &view));
    commands.write_batch(clicked.map(|cell| HeistCommand(Command::GoTo(cell))));
}
