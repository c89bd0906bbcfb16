//! What the experiment's keys and buttons do: start or cancel a sweep, and save its results.

use super::state::Experiment;
use crate::paper::{Format, plot_slide, plots_page};
use crate::rules::sweep::Table;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_input.in_set(Phase::Rules));
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut experiment: ResMut<Experiment>,
    mut dialogs: FileDialogs,
) {
    for event in actions.read() {
        let Action::Experiment(action) = event.action else { continue };
        match action {
            ExperimentAction::StartOrCancel if experiment.is_running() => experiment.cancel(),
            ExperimentAction::StartOrCancel => experiment.start(),
            ExperimentAction::SaveCsv => {
                let table = experiment.table();
                dialogs.save("sweep.csv", move |_| Ok(table.to_csv().into_bytes()));
            }
            ExperimentAction::SaveSlide(index) => {
                let table = experiment.table();
                dialogs.save(&format!("plot-{}.png", index + 1), move |path| {
                    Format::of(path)?.write(&[plot_slide(&table, index)])
                });
            }
            ExperimentAction::SaveSvg => save_plots(&mut dialogs, experiment.table(), Format::Svg),
            ExperimentAction::SavePng => save_plots(&mut dialogs, experiment.table(), Format::Png),
        }
    }
}

fn save_plots(dialogs: &mut FileDialogs, table: Table, format: Format) {
    dialogs.save(&format.file_name("plots"), move |path| {
        Format::of(path)?.write(&[plots_page(&table)])
    });
}
