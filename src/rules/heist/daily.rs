//! The room of each day, from the list in `assets/daily-rooms.txt`. The list has 53 weeks, and then
//! repeats. It must not be reordered or lengthened, as a date keeps its room in every release.

use std::sync::LazyLock;

use super::campaign::Puzzle;
use crate::rules::day::Day;

/// The day of the list's first room: Monday 2026-12-28.
const FIRST_DAY: Day = Day::after_epoch(20_815);

/// The first hint for each idea that `examples/find_rooms` knows.
#[rustfmt::skip]
const HINTS: &[(&str, &str)] = &[
    ("pocket",        "A mouse that runs into a dead end loses time twice: going in, and backing out."),
    ("two-exits",     "A mouse waits if all its ways forward are hot, and one trail can cover several."),
    ("same-fork",     "A mouse that backs out of a dead end comes to the same fork, and chooses again."),
    ("moving-wall",   "A trail that keeps pace with a mouse can turn it aside again and again."),
    ("far-pot-first", "Try leaving the nearest pot for later."),
    ("cool-first",    "Being early can be as bad as being late: a turn spent standing still may help."),
    ("onto-latch",    "Left alone, the mouse never trips the latch, and you need that gate open."),
    ("keep-shut",     "Look at who gains when the gate opens."),
    ("hurry",         "The mouse will trip the latch in the end, but you need it done sooner."),
    ("other-latch",   "Either latch opens the gate, but only one of them suits you."),
    ("latch-later",   "You need the gate open, but so does the mouse, and there is work to do first."),
    ("guard-gate",    "The gate opens for the mouse too, but your hot trail can block it."),
    ("both-at-once",  "There is a moment when one trail can be in the way of both mice."),
    ("pin",           "While one mouse is kept waiting, the other goes on using up cells."),
    ("out-of-reach",  "A mouse avoids cells that the other has visited, so you can steer it from afar."),
    ("box-in",        "A mouse is shut in for good once the other has visited every way out."),
    ("swap-jobs",     "Either mouse can trip the latch, and it matters which one does."),
    ("herd-both",     "Neither mouse can be left alone, and one of them has a latch to trip for you."),
    ("own-marks",     "A mouse that runs into cells it has visited must back out the long way."),
    ("errand",        "One delay buys time for one pot, and then the mouse needs you again."),
    ("hold-back",     "A mouse cannot back up onto a hot cell."),
    ("follow",        "A mouse never goes forward onto a visited cell, so you can keep close behind it."),
    ("short-way",     "The mouse makes a detour by itself, but another detour may suit you better."),
    ("two-cheeses",   "Turn the mouse from one cheese, and see where its route leads next."),
    ("lure",          "You have no need to go through the gate, but the mouse might like to."),
    ("passed-gate",   "A mouse that has backed away from a shut gate does not return when it opens."),
    ("save-pocket",   "A dead end can be used only once, so choose which mouse gets it."),
    ("other-order",   "The mouse has more than one dead end to try, and the order matters."),
    ("clear-way",     "A mouse that wastes its time on your way to the gold wastes yours too."),
];

#[expect(clippy::expect_used, reason = "the file is built in, and the tests read it")]
static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let days = std::iter::successors(Some(FIRST_DAY), |day| Some(day.after()));
    let lines = include_str!("../../../assets/daily-rooms.txt").lines();
    let puzzles: Option<_> = lines.zip(days).map(|(line, day)| read_puzzle(line, day)).collect();
    puzzles.expect("assets/daily-rooms.txt is valid")
});

/// The list repeats in both directions, so every day has a room.
pub fn daily_puzzle(day: Day) -> &'static Puzzle {
    &PUZZLES[day.days_since(FIRST_DAY).rem_euclid(PUZZLES.len() as i64) as usize]
}

/// Reads `PAR IDEA ROWS`, with `|` between the rows.
fn read_puzzle(line: &str, day: Day) -> Option<Puzzle> {
    let [par, idea, rows] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let &(_, hint) = HINTS.iter().find(|&&(name, _)| name == idea)?;
    Some(Puzzle {
        name: day.weekday_name().to_owned(),
        par: par.parse().ok()?,
        idea: hint.to_owned(),
        lesson: None,
        room: rows.replace('|', "\n").parse().ok()?,
    })
}
