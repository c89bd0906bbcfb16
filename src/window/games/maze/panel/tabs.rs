//! The tabs for making, viewing, drawing and exchanging mazes.

use bevy_egui::egui::{self, Ui};
use strum::VariantArray;

use super::MazePanel;
use crate::{
    rules::{
        maze::{Layout, Recipe},
        search::lessons,
    },
    store::{
        mazes::contest,
        paper::{Format, MAX_PAGES},
        typed_path,
    },
    window::{
        games::maze::{state::ConfigCommand, toggle::Toggle},
        input::MazeAction,
        ui::widgets::{self, Controls},
    },
};

impl MazePanel<'_> {
    pub(super) fn maze_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let recipe = self.config.recipe;
        let current = self.config.drawing.is_none().then_some(recipe.layout);
        let layout =
            widgets::choice(ui, current, Layout::ALL, |layout| layout.summary().to_owned());
        let size = widgets::field(ui, "Size", "Columns and rows, each 5 to 4096", &recipe.size);
        let seed =
            widgets::field(ui, "Seed", "The same seed always makes the same maze", &recipe.seed);
        if layout.is_some() || size.is_some() || seed.is_some() {
            self.changes.push(ConfigCommand::Generate(Recipe {
                layout: layout.unwrap_or(recipe.layout),
                size: size.unwrap_or(recipe.size),
                seed: seed.unwrap_or(recipe.seed),
                ..recipe
            }));
        }
        if let Some(simulation) = self.simulation.filter(|_| !self.config.is_searching()) {
            let shortest = match simulation.analysis.as_ref().map(|known| &known.shortest_way) {
                Some(Some(way)) => way.len().to_string(),
                Some(None) => "none".to_owned(),
                None => "...".to_owned(),
            };
            let marked = simulation.race().first().walker.marked().to_string();
            widgets::stats(ui, &[("Shortest way", shortest), ("Cells marked", marked)]);
        }
        self.lessons(ui);
        controls.buttons(ui, &[("Experiment on many mazes", MazeAction::OpenExperiment)]);
        if let Some(drawing) =
            self.config.drawing.as_ref().filter(|_| self.config.lesson().is_none())
        {
            widgets::note(
                ui,
                format!(
                    "{} is {}. A layout, size or seed makes another in its place.",
                    contest::name_of(drawing).unwrap_or("Your own maze"),
                    drawing.size()
                ),
            );
        }
    }

    fn lessons(&mut self, ui: &mut Ui) {
        let current = self.config.lesson().map_or("Choose one", |lesson| &lesson.name);
        widgets::labelled_row(ui, "Lesson", |ui| {
            let list = egui::ComboBox::from_id_salt("lesson")
                .width(ui.available_width())
                .selected_text(current);
            let shown = list.show_ui(ui, |ui| {
                for (index, lesson) in lessons::all().iter().enumerate() {
                    if ui
                        .selectable_label(false, &lesson.name)
                        .on_hover_text(&lesson.watch_for)
                        .clicked()
                    {
                        self.changes.push(ConfigCommand::OpenLesson(index));
                    }
                }
            });
            shown.response
        });
    }

    pub(super) fn view_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let config = self.config;
        if !config.is_searching() {
            controls.toggle(ui, config.shown.known, "Only what it knows", MazeAction::ShowKnown);
            controls.toggle(ui, config.shown.plan, "What it has in mind", MazeAction::ShowPlan);
            controls.toggle(ui, config.shown.heat, "Heat map of visits", MazeAction::ShowHeat);
            controls.toggle(ui, config.shown.shortest, "A shortest way", MazeAction::ShowShortest);
            controls.toggle(ui, config.follows_mouse, "Follow the mouse", MazeAction::Follow);
        }
        let zoom = [
            ("Zoom in", MazeAction::ZoomIn),
            ("Zoom out", MazeAction::ZoomOut),
            ("Fit", MazeAction::Fit),
        ];
        controls.buttons(ui, &zoom);
        if !config.is_searching() && config.racing_brains().iter().any(|brain| brain.learns()) {
            self.learning(ui);
        }
    }

    fn learning(&mut self, ui: &mut Ui) {
        let mut keeps_learning = self.config.keeps_learning;
        let tip = "On Run again, flood remembers the walls it has met";
        if ui.checkbox(&mut keeps_learning, "Keep what it learned").on_hover_text(tip).changed() {
            self.changes.push(ConfigCommand::Toggle(Toggle::Learning));
        }
        if let Some(runs @ [_, ..]) = self.simulation.map(|simulation| &simulation.earlier_runs[..])
        {
            let latest: Vec<_> =
                runs[runs.len().saturating_sub(6)..].iter().map(u64::to_string).collect();
            widgets::note(ui, format!("Steps in earlier runs: {}", latest.join(" → ")));
        }
    }

    pub(super) fn draw_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        if !self.config.is_editing {
            controls.buttons(ui, &[("Draw on the maze", MazeAction::Edit)]);
            return widgets::note(
                ui,
                "Paint walls and move the start or the cheese, even while the mouse runs.",
            );
        }
        controls.buttons(
            ui,
            &[
                ("Done", MazeAction::Edit),
                ("Clear", MazeAction::ClearWalls),
                ("Redo", MazeAction::Redo),
            ],
        );
        widgets::note(
            ui,
            "Drag from a floor to paint, or from a wall to erase. Drag the start or the cheese to move it. The right button pans.",
        );
        widgets::note(ui, "Arrows move the cursor, and with Shift they draw.");
    }

    pub(super) fn files_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        controls
            .buttons(ui, &[("Open a file...", MazeAction::OpenFile), ("Paste", MazeAction::Paste)]);
        let tip = "Type a file's path and press Enter to open it";
        if let Some(path) = widgets::field(ui, "Path", tip, &self.opener.typed) {
            self.opener.open(typed_path(&path));
            self.opener.typed = path;
        }
        if std::mem::take(&mut self.opener.asks_for_path) {
            widgets::focus_field(ui, "Path");
        }
        controls.buttons(
            ui,
            &[("Save text", MazeAction::SaveText), ("Save picture", MazeAction::SavePicture)],
        );
        controls.buttons(
            ui,
            &[("Copy text", MazeAction::Copy), ("Copy command", MazeAction::CopyCommand)],
        );
        ui.separator();
        self.printing(ui, controls);
    }

    fn printing(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let choices = &mut *self.printing;
        let tip = |format| format!("Black on white, as {format}");
        choices.format = widgets::choice(ui, Some(choices.format), Format::VARIANTS, tip)
            .unwrap_or(choices.format);
        ui.horizontal(|ui| {
            ui.checkbox(&mut choices.with_answer, "Answer");
            if choices.format == Format::Pdf && self.config.drawing.is_none() {
                let count =
                    egui::DragValue::new(&mut choices.count).range(1..=MAX_PAGES).prefix("Mazes: ");
                ui.add(count).on_hover_text("A page each, with one seed after another");
            }
        });
        controls.buttons(ui, &[("Save for printing", MazeAction::Print)]);
    }
}
