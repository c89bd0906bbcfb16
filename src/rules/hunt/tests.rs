//! Tests of Gold Hunt's rules.

use std::collections::HashMap;

use super::{Answer::*, *};
use crate::rules::grid::Direction::*;

fn classic(x: u16, y: u16) -> Hunt {
    Hunt::with_gold(BoardSize::CLASSIC, Cell::new(x, y)).unwrap()
}

#[test]
fn the_worked_example() {
    let mut hunt = classic(7, 4);
    let answers = [North, West, East, East, North, East, South]
        .map(|direction| hunt.step(direction).unwrap().answer);
    assert_eq!(answers, [Warmer, Colder, Warmer, Warmer, Colder, Warmer, Hooray]);
    assert_eq!(hunt.step(North), None, "a won hunt takes no more moves");
    assert_eq!(hunt.moves().len(), 7);
}

#[test]
fn every_edge_is_ouch_and_costs_a_move() {
    for (direction, edge) in [(North, (5, 0)), (East, (10, 5)), (South, (5, 10)), (West, (0, 5))] {
        let mut hunt = classic(7, 4);
        let answers: Vec<_> = (0..6).map(|_| hunt.step(direction).unwrap().answer).collect();
        assert_eq!(answers.iter().position(|&answer| answer == Ouch), Some(5));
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
