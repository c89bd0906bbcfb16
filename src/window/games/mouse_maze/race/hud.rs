//! What the lines above the mice say.

use super::{
    legend::legend,
    program::{self, snapshot::Snapshot},
    run::{Analysis, RaceRun},
};
use crate::rules::{
    mouse::{Outcome, Racer},
    mouse_maze::Session,
    wording::shortened,
};
use crate::window::games::mouse_maze::{
    hud::{MazeHud, Measures},
    prelude::*,
};

const MAX_COMMAND_CHARACTERS: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(MazeSet::View).run_if(is_showing(Mode::Mice)));
}

fn write_hud(mut hud: MazeHud, run: Option<Res<RaceRun>>, snapshot: Res<Snapshot>) {
    let Some(run) = run.filter(|run| run.id == hud.session.run()) else {
        return hud.show_building();
    };
    let measures = |solved: &Analysis| Measures {
        density: solved.density,
        shortest: solved.shortest_steps(),
        blocking_wall: solved.blocking_wall,
    };
    let report = report_race(&hud.session, &hud.playback, &run, &snapshot);
    hud.show(report, run.analysis.as_ref().map(measures));
}

fn report_race(
    session: &MazeSession,
    playback: &Playback,
    run: &RaceRun,
    snapshot: &Snapshot,
) -> Hud {
    let is_race = session.lineup.is_race();
    let leader = run.standings()[0].0;
    let outcome = if leader.arrived_at.is_some() { Some(Outcome::Cheese) } else { leader.outcome };
    let mut hud = if let Some(replay) = run.race().program()
        && let Some(hud) = program::hud::report(snapshot, replay, !is_race)
    {
        hud
    } else if let Some(outcome) = outcome {
        report_result(session, run, outcome)
    } else {
        report_progress(session, playback, run)
    };
    hud.counter = counted(leader.walker.steps(), "step");
    hud.legend = legend(session, run, snapshot);
    hud.card = players_card(run);
    if is_race {
        for (rank, (entrant, _)) in (1..).zip(run.standings()) {
            let (racer, steps) = (entrant.racer, entrant.walker.steps());
            let has_stopped = entrant.outcome.is_some() && entrant.arrived_at.is_none();
            let note = if has_stopped { " (stopped)" } else { "" };
            let line = format!("{rank}. {} {steps}{note}", racer.name());
            hud.status.push((line, racer_colour(racer)));
        }
    }
    hud
}

fn is_lead_shared(run: &RaceRun) -> bool {
    matches!(run.standings()[..], [(_, first), (_, second), ..] if first == second)
}

fn report_result(session: &MazeSession, run: &RaceRun, outcome: Outcome) -> Hud {
    let leader = run.standings()[0].0;
    // A program may go on after it first arrives, and those steps do not count.
    let steps = match leader.racer {
        Racer::Program => leader.arrived_at.unwrap_or_default(),
        _ => leader.walker.steps(),
    };
    let judge = |analysis| judge_length(session, outcome, steps, analysis);
    let detail = run.analysis.as_ref().map(judge).unwrap_or_default();
    match outcome {
        Outcome::Cheese if is_lead_shared(run) => {
            Hud::saying("A DEAD HEAT!", palette::GOLD, detail)
        }
        Outcome::Cheese if session.lineup.is_race() => {
            let wins = match leader.racer {
                Racer::Player => "win",
                Racer::Mouse(_) => "mouse wins",
                Racer::Program => "wins",
            };
            let headline = format!("{} {wins}!", leader.racer.name()).to_uppercase();
            Hud::saying(headline, racer_colour(leader.racer), detail)
        }
        Outcome::Cheese => Hud::saying(outcome.headline(), palette::GOLD, detail),
        _ => Hud::saying(outcome.headline(), palette::COLD, detail),
    }
}

/// Compares a run with a shortest way.
fn judge_length(session: &Session, outcome: Outcome, steps: u64, analysis: &Analysis) -> String {
    match (outcome, analysis.shortest_steps()) {
        (Outcome::Cheese, Some(shortest)) => {
            let who = if session.lineup.is_race() { "The winner" } else { "The mouse" };
            let comparison = if steps == shortest as u64 {
                "That is the fewest possible.".to_owned()
            } else {
                format!("It can be done in {shortest}.")
            };
            format!("{who} took {}. {comparison}", counted(steps, "step"))
        }
        (Outcome::Cheese, None) => String::new(),
        (_, Some(_)) => "The mouse gave up, although there is a way.".to_owned(),
        (_, None) => session.source.why_no_way().to_owned(),
    }
}

/// The card that gives the player's place, once they have raced and arrived.
fn players_card(run: &RaceRun) -> Option<Card> {
    let standings = run.standings();
    let index = standings
        .iter()
        .position(|(entrant, _)| entrant.racer == Racer::Player && entrant.outcome.is_some())?;
    let (title, colour, advice) = if index == 0 {
        ("First to the cheese".to_owned(), palette::GOLD, "A shorter Delay makes it harder.")
    } else {
        let title = format!("Place {} of {}", index + 1, standings.len());
        (title, palette::QUIET_TEXT, "A longer Delay gives you more time.")
    };
    Some(Card {
        title,
        colour,
        stars: None,
        lines: vec![advice.to_owned()],
        buttons: vec![
            ("New maze", MazeAction::NewMaze.into()),
            ("Run again", MazeAction::RunAgain.into()),
        ],
    })
}

fn report_progress(session: &MazeSession, playback: &Playback, run: &RaceRun) -> Hud {
    if run.race().awaits_player() {
        let advice = match session.tool() {
            Tool::Steer => {
                "The race starts with your first step. Use the arrows, or click along a corridor."
            }
            _ => "To start the race, stop drawing and take a step.",
        };
        return Hud::saying("ON YOUR MARKS", palette::TEXT, advice);
    }
    let headline = if playback.target.is_some() {
        "HURRYING..."
    } else if playback.is_paused {
        "PAUSED"
    } else if session.lineup.is_race() {
        "THE RACE IS ON"
    } else {
        "SNIFFING..."
    };
    let detail = if run.analysis.as_ref().is_some_and(|solved| solved.shortest_way.is_none()) {
        format!("There is no way through. {}", session.source.why_no_way())
    } else if is_lead_shared(run) {
        "Neck and neck.".to_owned()
    } else if session.lineup.is_race() {
        format!("In the lead: {}.", run.standings()[0].0.racer.name())
    } else if let Some(program) = session.lineup.program() {
        format!("Running {}.", shortened(&program.command, MAX_COMMAND_CHARACTERS))
    } else {
        session.lineup.first_racer().profile().summary.to_owned()
    };
    Hud::saying(headline, palette::TEXT, detail)
}
