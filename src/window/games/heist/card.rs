//! The card that appears when a Heist room is won or lost, or that offers a newcomer room 1.

use super::{state::HeistSession, teaching::offers_first_room};
use crate::rules::heist::{AfterWin, RoomId, Win};
use crate::window::prelude::*;

pub fn card(session: &HeistSession, records: &Records) -> Option<Card> {
    let attempt = session.shown();
    let go_on = Action::from(RoomAction::Continue);
    if offers_first_room(session, records) {
        return Some(Card {
            title: "New to Heist?".to_owned(),
            colour: palette::GOLD,
            stars: None,
            lines: vec![
                "Room 1 teaches the game in a minute. Or take a step to play this room now."
                    .to_owned(),
            ],
            buttons: vec![("Start with room 1", go_on)],
        });
    }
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
            card.title = "The mouse won".to_owned();
            card.colour = palette::ALERT;
            card.lines = vec!["You can undo as many turns as you like, for free.".to_owned()];
            card.buttons = vec![("Start again", go_on), ("Undo", RoomAction::Undo.into())];
        }
    }
    Some(card)
}

fn lines_about_win(win: Win, session: &HeistSession, records: &Records) -> Vec<String> {
    let mut lines = match session.par() {
        _ if win.is_at_par() => vec!["That is par: it cannot be done faster.".to_owned()],
        Some(par) => vec![format!("It can be won in {}. That is par.", counted(par, "turn"))],
        None => Vec::new(),
    };
    let best_stars = records.stars_in_room(session.id());
    if best_stars == MAX_STARS && win.stars() < best_stars {
        lines.push("You already have all three stars here.".to_owned());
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
