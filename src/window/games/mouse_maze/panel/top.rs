//! The top of the panel, down to its tabs.

use super::context::{MazePanel, Tab};
use crate::rules::{
    maze::{Density, Mud, Recipe},
    mouse::{BrainKind, Delay, Racer},
    mouse_maze::{Command, Mode},
};
use crate::window::games::mouse_maze::playback::Position;
use crate::window::prelude::*;

impl MazePanel<'_> {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        self.density_and_delay(ui);
        self.transport(ui, controls);
        self.pages(ui, controls);
        let tabs: &[_] = match self.session.mode {
            Mode::Mice => {
                self.brain(ui, controls);
                &[Tab::Maze, Tab::View, Tab::Race, Tab::Draw, Tab::Files, Tab::Code]
            }
            Mode::Searches => {
                self.boards(ui, controls);
                &[Tab::Maze, Tab::View, Tab::Draw, Tab::Files, Tab::Code]
            }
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

    fn pages(&mut self, ui: &mut Ui, controls: &Controls) {
        let open = if self.session.practice.is_some() { 2 } else { self.session.mode as usize };
        let pages = [
            ("Mice", Command::Show(Mode::Mice), MazeAction::Search),
            ("Searches", Command::Show(Mode::Searches), MazeAction::Search),
            ("You pick", Command::Practise, MazeAction::Practise),
        ];
        let size = widgets::share_of_row(ui, pages.len());
        ui.horizontal(|ui| {
            for (index, (name, command, action)) in pages.into_iter().enumerate() {
                let button =
                    widgets::button(ui, size, egui::Button::new(name).selected(index == open));
                if index != open && button.on_hover_text(controls.tip(action.into())).clicked() {
                    self.send(command);
                }
            }
        });
    }

    fn density_and_delay(&mut self, ui: &mut Ui) {
        let session = self.session;
        let of_race = self.run.and_then(|run| Some(run.analysis.as_ref()?.density));
        let shown_density = match of_race.or(self.searches.map(|searches| searches.density)) {
            Some(measured) if !session.source.is_generated() => measured,
            _ => session.source.recipe().density,
        };
        let density = NumberSlider {
            name: "Density",
            tip: "The share of the maze that is wall",
            unit: "%",
            range: 0..=100,
            is_logarithmic: false,
        };
        if let Some(percent) = density.show(ui, shown_density.percent().into()) {
            let recipe = Recipe { density: Density::clamped(percent), ..session.source.recipe() };
            self.send(Command::Generate(recipe));
        }
        self.mud(ui);
        let delay = NumberSlider {
            name: "Delay",
            tip: "The mouse's pause between steps; 0 is flat out",
            unit: " ms",
            range: 0..=Delay::MAX_MILLIS.into(),
            is_logarithmic: true,
        };
        let parse = |text: &str| text.parse::<Delay>().ok().map(|delay| delay.millis().into());
        if let Some(millis) = delay.show_parsing(ui, session.delay.millis().into(), parse) {
            self.send(Command::SetDelay(Delay::clamped(millis)));
        }
    }

    /// Mice take no notice of mud, so among them it is shown only to be taken away.
    fn mud(&mut self, ui: &mut Ui) {
        let source = &self.session.source;
        let shown = match self.searches {
            Some(searches) if !source.is_generated() => searches.mud,
            _ => source.mud(),
        };
        if self.session.mode == Mode::Mice && !(source.is_generated() && source.has_costs()) {
            return;
        }
        let tip = "The share of the floor that costs a search 5 to enter";
        let mud =
            NumberSlider { name: "Mud", tip, unit: "%", range: 0..=100, is_logarithmic: false };
        if let Some(percent) = mud.show(ui, shown.percent().into()) {
            self.send(Command::SetMud(Mud::clamped(percent)));
        }
    }

    fn transport(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let has_stopped = self.playback.is_paused || self.playback.position.has_ended;
        let [play, pause, back, forward, skip] =
            [0, 1, 2, 3, 4].map(|frame| Art::Transport.stamp().frame(frame));
        let buttons = [
            (back, MazeAction::StepBack),
            (if has_stopped { play } else { pause }, MazeAction::PlayPause),
            (forward, MazeAction::StepForward),
            (skip, MazeAction::SkipToEnd),
        ];
        if self.session.practice.is_none() {
            controls.icon_buttons(ui, &buttons);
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
            let list = egui::ComboBox::from_id_salt("brain").width(ui.available_width());
            let list = list.selected_text(name(current)).show_ui(ui, |ui| {
                for &brain in BrainKind::ALL {
                    if ui
                        .selectable_label(false, name(Racer::Mouse(brain)))
                        .on_hover_text(brain.profile().summary)
                        .clicked()
                    {
                        self.send(Command::SetBrain(brain));
                    }
                }
                controls.on_click(
                    ui.selectable_label(false, name(Racer::Program)),
                    MazeAction::ChooseProgram,
                );
            });
            list.response
                .on_hover_text("How the mouse thinks. In a race, the one that the overlays show.")
        });
        let label =
            if self.session.lineup.with_player { "Leave the race" } else { "Race it yourself" };
        controls.buttons(ui, &[(label, MazeAction::JoinRace)]);
    }
}
