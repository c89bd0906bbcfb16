//! Gold Hunt's text: the lines above and below the board, and the card that follows a win.

use HuntAction::{Hint, PlayAgain, ShowCandidates, WatchPerfectPlay};

use super::{room, state::HuntSession};
use crate::rules::{
    hunt::{Breakdown, Event, Review},
    walking::total_moves,
    wording::INVALID_INPUT,
};
use crate::window::games::walking;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(Phase::Detail).run_if(in_state(Screen::Hunt)));
}

/// The headline and its colour for an event, if the event has one.
pub fn message_of(event: Event) -> Option<(String, Colour)> {
    match event {
        Event::Moved(step) => {
            Some((step.answer.message().to_owned(), walking::colour_of(step.answer)))
        }
        Event::Won(moves) => Some((total_moves(moves), palette::GOLD)),
        Event::InvalidKey => Some((INVALID_INPUT.to_owned(), palette::QUIET_TEXT)),
        Event::Changed => None,
    }
}

fn write_hud(mut hud: ResMut<Hud>, session: Res<HuntSession>, view: Res<View>) {
    let lines = match session.review() {
        Some(review) => review_hud(review),
        None => hunt_hud(&session),
    };
    hud.set_if_neq(Hud { labels: room::coordinates(&session, &view), ..lines });
}

fn review_hud(review: &Review) -> Hud {
    Hud {
        headline: if review.is_perfect_play() { "BEST ON AVERAGE" } else { "REVIEW" }.to_owned(),
        colour: palette::GOOD,
        detail: review.comment(),
        counter: review.progress(),
        lesson: review.reason(),
        keys: vec![
            KeyHint::Named("← →", "step through"),
            KeyHint::Bound(HuntAction::PlayAgain.into(), "new hunt"),
        ],
        legend: vec![
            LegendEntry::new(Art::Arrow.stamp().tinted(palette::GOOD), "best on average"),
            LegendEntry::new(Art::Bump.stamp().tinted(palette::ALERT), "your move"),
            LegendEntry::new(Art::Sparkle, "the gold could be here"),
        ],
        ..default()
    }
}

fn hunt_hud(session: &HuntSession) -> Hud {
    let moves = session.hunt().moves().len();
    let (counter, keys) = if session.hunt().is_won() {
        let keys = [
            (PlayAgain, "new hunt"),
            (HuntAction::Review, "review"),
            (WatchPerfectPlay, "watch the coach"),
        ];
        (total_moves(moves), KeyHint::all(&keys))
    } else {
        let aids = KeyHint::all(&[(ShowCandidates, "possible cells"), (Hint, "hint")]);
        (format!("Moves: {moves}"), [vec![KeyHint::Steps], aids].concat())
    };
    let (headline, colour) = headline(session);
    let mut legend = walking::legend();
    if session.shows_candidates() {
        legend.push(LegendEntry::new(Art::Sparkle, "the gold can be here"));
    }
    Hud {
        counter,
        keys,
        legend,
        card: session.breakdown().map(|breakdown| card(session, breakdown)),
        ..Hud::saying(headline, colour, detail(session))
    }
}

fn headline(session: &HuntSession) -> (String, Colour) {
    match session.latest_event().and_then(message_of) {
        Some(message) => message,
        None if session.attempt().daily.is_some() => ("THE DAILY HUNT".to_owned(), palette::TEXT),
        None => ("FIND THE GOLD".to_owned(), palette::TEXT),
    }
}

fn detail(session: &HuntSession) -> String {
    if let Some((_, why)) = session.hint() {
        return why.to_owned();
    }
    let (attempt, hunt) = (session.attempt(), session.hunt());
    let position = match hunt.moves() {
        _ if hunt.is_won() => format!("The gold was on {}.", hunt.gold()),
        [] => {
            "Step with the arrows or a click. Each step tells you if the gold is nearer.".to_owned()
        }
        _ => format!("You stand on {}.", hunt.player()),
    };
    match attempt.daily {
        Some(day) if attempt.is_aided => {
            format!("Daily hunt of {day}, for no stars. {position}")
        }
        Some(day) => format!("Daily hunt of {day}. {position}"),
        None => position,
    }
}

fn card(session: &HuntSession, breakdown: Breakdown) -> Card {
    let title = match breakdown.stars() {
        1 => "Found it",
        2 => "Well found",
        _ => "A fine hunt",
    };
    let mut lines = explain(breakdown);
    if session.attempt().is_aided {
        lines.push("You had help, so this hunt earns no stars.".to_owned());
    } else if breakdown.stars() < MAX_STARS {
        lines.push("Fewer mistakes earn more stars.".to_owned());
    }
    Card {
        title: title.to_owned(),
        colour: palette::GOLD,
        stars: (!session.attempt().is_aided).then(|| breakdown.stars()),
        lines,
        buttons: vec![("New hunt", PlayAgain.into()), ("Review", HuntAction::Review.into())],
    }
}

/// The card's three lines: what perfect play averages, what mistakes cost, and what luck did.
fn explain(Breakdown { par, mistakes, luck }: Breakdown) -> Vec<String> {
    let about = |moves: f64| format!("about {}", counted(moves.abs().round() as usize, "move"));
    let skill = match mistakes {
        ..Breakdown::FORGIVEN => "You made no real mistake.".to_owned(),
        _ => format!("Mistakes cost you {}.", about(mistakes)),
    };
    let luck = match luck.round() {
        ..0.0 => format!("Luck saved you {}.", about(luck)),
        1.0.. => format!("Bad luck added {}.", about(luck)),
        _ => "Your luck was average.".to_owned(),
    };
    vec![
        format!("On average, the coach takes {}.", counted(par.round() as usize, "move")),
        skill,
        luck,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_said_in_words() {
        let said = |luck| explain(Breakdown { par: 9.0, mistakes: 0.0, luck }).remove(2);
        assert_eq!(
            [said(-2.0), said(1.5)],
            ["Luck saved you about 2 moves.", "Bad luck added about 2 moves."]
        );
    }
}
