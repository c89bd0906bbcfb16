//! The card that ends a game of Blackout, with its result and the buttons that lead on.

use BlackoutAction::{Continue, CopyResult, Retry, WatchBot};

use super::state::BlackoutSession;
use crate::rules::blackout::{Blackout, BlackoutAttempt, BlackoutId};
use crate::window::prelude::*;

pub fn card(session: &BlackoutSession, records: &Records) -> Option<Card> {
    let attempt = session.attempt()?;
    Some(match attempt.blackout.ending()? {
        _ if session.is_bot_playing() => bots_card(session, &attempt.blackout),
        Ending::Escaped => winning_card(attempt, records),
        Ending::TooLate => losing_card(&attempt.blackout),
    })
}

fn bots_card(session: &BlackoutSession, blackout: &Blackout) -> Card {
    let buttons = if session.will_resume() {
        vec![("Back to yours", Continue.into()), ("Start again", Retry.into())]
    } else {
        vec![("Try it yourself", Continue.into())]
    };
    Card {
        title: format!("It took {}", counted(blackout.moves(), "move")),
        colour: palette::QUIET_TEXT,
        stars: None,
        lines: vec!["That was the bot's win, not yours.".to_owned()],
        buttons,
    }
}

fn winning_card(BlackoutAttempt { id, blackout }: &BlackoutAttempt, records: &Records) -> Card {
    let stars = records.earns_stars(*id).then(|| blackout.stars());
    // The limits begin with the second star's, so a win of one star looks at index 0.
    let next_limit = blackout.plan().star_limits().get(usize::from(blackout.stars()) - 1).copied();
    let line = match next_limit {
        _ if stars.is_none() => "You had watched the bot, so it earns no stars.".to_owned(),
        Some(limit) => format!("The next star takes {limit} moves or fewer."),
        None => "A clean job.".to_owned(),
    };
    let onward = match id {
        BlackoutId::Level(_) if id.next_after_win().is_some() => "Next level",
        BlackoutId::Custom(..) => "Another",
        BlackoutId::Level(_) | BlackoutId::Daily(_) => "To the map",
    };
    Card {
        title: format!("Out in {}", counted(blackout.moves(), "move")),
        colour: palette::GOLD,
        stars,
        lines: vec![line],
        buttons: vec![(onward, Continue.into()), ("Copy result", CopyResult.into())],
    }
}

fn losing_card(blackout: &Blackout) -> Card {
    let known = blackout.knowledge();
    let line = if known.pots_left == 0 {
        let steps = blackout.maze().distances(&[known.exit])[known.at];
        format!("You had the gold, and were {} from the door.", counted(steps, "step"))
    } else {
        let pots = counted(known.pots_left, "pot");
        format!("The mouse reached the cheese with {pots} still buried.")
    };
    Card {
        title: "The door is shut".to_owned(),
        colour: palette::ALERT,
        stars: None,
        lines: vec![line],
        buttons: vec![("Try again", Continue.into()), ("Watch the bot", WatchBot.into())],
    }
}
