//! Blackout's text: the lines above and below the board, and the hunter's speech bubble.

use BlackoutAction::{Continue, CopyResult, Crumb, Pick, Retry, ShowCandidates, WatchBot};

use super::{card::card, state::BlackoutSession, view::MOUSE_PRINT};
use crate::rules::blackout::{Blackout, BlackoutAttempt, BlackoutId, Event, campaign};
use crate::window::prelude::*;
use crate::window::{games::walking, ui::Callout};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(Phase::View).run_if(in_state(Screen::Blackout)));
}

fn colour_of(event: Event) -> Colour {
    match event {
        Event::Moved(step) => walking::colour_of(step.answer),
        Event::Dropped => palette::GOOD,
        Event::Broke(_) => palette::TEXT,
        Event::Refused(_) => palette::QUIET_TEXT,
        Event::Ended(Ending::Escaped) => palette::GOLD,
        Event::Ended(Ending::TooLate) => palette::ALERT,
    }
}

/// The line under the headline. A level's lesson shows until a tool is used or a pot is found.
fn detail(session: &BlackoutSession, id: BlackoutId, blackout: &Blackout) -> &'static str {
    let lesson = id.level_number().and_then(|number| campaign::level(number)?.lesson.as_deref());
    let (known, plan) = (blackout.knowledge(), blackout.plan());
    let is_untouched =
        (known.pickaxes, known.crumbs, known.pots_left) == (plan.pickaxes, plan.crumbs, plan.pots);
    match lesson {
        _ if blackout.ending().is_some() => "",
        _ if session.is_bot_playing() => "The bot is playing. It sees only what you would.",
        _ if session.is_pickaxe_raised() => "Walk into an inner wall to break it.",
        _ if blackout.is_real_time() && blackout.turns().is_empty() => {
            "Real time: the mouse starts when you do."
        }
        Some(lesson) if is_untouched => lesson,
        _ if known.pots_left == 0 => "You have the gold, and the lantern now senses the exit. Run!",
        _ if known.pots_left < plan.pots => "The lantern now senses the other pot.",
        _ => "Find the gold, then reach the exit before the mouse does.",
    }
}

/// The hunter's speech bubble about the latest turn, if there is anything to say.
fn callout(session: &BlackoutSession, blackout: &Blackout) -> Option<Callout> {
    let known = blackout.knowledge();
    let text = match session.latest_event()? {
        Event::Dropped => format!("+{}", counted(blackout.crumb_gain(), "move")),
        Event::Moved(step) if step.answer == Answer::Gold && known.pots_left > 0 => {
            format!("{} to find!", counted(known.pots_left, "more pot"))
        }
        Event::Moved(_) if known.at == known.exit && known.pots_left > 0 => {
            format!("Not without the gold: {} still buried.", counted(known.pots_left, "pot"))
        }
        _ => return None,
    };
    Some(Callout { cell: known.at, text, cited: None })
}

fn legend(session: &BlackoutSession, blackout: &Blackout) -> Vec<LegendEntry> {
    let prints = LegendEntry::new(Art::Paw.stamp().tinted(MOUSE_PRINT), "the mouse's prints");
    if blackout.ending().is_some() {
        let way = Stamp::line(LineStyle::Plain, Direction::East, palette::WARM);
        return vec![LegendEntry::new(way, "the way taken"), prints];
    }
    let mut legend = walking::legend();
    legend.extend([LegendEntry::new(Art::Flag, "turned colder"), prints]);
    if session.shows_candidates() {
        legend.push(LegendEntry::new(Art::Sparkle, "the gold can be here"));
    }
    legend
}

fn keys(session: &BlackoutSession, blackout: &Blackout) -> Vec<KeyHint> {
    match blackout.ending() {
        _ if session.is_bot_playing() && session.will_resume() => {
            KeyHint::all(&[(Continue, "back to your heist")])
        }
        _ if session.is_bot_playing() => KeyHint::all(&[(Continue, "try it yourself")]),
        Some(Ending::Escaped) => KeyHint::all(&[
            (Continue, "go on"),
            (Retry, "start again"),
            (CopyResult, "copy result"),
        ]),
        Some(Ending::TooLate) => {
            KeyHint::all(&[(Continue, "try again"), (WatchBot, "watch the bot")])
        }
        None => {
            let known = blackout.knowledge();
            let mut keys = vec![KeyHint::Steps];
            keys.extend((known.crumbs > 0).then_some(KeyHint::Bound(Crumb.into(), "crumb")));
            keys.extend((known.pickaxes > 0).then_some(KeyHint::Bound(Pick.into(), "pick")));
            keys.push(KeyHint::Named("Shift", "run"));
            keys.push(KeyHint::Bound(ShowCandidates.into(), "where"));
            keys
        }
    }
}

fn time_left(session: &BlackoutSession, blackout: &Blackout) -> String {
    if blackout.ending().is_some() {
        String::new()
    } else if blackout.is_real_time() {
        let left = session.choices().delay.duration() * blackout.mouse().steps_left() as u32;
        format!("{:.0} s left", left.as_secs_f32().ceil())
    } else {
        counted(blackout.knowledge().moves_left, "move") + " left"
    }
}

fn write_hud(mut hud: ResMut<Hud>, session: Res<BlackoutSession>, records: Res<PlayerRecords>) {
    let Some(BlackoutAttempt { id, blackout }) = session.attempt() else {
        let detail = "The bot is checking that this heist can be won fairly.";
        hud.set_if_neq(Hud::saying("CASING THE PLACE...", palette::TEXT, detail));
        return;
    };
    let (headline, colour) = match blackout.ending().map(Event::Ended).or(session.latest_event()) {
        Some(event @ Event::Ended(_)) if session.is_bot_playing() => {
            (format!("THE BOT {}", event.message()), palette::TEXT)
        }
        _ if session.is_pickaxe_raised() => ("PICK READY".to_owned(), palette::GOLD),
        Some(event) => (event.message().to_owned(), colour_of(event)),
        None => ("INTO THE DARK".to_owned(), palette::TEXT),
    };
    hud.set_if_neq(Hud {
        counter: time_left(&session, blackout),
        keys: keys(&session, blackout),
        legend: legend(&session, blackout),
        callouts: callout(&session, blackout).into_iter().collect(),
        card: card(&session, &records),
        ..Hud::saying(headline, colour, detail(&session, *id, blackout))
    });
}
