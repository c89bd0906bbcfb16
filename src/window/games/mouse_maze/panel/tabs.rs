//! The tabs for making, viewing, drawing and exchanging mazes.

use strum::VariantArray;

use super::context::{MazePanel, drop_down};
use crate::files::typed_path;
use crate::paper::{Format, MAX_PAGES, Paper};
use crate::rules::{
    maze::{Brush, Cost, Edit, Layout, Recipe},
    search::lessons,
    source::Origin,
};
use crate::window::games::mouse_maze::prelude::*;

const EARLIER_RUNS_SHOWN: usize = 6;

impl MazePanel<'_> {
    pub(super) fn maze_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let recipe = self.session.source.recipe();
        let current = self.session.source.is_generated().then_some(recipe.layout);
        let layout =
            widgets::choice(ui, current, Layout::ALL, |layout| layout.summary().to_owned());
        let size = widgets::field(ui, "Size", "Columns and rows, each 5 to 4096", &recipe.size);
        let seed =
            widgets::field(ui, "Seed", "The same seed always makes the same maze", &recipe.seed);
        if layout.is_some() || size.is_some() || seed.is_some() {
            self.send(Command::Generate(Recipe {
                layout: layout.unwrap_or(recipe.layout),
                size: size.unwrap_or(recipe.size),
                seed: seed.unwrap_or(recipe.seed),
                ..recipe
            }));
        }
        if let Some(run) = self.run {
            let shortest = match &run.analysis {
                Some(analysis) if let Some(steps) = analysis.shortest_steps() => steps.to_string(),
                Some(_) => "none".to_owned(),
                None => "...".to_owned(),
            };
            let marked = run.race().first().walker.marked().to_string();
            widgets::stats(ui, &[("Shortest way", shortest), ("Cells visited", marked)]);
        }
        self.lessons(ui);
        controls.buttons(ui, &[("Experiment on many mazes", MazeAction::OpenExperiment)]);
        let source = &self.session.source;
        if !source.is_generated() && self.session.lesson().is_none() {
            let unnamed = if source.drawing().is_some() { "Your own maze" } else { "This maze" };
            let name = source.origin().name().unwrap_or(unnamed);
            let advice = "Choosing a layout, size or seed replaces it.";
            widgets::note(ui, format!("{name} is {}. {advice}", source.size()));
        }
    }

    fn lessons(&mut self, ui: &mut Ui) {
        let current = self.session.lesson().map_or("Choose one", |lesson| &lesson.name);
        widgets::labelled_row(ui, "Lesson", |ui| {
            drop_down(ui, "lesson", current, |ui| {
                for lesson in lessons::all() {
                    let item = ui.selectable_label(false, &lesson.name);
                    if item.on_hover_text(&lesson.watch_for).clicked() {
                        self.send(Command::OpenBuiltIn(Origin::Lesson(lesson)));
                    }
                }
            })
        });
    }

    pub(super) fn view_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        use MazeAction::{
            Fit, Follow, ShowHeat, ShowKnown, ShowPlan, ShowShortest, ZoomIn, ZoomOut,
        };
        let session = self.session;
        if session.mode() == Mode::Mice {
            controls.toggle(ui, session.overlays.known, "Only what the mouse knows", ShowKnown);
            controls.toggle(ui, session.overlays.plan, "The mouse's plan", ShowPlan);
            controls.toggle(ui, session.overlays.heat, "Heat map of visits", ShowHeat);
            controls.toggle(ui, session.overlays.shortest, "A shortest way", ShowShortest);
            controls.toggle(ui, self.follows_mouse, "Follow the mouse", Follow);
        }
        controls.buttons(ui, &[("Zoom in", ZoomIn), ("Zoom out", ZoomOut), ("Fit", Fit)]);
        if session.mode() == Mode::Searches {
            widgets::note(
                ui,
                "All the boards zoom together. A cell is named x,y, from 0,0 at the top left. Its neighbours are queued clockwise from north.",
            );
        } else if session.lineup.racing_brains().iter().any(|brain| brain.learns()) {
            self.learning(ui);
        }
    }

    fn learning(&mut self, ui: &mut Ui) {
        let mut keeps_learning = self.session.keeps_learning;
        let tip = "On Run again, flood remembers the walls it has met";
        if ui.checkbox(&mut keeps_learning, "Keep what it learned").on_hover_text(tip).changed() {
            self.send(Command::ToggleLearning);
        }
        if let Some(runs @ [_, ..]) = self.run.map(|run| &run.earlier_runs[..]) {
            let first_shown = runs.len().saturating_sub(EARLIER_RUNS_SHOWN);
            let latest: Vec<_> = runs[first_shown..].iter().map(u64::to_string).collect();
            widgets::note(ui, format!("Steps in earlier runs: {}", latest.join(" → ")));
        }
    }

    pub(super) fn draw_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        use MazeAction::{ClearWalls, Edit, Redo};
        if self.session.tool() != Tool::Draw {
            controls.buttons(ui, &[("Draw on the maze", Edit)]);
            return widgets::note(
                ui,
                "Paint walls or mud and move the start or the cheese, even while the mouse runs.",
            );
        }
        controls.buttons(ui, &[("Done", Edit), ("Clear", ClearWalls), ("Redo", Redo)]);
        self.brushes(ui);
        widgets::note(
            ui,
            "Drag over the floor to paint. To erase, begin your drag on a painted cell. You can also drag the start or the cheese.",
        );
        widgets::note(ui, "The arrows move the cursor. Hold Shift to draw with them.");
    }

    fn brushes(&mut self, ui: &mut Ui) {
        let (current, size) = (self.session.brush(), widgets::share_of_row(ui, Brush::NAMED.len()));
        let mut chosen = None;
        ui.horizontal(|ui| {
            for (brush, name) in Brush::NAMED {
                let button = egui::Button::new(name).selected(brush == current);
                if widgets::button(ui, size, button).clicked() {
                    chosen = Some(brush);
                }
            }
        });
        if let Brush::Ground(cost) = current {
            let tip = "What a search pays to enter a cell that you paint";
            let slider =
                NumberSlider { name: "Cost", tip, unit: "", range: 1..=9, is_logarithmic: false };
            let cost = slider.show(ui, cost.get().into()).and_then(|cost| Cost::new(cost as u8));
            chosen = chosen.or(cost.map(Brush::Ground));
        }
        if let Some(brush) = chosen {
            self.send(Command::Edit(Edit::SetBrush(brush)));
        }
    }

    pub(super) fn files_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        use MazeAction::{Copy, CopyCommand, OpenFile, Paste, SavePicture, SaveText};
        controls.buttons(ui, &[("Open a file...", OpenFile), ("Paste", Paste)]);
        let tip = "Type a file's path and press Enter to open it";
        if let Some(path) = widgets::field(ui, "Path", tip, &self.opener.typed) {
            self.opener.open(typed_path(&path));
            self.opener.typed = path;
        }
        if std::mem::take(&mut self.opener.asks_for_path) {
            widgets::focus_field(ui, "Path");
        }
        controls.buttons(ui, &[("Save text", SaveText), ("Save picture", SavePicture)]);
        controls.buttons(ui, &[("Copy text", Copy), ("Copy command", CopyCommand)]);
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
            if choices.format == Format::Pdf && self.session.source.is_generated() {
                let count =
                    egui::DragValue::new(&mut choices.count).range(1..=MAX_PAGES).prefix("Mazes: ");
                ui.add(count).on_hover_text("A page each, with one seed after another");
            }
        });
        ui.horizontal(|ui| {
            for &paper in Paper::VARIANTS {
                ui.radio_value(&mut choices.paper, paper, paper.to_string());
            }
        });
        if self.session.mode() == Mode::Searches {
            let label = format!("A sheet for tracing {}", self.session.strategies()[0]);
            ui.checkbox(&mut choices.is_tracing, label)
                .on_hover_text("By the first board's method");
        }
        controls.buttons(ui, &[("Save for printing", MazeAction::Print)]);
    }
}
