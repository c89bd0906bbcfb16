//! Checks every daily room: its par, its quality, its place in the week, and that it never changes.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{campaign::Puzzle, difficulty::difficulty, tests::room, *};
use crate::rules::day::Day;

#[path = "../../../examples/find_rooms/likeness.rs"]
mod likeness;

const WEEKS: usize = 53;
const ROOM_COUNT: usize = WEEKS * 7;

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

fn dailies() -> Vec<(Day, &'static Puzzle)> {
    let days = std::iter::successors(Some(day("2026-12-28")), |day| Some(day.after()));
    days.take(ROOM_COUNT).map(|day| (day, daily_puzzle(day))).collect()
}

fn every_puzzle() -> Vec<(String, &'static Puzzle)> {
    let campaign = RoomNumber::all().map(|number| (number.title(), number.puzzle()));
    campaign.chain(dailies().into_iter().map(|(day, puzzle)| (day.to_string(), puzzle))).collect()
}

#[test]
fn every_daily_room_has_its_par_and_meets_the_standards() {
    dailies().into_par_iter().for_each(|(day, puzzle)| {
        let solution = puzzle.room.solve();
        assert_eq!(solution.par(), Some(puzzle.par), "{day}");
        let shortfall = Solver::default().shortfall(&puzzle.room, solution.best().unwrap());
        assert_eq!(shortfall, None, "{day}");
    });
}

#[test]
fn each_week_rises_from_monday_to_sunday_with_no_idea_twice() {
    dailies().par_chunks(7).for_each(|week| {
        let monday = week[0].0;
        let names: Vec<_> = week.iter().map(|(_, puzzle)| &puzzle.name[..]).collect();
        assert_eq!(names.join(" "), "Monday Tuesday Wednesday Thursday Friday Saturday Sunday");
        let measures: Vec<_> =
            week.iter().map(|(_, puzzle)| difficulty(&puzzle.room).unwrap()).collect();
        assert!(measures.is_sorted_by(|easier, harder| easier < harder), "{monday}: {measures:?}");
        let ideas: BTreeSet<_> = week.iter().map(|(_, puzzle)| &puzzle.idea).collect();
        assert_eq!(ideas.len(), 7, "{monday}");
    });
}

#[test]
fn a_long_win_that_is_obvious_has_no_difficulty() {
    assert_eq!(difficulty(&room("@.............$|###############|M#C############")), Some(0));
    assert_eq!(difficulty(&room("@..$#MC")), None);
}

fn likeness(room: &Room) -> likeness::Likeness {
    likeness::Likeness::of(room, room.solve().line().unwrap())
}

#[test]
fn no_two_rooms_are_alike() {
    let puzzles = every_puzzle();
    let rooms: Vec<_> = puzzles.par_iter().map(|(_, puzzle)| likeness(&puzzle.room)).collect();
    (0..rooms.len()).into_par_iter().for_each(|index| {
        let earlier = rooms[..index].iter().position(|earlier| earlier.is_like(&rooms[index]));
        assert_eq!(earlier.map(|earlier| &puzzles[earlier].0), None, "{}", puzzles[index].0);
    });
}

#[test]
fn a_room_is_like_its_rotation_a_small_change_and_a_room_with_its_line() {
    let first = likeness(&room("@......|#####.$|M#C####"));
    let is_like_first = |rows| first.is_like(&likeness(&room(rows)));
    assert!(is_like_first("M#@|##.|C#.|##.|##.|#..|#$."));
    assert!(is_like_first("@......|#####..|M#C###$"));
    assert!(is_like_first("$######|......@|#######|.......|.......|M....#C"));
    assert!(!is_like_first("@.............$|###############|M#C############"));
}

#[test]
fn every_first_hint_is_one_short_sentence() {
    const MAX_LENGTH: usize = 95;
    for (title, Puzzle { idea, .. }) in every_puzzle() {
        assert!(idea.len() <= MAX_LENGTH && idea.find('.') == Some(idea.len() - 1), "{title}");
    }
}

#[test]
fn the_room_of_a_date_never_changes() {
    let rows = |date| daily_puzzle(day(date)).room.rows().join("|");
    assert_eq!(rows("2026-12-28"), "########|####@###|####..C#|##M...##|#$.##..#|########");
    assert_eq!(rows("2027-06-15"), "#########|#.M###C$#|#.......#|#$..#@###|#########");
    assert_eq!(
        rows("2028-01-02"),
        "#########|####.#@C#|#..#.#.##|#$##...M#|#..M..#.#|####...##|#########"
    );
    assert_eq!(rows("2028-01-03"), rows("2026-12-28"));
    assert_eq!(rows("2026-12-27"), rows("2028-01-02"));
    assert_eq!(daily_puzzle(day("1970-01-01")).name, "Thursday");

    let all_rows: String = dailies().iter().map(|(_, puzzle)| puzzle.room.to_string()).collect();
    assert_eq!(crc32fast::hash(all_rows.as_bytes()), 0xdbc6_65e8);
}
