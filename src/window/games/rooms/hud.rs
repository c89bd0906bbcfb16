//! What the lines above and below a room say, its lesson, and the card that ends it.

use super::{
    input::Preview,
    route,
    state::{RoomSession, has_changed},
    view::{self, HEAT, MOUSE_COLOURS, MOUSE_NAMES},
};
use crate::rules::{
    hunt::Answer,
    records::Records,
    rooms::{Advice, AfterWin, Ending, Forecast, Hint, MouseAct, RoomAttempt, Solution, Win},
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let is_stale =
        has_changed().or_eager(resource_changed::<Preview>).or_eager(resource_changed::<Prefs>);
    app.add_systems(
        Update,
        write_hud.in_set(Phase::View).run_if(is_stale).run_if(in_state(Screen::Room)),
    );
}

fn about_hint(hint: Hint, prefs: &Prefs) -> Hud {
    let key = Action::from(RoomAction::Hint).key(prefs);
    match hint {
        Hint::Thinking => Hud::saying("THINKING...", palette::TEXT, ""),
        Hint::Verdict(advice @ Advice::Winnable { undo: 0, .. }) => Hud::saying(
            "STILL ON",
            palette::GOOD,
            format!("{} Press {key} again for a move.", advice.verdict()),
        ),
        Hint::Verdict(advice @ Advice::Winnable { .. }) => Hud::saying(
            "GO BACK",
            palette::ALERT,
            format!("{} {key} again does that, and gives a move.", advice.verdict()),
        ),
        Hint::Verdict(advice) => Hud::saying("NO HINT", palette::TEXT, advice.verdict()),
        Hint::Move(turn) => Hud::saying("TRY THIS", palette::GOLD, turn.as_advice()),
    }
}

/// The most notable thing about the latest turn.
fn about_turn(attempt: &RoomAttempt) -> Option<Hud> {
    let result = attempt.latest()?;
    let who_did = |act| {
        let mouse =
            result.mouse_moves.iter().position(|step| step.is_some_and(|step| step.act == act))?;
        Some(if attempt.room.mice.len() > 1 {
            format!("The {} mouse", MOUSE_NAMES[mouse])
        } else {
            "The mouse".to_owned()
        })
    };
    let pots_left = attempt.room.gold_left(&result.position).count();
    Some(match result.ending {
        Some(ending @ Ending::Escaped) => Hud::saying(ending.message(), palette::GOLD, ""),
        Some(ending @ Ending::TooLate) => Hud::saying(ending.message(), palette::ALERT, ""),
        None if result.took_gold => Hud::saying(
            Answer::Hooray.message(),
            palette::GOLD,
            format!("{} to take.", counted(pots_left, "more pot")),
        ),
        None if attempt.room.trips_latch(result) => {
            Hud::saying("CLICK!", palette::GOOD, "The latch is tripped, and every gate stays open.")
        }
        None if let Some(mouse) = who_did(MouseAct::TurnedAside) => Hud::saying(
            "TURNED ASIDE",
            palette::WARM,
            mouse + " found its first choice hot, and took the next.",
        ),
        None if let Some(mouse) = who_did(MouseAct::KeptWaiting) => {
            Hud::saying("KEPT WAITING", palette::WARM, mouse + " found every way on hot.")
        }
        None if let Some(mouse) = who_did(MouseAct::KeptFromBackingUp) => {
            Hud::saying("KEPT WAITING", palette::WARM, mouse + " found its way back hot.")
        }
        None if let Some(mouse) = who_did(MouseAct::Stuck) => Hud::saying(
            "SHUT IN",
            palette::TEXT,
            mouse + " is at its start, with nowhere unmarked to go.",
        ),
        None => return None,
    })
}

fn about_bump(attempt: &RoomAttempt, direction: Direction) -> Hud {
    let position = attempt.position();
    let cell = position.player.step(direction);
    let why = match attempt.room.sign_at(cell) {
        _ if position.mice.contains(&cell) => "A mouse is in the way.",
        'C' => "You cannot step on the cheese.",
        '=' => "The gate is shut until a mouse trips a latch.",
        _ => "That is a wall.",
    };
    Hud::saying(Answer::Ouch.message(), palette::ALERT, format!("{why} It cost no turn."))
}

fn about_room(session: &RoomSession) -> Hud {
    let detail = match session.solution() {
        Some(Solution::Unwinnable) => "This room cannot be won.",
        Some(Solution::TooRich) => "This room is too rich to solve, so it has no par.",
        _ if session.is_demonstrating() => "This is a best line. Press a key to play it yourself.",
        _ => "Take the gold before a mouse reaches the cheese.",
    };
    Hud::saying(session.id().title().to_uppercase(), palette::TEXT, detail)
}

