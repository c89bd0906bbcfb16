//! Tests of Gold Hunt's rules and sessions. The classic board is 11 by 11, and starts at 5,5.

use std::collections::HashMap;

use super::*;
use crate::rules::records::Records;
use Answer::{Bump, Colder, Gold, Warmer};
use Direction::{East, North, South, West};

fn classic(x: u16, y: u16) -> Hunt {
    Hunt::with_gold(BoardSize::CLASSIC, Cell::new(x, y)).unwrap()
}

#[test]
fn the_worked_example() {
    let mut hunt = classic(7, 4);
    let answers = [North, West, East, East, North, East, South]
        .map(|direction| hunt.step(direction).unwrap().answer);
    assert_eq!(answers, [Warmer, Colder, Warmer, Warmer, Colder, Warmer, Gold]);
    assert_eq!(hunt.step(North), None, "a won hunt takes no more moves");
    assert_eq!(hunt.moves().len(), 7);
}

#[test]
fn every_edge_is_ouch_and_costs_a_move() {
    for (direction, edge) in [(North, (5, 0)), (East, (10, 5)), (South, (5, 10)), (West, (0, 5))] {
        let mut hunt = classic(7, 4);
        let answers: Vec<_> = (0..6).map(|_| hunt.step(direction).unwrap().answer).collect();
        assert_eq!(answers.iter().position(|&answer| answer == Bump), Some(5));
        assert_eq!(hunt.player(), Cell::new(edge.0, edge.1));
        assert_eq!(hunt.moves().len(), 6);
    }
}

#[test]
fn gold_is_spread_evenly_over_every_cell_but_the_start() {
    let mut counts = HashMap::new();
    for seed in 0..60_000 {
        *counts.entry(BoardSize::CLASSIC.hide_gold(Seed(seed))).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 120);
    assert!(!counts.contains_key(&Cell::new(5, 5)));
    // 500 are expected, with a standard deviation of 22.
    assert!(counts.values().all(|count| (400..600).contains(count)), "{counts:?}");
}

#[test]
fn a_seed_and_a_day_always_hide_the_gold_in_the_same_place() {
    let day: crate::rules::day::Day = "2026-12-25".parse().unwrap();
    let places =
        [Seed(0), Seed(1), day.seed()].map(|seed| BoardSize::CLASSIC.hide_gold(seed).to_string());
    assert_eq!(places, ["3,4", "1,3", "6,5"]);
}

#[test]
fn gold_on_the_start_or_off_the_board_is_refused() {
    for (x, y) in [(5, 5), (11, 0), (0, 11)] {
        assert!(Hunt::with_gold(BoardSize::CLASSIC, Cell::new(x, y)).is_err());
    }
}

/// Starts a session with the gold two steps east of the start.
fn session() -> Session {
    Session::new(HuntAttempt::new(classic(7, 5)))
}

fn play(session: &mut Session, commands: &[Command]) -> Records {
    let mut records = Records::default();
    for &command in commands {
        session.apply(command, &mut records);
    }
    records
}

#[test]
fn a_hunt_is_aided_only_if_an_aid_told_something() {
    let (east, toggle) = (Command::Step(East), Command::ToggleCandidates);
    for (commands, is_aided) in [
        (&[east, east][..], false),
        (&[toggle, toggle, east, east], false),
        (&[east, toggle, toggle, east], true),
        (&[Command::Hint, east, east], true),
        (&[east, east, toggle, Command::Hint], false),
    ] {
        let mut session = session();
        session.set_solver(Solver::new(BoardSize::CLASSIC));
        let records = play(&mut session, commands);
        let recorded: Vec<_> = records.hunts.values().map(|won| (won.moves, won.aided)).collect();
        assert_eq!(recorded, [(2, is_aided)], "{commands:?}");
    }
}

#[test]
fn a_hint_waits_for_the_solver_and_lapses_with_the_next_step() {
    let mut session = session();
    play(&mut session, &[Command::Hint]);
    assert!(session.hint().is_none() && !session.attempt().is_aided);
    session.set_solver(Solver::new(BoardSize::CLASSIC));
    assert!(session.hint().is_some());
    play(&mut session, &[Command::Step(North)]);
    assert!(session.hint().is_none());
}

#[test]
fn the_daily_is_kept_while_under_way_and_aided_when_begun_again() {
    let mut session = session();
    let daily = Command::Daily("2026-12-25".parse().unwrap());
    let mut records = play(&mut session, &[daily, Command::Step(North), daily]);
    assert_eq!((session.hunt().moves().len(), session.attempt().is_aided), (1, false));
    session.apply(Command::NewHunt, &mut records);
    session.apply(daily, &mut records);
    assert_eq!((session.hunt().moves().len(), session.attempt().is_aided), (0, true));
}

#[test]
fn a_hint_in_the_daily_is_not_forgotten_by_starting_it_again() {
    let mut session = session();
    let daily = Command::Daily("2026-12-25".parse().unwrap());
    play(&mut session, &[daily, Command::Hint, Command::NewHunt, daily]);
    assert!(session.attempt().is_aided);
}

#[test]
fn a_review_steps_through_the_hunt_without_changing_it() {
    let mut session = session();
    session.set_solver(Solver::new(BoardSize::CLASSIC));
    let (east, west) = (Command::Step(East), Command::Step(West));
    play(&mut session, &[east, east, Command::ToggleReview, east, east, east, west]);
    assert_eq!((session.shown_hunt().moves().len(), session.hunt().moves().len()), (1, 2));
    play(&mut session, &[Command::ToggleReview]);
    assert!(session.shown_hunt().is_won());
}
