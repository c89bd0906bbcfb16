//! The maze's panel: Density and Delay, the transport, the brain, and tabs for the rest.

mod program;
mod race;
mod tabs;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use strum::VariantArray;

use super::{
    editor::MazeHistory,
    files::{FileOpener, PrintChoices},
    mice::RunCommand,
    program::Snapshot,
    searches::Searches,
    simulation::Simulation,
    state::{ConfigCommand, MazeConfig},
    toggle::Toggle,
};
use crate::{
    art::{Art, racer_colour},
    rules::{
        maze::{Density, Recipe},
        mouse::{BrainKind, Delay, Racer},
        search::Method,
    },
    store::saves::TypedProgram,
    window::{
        input::MazeAction,
        screen::Screen,
        ui::{
            EguiPass, Panels,
            widgets::{self, Controls, NumberSlider},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_systems(
        EguiPrimaryContextPass,
        (follow_mode, show_panel).chain().in_set(EguiPass::Screen).run_if(in_state(Screen::Maze)),
    );
}

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Tab {
    #[default]
    Maze,
    View,
    Race,
    Draw,
    Files,
    Code,
}

/// What a key has asked of the panel.
#[derive(Resource, Default)]
pub struct PanelRequest {
    pub focuses_program: bool,
}

/// What the panel shows, and what its controls have asked for other than by an action.
pub struct MazePanel<'a> {
    pub config: &'a MazeConfig,
    pub simulation: Option<&'a Simulation>,
    pub history: Option<&'a MazeHistory>,
    pub searches: Option<&'a Searches>,
    pub snapshot: &'a Snapshot,
    pub request: &'a mut PanelRequest,
    pub opener: &'a mut FileOpener,
    pub printing: &'a mut PrintChoices,
    pub changes: Vec<ConfigCommand>,
    pub scrubbed_to: Option<u64>,
}

/// Turns to the tab for whatever has just begun.
fn follow_mode(
    mut tab: ResMut<Tab>,
    config: Res<MazeConfig>,
    opener: Res<FileOpener>,
    request: Res<PanelRequest>,
    mut last_typed: Local<Option<TypedProgram>>,
    mut was_racing: Local<bool>,
    mut was_editing: Local<bool>,
) {
    let was_typed = last_typed.replace(config.typed_program.clone());
    let has_new_program = was_typed
        .map_or(config.program.was_asked_for() && !config.is_race(), |typed| {
            typed != config.typed_program
        });
    if request.focuses_program || has_new_program {
        *tab = Tab::Code;
    } else if opener.asks_for_path {
        *tab = Tab::Files;
    } else if config.is_editing && !*was_editing {
        *tab = Tab::Draw;
    } else if config.is_race() && !*was_racing {
        *tab = Tab::Race;
    }
    *was_racing = config.is_race();
    *was_editing = config.is_editing;
}

fn show_panel(
    mut panels: Panels,
    mut tab: ResMut<Tab>,
    config: Res<MazeConfig>,
    simulation: Option<Res<Simulation>>,
    history: Option<Res<MazeHistory>>,
    searches: Option<Res<Searches>>,
    snapshot: Res<Snapshot>,
    mut request: ResMut<PanelRequest>,
    mut opener: ResMut<FileOpener>,
    mut printing: ResMut<PrintChoices>,
    mut config_commands: MessageWriter<ConfigCommand>,
    mut run_commands: MessageWriter<RunCommand>,
) {
    let mut panel = MazePanel {
        config: &config,
        simulation: simulation.as_deref(),
        history: history.as_deref(),
        searches: searches.as_deref(),
        snapshot: &snapshot,
        request: &mut request,
        opener: &mut opener,
        printing: &mut printing,
        changes: Vec::new(),
        scrubbed_to: None,
    };
    panels.docked("Mouse Maze", |ui, controls| panel.show(ui, controls, &mut tab));
    config_commands.write_batch(panel.changes);
    run_commands.write_batch(panel.scrubbed_to.map(RunCommand::GoToTick));
}

impl MazePanel<'_> {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls, tab: &mut Tab) {
        self.density_and_delay(ui);
        self.transport(ui, controls);
        let is_searching = self.config.is_searching();
        widgets::pages(ui, controls, ["Mice", "Searches"], is_searching.into(), MazeAction::Search);
        if is_searching {
            self.methods(ui);
        } else {
            self.brain(ui, controls);
        }
        widgets::tabs(ui, tab, Tab::VARIANTS, |ui, tab| match tab {
            Tab::Maze => self.maze_tab(ui, controls),
            Tab::View => self.view_tab(ui, controls),
            Tab::Race if is_searching => self.comparison_tab(ui, controls),
            Tab::Race => self.race_tab(ui, controls),
            Tab::Draw => self.draw_tab(ui, controls),
            Tab::Files => self.files_tab(ui, controls),
            Tab::Code => self.code_tab(ui, controls),
        });
    }

    fn density_and_delay(&mut self, ui: &mut Ui) {
        let config = self.config;
        let shown_density = match self.simulation.and_then(|it| it.analysis.as_ref()) {
            Some(analysis) if config.drawing.is_some() => analysis.density,
            _ => config.recipe.density,
        };
        let density = NumberSlider {
            name: "Density",
            tip: "The share of the maze that is wall",
            unit: "%",
            range: 0..=100,
            is_logarithmic: false,
        };
        if let Some(percent) = density.show(ui, shown_density.percent().into()) {
            let recipe = Recipe { density: Density::clamped(percent), ..config.recipe };
            self.changes.push(ConfigCommand::Generate(recipe));
        }
        let delay = NumberSlider {
            name: "Delay",
            tip: "The mouse's pause between steps; 0 is flat out",
            unit: " ms",
            range: 0..=Delay::MAX_MILLIS.into(),
            is_logarithmic: true,
        };
        let parse = |text: &str| text.parse::<Delay>().ok().map(|delay| delay.millis().into());
        if let Some(millis) = delay.show_parsing(ui, config.delay.millis().into(), parse) {
            self.changes.push(ConfigCommand::SetDelay(Delay::clamped(millis)));
        }
    }

    fn transport(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let mice_have_stopped = self.simulation.is_some_and(|it| it.race().mice_have_stopped());
        let has_stopped = self.searches.map_or(mice_have_stopped, Searches::is_over);
        let [play, pause, back, forward, skip] =
            [0, 1, 2, 3, 4].map(|frame| Art::Transport.stamp().frame(frame));
        let buttons = [
            (back, MazeAction::StepBack),
            (
                if self.config.is_paused || has_stopped { play } else { pause },
                MazeAction::PlayPause,
            ),
            (forward, MazeAction::StepForward),
            (skip, MazeAction::SkipToEnd),
        ];
        controls.icon_buttons(ui, &buttons);
        self.timeline(ui);
        let mut buttons =
            vec![("Run again", MazeAction::RunAgain), ("New maze", MazeAction::NewMaze)];
        if self.history.is_some_and(MazeHistory::can_undo) {
            buttons.push(("Undo", MazeAction::Undo));
        }
        controls.buttons(ui, &buttons);
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let ((first, last), tick) = match (self.searches, self.simulation) {
            (Some(searches), _) => ((0, searches.last_tick() as u64), searches.tick as u64),
            (None, Some(simulation)) => {
                (simulation.timeline.span().into_inner(), simulation.tick_in_hand())
            }
            (None, None) => ((0, 0), 0),
        };
        let mut tick = tick.min(last);
        widgets::labelled_row(ui, "Time", |ui| {
            ui.spacing_mut().slider_width = ui.available_width();
            let slider = egui::Slider::new(&mut tick, first..=last.max(first + 1));
            let slider = ui.add(slider.show_value(false).smart_aim(false));
            if slider.changed() {
                self.scrubbed_to = Some(tick);
            }
            slider.on_hover_text("Drag back and forth through the run so far")
        });
    }

    fn methods(&mut self, ui: &mut Ui) {
        let size = egui::vec2(
            widgets::share_of_row(ui, Method::ALL.len()).x,
            ui.spacing().interact_size.y,
        );
        ui.horizontal(|ui| {
            for &method in Method::ALL {
                let button = egui::Button::new(method.to_string())
                    .selected(self.config.methods.contains(&method));
                if widgets::button(ui, size, button)
                    .on_hover_text(method.profile().summary)
                    .clicked()
                {
                    self.changes.push(ConfigCommand::Toggle(Toggle::Method(method)));
                }
            }
        });
    }

    fn brain(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let name = |racer: Racer| RichText::new(racer.full_name()).color(racer_colour(racer));
        let current = self.config.first_racer();
        widgets::labelled_row(ui, "Brain", |ui| {
            let list = egui::ComboBox::from_id_salt("brain").width(ui.available_width());
            let list = list.selected_text(name(current)).show_ui(ui, |ui| {
                for &brain in BrainKind::ALL {
                    if ui
                        .selectable_label(false, name(Racer::Mouse(brain)))
                        .on_hover_text(brain.profile().summary)
                        .clicked()
                    {
                        self.changes.push(ConfigCommand::SetBrain(brain));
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
    }
}
