//! The maze's panel: Density and Delay first, the run's controls, and the rest folded away.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use super::{Lab, Stage, exchange::Inbox, mice::badge_of};
use crate::{
    art::{Art, palette, racer_colour},
    rules::{
        maze::{Density, Layout, Recipe},
        mouse::{BrainKind, Delay, Outcome},
    },
    store::typed_path,
    window::{
        keys::Action,
        screen::Screen,
        ui::{
            Panels, Pass,
            widgets::{self, Controls, Dial},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Screen).run_if(in_state(Screen::Maze)),
    );
}

fn show(
    mut panels: Panels,
    mut shared: ResMut<Lab>,
    mut stage: Option<ResMut<Stage>>,
    mut inbox: ResMut<Inbox>,
) {
    let (mut lab, mut scrubbed_to) = (shared.clone(), None);
    panels.docked("Mouse Maze", |ui, controls| {
        scrubbed_to = contents(ui, controls, &mut lab, stage.as_deref(), &mut inbox)
    });
    if let (Some(stage), Some(_)) = (&mut stage, scrubbed_to) {
        (stage.heading_for, lab.is_paused) = (scrubbed_to, true);
    }
    shared.set_if_neq(lab);
}

/// Returns the tick that the timeline was dragged to, if it was.
pub fn contents(
    ui: &mut Ui,
    controls: &mut Controls,
    lab: &mut Lab,
    stage: Option<&Stage>,
    inbox: &mut Inbox,
) -> Option<u64> {
    dials(ui, lab, stage);
    let is_still = lab.is_paused || stage.is_some_and(|stage| stage.race().mice_have_stopped());
    let play = if is_still { "Play" } else { "Pause" };
    controls.buttons(
        ui,
        &[(play, Action::PlayPause), ("Step", Action::StepOn), ("Skip", Action::SkipToEnd)],
    );
    controls.buttons(ui, &[("Run again", Action::RunAgain), ("New maze", Action::NewMaze)]);
    let scrubbed_to = stage.and_then(|stage| timeline(ui, stage));
    if let Some(stage) = stage {
        figures(ui, stage);
    }
    widgets::section(ui, "Maze", "Layout, size and seed", |ui| recipe(ui, lab));
    widgets::section(ui, "Brain", "How the mouse thinks", |ui| brain(ui, lab, stage));
    widgets::section(ui, "See it think", "Overlays and the camera", |ui| {
        overlays(ui, controls, lab)
    });
    widgets::section(ui, "Race", "Several brains at once, and you", |ui| race(ui, controls, lab));
    widgets::section(ui, "Draw", "Paint your own walls", |ui| drawing(ui, controls, lab));
    widgets::section_unfolding_if(
        ui,
        inbox.asks_for_path,
        "Files",
        "Open, save, copy and paste mazes",
        |ui| files(ui, controls, inbox),
    );
    controls.buttons(ui, &[("Experiment", Action::OpenExperiment)]);
    scrubbed_to
}

fn dials(ui: &mut Ui, lab: &mut Lab, stage: Option<&Stage>) {
    let drawn = stage.and_then(|stage| stage.survey.as_ref()).filter(|_| lab.drawing.is_some());
    let percent =
        drawn.map_or(lab.recipe.density.percent().into(), |survey| survey.wall_percent as i64);
    let density = Dial {
        name: "Density",
        tip: "The share of the maze that is wall",
        unit: "%",
        range: 0..=100,
        stretched: false,
    };
    if let Some(percent) = density.show(ui, percent) {
        let recipe = Recipe { density: Density::clamped(percent), ..lab.recipe };
        lab.generate(recipe);
    }
    let range = 0..=Delay::MAX_MILLIS.into();
    let delay = Dial {
        name: "Delay",
        tip: "The mouse's pause between steps; 0 is flat out",
        unit: " ms",
        range,
        stretched: true,
    };
    let parse = |text: &str| text.parse::<Delay>().ok().map(|delay| delay.millis().into());
    if let Some(millis) = delay.show_parsing(ui, lab.delay.millis().into(), parse) {
        lab.delay = Delay::clamped(millis);
    }
}

