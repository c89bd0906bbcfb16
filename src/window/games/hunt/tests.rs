//! The hunt's systems with no window: actions go in, and entities and sounds come out.

use super::{
    input,
    room::in_room,
    state::{self, HuntSession},
    view::{self, Hunter},
};
use crate::rules::{
    grid::Direction::*,
    hunt::{BoardSize, Hunt, HuntAttempt, Session, Solver},
};
use crate::window::games::headless::{Headless, headless_app};
use crate::window::prelude::*;

fn hunt_for(gold: Cell) -> App {
    headless_app((input::plugin, state::plugin, view::plugin), |world| {
        let hunt = Hunt::with_gold(BoardSize::CLASSIC, gold).unwrap();
        let mut session = Session::new(HuntAttempt::new(hunt));
        session.set_solver(Solver::new(BoardSize::CLASSIC));
        world.insert_resource(HuntSession(session));
        Screen::Hunt
    })
}

#[test]
fn the_hunter_follows_each_step_and_stops_at_the_wall() {
    let mut app = hunt_for(Cell::new(7, 4));
    for _ in 0..6 {
        app.act(HuntAction::Walk(North));
    }
    let hunter = app.character(Hunter);
    assert_eq!((hunter.cell, hunter.bumps), (in_room(Cell::new(5, 0)), 1));
    assert_eq!(
        app.cues(),
        [Cue::Warmer, Cue::Colder, Cue::Colder, Cue::Colder, Cue::Colder, Cue::Bump]
    );
}

#[test]
fn perfect_play_walks_to_the_gold_by_the_clock() {
    let mut app = hunt_for(Cell::new(6, 5));
    app.act(HuntAction::Walk(East));
    app.act(HuntAction::WatchPerfectPlay);
    assert_eq!(app.character(Hunter).cell, in_room(Cell::new(5, 5)));
    app.run_for(10, 20);
    assert_eq!(app.character(Hunter).cell, in_room(Cell::new(6, 5)));
}
