//! The heist's systems with no window: actions go in, and entities and sounds come out.

use bevy::prelude::*;

use super::{
    state::{BlackoutCommand, BlackoutSession},
    view::Role,
    *,
};
use crate::{
    rules::{
        blackout::{Blackout, BlackoutId, Choices, Command, Ending, Session, Turn, winning_turns},
        grid::{Cell, Direction},
    },
    window::{
        board::Character,
        games::headless::{Headless, headless_app},
        input::BlackoutAction,
        platform::{saving::PlayerRecords, sound::Cue},
        screen::Screen,
    },
};

fn first_level(choices: Choices) -> App {
    headless_app((input::plugin, state::plugin, view::plugin), |world| {
        world.insert_resource(BlackoutSession(Session::new(None, choices)));
        world.write_message(BlackoutCommand(Command::Begin(BlackoutId::Level(1))));
        Screen::Blackout
    })
}

fn blackout(app: &App) -> &Blackout {
    app.world().resource::<BlackoutSession>().blackout().unwrap()
}

fn cell_of(app: &mut App, wanted: Role) -> Cell {
    let world = app.world_mut();
    let mut characters = world.query::<(&Role, &Character)>();
    characters.iter(world).find(|&(&role, _)| role == wanted).unwrap().1.cell
}

#[test]
fn a_win_moves_both_characters_is_heard_and_is_recorded() {
    let mut app = first_level(Choices::default());
    for turn in winning_turns(blackout(&app)) {
        let Turn::Step(direction) = turn else { panic!("level 1 has no tools") };
        app.act(BlackoutAction::Walk(direction));
        assert_eq!(cell_of(&mut app, Role::Hunter), blackout(&app).knowledge().at);
        assert_eq!(cell_of(&mut app, Role::Mouse), blackout(&app).mouse().at());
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
    use Direction::*;
    let mut app = first_level(Choices::default());
    for direction in [East, East, East, North, East, East, East] {
        app.act(BlackoutAction::Walk(direction));
    }
    assert_eq!(cell_of(&mut app, Role::Mouse), cell_of(&mut app, Role::Hunter));
    let world = app.world_mut();
    let mut characters = world.query::<(&Role, &Character)>();
    let (_, mouse) = characters.iter(world).find(|&(&role, _)| role == Role::Mouse).unwrap();
    assert_eq!(mouse.offset, Vec2::new(-12.0, 0.0), "there is a wall to the east");
}
