//! The card that appears when a Heist room is won or lost, with the result and what to do next.

use super::state::HeistSession;
use crate::rules::heist::{AfterWin, RoomId, Win};
use crate::window::prelude::*;

pub fn card(session: &HeistSession, records: &Records) -> Option<Card> {
    let attempt = session.shown();
    let go_on = Action::from(RoomAction::Continue);
    let mut card = Card {
        title: format!("Won in {}", counted(attempt.turn_count(), "turn")),
        colour: palette::GOLD,
        stars: None,
        lines: Vec::new(),
        buttons: Vec::new(),
    };
    match (attempt.ending()?, session.win()) {
        (Ending::Escaped, Some(win)) => {
            let onward = match records.after_win(session.id()) {
                AfterWin::Room(next) if Some(next) < session.id().number() => "An earlier room",
                AfterWin::Room(_) => "Next room",
                AfterWin::Epilogue => "Go on",
                AfterWin::Map => "To the map",
                AfterWin::Editor => "To the editor",
            };
            card.stars = (session.id() != RoomId::Draft).then(|| win.stars());
            card.lines = lines_about_win(win, session, records);
            card.buttons = vec![(onward, go_on), ("Play again", RoomAction::Restart.into())];
        }
        // An escape that is not the player's win is a demonstration's.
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

fn lines_about_win(win: Win, session: &HeistSession, records: &Records) -> Vec<String> {
    let mut lines = match session.par() {
        _ if win.is_at_par() => vec!["At par: it cannot be done faster.".to_owned()],
        Some(par) => vec![format!("Par is {}.", counted(par, "turn"))],
        None => Vec::new(),
    };
    let best_stars = records.stars_in_room(session.id());
    if best_stars == MAX_STARS && win.stars() < best_stars {
        lines.push("You hold all its stars already.".to_owned());
    }
    lines.extend(win.next_star(best_stars).map(str::to_owned));
    if let RoomId::Daily(day) = session.id() {
        let streak = counted(records.room_streak(day), "day");
        lines.push(if records.daily_rooms.contains(&day) {
            format!("Your streak is {streak}. Another room comes tomorrow.")
        } else {
            "Only today's room adds to your streak.".to_owned()
        });
    }
    lines
}