fn legend(attempt: &RoomAttempt) -> Vec<LegendEntry> {
    vec![
        LegendEntry::new(Art::Heat.stamp().frame(1).tinted(HEAT[1]), "hot"),
        LegendEntry::new(Art::Heat.stamp().frame(2).tinted(palette::HOT), "just cooled"),
        LegendEntry::new(route::line(0, Direction::East, false), "its route"),
        LegendEntry::new(route::line(0, Direction::East, true), "backing up"),
        LegendEntry::new(Art::Barred, "barred"),
        LegendEntry::new(
            Art::Marked.stamp().tinted(MOUSE_COLOURS[0].with_alpha(90)),
            "its way back",
        ),
        LegendEntry::new(view::spent_stamp(), "spent"),
    ]
    .into_iter()
    .chain(attempt.room.latches.cells().take(1).map(|_| LegendEntry::new(Art::Latch, "latch")))
    .collect()
}

fn lines_on(win: Win, par: Option<usize>) -> Vec<String> {
    let hints = if win.without_hints {
        "Without a hint."
    } else {
        "Win it again without a hint for a star."
    };
    let about_par = |par| {
        if win.at_par {
            "At par: it cannot be done faster.".to_owned()
        } else {
            format!("It can be done in {par}.")
        }
    };
    [hints.to_owned()].into_iter().chain(par.map(about_par)).collect()
}

fn card(session: &RoomSession, records: &Records) -> Option<Card> {
    let attempt = session.shown();
    let turns = counted(attempt.turn_count(), "turn");
    let go_on = Action::from(RoomAction::Continue);
    let mut card = Card {
        title: format!("Won in {turns}"),
        colour: palette::GOLD,
        stars: None,
        lines: Vec::new(),
        buttons: Vec::new(),
    };
    match (attempt.ending()?, session.win()) {
        (Ending::Escaped, Some(win)) => {
            let onward = match records.after_win(session.id()) {
                AfterWin::Room(_) => "Next room",
                AfterWin::Epilogue => "Go on",
                AfterWin::Map => "To the map",
            };
            card.stars = session.id().number().map(|_| win.stars());
            card.lines = lines_on(win, session.par());
            card.buttons = vec![(onward, go_on), ("Play again", RoomAction::Restart.into())];
        }
        (Ending::Escaped, None) => card.buttons = vec![("Try it yourself", go_on)],
        (Ending::TooLate, _) => {
            card.title = "It has the cheese".to_owned();
            card.colour = palette::ALERT;
            card.lines = vec!["Nothing is lost: go back as far as you like.".to_owned()];
            card.buttons = vec![("Start again", go_on), ("Undo", RoomAction::Undo.into())];
        }
    }
    Some(card)
}

fn keys(session: &RoomSession) -> Vec<KeyHint> {
    use RoomAction::*;
    let ways_back = KeyHint::all(&[(Undo, "undo"), (Restart, "restart"), (Hint, "hint")]);
    let playing =
        [KeyHint::Steps, KeyHint::Named("Shift", "preview"), KeyHint::Bound(Wait.into(), "wait")];
    match session.shown().ending() {
        _ if session.is_demonstrating() => KeyHint::all(&[(Continue, "try it yourself")]),
        Some(Ending::Escaped) => KeyHint::all(&[(Continue, "go on"), (Restart, "play again")]),
        Some(Ending::TooLate) => ways_back,
        None => [&playing[..], &ways_back].concat(),
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    session: Res<RoomSession>,
    preview: Res<Preview>,
    records: Res<PlayerRecords>,
    prefs: Res<Prefs>,
) {
    let attempt = session.shown();
    let message = match (session.hint, session.bump) {
        _ if !preview.is_empty() => Hud::saying(
            "WHAT IF...",
            palette::GOLD,
            "The route is drawn as if you had gone there, counted from now.",
        ),
        (_, Some(direction)) => about_bump(attempt, direction),
        (Some(hint), _) => about_hint(hint, &prefs),
        (None, None) => about_turn(attempt).unwrap_or_else(|| about_room(&session)),
    };
    let is_over = attempt.ending().is_some();
    let lesson = session.id().number().and_then(|number| number.puzzle().lesson.clone());
    let forecast = Forecast::after(attempt, &preview);
    hud.set_if_neq(Hud {
        labels: route::turn_numbers(&forecast),
        counter: if is_over { String::new() } else { forecast.summary() },
        keys: keys(&session),
        legend: legend(attempt),
        lesson: if is_over { None } else { lesson },
        card: card(&session, &records),
        ..message
    });
}
