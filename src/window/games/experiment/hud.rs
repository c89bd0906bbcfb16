//! The experiment's text above and below the plots: how far the sweep has got, and the keys.

use super::state::Experiment;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(Phase::View).run_if(in_state(Screen::Experiment)));
}

fn write_hud(mut hud: ResMut<Hud>, experiment: Res<Experiment>) {
    let (is_running, table) = (experiment.is_running(), experiment.table());
    let (done, sweep) = (table.mazes_done(), &table.sweep);
    let headline = if is_running {
        "MEASURING..."
    } else if done == sweep.maze_count() {
        "RESULTS"
    } else {
        "CANCELLED"
    };
    let detail = format!(
        "Layout {}, size {}. Click a point to open one of its mazes.",
        sweep.layout, sweep.size
    );
    let start_or_cancel = if is_running { "cancel" } else { "start" };
    let keys = [
        (ExperimentAction::StartOrCancel, start_or_cancel),
        (ExperimentAction::SaveCsv, "save CSV"),
    ];
    hud.set_if_neq(Hud {
        counter: format!("{done} of {} mazes", sweep.maze_count()),
        keys: KeyHint::all(&keys),
        ..Hud::saying(headline, palette::TEXT, detail)
    });
}