fn timeline(ui: &mut Ui, stage: &Stage) -> Option<u64> {
    let (span, tick) = (stage.timeline.span(), stage.heading_for.unwrap_or(stage.race().tick()));
    let range = *span.start() as i64..=(*span.end()).max(span.start() + 1) as i64;
    let dial = Dial {
        name: "Time",
        tip: "Drag back and forth through the run so far",
        unit: "",
        range,
        stretched: false,
    };
    dial.show(ui, tick.min(*span.end()) as i64).map(|tick| tick as u64)
}

fn figures(ui: &mut Ui, stage: &Stage) {
    let shortest = match stage.survey.as_ref().map(|survey| &survey.way) {
        Some(Some(way)) => way.len().to_string(),
        Some(None) => "none".to_owned(),
        None => "...".to_owned(),
    };
    let standings = stage.standings();
    if let [only] = standings[..] {
        let (steps, marked) = (only.walker.steps().to_string(), only.walker.marked().to_string());
        return widgets::figures(
            ui,
            &[("Steps", steps), ("Cells marked", marked), ("Shortest way", shortest)],
        );
    }
    let to_go = stage
        .survey
        .as_ref()
        .filter(|survey| survey.way.is_some())
        .and_then(|survey| survey.to_go.as_ref());
    egui::Grid::new("standings").min_col_width(14.0).min_row_height(20.0).spacing([8.0, 0.0]).show(
        ui,
        |ui| {
            for &lane in &standings {
                let place = 1 + standings.iter().take_while(|other| !other.ties_with(lane)).count();
                let colour = racer_colour(lane.racer);
                ui.label(place.to_string());
                ui.add(
                    widgets::icon(ui, Art::Badge, badge_of(lane.racer), 16.0, colour)
                        .uv([[0.25, 0.1875].into(), [0.75, 0.75].into()]),
                );
                ui.label(RichText::new(lane.racer.name()).color(colour));
                ui.label(lane.walker.steps().to_string()).on_hover_text("Steps taken");
                let state = match lane.outcome {
                    Some(Outcome::Cheese) => "cheese".to_owned(),
                    Some(Outcome::NoWay) => "no way".to_owned(),
                    Some(Outcome::GaveUp) => "gave up".to_owned(),
                    None => to_go.map_or(String::new(), |to_go| {
                        to_go[lane.walker.at()].to_string() + " to go"
                    }),
                };
                ui.label(RichText::new(state).small().weak());
                ui.end_row();
            }
        },
    );
    widgets::note(ui, format!("Shortest way: {shortest}"));
}

fn recipe(ui: &mut Ui, lab: &mut Lab) {
    let (recipe, current) = (lab.recipe, Some(lab.recipe.layout).filter(|_| lab.drawing.is_none()));
    if let Some(drawing) = &lab.drawing {
        widgets::note(
            ui,
            format!("Your own maze is {}. These make another in its place.", drawing.size()),
        );
    }
    if let Some(layout) =
        widgets::choice(ui, current, Layout::ALL, |layout| layout.summary().to_owned())
    {
        lab.generate(Recipe { layout, ..recipe });
    }
    if let Some(size) = widgets::field(ui, "Size", "Columns and rows, each 5 to 4096", &recipe.size)
    {
        lab.generate(Recipe { size, ..recipe });
    }
    if let Some(seed) =
        widgets::field(ui, "Seed", "The same seed always makes the same maze", &recipe.seed)
    {
        lab.generate(Recipe { seed, ..recipe });
    }
}

