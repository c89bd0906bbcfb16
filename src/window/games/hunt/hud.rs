//! What the lines above and below a hunt say.

use bevy::prelude::*;

use super::{input::walk, state::HuntSession};
use crate::{
    art::{Art, Colour, palette},
    rules::hunt::{Event, INVALID_INPUT, Review, total_moves},
    window::{
        games::walking::{self, LogLine},
        input::HuntAction,
        prefs::Prefs,
        screen::{Phase, Screen},
        ui::{Hud, KeyHint},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(Phase::View).run_if(in_state(Screen::Hunt)));
}

pub fn log_line(event: Event) -> Option<LogLine> {
    let (text, colour, icon) = match event {
        Event::Moved(step) => return Some(LogLine::of(step.answer)),
        Event::Won(moves) => (total_moves(moves), palette::GOLD, Art::Coin),
        Event::InvalidKey => (INVALID_INPUT.to_owned(), palette::QUIET_TEXT, Art::Dust),
        Event::Started | Event::Changed => return None,
    };
    Some(LogLine { text, colour, icon })
}

fn write_hud(mut hud: ResMut<Hud>, session: Res<HuntSession>, prefs: Res<Prefs>) {
    hud.set_if_neq(match session.review() {
        Some(review) => review_hud(review, &prefs),
        None => hunt_hud(&session, &prefs),
    });
}

fn review_hud(review: &Review, prefs: &Prefs) -> Hud {
    let keys = [
        KeyHint::new("← →", "step through"),
        KeyHint::of(HuntAction::PlayAgain, "new hunt", prefs),
    ];
    Hud {
        headline: if review.is_perfect_play() { "PERFECT PLAY" } else { "REVIEW" }.to_owned(),
        colour: palette::GOOD,
        detail: review.comment(),
        counter: review.progress(),
        keys: KeyHint::line(keys, prefs),
    }
}

fn hunt_hud(session: &HuntSession, prefs: &Prefs) -> Hud {
    let key = |action: HuntAction, meaning| KeyHint::of(action, meaning, prefs);
    let moves = session.hunt().moves().len();
    let (counter, keys) = if session.hunt().is_won() {
        let keys = [
            key(HuntAction::PlayAgain, "new hunt"),
            key(HuntAction::Review, "review"),
            key(HuntAction::WatchPerfectPlay, "perfect play"),
        ];
        (total_moves(moves), keys)
    } else {
        let keys = [
            walking::walking_keys(walk, prefs),
            key(HuntAction::ShowCandidates, "where"),
            key(HuntAction::Hint, "hint"),
        ];
        (format!("Moves: {moves}"), keys)
    };
    let (headline, colour) = headline(session);
    Hud { headline, colour, detail: detail(session), counter, keys: KeyHint::line(keys, prefs) }
}

fn headline(session: &HuntSession) -> (String, Colour) {
    let latest = session.log().iter().rfind(|event| !matches!(event, Event::Won(_)));
    match latest.and_then(|&event| log_line(event)) {
        Some(line) => (line.text, line.colour),
        None if session.attempt().daily.is_some() => ("THE DAILY HUNT".to_owned(), palette::TEXT),
        None => ("FIND THE GOLD".to_owned(), palette::TEXT),
    }
}

fn detail(session: &HuntSession) -> String {
    if let Some((_, why)) = session.hint() {
        return why.to_owned();
    }
    let (attempt, hunt) = (session.attempt(), session.hunt());
    let position = if hunt.is_won() {
        format!("The gold was on {}.", hunt.gold())
    } else {
        format!("You stand on {}. Each step tells you if you came nearer.", hunt.player())
    };
    match attempt.daily {
        Some(day) if attempt.is_aided => {
            format!("Daily hunt of {day}, aided or replayed. {position}")
        }
        Some(day) => format!("Daily hunt of {day}. {position}"),
        None => position,
    }
}
