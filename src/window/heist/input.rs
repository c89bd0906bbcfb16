//! What each action does in a heist.

use bevy::prelude::*;

use super::Game;
use crate::{
    rules::{
        grid::Direction,
        heist::{Ending, Event, Heist, Occasion, Turn, campaign},
        hunt::INVALID_INPUT,
        seed::Seed,
    },
    store::saves::Attempt,
    window::{
        keys::{Act, Action},
        saving::today,
        screen::{Frame, Screen},
        ui::Clipboard,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(Frame::Play));
}

pub fn obey(
    mut acts: MessageReader<Act>,
    mut game: ResMut<Game>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut clipboard: Clipboard,
) {
    for &act in acts.read().filter(|_| *screen.get() == Screen::Heist) {
        let Some(Attempt { occasion, heist }) = game.current() else {
            continue;
        };
        let (occasion, ending, is_players) = (*occasion, heist.ending(), game.demo.is_none());
        let may_move = is_players && ending.is_none();
        match act.action {
            Action::Walk(direction) if may_move => walk(&mut game, direction, act),
            Action::Crumb if may_move => game.play(Turn::Crumb),
            Action::Pick if may_move && heist.known().picks == 0 => {
                game.play(Turn::Pick(Direction::North))
            }
            Action::Pick if may_move => game.has_pick_up ^= true,
            Action::OtherLetter if may_move => game.log.push(Event::Refused(INVALID_INPUT)),
            Action::ShowPossible => game.shows_possible ^= true,
            Action::Retry => game.ask_for(occasion, false),
            Action::Demo => game.ask_for(occasion, true),
            Action::Daily => game.ask_for(Occasion::Daily(today()), false),
            Action::Confirm if is_players && ending == Some(Ending::Escaped) => {
                match following(occasion) {
                    Some(occasion) => game.ask_for(occasion, false),
                    None => next.set(Screen::Levels),
                }
            }
            Action::Confirm if !may_move => {
                let is_resumed = game.take_up_again(|kept| kept == occasion);
                if !is_resumed {
                    game.ask_for(occasion, false);
                }
            }
            Action::CopyResult if is_players && ending.is_some() => {
                clipboard.copy("Your result", &result_to_share(occasion, heist));
            }
            _ => {}
        }
    }
}

fn walk(game: &mut Game, direction: Direction, act: Act) {
    if std::mem::take(&mut game.has_pick_up) {
        return game.play(Turn::Pick(direction));
    }
    // A held key stops at a wall, instead of spending the clock on it.
    if act.is_held
        && game.heist().is_some_and(|heist| !heist.maze().is_open(heist.known().at.step(direction)))
    {
        return;
    }
    game.play(Turn::Step(direction));
    // The limit is for a corridor that is a ring.
    for _ in 0..if act.with_shift { 200 } else { 0 } {
        let Some(onward) = game.heist().and_then(Heist::corridor_ahead) else { break };
        game.play(Turn::Step(onward));
    }
}

fn following(occasion: Occasion) -> Option<Occasion> {
    match occasion {
        Occasion::Level(number) => (number < campaign::LEVELS).then(|| Occasion::Level(number + 1)),
        Occasion::Daily(_) => None,
        Occasion::Custom(custom, _) => Some(Occasion::Custom(custom, Seed::fresh())),
    }
}

fn result_to_share(occasion: Occasion, heist: &Heist) -> String {
    let how = match heist.ending() {
        Some(Ending::Escaped) => {
            format!("escaped in {} moves (par {})", heist.moves(), heist.plan().par)
        }
        _ => "too late".to_owned(),
    };
    format!("Hot Trail, {}: {how} {}", occasion.title(), super::report::stars(heist.stars()))
}