fn brain(ui: &mut Ui, lab: &mut Lab, stage: Option<&Stage>) {
    if let Some(brain) =
        widgets::choice(ui, Some(lab.brains[0]), BrainKind::ALL, |brain| brain.summary().to_owned())
    {
        match lab.brains.iter().position(|&entered| entered == brain) {
            Some(place) => lab.brains.swap(0, place),
            None => lab.brains[0] = brain,
        }
    }
    widgets::note(ui, lab.brains[0].summary());
    if lab.brains.iter().any(|brain| brain.learns()) {
        ui.checkbox(&mut lab.keeps_learning, "Keep what it learned")
            .on_hover_text("On Run again, flood remembers the walls it has met");
        if let Some(runs) = stage.map(|stage| &stage.earlier_runs).filter(|runs| !runs.is_empty()) {
            let latest: Vec<_> =
                runs[runs.len().saturating_sub(6)..].iter().map(u64::to_string).collect();
            widgets::note(ui, format!("Steps in earlier runs: {}", latest.join(" → ")));
        }
    }
}

fn overlays(ui: &mut Ui, controls: &mut Controls, lab: &Lab) {
    controls.toggle(ui, lab.shown.known, "What it knows", Action::ShowKnown);
    controls.toggle(ui, lab.shown.mind, "Its mind", Action::ShowMind);
    if lab.shown.mind {
        let text = match lab.brains[0] {
            BrainKind::Backtrack => "The violet line is its way back.",
            BrainKind::Flood => {
                "The violet line is its plan. Numbers are the fewest steps it thinks a cell could be from the cheese."
            }
            BrainKind::Shortest => "The violet line is its plan.",
            BrainKind::LeftHand | BrainKind::Random => "This brain has no plan to show.",
        };
        ui.label(RichText::new(text).small().color(palette::THOUGHT));
    }
    controls.toggle(ui, lab.shown.heat, "Heat map of visits", Action::ShowHeat);
    if lab.shown.heat {
        widgets::note(
            ui,
            "Dark blue is one visit, red two, orange three, yellow eight, and white 32 or more.",
        );
    }
    controls.toggle(ui, lab.shown.shortest, "The shortest way", Action::ShowShortest);
    controls.toggle(ui, lab.follows_mouse, "Follow the mouse", Action::Follow);
    controls.buttons(
        ui,
        &[("Zoom in", Action::ZoomIn), ("Zoom out", Action::ZoomOut), ("Fit", Action::Refit)],
    );
}

fn race(ui: &mut Ui, controls: &mut Controls, lab: &mut Lab) {
    for &brain in BrainKind::ALL {
        let mut is_entered = lab.brains.contains(&brain);
        if ui.checkbox(&mut is_entered, brain.name()).on_hover_text(brain.summary()).changed() {
            if is_entered {
                lab.brains.push(brain);
            } else if lab.brains.len() > 1 {
                lab.brains.retain(|&entered| entered != brain);
            }
        }
    }
    controls.toggle(ui, lab.with_player, "you, with the arrow keys", Action::Join);
}

fn drawing(ui: &mut Ui, controls: &mut Controls, lab: &Lab) {
    controls.toggle(ui, lab.is_editing, "Draw on the maze", Action::Edit);
    if lab.is_editing {
        widgets::note(
            ui,
            "Drag from a floor to paint, from a wall to erase. Arrows move the cursor, and with Shift they draw. The right button pans.",
        );
        controls.buttons(ui, &[("Clear", Action::ClearWalls)]);
    }
    controls.buttons(ui, &[("Undo", Action::Undo), ("Redo", Action::Redo)]);
}

fn files(ui: &mut Ui, controls: &mut Controls, inbox: &mut Inbox) {
    controls.buttons(
        ui,
        &[("Open", Action::OpenFile), ("Paste", Action::Paste), ("Copy", Action::CopyMaze)],
    );
    controls.buttons(ui, &[("Save as text", Action::SaveText), ("Save picture", Action::SavePng)]);
    if let Some(path) =
        widgets::field(ui, "Path", "Type a file's path and press Enter to open it", &inbox.typed)
    {
        inbox.open(typed_path(&path));
        inbox.typed = path;
    }
    if std::mem::take(&mut inbox.asks_for_path) {
        widgets::focus_field(ui, "Path");
    }
}
