//! The Race tab: one table, both for entering racers and for how they stand.

use bevy_egui::egui::{self, RichText, Ui};

use super::MazePanel;
use crate::{
    art::{Art, racer_colour},
    rules::{
        mouse::{Racer, Standing},
        search::Method,
    },
    window::{
        games::maze::{state::ConfigCommand, toggle::Toggle},
        input::MazeAction,
        ui::widgets::{self, Controls},
    },
};

impl MazePanel<'_> {
    pub(super) fn race_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let label =
            if self.config.has_rival_mice() { "Back to one mouse" } else { "Race the brains" };
        controls.buttons(ui, &[(label, MazeAction::Race)]);
        let table =
            egui::Grid::new("racers").min_col_width(12.0).min_row_height(26.0).spacing([6.0, 0.0]);
        table.show(ui, |ui| {
            for heading in ["", "", "", "Steps", ""] {
                ui.label(RichText::new(heading).small().weak());
            }
            ui.end_row();
            // In a fixed order, so that a box does not move from under the pointer.
            for racer in Racer::all() {
                self.racer_row(ui, racer);
                ui.end_row();
            }
        });
        widgets::note(
            ui,
            "The first to arrive wins. Each mouse takes one step in each tick of time; you go as fast as you can press the arrows.",
        );
    }

    /// The Race tab while searches are shown.
    pub(super) fn comparison_tab(&self, ui: &mut Ui, controls: &mut Controls) {
        let label = if self.config.methods == Method::ALL {
            "Back to one search"
        } else {
            "Compare all four"
        };
        controls.buttons(ui, &[(label, MazeAction::Race)]);
        for method in &self.config.methods {
            widgets::note(ui, format!("{}: {}", method.profile().title, method.profile().summary));
        }
        widgets::note(
            ui,
            "Neighbours are taken north, east, south, west. Cells are named x,y from the top left, which is 0,0.",
        );
    }

    fn racer_row(&mut self, ui: &mut Ui, racer: Racer) {
        let standings = match self.simulation {
            Some(simulation) if self.config.is_race() => simulation.standings(),
            _ => Vec::new(),
        };
        let own = standings.iter().find(|(entrant, _)| entrant.racer == racer);
        let place =
            own.map(|(_, own)| 1 + standings.iter().filter(|(_, other)| other < own).count());
        ui.label(place.map(|place| place.to_string()).unwrap_or_default());
        let (badge, _) = ui.allocate_exact_size(egui::Vec2::splat(16.0), egui::Sense::hover());
        let stamp = Art::Badge.stamp().frame(racer.index() as u8).tinted(racer_colour(racer));
        widgets::paint_stamp(ui, stamp, badge.expand(8.0));

        let (mut is_entered, toggle) = match racer {
            Racer::Mouse(brain) => {
                (self.config.racing_brains().contains(&brain), Toggle::BrainInRace(brain))
            }
            Racer::Program => (self.config.program.entered().is_some(), Toggle::ProgramInRace),
            Racer::Player => (self.config.with_player, Toggle::PlayerInRace),
        };
        let name = RichText::new(racer.name()).color(racer_colour(racer));
        if ui.checkbox(&mut is_entered, name).on_hover_text(racer.profile().summary).changed() {
            self.changes.push(ConfigCommand::Toggle(toggle));
            self.request.focuses_program =
                racer == Racer::Program && !self.config.program.was_asked_for();
        }
        if let Some(&(entrant, standing)) = own {
            ui.label(entrant.walker.steps().to_string());
            let is_measured = self.simulation.is_some_and(|it| it.steps_to_cheese().is_some());
            ui.label(RichText::new(describe(standing, is_measured)).small().weak());
        }
    }
}

fn describe(standing: Standing, is_measured: bool) -> String {
    match standing {
        Standing::Arrived { .. } => "cheese".to_owned(),
        Standing::Running { steps_to_go } if is_measured => format!("{steps_to_go} to go"),
        Standing::Running { .. } => String::new(),
        Standing::WalledIn => "walled in".to_owned(),
        Standing::NoWay { .. } => "no way".to_owned(),
        Standing::GaveUp { .. } => "gave up".to_owned(),
    }
}
