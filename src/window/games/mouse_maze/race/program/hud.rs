//! What the lines above the maze say of a user's program that steers a mouse.

use super::snapshot::Snapshot;
use crate::rules::{
    mouse::{Outcome, Replay},
    protocol::Ending,
    wording::shortened,
};
use crate::window::prelude::*;

/// The longest line that fits the narrowest window.
const MAX_CHARACTERS: usize = 76;

/// The headline for a program's mouse, or `None` if the one for any mouse will do.
pub fn report(snapshot: &Snapshot, replay: &Replay, is_alone: bool) -> Option<Hud> {
    let report = &snapshot.report;
    if snapshot.is_kept_waiting {
        let why = report.why_it_may_be_stuck();
        let why = why.unwrap_or_else(|| "The program has not taken its next step yet.".to_owned());
        return Some(Hud::saying("WAITING...", palette::TEXT, shortened(&why, MAX_CHARACTERS)));
    }
    if !is_alone {
        return None;
    }
    // The report may be ahead of the step on show, so the replay must have arrived too.
    let arrival = report.first_arrival.filter(|_| replay.arrived_at().is_some());
    let arrival = arrival.map(|first| format!("First there in {}", counted(first.steps, "step")));
    match (replay.outcome(), &report.ending, arrival) {
        (None, _, Some(arrival)) => {
            let detail = format!("{arrival}. It goes on for its speed runs.");
            Some(Hud::saying("CHEESE!", palette::GOLD, detail))
        }
        (Some(_), Some(ending), Some(arrival)) if *ending != Ending::Cheese => {
            let mut detail = format!("{arrival}.");
            if let Some(score) = report.score {
                detail += &format!(" Its mms score is {score}; lower is better.");
            }
            Some(Hud::saying("CHEESE!", palette::GOLD, detail))
        }
        (Some(Outcome::GaveUp), Some(ending), _) => Some(report_failure(snapshot, ending)),
        _ => None,
    }
}

fn report_failure(snapshot: &Snapshot, ending: &Ending) -> Hud {
    let (headline, colour) = match ending {
        Ending::NotStarted(_) | Ending::Died(_) => ("BROKEN!", palette::ALERT),
        Ending::TimeLimit(_) => ("OUT OF TIME!", palette::COLD),
        Ending::Silent => ("STUCK!", palette::COLD),
        Ending::OverLimit(_) => ("OVER A LIMIT!", palette::COLD),
        Ending::MoveLimit(_) => ("OUT OF MOVES!", palette::COLD),
        Ending::NoWay { .. } => ("WRONG!", palette::COLD),
        Ending::Stopped => ("STOPPED", palette::TEXT),
        _ => (Outcome::GaveUp.headline(), palette::COLD),
    };
    let summary = snapshot.summary.as_deref().unwrap_or_default();
    // A long summary is cut short here, as the Code tab shows all of it.
    let detail = match ending {
        _ if summary.chars().count() <= MAX_CHARACTERS => summary.to_owned(),
        Ending::NotStarted(why) => shortened(why, MAX_CHARACTERS),
        _ => end_of(snapshot.clue.as_deref().unwrap_or(summary)),
    };
    Hud::saying(headline, colour, detail)
}

/// Keeps the end of `text`, as an interpreter's error begins with a path and ends with the cause.
fn end_of(text: &str) -> String {
    match text.char_indices().rev().nth(MAX_CHARACTERS) {
        Some((start, _)) => format!("...{}", &text[start..]),
        None => text.to_owned(),
    }
}
