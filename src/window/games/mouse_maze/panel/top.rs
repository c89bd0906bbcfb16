//! The top of the panel, down to its tabs.

use super::context::{MazePanel, Tab, drop_down};
use crate::rules::{
    maze::{Density, Mud},
    mouse::{BrainKind, Delay, Racer},
    search::lessons::Lesson,
};
use crate::window::games::mouse_maze::prelude::*;

impl MazePanel<'_> {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let is_whole = self.state.is_whole;
        match self.session.lesson() {
            Some(lesson) if !is_whole => self.lesson_controls(ui, controls, lesson),
            _ => self.maze_controls(ui, controls),
        }
        let more = egui::Button::new(if is_whole { "Show less" } else { "Show more" });
        let more = widgets::button(ui, widgets::share_of_row(ui, 1), more);
        if more.on_hover_text("Other mazes, searches, drawing, files and programs").clicked() {
            self.commands.push(MazeCommand::ToggleWholePanel);
        }
        widgets::place_for_card(ui);
        if is_whole {
            self.tabs(ui, controls);
        } else if self.session.mode() == Mode::Mice && self.session.lineup.is_race() {
            self.standings(ui);
        }
    }

    fn maze_controls(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (is_whole, mode) = (self.state.is_whole, self.session.mode());
        self.density(ui);
        self.delay(ui);
        if is_whole {
            self.mud(ui);
        }
        if is_whole || mode == Mode::Searches {
            self.playback_controls(ui, controls);
            self.mode_buttons(ui, controls);
        } else {
            controls.buttons(ui, &[self.play_button(), ("New maze", MazeAction::NewMaze)]);
        }
        match mode {
            Mode::Mice => self.brain(ui, controls),
            Mode::Searches if is_whole => self.boards(ui, controls),
            Mode::Searches => {}
        }
    }

    fn lesson_controls(&mut self, ui: &mut Ui, controls: &mut Controls, lesson: &Lesson) {
        use MazeAction::{NextLesson, Practise, RunAgain, SkipToEnd, StepBack, StepForward};
        ui.label(widgets::subtitle(&lesson.name));
        if self.session.is_practice() {
            return controls.buttons(
                ui,
                &[("Again", RunAgain), ("Watch", Practise), ("Next lesson", NextLesson)],
            );
        }
        if lesson.recipe().is_some() {
            self.density(ui);
        }
        let highlighted = 0;
        controls.pages(ui, &[self.play_button()], highlighted);
        controls
            .buttons(ui, &[("Step back", StepBack), ("Step", StepForward), ("Skip", SkipToEnd)]);
        self.delay(ui);
        controls.buttons(ui, &[("You pick", Practise), ("Next lesson", NextLesson)]);
    }

    fn play_button(&self) -> (&'static str, MazeAction) {
        if self.playback.position.has_ended {
            ("Run again", MazeAction::RunAgain)
        } else {
            (if self.playback.is_paused { "Play" } else { "Pause" }, MazeAction::PlayPause)
        }
    }

    fn tabs(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let tabs: &[_] = match self.session.mode() {
            Mode::Mice => &[Tab::Maze, Tab::View, Tab::Race, Tab::Draw, Tab::Files, Tab::Code],
            Mode::Searches => &[Tab::Maze, Tab::View, Tab::Draw, Tab::Files, Tab::Code],
        };
        let mut tab = if tabs.contains(&self.state.tab) { self.state.tab } else { Tab::Maze };
        widgets::tabs(ui, &mut tab, tabs, |ui, tab| match tab {
            Tab::Maze => self.maze_tab(ui, controls),
            Tab::View => self.view_tab(ui, controls),
            Tab::Race => self.race_tab(ui, controls),
            Tab::Draw => self.draw_tab(ui, controls),
            Tab::Files => self.files_tab(ui, controls),
            Tab::Code => self.code_tab(ui, controls),
        });
        self.state.tab = tab;
    }

    /// The buttons that choose what is on show.
    fn mode_buttons(&mut self, ui: &mut Ui, controls: &Controls) {
        use Command::{Practise, ShowMice, ShowSearches};
        use MazeAction::Search;
        let show = &self.session.show;
        let buttons = [
            ("Mice", *show == Show::Mice, ShowMice, Search),
            ("Searches", matches!(show, Show::Searches | Show::Judging(_)), ShowSearches, Search),
            ("You pick", self.session.is_practice(), Practise, MazeAction::Practise),
        ];
        let size = widgets::share_of_row(ui, buttons.len());
        ui.horizontal(|ui| {
            for (name, is_shown, command, action) in buttons {
                let button = widgets::button(ui, size, egui::Button::new(name).selected(is_shown));
                if !is_shown && button.on_hover_text(controls.tip(action.into())).clicked() {
                    self.send(command);
                }
            }
        });
    }

    fn density(&mut self, ui: &mut Ui) {
        // A maze that was drawn or opened shows its measured density, not its recipe's.
        let recipe = self.session.source.recipe();
        let of_race = self.run.and_then(|run| Some(run.analysis.as_ref()?.density));
        let shown = match of_race.or(self.searches.map(|searches| searches.density)) {
            Some(measured) if !self.session.source.is_generated() => measured,
            _ => recipe.density,
        };
        let slider = NumberSlider::percent("Density", "The share of the maze that is wall");
        if let Some(percent) = slider.show(ui, shown.percent().into()) {
            self.send(Command::SetDensity(Density::clamped(percent)));
        }
    }

    fn delay(&mut self, ui: &mut Ui) {
        let slider = NumberSlider {
            name: "Delay",
            tip: "The mouse's pause between steps. At 0 it runs as fast as it can.",
            unit: " ms",
            range: 0..=Delay::MAX_MILLIS.into(),
            is_logarithmic: true,
        };
        let parse = |text: &str| text.parse::<Delay>().ok().map(|delay| delay.millis().into());
        if let Some(millis) = slider.show_parsing(ui, self.session.delay.millis().into(), parse) {
            self.send(Command::SetDelay(Delay::clamped(millis)));
        }
    }

    /// The mud slider. Mice ignore mud, so among them it shows only while there is mud to remove.
    fn mud(&mut self, ui: &mut Ui) {
        let source = &self.session.source;
        let can_remove_mud = source.is_generated() && source.has_costs();
        if self.session.mode() == Mode::Mice && !can_remove_mud {
            return;
        }
        let shown = match self.searches {
            Some(searches) if !source.is_generated() => searches.mud,
            _ => source.mud(),
        };
        let slider = NumberSlider::percent(
            "Mud",
            "How much of the floor is mud, where a step costs a search 5",
        );
        if let Some(percent) = slider.show(ui, shown.percent().into()) {
            self.send(Command::SetMud(Mud::clamped(percent)));
        }
    }

    fn playback_controls(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let has_stopped = self.playback.is_paused || self.playback.position.has_ended;
        let [play, pause, back, forward, skip] =
            [0, 1, 2, 3, 4].map(|frame| Art::Transport.stamp().frame(frame));
        let buttons = [
            (back, MazeAction::StepBack),
            (if has_stopped { play } else { pause }, MazeAction::PlayPause),
            (forward, MazeAction::StepForward),
            (skip, MazeAction::SkipToEnd),
        ];
        if !self.session.is_practice() {
            controls.icon_buttons(ui, &buttons);
        }
        if !self.session.is_practice() && self.state.is_whole {
            self.timeline(ui);
        }
        let mut buttons =
            vec![("Run again", MazeAction::RunAgain), ("New maze", MazeAction::NewMaze)];
        if self.session.can_undo() {
            buttons.push(("Undo", MazeAction::Undo));
        }
        controls.buttons(ui, &buttons);
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let Position { first, last, .. } = self.playback.position;
        let mut tick = self.playback.wanted_tick().min(last);
        widgets::labelled_row(ui, "Time", |ui| {
            ui.spacing_mut().slider_width = ui.available_width();
            let slider = egui::Slider::new(&mut tick, first..=last.max(first + 1));
            let slider = ui.add(slider.show_value(false).smart_aim(false));
            if slider.changed() {
                self.go_to_tick(tick);
            }
            slider.on_hover_text("Drag back and forth through the run so far")
        });
    }

    fn brain(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let name = |racer: Racer| RichText::new(racer.full_name()).color(racer_colour(racer));
        let current = self.session.lineup.first_racer();
        widgets::labelled_row(ui, "Brain", |ui| {
            let list = drop_down(ui, "brain", name(current), |ui| {
                for &brain in BrainKind::ALL {
                    let item = ui.selectable_label(false, name(Racer::Mouse(brain)));
                    if item.on_hover_text(brain.profile().summary).clicked() {
                        self.send(Command::SetBrain(brain));
                    }
                }
                let item = ui.selectable_label(false, name(Racer::Program));
                controls.on_click(item, MazeAction::ChooseProgram);
            });
            list.on_hover_text("How the mouse chooses its way")
        });
        let label =
            if self.session.lineup.with_player { "Leave the race" } else { "Race it yourself" };
        controls.buttons(ui, &[(label, MazeAction::JoinRace)]);
    }
}
