//! What the lines above and below the maze say.

use bevy::prelude::*;

use super::{
    MazeSet,
    legend::legend,
    program::{self, Snapshot},
    searches::{self, Searches},
    simulation::{Analysis, Simulation, SimulationBuilder},
    state::MazeConfig,
};
use crate::{
    art::{palette, racer_colour},
    rules::{
        mouse::{Outcome, Racer},
        typed::{counted, shortened},
    },
    window::{
        input::MazeAction,
        prefs::Prefs,
        screen::Screen,
        ui::{Card, Hud, KeyHint},
    },
};

pub fn plugin(app: &mut App) {
    let has_changed = resource_exists_and_changed::<Simulation>
        .or_eager(resource_exists_and_changed::<MazeConfig>)
        .or_eager(resource_changed_or_removed::<Searches>)
        .or_eager(resource_changed::<Snapshot>)
        .or_eager(resource_changed::<Prefs>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(Update, write_hud.in_set(MazeSet::View).run_if(has_changed));
}

fn write_hud(
    mut hud: ResMut<Hud>,
    config: Res<MazeConfig>,
    simulation: Option<Res<Simulation>>,
    searches: Option<Res<Searches>>,
    builder: Res<SimulationBuilder>,
    snapshot: Res<Snapshot>,
    prefs: Res<Prefs>,
) {
    let (mut report, has_stopped) = match &simulation {
        _ if let Some(searches) = &searches => {
            (searches::report(&config, searches), searches.is_over())
        }
        Some(simulation) if !builder.is_building() || simulation.is_outdated => {
            (report_race(&config, simulation, &snapshot), simulation.race().mice_have_stopped())
        }
        _ => {
            let detail = format!("Laying out a maze of {}.", config.recipe.size);
            (Hud::saying("BUILDING...", palette::TEXT, detail), false)
        }
    };
    if let Some(lesson) = config.lesson().filter(|lesson| {
        lesson.brains.is_empty() == config.is_searching() && config.running_program().is_none()
    }) {
        report.counter = lesson.name.clone();
        report.detail = lesson.watch_for.clone();
    }
    if let Some(analysis) =
        simulation.as_ref().and_then(|it| it.analysis.as_ref()).filter(|_| config.is_editing)
    {
        report.detail = describe_drawing(analysis);
    }
    hud.set_if_neq(Hud { keys: keys(&config, has_stopped, &prefs), ..report });
}

fn report_race(config: &MazeConfig, simulation: &Simulation, snapshot: &Snapshot) -> Hud {
    let of_program = simulation
        .race()
        .program()
        .and_then(|replay| program::report(snapshot, replay, !config.is_race()));
    let leader = simulation.standings()[0].0;
    let mut hud = of_program.unwrap_or_else(|| {
        match leader.arrived_at.map(|_| Outcome::Cheese).or(leader.outcome) {
            Some(outcome) => report_result(config, simulation, outcome),
            None => report_progress(config, simulation),
        }
    });
    hud.counter = counted(leader.walker.steps(), "step");
    hud.legend = legend(config, simulation, snapshot);
    hud.card = players_card(simulation);
    hud
}

fn is_lead_shared(simulation: &Simulation) -> bool {
    matches!(simulation.standings()[..], [(_, first), (_, second), ..] if first == second)
}

fn report_result(config: &MazeConfig, simulation: &Simulation, outcome: Outcome) -> Hud {
    let leader = simulation.standings()[0].0;
    let steps = match leader.racer {
        Racer::Program => leader.arrived_at.unwrap_or_default(),
        _ => leader.walker.steps(),
    };
    let verdict = match &simulation.analysis {
        Some(analysis) => verdict(simulation, outcome, steps, analysis),
        None => String::new(),
    };
    match outcome {
        Outcome::Cheese if is_lead_shared(simulation) => {
            Hud::saying("A DEAD HEAT!", palette::GOLD, verdict)
        }
        Outcome::Cheese if config.is_race() => {
            let wins = if leader.racer == Racer::Player { "win" } else { "wins" };
            let headline = format!("{} {wins}!", leader.racer.name()).to_uppercase();
            Hud::saying(headline, racer_colour(leader.racer), verdict)
        }
        Outcome::Cheese => Hud::saying(outcome.headline(), palette::GOLD, verdict),
        _ => Hud::saying(outcome.headline(), palette::COLD, verdict),
    }
}

/// Sets a run against the truth about its maze. The counter beside it has the steps.
fn verdict(simulation: &Simulation, outcome: Outcome, steps: u64, analysis: &Analysis) -> String {
    match (outcome, analysis.shortest_way.as_ref().map(Vec::len)) {
        (Outcome::Cheese, Some(shortest)) if steps == shortest as u64 => {
            "That is a shortest way.".to_owned()
        }
        (Outcome::Cheese, Some(shortest)) => {
            format!(
                "That is {:.1} times as far as a shortest way.",
                steps as f64 / shortest.max(1) as f64
            )
        }
        (Outcome::Cheese, None) => String::new(),
        (_, Some(_)) => "It stopped, though there is a way.".to_owned(),
        (_, None) => simulation.maze.why_no_way(),
    }
}

/// For a player who has raced and arrived.
fn players_card(simulation: &Simulation) -> Option<Card> {
    let standings = simulation.standings();
    let place = standings.iter().position(|(entrant, _)| entrant.racer == Racer::Player)?;
    let player = standings[place].0;
    player.outcome?;
    let order: Vec<_> = (1..)
        .zip(&standings)
        .map(|(place, (entrant, _))| format!("{place}. {}", entrant.racer.name()))
        .collect();
    let advice = if place == 0 {
        "A shorter Delay makes it harder."
    } else {
        "A longer Delay gives you more time."
    };
    Some(Card {
        title: if place == 0 {
            "First to the cheese".to_owned()
        } else {
            format!("Place {} of {}", place + 1, standings.len())
        },
        colour: if place == 0 { palette::GOLD } else { palette::QUIET_TEXT },
        stars: None,
        lines: vec![order.join("   "), advice.to_owned()],
        buttons: vec![
            ("New maze", MazeAction::NewMaze.into()),
            ("Run again", MazeAction::RunAgain.into()),
        ],
    })
}

fn report_progress(config: &MazeConfig, simulation: &Simulation) -> Hud {
    if simulation.race().awaits_player() {
        let advice = "The race starts when you do: steer with the arrows.";
        return Hud::saying("ON YOUR MARKS", palette::TEXT, advice);
    }
    let headline = if simulation.seek_target.is_some() {
        "HURRYING..."
    } else if config.is_paused {
        "PAUSED"
    } else if config.is_race() {
        "THE RACE IS ON"
    } else {
        "SNIFFING..."
    };
    let detail = if simulation.analysis.as_ref().is_some_and(|known| known.shortest_way.is_none()) {
        format!("There is no way through. {}", simulation.maze.why_no_way())
    } else if is_lead_shared(simulation) {
        "Neck and neck.".to_owned()
    } else if config.is_race() {
        format!("In the lead: {}.", simulation.standings()[0].0.racer.name())
    } else if let Some(program) = config.running_program() {
        format!("Running {}. Edit it, and Run again.", shortened(&program.text(), 40))
    } else {
        config.brains[0].profile().summary.to_owned()
    };
    Hud::saying(headline, palette::TEXT, detail)
}

fn describe_drawing(analysis: &Analysis) -> String {
    let way = match &analysis.shortest_way {
        Some(way) => format!("a way through of {}", way.len()),
        None => "no way".to_owned(),
    };
    format!(
        "Drawing: {}% wall, {way}. Drag to paint or erase, or to move an end.",
        analysis.density
    )
}

fn keys(config: &MazeConfig, has_stopped: bool, prefs: &Prefs) -> Vec<KeyHint> {
    use MazeAction::*;
    let actions: &[_] = if config.is_editing {
        &[
            (Edit, "done"),
            (ToggleWall, "wall"),
            (PlaceStart, "start"),
            (PlaceCheese, "cheese"),
            (Undo, "undo"),
        ]
    } else if has_stopped {
        &[(RunAgain, "run again"), (NewMaze, "new maze"), (Edit, "draw"), (NextLesson, "lesson")]
    } else {
        &[
            (PlayPause, if config.is_paused { "play" } else { "pause" }),
            (StepForward, "step"),
            (StepBack, "rewind"),
            (SkipToEnd, "skip"),
            (RunAgain, "again"),
            (NewMaze, "new maze"),
        ]
    };
    let steering =
        (config.with_player && !config.is_editing).then(|| KeyHint::new("Arrows", "steer"));
    let own = actions.iter().map(|&(action, meaning)| KeyHint::of(action, meaning, prefs));
    KeyHint::line(steering.into_iter().chain(own), prefs)
}
