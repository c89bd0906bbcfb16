//! The Race tab, a table for entering racers, and the standings that the short panel shows instead.

use super::context::MazePanel;
use crate::rules::mouse::{Racer, Standing};
use crate::window::games::mouse_maze::{prelude::*, race::badge_of};

impl MazePanel<'_> {
    pub(super) fn race_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let has_rivals = self.session.lineup.has_rival_mice();
        let label = if has_rivals { "Back to one mouse" } else { "Race them all" };
        controls.buttons(ui, &[(label, MazeAction::Race)]);
        let table =
            egui::Grid::new("racers").min_col_width(12.0).min_row_height(26.0).spacing([6.0, 0.0]);
        let headings = ["", "", "", "Steps", ""];
        // Told its columns, a grid gives the last what width is left, and text can wrap there.
        table.num_columns(headings.len()).show(ui, |ui| {
            for heading in headings {
                ui.label(RichText::new(heading).small().weak());
            }
            ui.end_row();
            // In a fixed order, so that a box does not move from under the pointer.
            for racer in Racer::all() {
                self.racer_row(ui, controls, racer);
                ui.end_row();
            }
        });
        widgets::note(ui, "The Delay slows the mice, but not you.");
    }

    pub(super) fn standings(&self, ui: &mut Ui) {
        let Some(run) = self.run else { return };
        let table = egui::Grid::new("standings").min_col_width(12.0).spacing([12.0, 0.0]);
        table.num_columns(3).show(ui, |ui| {
            for (entrant, standing) in run.standings() {
                ui.label(RichText::new(entrant.racer.name()).color(racer_colour(entrant.racer)));
                ui.label(counted(entrant.walker.steps(), "step"));
                let state = RichText::new(describe(standing, run.steps_to_cheese().is_some()));
                ui.add(egui::Label::new(state.weak()).wrap());
                ui.end_row();
            }
        });
    }

    fn racer_row(&mut self, ui: &mut Ui, controls: &mut Controls, racer: Racer) {
        let standings = match self.run {
            Some(run) if self.session.lineup.is_race() => run.standings(),
            _ => Vec::new(),
        };
        let own = standings.iter().find(|(entrant, _)| entrant.racer == racer);
        // Racers that are tied share a place.
        let place_of = |standing| 1 + standings.iter().filter(|row| row.1 < standing).count();
        ui.label(own.map(|&(_, standing)| place_of(standing).to_string()).unwrap_or_default());
        let (badge, _) = ui.allocate_exact_size(egui::Vec2::splat(16.0), egui::Sense::hover());
        widgets::paint_stamp(ui, badge_of(racer), badge.expand(8.0));

        let lineup = &self.session.lineup;
        let mut is_entered = lineup.racers().any(|entered| entered == racer);
        let name = RichText::new(racer.name()).color(racer_colour(racer));
        if ui.checkbox(&mut is_entered, name).on_hover_text(racer.profile().summary).changed() {
            self.send(Command::ToggleRacer(racer));
            if racer == Racer::Program && !lineup.was_program_asked_for() {
                controls.chosen.push(MazeAction::ChooseProgram.into());
            }
        }
        if let Some(&(entrant, standing)) = own {
            ui.label(abridged(entrant.walker.steps()));
            let is_measured = self.run.is_some_and(|run| run.steps_to_cheese().is_some());
            let state = RichText::new(describe(standing, is_measured));
            ui.add(egui::Label::new(state.small().weak()).wrap());
        }
    }
}

/// A count in five characters at most, which is all that a row has space for.
fn abridged(count: u64) -> String {
    match count {
        ..100_000 => count.to_string(),
        100_000..10_000_000 => format!("{}k", count / 1000),
        _ => format!("{}M", count / 1_000_000),
    }
}

fn describe(standing: Standing, is_measured: bool) -> String {
    match standing {
        Standing::Arrived { .. } => "arrived".to_owned(),
        Standing::Running { steps_to_go } if is_measured => {
            format!("{} to go", abridged(steps_to_go.into()))
        }
        Standing::Running { .. } => String::new(),
        Standing::WalledIn => "walled in".to_owned(),
        Standing::NoWay { .. } => "no way".to_owned(),
        Standing::GaveUp { .. } => "gave up".to_owned(),
    }
}
