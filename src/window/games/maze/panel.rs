//! The maze's panel: Density and Delay first, the run's controls, and the rest folded away.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use super::{
    files::FileOpener,
    mice::RunCommand,
    simulation::Simulation,
    state::{ConfigCommand, MazeConfig, Toggle},
};
use crate::{
    art::{Art, palette, racer_colour},
    rules::{
        maze::{Density, Layout, Recipe},
        mouse::{BrainKind, Delay, Standing},
    },
    store::typed_path,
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
    app.add_systems(
        EguiPrimaryContextPass,
        show_panel.in_set(EguiPass::Screen).run_if(in_state(Screen::Maze)),
    );
}

/// What the panel's controls ask for, other than by an action.
#[derive(Default)]
pub struct PanelCommands {
    pub config: Vec<ConfigCommand>,
    run: Option<RunCommand>,
}

fn show_panel(
    mut panels: Panels,
    config: Res<MazeConfig>,
    simulation: Option<Res<Simulation>>,
    mut opener: ResMut<FileOpener>,
    mut config_commands: MessageWriter<ConfigCommand>,
    mut run_commands: MessageWriter<RunCommand>,
) {
    panels.docked("Mouse Maze", |ui, controls| {
        let commands = contents(ui, controls, &config, simulation.as_deref(), &mut opener);
        config_commands.write_batch(commands.config);
        run_commands.write_batch(commands.run);
    });
}

pub fn contents(
    ui: &mut Ui,
    controls: &mut Controls,
    config: &MazeConfig,
    simulation: Option<&Simulation>,
    opener: &mut FileOpener,
) -> PanelCommands {
    let mut changes = Vec::new();
    sliders(ui, config, simulation, &mut changes);
    let is_still = config.is_paused
        || simulation.is_some_and(|simulation| simulation.race().mice_have_stopped());
    let play = if is_still { "Play" } else { "Pause" };
    controls.buttons(
        ui,
        &[
            (play, MazeAction::PlayPause),
            ("Step", MazeAction::StepForward),
            ("Skip", MazeAction::SkipToEnd),
        ],
    );
    controls.buttons(ui, &[("Run again", MazeAction::RunAgain), ("New maze", MazeAction::NewMaze)]);
    let scrubbed_to = simulation.and_then(|simulation| timeline(ui, simulation));
    if let Some(simulation) = simulation {
        stats(ui, simulation);
    }
    widgets::section(ui, "Maze", "Layout, size and seed", |ui| recipe(ui, config, &mut changes));
    widgets::section(ui, "Brain", "How the mouse thinks", |ui| {
        brain(ui, config, simulation, &mut changes)
    });
    widgets::section(ui, "See it think", "Overlays and the camera", |ui| {
        overlays(ui, controls, config)
    });
    widgets::section(ui, "Race", "Several brains at once, and you", |ui| {
        race(ui, controls, config, &mut changes)
    });
    widgets::section(ui, "Draw", "Paint your own walls", |ui| drawing(ui, controls, config));
    widgets::section_unfolding_if(
        ui,
        opener.asks_for_path,
        "Files",
        "Open, save, copy and paste mazes",
        |ui| files(ui, controls, opener),
    );
    controls.buttons(ui, &[("Experiment", MazeAction::OpenExperiment)]);
    PanelCommands { config: changes, run: scrubbed_to.map(RunCommand::GoToTick) }
}

fn sliders(
    ui: &mut Ui,
    config: &MazeConfig,
    simulation: Option<&Simulation>,
    changes: &mut Vec<ConfigCommand>,
) {
    let shown_density = match simulation.and_then(|simulation| simulation.analysis.as_ref()) {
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
        changes.push(ConfigCommand::Generate(recipe));
    }
    let range = 0..=Delay::MAX_MILLIS.into();
    let delay = NumberSlider {
        name: "Delay",
        tip: "The mouse's pause between steps; 0 is flat out",
        unit: " ms",
        range,
        is_logarithmic: true,
    };
    let parse = |text: &str| text.parse::<Delay>().ok().map(|delay| delay.millis().into());
    if let Some(millis) = delay.show_parsing(ui, config.delay.millis().into(), parse) {
        changes.push(ConfigCommand::SetDelay(Delay::clamped(millis)));
    }
}

