//! Turns keys, buttons and clicks into Gold Hunt's commands.

use super::{
    room::in_room,
    state::{HuntSession, apply_commands},
};
use crate::rules::hunt::Command;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (read_input, step_towards_click).chain().before(apply_commands);
    app.add_systems(Update, systems.in_set(Phase::Rules).run_if(in_state(Screen::Hunt)));
}

pub fn walk(direction: Direction) -> Action {
    HuntAction::Walk(direction).into()
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<Command>,
    mut copies: MessageWriter<CopyText>,
    session: Res<HuntSession>,
) {
    for event in actions.read() {
        let Action::Hunt(action) = event.action else { continue };
        commands.write(match action {
            HuntAction::Walk(direction) => Command::Step(direction),
            HuntAction::InvalidKey => Command::InvalidKey,
            HuntAction::PlayAgain => Command::PlayAgain,
            HuntAction::NewHunt => Command::NewHunt,
            HuntAction::NextBoard => Command::NewHuntOnNextBoard,
            HuntAction::Daily => Command::Daily(today()),
            HuntAction::ShowCandidates => Command::ToggleCandidates,
            HuntAction::Hint => Command::Hint,
            HuntAction::Review => Command::ToggleReview,
            HuntAction::WatchPerfectPlay => Command::TogglePerfectPlay,
            HuntAction::CopyResult => {
                copies.write_batch(session.result_to_share().map(CopyText::result));
                continue;
            }
        });
    }
}

fn step_towards_click(
    mut gestures: MessageReader<Gesture>,
    mut commands: MessageWriter<Command>,
    session: Res<HuntSession>,
    view: Res<View>,
) {
    for cell in gestures.read().filter_map(|gesture| view.cell_at(gesture.click()?)) {
        if let Some(direction) = in_room(session.shown_hunt().player()).heading_to(cell) {
            commands.write(Command::Step(direction));
        }
    }
}
