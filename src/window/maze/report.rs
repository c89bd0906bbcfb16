//! What the lines above and below the maze say.

use bevy::prelude::*;

use super::{Lab, Stage, Step, stage::Workshop};
use crate::{
    art::{Colour, palette, racer_colour},
    rules::{
        mouse::{Lane, Outcome, Racer},
        typed::counted,
    },
    window::{Prefs, Screen, keys::Action, ui::Hud},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(Step::Show));
}

impl Stage {
    pub fn standings(&self) -> Vec<Lane<'_>> {
        let to_go = self.survey.as_ref().and_then(|survey| survey.to_go.as_ref());
        self.race().standings(|cell| to_go.map_or(0, |to_go| to_go[cell]))
    }
}

fn headline(lab: &Lab, stage: &Stage) -> (String, Colour, String) {
    let standings = stage.standings();
    let leader = standings[0];
    let is_tied = standings.get(1).is_some_and(|second| second.ties_with(leader));
    let shortest = stage.survey.as_ref().map(|survey| survey.way.as_ref().map(Vec::len));
    let verdict = |outcome: Outcome| {
        shortest.map_or(String::new(), |shortest| {
            outcome.explain(&stage.maze, leader.walker.steps(), shortest)
        })
    };
    match leader.outcome {
        Some(Outcome::Cheese) if is_tied => {
            ("A DEAD HEAT!".to_owned(), palette::GOLD, verdict(Outcome::Cheese))
        }
        Some(Outcome::Cheese) if lab.is_race() => {
            let wins = if leader.racer == Racer::Player { "win" } else { "wins" };
            (
                format!("{} {wins}!", leader.racer.name()).to_uppercase(),
                racer_colour(leader.racer),
                verdict(Outcome::Cheese),
            )
        }
        Some(Outcome::Cheese) if shortest.flatten().is_some() => (
            Outcome::Cheese.headline().to_owned(),
            palette::GOLD,
            verdict(Outcome::Cheese) + " The green line shows it.",
        ),
        Some(outcome) => (outcome.headline().to_owned(), palette::COLD, verdict(outcome)),
        None if stage.awaits_player() => (
            "ON YOUR MARKS".to_owned(),
            palette::TEXT,
            "The race starts when you do: steer with the arrows.".to_owned(),
        ),
        None => {
            let doing = match (stage.heading_for, lab.is_paused, lab.is_race()) {
                (Some(_), ..) => "HURRYING...",
                (_, true, _) => "PAUSED",
                (.., true) => "THE RACE IS ON",
                _ => "SNIFFING...",
            };
            let detail = match shortest {
                Some(None) => format!("There is no way through. {}", stage.maze.why_no_way()),
                _ if is_tied => "Neck and neck.".to_owned(),
                _ if lab.is_race() => format!("In the lead: {}.", leader.racer.name()),
                _ => lab.brains[0].summary().to_owned(),
            };
            (doing.to_owned(), palette::TEXT, detail)
        }
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    lab: Res<Lab>,
    stage: Option<Res<Stage>>,
    workshop: Res<Workshop>,
    prefs: Res<Prefs>,
    screen: Res<State<Screen>>,
) {
    let stage = stage.filter(|_| !workshop.is_building());
    if stage.as_ref().is_some_and(|stage| !stage.is_changed())
        && !lab.is_changed()
        && !prefs.is_changed()
        && !screen.is_changed()
    {
        return;
    }
    let (headline, colour, detail) = match &stage {
        Some(stage) => headline(&lab, stage),
        None => (
            "BUILDING...".to_owned(),
            palette::TEXT,
            format!("Laying out a maze of {}.", lab.recipe.size),
        ),
    };
    let detail =
        match stage.as_ref().and_then(|stage| stage.survey.as_ref()).filter(|_| lab.is_editing) {
            Some(survey) => {
                let way = survey
                    .way
                    .as_ref()
                    .map_or("no way".to_owned(), |way| format!("a way through of {}", way.len()));
                format!(
                    "Drawing: {}% wall, {way}. Drag to paint or erase, or to move an end.",
                    survey.wall_percent
                )
            }
            None => detail,
        };
    let counter =
        stage.as_ref().map_or(String::new(), |stage| counted(stage.race().tick(), "step"));
    let has_stopped = stage.is_some_and(|stage| stage.race().mice_have_stopped());
    let now = [
        (Action::PlayPause, if lab.is_paused { "play" } else { "pause" }),
        (Action::StepOn, "step"),
        (Action::SkipToEnd, "skip"),
    ];
    let always = [(Action::RunAgain, "run again"), (Action::NewMaze, "new maze")];
    let drawing = [
        (Action::Edit, "done"),
        (Action::Paint, "wall"),
        (Action::PlaceStart, "start"),
        (Action::PlaceCheese, "cheese"),
        (Action::Undo, "undo"),
    ];
    let actions: Vec<_> = match lab.is_editing {
        true => drawing.into(),
        false => now.into_iter().filter(|_| !has_stopped).chain(always).collect(),
    };
    let keys = actions
        .into_iter()
        .map(|(action, meaning)| (action.key(&prefs), meaning))
        .chain(Hud::usual_keys(&prefs))
        .collect();
    hud.set_if_neq(Hud { headline, colour, detail, counter, keys });
}
