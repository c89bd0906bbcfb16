//! Blackout's systems with no window: actions go in, and entities and sounds come out.

use super::{
    input,
    state::{self, BlackoutSession},
    view::{self, Role},
};
use crate::rules::blackout::{
    Blackout, BlackoutId, Choices, Command, Session, Turn, winning_turns,
};
use crate::window::games::headless::{Headless, headless_app};
use crate::window::prelude::*;

fn first_level(choices: Choices) -> App {
    headless_app((input::plugin, state::plugin, view::plugin), |world| {
        world.insert_resource(BlackoutSession(Session::new(None, choices)));
        world.write_message(Command::Begin(BlackoutId::Level(1)));
        Screen::Blackout
    })
}

fn blackout(app: &App) -> &Blackout {
    app.world().resource::<BlackoutSession>().blackout().unwrap()
}

#[test]
fn a_win_moves_both_characters_is_heard_and_is_recorded() {
    let mut app = first_level(Choices::default());
    for turn in winning_turns(blackout(&app)) {
        let Turn::Step(direction) = turn else { panic!("level 1 has no tools") };
        app.act(BlackoutAction::Walk(direction));
        assert_eq!(app.character(Role::Hunter).cell, blackout(&app).knowledge().at);
        assert_eq!(app.character(Role::Mouse).cell, blackout(&app).mouse().at());
    }
    assert_eq!(app.cues().last(), Some(&Cue::Escape));
    assert_eq!(app.world().resource::<PlayerRecords>().stars_in_level(1), 3);
}

#[test]
fn in_real_time_the_mouse_waits_for_the_first_move_and_then_keeps_its_delay() {
    let mut app = first_level(Choices { real_time: true, ..default() });
    let steps = blackout(&app).mouse().steps_left();
    app.run_for(3, 20);
    app.act(BlackoutAction::Walk(Direction::East));
    app.run_for(3, 20);
    assert_eq!(steps - blackout(&app).mouse().steps_left(), 3000 / 600);
    app.run_for(steps as u32, 5);
    assert_eq!(blackout(&app).ending(), Some(Ending::TooLate));
}

#[test]
fn a_mouse_on_the_hunters_cell_is_drawn_towards_floor() {
    use Direction::{East, North};
    let mut app = first_level(Choices::default());
    for direction in [East, East, East, North, East, East, East] {
        app.act(BlackoutAction::Walk(direction));
    }
    assert_eq!(app.character(Role::Mouse).cell, app.character(Role::Hunter).cell);
    let mouse = app.character(Role::Mouse);
    assert_eq!(mouse.offset, Vec2::new(-12.0, 0.0), "there is a wall to the east");
}