fn timeline(ui: &mut Ui, simulation: &Simulation) -> Option<u64> {
    let (span, tick) = (simulation.timeline.span(), simulation.tick_in_hand());
    let range = *span.start() as i64..=(*span.end()).max(span.start() + 1) as i64;
    let slider = NumberSlider {
        name: "Time",
        tip: "Drag back and forth through the run so far",
        unit: "",
        range,
        is_logarithmic: false,
    };
    slider.show(ui, tick.min(*span.end()) as i64).map(|tick| tick as u64)
}

fn stats(ui: &mut Ui, simulation: &Simulation) {
    let shortest = match simulation.analysis.as_ref().map(|analysis| &analysis.shortest_way) {
        Some(Some(way)) => way.len().to_string(),
        Some(None) => "none".to_owned(),
        None => "...".to_owned(),
    };
    let standings = simulation.standings();
    if let [(only, _)] = standings[..] {
        let (steps, marked) = (only.walker.steps().to_string(), only.walker.marked().to_string());
        return widgets::stats(
            ui,
            &[("Steps", steps), ("Cells marked", marked), ("Shortest way", shortest)],
        );
    }
    egui::Grid::new("standings").min_col_width(14.0).min_row_height(20.0).spacing([8.0, 0.0]).show(
        ui,
        |ui| {
            for &(entrant, standing) in &standings {
                let place =
                    1 + standings.iter().take_while(|&&(_, other)| other < standing).count();
                let colour = racer_colour(entrant.racer);
                ui.label(place.to_string());
                ui.add(
                    widgets::icon(ui, Art::Badge, entrant.racer.index(), 16.0, colour)
                        .uv([[0.25, 0.1875].into(), [0.75, 0.75].into()]),
                );
                ui.label(RichText::new(entrant.racer.name()).color(colour));
                ui.label(entrant.walker.steps().to_string()).on_hover_text("Steps taken");
                let state = match standing {
                    Standing::Arrived { tick, is_between_ticks: false } => {
                        format!("in at time {tick}")
                    }
                    Standing::Arrived { tick, .. } => format!("in after time {tick}"),
                    Standing::Running { .. } if simulation.steps_to_cheese().is_none() => {
                        String::new()
                    }
                    Standing::Running { steps_to_go } => format!("{steps_to_go} to go"),
                    Standing::WalledIn => "walled in".to_owned(),
                    Standing::NoWay { .. } => "no way".to_owned(),
                    Standing::GaveUp { .. } => "gave up".to_owned(),
                };
                ui.label(RichText::new(state).small().weak());
                ui.end_row();
            }
        },
    );
    widgets::note(ui, format!("Shortest way: {shortest}"));
}

fn recipe(ui: &mut Ui, config: &MazeConfig, changes: &mut Vec<ConfigCommand>) {
    let recipe = config.recipe;
    let current = config.drawing.is_none().then_some(recipe.layout);
    if let Some(drawing) = &config.drawing {
        widgets::note(
            ui,
            format!("Your own maze is {}. These make another in its place.", drawing.size()),
        );
    }
    if let Some(layout) =
        widgets::choice(ui, current, Layout::ALL, |layout| layout.summary().to_owned())
    {
        changes.push(ConfigCommand::Generate(Recipe { layout, ..recipe }));
    }
    if let Some(size) = widgets::field(ui, "Size", "Columns and rows, each 5 to 4096", &recipe.size)
    {
        changes.push(ConfigCommand::Generate(Recipe { size, ..recipe }));
    }
    if let Some(seed) =
        widgets::field(ui, "Seed", "The same seed always makes the same maze", &recipe.seed)
    {
        changes.push(ConfigCommand::Generate(Recipe { seed, ..recipe }));
    }
}

