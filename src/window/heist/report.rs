//! What the lines above and below a heist say.

use bevy::prelude::*;

use super::Game;
use crate::{
    art::{Art, palette},
    rules::{
        heist::{Ending, Event, Heist},
        typed::counted,
    },
    window::{
        Prefs,
        keys::Action,
        on_foot::{self, Said},
        screen::{Frame, Screen},
        ui::Hud,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(Frame::Show).run_if(in_state(Screen::Heist)));
}

pub fn stars(won: u8) -> String {
    (0..3).map(|star| if star < won { '★' } else { '☆' }).collect()
}

pub fn said(event: Event) -> Said {
    let (colour, icon) = match event {
        Event::Moved(step) => return Said::of(step.answer),
        Event::Dropped => (palette::GOOD, Art::Crumb),
        Event::Broke(_) => (palette::TEXT, Art::Pick),
        Event::Refused(_) => (palette::QUIET_TEXT, Art::Dust),
        Event::Ended(Ending::Escaped) => (palette::GOLD, Art::Star),
        Event::Ended(Ending::TooLate) => (palette::ALERT, Art::Gate),
    };
    Said { text: event.message().to_owned(), colour, icon }
}

fn advice(game: &Game, heist: &Heist) -> String {
    let lesson = game.level().and_then(|(_, level)| level.lesson.as_deref());
    let (known, plan) = (heist.known(), heist.plan());
    let has_used_no_tool = (known.picks, known.crumbs) == (plan.picks, plan.crumbs);
    match (heist.ending(), known.pots_left) {
        (Some(Ending::Escaped), _) => {
            format!(
                "{}  Out in {}. Three stars take {} or fewer.",
                stars(heist.stars()),
                counted(heist.moves(), "move"),
                plan.par
            )
        }
        (Some(Ending::TooLate), _) => {
            "The mouse has the cheese. The orange line is the way you went.".to_owned()
        }
        _ if game.demo.is_some() => "The bot is playing. It sees only what you would.".to_owned(),
        _ if game.has_pick_up => "Step at an inner wall to break it.".to_owned(),

        _ if game.log.last() == Some(&Event::Dropped) => {
            "The mouse will go out of its way to eat it, which buys you time.".to_owned()
        }
        (None, 0) => "You have the gold, and the lantern now senses the exit. Run!".to_owned(),
        _ if heist.is_real_time() && heist.turns().is_empty() => {
            "Real time: the mouse starts when you do.".to_owned()
        }
        (None, _) => lesson
            .filter(|_| has_used_no_tool)
            .unwrap_or("Find the gold, then reach the door with the cheese before the mouse does.")
            .to_owned(),
    }
}

fn write_hud(mut hud: ResMut<Hud>, game: Res<Game>, prefs: Res<Prefs>) {
    let Some(heist) = game.heist() else {
        let (headline, detail) = (
            "CASING THE PLACE...".to_owned(),
            "The bot is checking that this heist can be won fairly.".to_owned(),
        );
        hud.set_if_neq(Hud {
            headline,
            colour: palette::TEXT,
            detail,
            counter: String::new(),
            keys: Hud::usual_keys(&prefs).into(),
        });
        return;
    };
    let latest = heist.ending().map(Event::Ended).or(game.log.last().copied()).map(said);
    let (headline, colour) =
        latest.map_or(("INTO THE DARK".to_owned(), palette::TEXT), |said| (said.text, said.colour));
    let key = |action: Action, meaning| (action.key(&prefs), meaning);
    let known = heist.known();
    let mut keys = match heist.ending() {
        _ if game.demo.is_some() => vec![key(Action::Confirm, "try it yourself")],
        Some(Ending::Escaped) => vec![
            key(Action::Confirm, "go on"),
            key(Action::Retry, "retry"),
            key(Action::CopyResult, "copy result"),
        ],
        Some(Ending::TooLate) => {
            vec![key(Action::Confirm, "retry"), key(Action::Demo, "watch the bot")]
        }
        None => {
            let tools = [
                (known.crumbs, key(Action::Crumb, "crumb")),
                (known.picks, key(Action::Pick, "pick")),
            ];
            let in_hand = tools.into_iter().filter(|&(count, _)| count > 0).map(|(_, key)| key);
            let rest = [("Shift".to_owned(), "run"), key(Action::ShowPossible, "where")];
            [on_foot::walking_keys(&prefs)].into_iter().chain(in_hand).chain(rest).collect()
        }
    };
    keys.extend(Hud::usual_keys(&prefs));
    let counter = match heist.is_real_time() {
        true => format!(
            "{:.0} s left",
            (game.delay.duration() * heist.scout().steps_left() as u32).as_secs_f32().ceil()
        ),
        false => counted(known.moves_left, "move") + " left",
    };
    hud.set_if_neq(Hud { headline, colour, detail: advice(&game, heist), counter, keys });
}
