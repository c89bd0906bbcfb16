//! What the lines above and below a heist say.

use bevy::prelude::*;

use super::{input::walk, state::HeistSession};
use crate::{
    art::{Art, palette},
    rules::{
        heist::{Ending, Event, Heist, HeistAttempt, stars_as_text},
        typed::counted,
    },
    window::{
        games::walking::{self, LogLine},
        input::HeistAction,
        prefs::Prefs,
        screen::{Phase, Screen},
        ui::{Hud, KeyHint},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(Phase::View).run_if(in_state(Screen::Heist)));
}

pub fn log_line(event: Event) -> LogLine {
    let (colour, icon) = match event {
        Event::Moved(step) => return LogLine::of(step.answer),
        Event::Dropped => (palette::GOOD, Art::Crumb),
        Event::Broke(_) => (palette::TEXT, Art::Pick),
        Event::Refused(_) => (palette::QUIET_TEXT, Art::Dust),
        Event::Ended(Ending::Escaped) => (palette::GOLD, Art::Star),
        Event::Ended(Ending::TooLate) => (palette::ALERT, Art::Gate),
    };
    LogLine { text: event.message().to_owned(), colour, icon }
}

fn advice(session: &HeistSession, HeistAttempt { id, heist }: &HeistAttempt) -> String {
    let lesson = id.level().and_then(|(_, level)| level.lesson.as_deref());
    let (known, plan) = (heist.knowledge(), heist.plan());
    let has_used_no_tool = (known.picks, known.crumbs) == (plan.picks, plan.crumbs);
    match (heist.ending(), known.pots_left) {
        (Some(_), _) if session.is_bot_playing() => {
            format!("The bot took {}. Now try it yourself.", counted(heist.moves(), "move"))
        }
        (Some(Ending::Escaped), _) => {
            format!(
                "{}  Out in {}. Three stars take {} or fewer.",
                stars_as_text(heist.stars()),
                counted(heist.moves(), "move"),
                plan.par
            )
        }
        (Some(Ending::TooLate), _) => {
            "The mouse has the cheese. The orange line is the way you went.".to_owned()
        }
        _ if session.is_bot_playing() => {
            "The bot is playing. It sees only what you would.".to_owned()
        }
        _ if session.is_pick_raised() => "Walk into an inner wall to break it.".to_owned(),

        _ if session.log().last() == Some(&Event::Dropped) => {
            "The mouse will go out of its way to eat it, which buys you time.".to_owned()
        }
        (None, 0) => "You have the gold, and the lantern now senses the exit. Run!".to_owned(),
        _ if heist.is_real_time() && heist.turns().is_empty() => {
            "Real time: the mouse starts when you do.".to_owned()
        }
        _ if has_used_no_tool && let Some(lesson) = lesson => lesson.to_owned(),
        _ => "Find the gold, then reach the door with the cheese before the mouse does.".to_owned(),
    }
}

fn keys(session: &HeistSession, heist: &Heist, prefs: &Prefs) -> Vec<KeyHint> {
    let key = |action: HeistAction, meaning| KeyHint::of(action, meaning, prefs);
    match heist.ending() {
        _ if session.is_bot_playing() => vec![key(HeistAction::Continue, "try it yourself")],
        Some(Ending::Escaped) => vec![
            key(HeistAction::Continue, "go on"),
            key(HeistAction::Retry, "retry"),
            key(HeistAction::CopyResult, "copy result"),
        ],
        Some(Ending::TooLate) => {
            vec![key(HeistAction::Continue, "retry"), key(HeistAction::WatchBot, "watch the bot")]
        }
        None => {
            let mut keys = vec![walking::walking_keys(walk, prefs)];
            if heist.knowledge().crumbs > 0 {
                keys.push(key(HeistAction::Crumb, "crumb"));
            }
            if heist.knowledge().picks > 0 {
                keys.push(key(HeistAction::Pick, "pick"));
            }
            keys.extend([KeyHint::new("Shift", "run"), key(HeistAction::ShowCandidates, "where")]);
            keys
        }
    }
}

fn time_left(session: &HeistSession, heist: &Heist) -> String {
    if heist.is_real_time() {
        let left = session.choices().delay.duration() * heist.mouse().steps_left() as u32;
        format!("{:.0} s left", left.as_secs_f32().ceil())
    } else {
        counted(heist.knowledge().moves_left, "move") + " left"
    }
}

fn write_hud(mut hud: ResMut<Hud>, session: Res<HeistSession>, prefs: Res<Prefs>) {
    let Some(attempt @ HeistAttempt { heist, .. }) = session.attempt() else {
        hud.set_if_neq(Hud {
            headline: "CASING THE PLACE...".to_owned(),
            colour: palette::TEXT,
            detail: "The bot is checking that this heist can be won fairly.".to_owned(),
            counter: String::new(),
            keys: KeyHint::line([], &prefs),
        });
        return;
    };
    let latest = heist.ending().map(Event::Ended).or(session.log().last().copied());
    let (headline, colour) = match latest.map(log_line) {
        Some(line) if session.is_bot_playing() && heist.ending().is_some() => {
            (format!("THE BOT {}", line.text), palette::TEXT)
        }
        Some(line) => (line.text, line.colour),
        None => ("INTO THE DARK".to_owned(), palette::TEXT),
    };
    hud.set_if_neq(Hud {
        headline,
        colour,
        detail: advice(&session, attempt),
        counter: time_left(&session, heist),
        keys: KeyHint::line(keys(&session, heist, &prefs), &prefs),
    });
}
