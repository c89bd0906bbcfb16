//! Turns keys, buttons and clicks into Blackout's commands.

use super::state::{BlackoutSession, apply_commands};
use crate::rules::blackout::{Act, BlackoutId, Command, Walk};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (read_input, walk_to_click).chain().before(apply_commands);
    app.add_systems(Update, systems.in_set(Phase::Rules).run_if(in_state(Screen::Blackout)));
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<Command>,
    mut copies: MessageWriter<CopyText>,
    session: Res<BlackoutSession>,
    records: Res<PlayerRecords>,
) {
    for event in actions.read() {
        let Action::Blackout(action) = event.action else { continue };
        commands.write(match action {
            BlackoutAction::Walk(direction) => {
                let walk = Walk { direction, runs: event.with_shift, is_held: event.is_repeat };
                Command::Act(Act::Walk(walk))
            }
            BlackoutAction::InvalidKey => Command::Act(Act::InvalidKey),
            BlackoutAction::Crumb => Command::Act(Act::DropCrumb),
            BlackoutAction::Pick => Command::Act(Act::TogglePickaxe),
            BlackoutAction::ShowCandidates => Command::ToggleCandidates,
            BlackoutAction::Retry => Command::Retry,
            BlackoutAction::WatchBot => Command::WatchBot,
            BlackoutAction::Daily => Command::Begin(BlackoutId::Daily(today())),
            BlackoutAction::Continue => Command::Continue,
            BlackoutAction::CopyResult => {
                copies.write_batch(session.result_to_share(&records).map(CopyText::result));
                continue;
            }
        });
    }
}

fn walk_to_click(
    mut gestures: MessageReader<Gesture>,
    mut commands: MessageWriter<Command>,
    view: Res<View>,
) {
    let clicked = gestures.read().filter_map(|gesture| view.cell_at(gesture.click()?));
    commands.write_batch(clicked.map(|cell| Command::Act(Act::GoTo(cell))));
}