fn brain(
    ui: &mut Ui,
    config: &MazeConfig,
    simulation: Option<&Simulation>,
    changes: &mut Vec<ConfigCommand>,
) {
    if let Some(brain) = widgets::choice(ui, Some(config.brains[0]), BrainKind::ALL, |brain| {
        brain.profile().summary.to_owned()
    }) {
        changes.push(ConfigCommand::SetBrain(brain));
    }
    widgets::note(ui, config.brains[0].profile().summary);
    if config.brains.iter().any(|brain| brain.learns()) {
        let mut keeps_learning = config.keeps_learning;
        let tip = "On Run again, flood remembers the walls it has met";
        if ui.checkbox(&mut keeps_learning, "Keep what it learned").on_hover_text(tip).changed() {
            changes.push(ConfigCommand::Toggle(Toggle::Learning));
        }
        if let Some(runs) =
            simulation.map(|simulation| &simulation.earlier_runs).filter(|runs| !runs.is_empty())
        {
            let latest: Vec<_> =
                runs[runs.len().saturating_sub(6)..].iter().map(u64::to_string).collect();
            widgets::note(ui, format!("Steps in earlier runs: {}", latest.join(" → ")));
        }
    }
}

fn overlays(ui: &mut Ui, controls: &mut Controls, config: &MazeConfig) {
    controls.toggle(ui, config.shown.known, "What it knows", MazeAction::ShowKnown);
    controls.toggle(ui, config.shown.plan, "Its mind", MazeAction::ShowPlan);
    if config.shown.plan {
        let text = config.brains[0].profile().plan_legend;
        ui.label(RichText::new(text).small().color(palette::PLAN));
    }
    controls.toggle(ui, config.shown.heat, "Heat map of visits", MazeAction::ShowHeat);
    if config.shown.heat {
        widgets::note(
            ui,
            "Dark blue is one visit, red two, orange three, yellow eight, and white 32 or more.",
        );
    }
    controls.toggle(ui, config.shown.shortest, "The shortest way", MazeAction::ShowShortest);
    controls.toggle(ui, config.follows_mouse, "Follow the mouse", MazeAction::Follow);
    controls.buttons(
        ui,
        &[
            ("Zoom in", MazeAction::ZoomIn),
            ("Zoom out", MazeAction::ZoomOut),
            ("Fit", MazeAction::Fit),
        ],
    );
}

fn race(
    ui: &mut Ui,
    controls: &mut Controls,
    config: &MazeConfig,
    changes: &mut Vec<ConfigCommand>,
) {
    for &brain in BrainKind::ALL {
        let mut is_entered = config.brains.contains(&brain);
        if ui
            .checkbox(&mut is_entered, brain.name())
            .on_hover_text(brain.profile().summary)
            .changed()
        {
            changes.push(ConfigCommand::Toggle(Toggle::BrainInRace(brain)));
        }
    }
    controls.toggle(ui, config.with_player, "you, with the arrow keys", MazeAction::JoinRace);
}

fn drawing(ui: &mut Ui, controls: &mut Controls, config: &MazeConfig) {
    controls.toggle(ui, config.is_editing, "Draw on the maze", MazeAction::Edit);
    if config.is_editing {
        widgets::note(
            ui,
            "Drag from a floor to paint, from a wall to erase. Arrows move the cursor, and with Shift they draw. The right button pans.",
        );
        controls.buttons(ui, &[("Clear", MazeAction::ClearWalls)]);
    }
    controls.buttons(ui, &[("Undo", MazeAction::Undo), ("Redo", MazeAction::Redo)]);
}

fn files(ui: &mut Ui, controls: &mut Controls, opener: &mut FileOpener) {
    controls.buttons(
        ui,
        &[("Open", MazeAction::OpenFile), ("Paste", MazeAction::Paste), ("Copy", MazeAction::Copy)],
    );
    controls.buttons(
        ui,
        &[("Save as text", MazeAction::SaveText), ("Save picture", MazeAction::SavePicture)],
    );
    if let Some(path) =
        widgets::field(ui, "Path", "Type a file's path and press Enter to open it", &opener.typed)
    {
        opener.open(typed_path(&path));
        opener.typed = path;
    }
    if std::mem::take(&mut opener.asks_for_path) {
        widgets::focus_field(ui, "Path");
    }
}
