//! Gold Hunt's panel: the controls for a hunt, and tabs for the board's size and the records.

use strum::VariantArray;

use super::{input::walk, records, state::HuntSession};
use crate::rules::hunt::{BoardSize, Command};
use crate::window::games::walking;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Hunt, show_panel);
}

#[derive(Clone, Copy, Default, PartialEq, strum::Display, strum::VariantArray)]
enum Tab {
    #[default]
    Board,
    Records,
}

fn show_panel(
    mut panels: Panels,
    mut tab: Local<Tab>,
    session: Res<HuntSession>,
    records: Res<PlayerRecords>,
    mut commands: MessageWriter<Command>,
) {
    let board = session.hunt().board();
    panels.docked("Gold Hunt", |ui, controls| {
        if session.hunt().is_won() {
            after_a_win(ui, controls, &session);
        } else {
            during_a_hunt(ui, controls, &session);
        }
        if session.review().is_some() {
            return;
        }
        // After a win, the card has the button for a new hunt.
        let buttons = [("Daily hunt", HuntAction::Daily), ("New hunt", HuntAction::NewHunt)];
        controls.buttons(ui, if session.hunt().is_won() { &buttons[..1] } else { &buttons });
        widgets::tabs(ui, &mut *tab, Tab::VARIANTS, |ui, tab| match (tab, session.par()) {
            (Tab::Board, _) => {
                let tip = |size| format!("A new hunt on {size}");
                let preset = widgets::choice(ui, Some(board), &BoardSize::PRESETS, tip);
                let typed = widgets::field(ui, "Size", "Columns and rows, each 3 to 51", &board);
                commands.write_batch(preset.or(typed).map(Command::NewHuntOn));
            }
            (Tab::Records, Some(par)) => records::show(ui, &records, board, par),
            (Tab::Records, None) => widgets::note(ui, "Working out par..."),
        });
    });
}

fn during_a_hunt(ui: &mut Ui, controls: &mut Controls, session: &HuntSession) {
    walking::compass(ui, controls, walk);
    let label = "Show where the gold can be";
    controls.toggle(ui, session.shows_candidates(), label, HuntAction::ShowCandidates);
    controls.buttons(ui, &[("Hint", HuntAction::Hint)]);
    widgets::note(ui, "A hunt with help earns no stars.");
}

fn after_a_win(ui: &mut Ui, controls: &mut Controls, session: &HuntSession) {
    use HuntAction::{CopyResult, Review, WatchPerfectPlay};
    let Some(review) = session.review() else {
        widgets::place_for_card(ui);
        return controls
            .buttons(ui, &[("Watch the coach", WatchPerfectPlay), ("Copy result", CopyResult)]);
    };
    controls
        .buttons(ui, &[("← Earlier", walk(Direction::West)), ("Later →", walk(Direction::East))]);
    let close = if review.is_perfect_play() { WatchPerfectPlay } else { Review };
    controls.buttons(ui, &[("Back to the result", close)]);
}
