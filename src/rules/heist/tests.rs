//! Tests of Heist's rules, solver and room reader. In a room's rows, `|` stands for a line break.
//! Turns are written as `n`, `e`, `s` and `w`, with `.` for a wait.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::*;
use crate::rules::{
    grid::{Cell, Direction},
    testing::seeded,
};

pub fn room(rows: &str) -> Room {
    rows.replace('|', "\n").parse().unwrap()
}

pub fn turns(letters: &str) -> Vec<Turn> {
    letters.chars().map(|letter| Turn::from_line(&letter.to_string()).unwrap()).collect()
}

fn played(rows: &str, letters: &str) -> RoomAttempt {
    let mut attempt = RoomAttempt::new(room(rows));
    turns(letters).into_iter().for_each(|turn| assert!(attempt.play(turn).is_some(), "{turn}"));
    attempt
}

fn acts(attempt: &RoomAttempt) -> Vec<MouseAct> {
    attempt.results().filter_map(|result| Some(result.mouse_moves[0]?.act)).collect()
}

/// A position in a second version of the rules, which shares no code with the game's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Naive {
    /// The player's last three cells, the newest first.
    stood: [(i32, i32); 3],
    gold: BTreeSet<(i32, i32)>,
    /// Each mouse's path from its start, ending at its present cell.
    paths: Vec<Vec<(i32, i32)>>,
    marks: BTreeSet<(i32, i32)>,
}

/// Finds the fewest turns that win, by a breadth-first search over [`Naive`] positions.
fn naive_par(rows: &[String]) -> Option<usize> {
    let symbol = |(x, y): (i32, i32)| {
        rows.get(y as usize).and_then(|row| row.chars().nth(x as usize)).unwrap_or('#')
    };
    let find = |wanted| {
        (0..11).flat_map(|y| (0..15).map(move |x| (x, y))).filter(move |&at| symbol(at) == wanted)
    };
    let is_open = |state: &Naive, at| match symbol(at) {
        '=' => state.marks.iter().any(|&mark| symbol(mark) == '_'),
        other => other != '#',
    };
    let start = Naive {
        stood: [find('@').next()?; 3],
        gold: find('$').collect(),
        paths: find('M').map(|at| vec![at]).collect(),
        marks: find('M').collect(),
    };
    let mut layer = vec![start];
    let mut seen = HashSet::new();
    for turn in 1.. {
        let mut next_layer = Vec::new();
        for (before, (dx, dy)) in layer
            .iter()
            .flat_map(|state| [(0, 0), (0, -1), (0, 1), (1, 0), (-1, 0)].map(|step| (state, step)))
        {
            // The player steps or waits.
            let to = (before.stood[0].0 + dx, before.stood[0].1 + dy);
            if !is_open(before, to)
                || symbol(to) == 'C'
                || before.paths.iter().any(|path| path.last() == Some(&to))
            {
                continue;
            }
            let mut state =
                Naive { stood: [to, before.stood[0], before.stood[1]], ..before.clone() };
            state.gold.remove(&to);
            if state.gold.is_empty() {
                return Some(turn);
            }
            // Each mouse goes on to a fresh cell that is not hot, or backs out of a dead end.
            for mouse in 0..state.paths.len() {
                let path = state.paths[mouse].clone();
                let (x, y) = path[path.len() - 1];
                let mut fresh = vec![(x + 1, y), (x, y - 1), (x, y + 1), (x - 1, y)];
                fresh.retain(|&at| is_open(&state, at) && !state.marks.contains(&at));
                if let Some(&at) = fresh.iter().find(|at| !state.stood.contains(at)) {
                    state.paths[mouse].push(at);
                    state.marks.insert(at);
                } else if fresh.is_empty()
                    && path.len() > 1
                    && !state.stood.contains(&path[path.len() - 2])
                {
                    state.paths[mouse].pop();
                }
            }
            if !state.marks.iter().any(|&mark| symbol(mark) == 'C') && seen.insert(state.clone()) {
                next_layer.push(state);
            }
        }
        if next_layer.is_empty() {
            break;
        }
        layer = next_layer;
    }
    None
}

/// Generates rooms of five by four cells, with no outer wall and any mix of pieces.
pub fn any_room() -> impl Strategy<Value = Room> {
    let symbols = prop::sample::select(vec!["@$MC", "@$$MC", "@$MC_=", "@$MMC", "@$$MMC_="]);
    let symbols = (symbols, 3..8_usize).prop_map(|(pieces, walls)| {
        format!("{:.<20}", pieces.to_owned() + &"#".repeat(walls)).chars().collect::<Vec<_>>()
    });
    symbols.prop_shuffle().prop_map(|symbols| {
        room(&symbols.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("|"))
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_solver_agrees_with_a_naive_search_and_its_line_wins(room in any_room()) {
        let solution = room.solve();
        prop_assert_eq!(solution.par(), naive_par(&room.rows()));
        let mut attempt = RoomAttempt::new(room);
        for &turn in solution.line().unwrap_or_default() {
            prop_assert!(attempt.play(turn).is_some());
        }
        prop_assert_eq!(attempt.ending() == Some(Ending::Escaped), solution.par().is_some());
    }

    #[test]
    fn a_hint_goes_back_no_further_than_it_must(room in any_room(), tried in prop::collection::vec(0..5_usize, 0..12)) {
        let mut attempt = RoomAttempt::new(room);
        tried.into_iter().for_each(|index| _ = attempt.play(Turn::ALL[index]));
        prop_assume!(attempt.ending() != Some(Ending::Escaped));
        let playable = attempt.turn_count() + usize::from(attempt.ending().is_none());
        let par_after = |turns| Solver::default().solve_from(&attempt.room, attempt.position_after(turns)).par();
        let expected = (0..playable).rev().find_map(|turns| Some((attempt.turn_count() - turns, par_after(turns)?)));
        let given = match Verdict::of(&attempt, &Solver::default()) {
            Verdict::Winnable { undo, to_win, .. } => Some((undo, to_win)),
            Verdict::Unwinnable | Verdict::TooManyPositions => None,
        };
        prop_assert_eq!(given, expected);
    }
}

#[test]
fn every_room_of_the_campaign_meets_the_standards() {
    assert_eq!(chapters().iter().map(|chapter| chapter.puzzles.len()).collect::<Vec<_>>(), [6; 4]);
    for number in RoomNumber::all() {
        let (puzzle, title) = (number.puzzle(), number.title());
        let solution = puzzle.room.solve();
        assert_eq!(solution.par(), Some(puzzle.par), "{title}");
        // Three rooms are exempt from the standard against long waits. This is the longest in each.
        let known_wait = match number.get() {
            5 => Some(5),
            10 => Some(4),
            12 => Some(8),
            _ => None,
        };
        let shortfall = Solver::default().shortfall(&puzzle.room, solution.best().unwrap());
        assert_eq!(shortfall, known_wait.map(Shortfall::LongWait), "{title}");
    }
}

#[test]
fn a_print_holds_a_mouse_for_two_turns_after_it_is_left() {
    use MouseAct::{Advanced, KeptWaiting};
    let attempt = played("M@.....C|#.######|#...$###", "sse");
    assert_eq!(acts(&attempt), [KeptWaiting, KeptWaiting, Advanced]);
}

#[test]
fn a_mouse_backs_out_of_a_dead_end_and_never_past_its_start() {
    use MouseAct::{Advanced, BackedUp, Stuck};
    let attempt = played("M..#@.$#C", ".....");
    assert_eq!(acts(&attempt), [Advanced, Advanced, BackedUp, BackedUp, Stuck]);
}

#[test]
fn only_a_mouse_opens_the_gates() {
    let mut attempt = played("M..._#C|#######|_@=$###", "we");
    assert_eq!(attempt.play(Turn::Step(Direction::East)), None);
    let trips_latch = |turn| attempt.play(turn).map(|result| attempt.room.trips_latch(&result));
    let tripped: Vec<_> = turns("..e").into_iter().map(trips_latch).collect();
    assert_eq!(tripped, [false, true, false].map(Some));
}

#[test]
fn the_forecast_is_what_happens_when_the_player_walks_away() {
    let rows = "M@...C|#.####|#.....|#####.|$.....";
    let forecast = Forecast::of(&played(rows, "s"));
    let walked = played(rows, "sseeees");
    let cells: Vec<Cell> = walked.results().skip(1).map(|result| result.position.mice[0]).collect();
    assert_eq!(forecast.moves_of(0).map(|(_, step)| step.to).collect::<Vec<_>>(), cells);
    assert_eq!((forecast.turns_to_cheese(), walked.ending()), (Some(6), Some(Ending::TooLate)));
    assert_eq!(Forecast::of(&played("M.#@.$C", "")).turns_to_cheese(), None);
}

#[test]
fn a_planned_walk_that_loses_says_so() {
    let attempt = RoomAttempt::new(RoomNumber::new(4).unwrap().puzzle().room.clone());
    let to_the_gold = attempt.turns_towards(attempt.room.gold[0]);
    assert_eq!(Forecast::after(&attempt, &to_the_gold).planned_ending(), Some(Ending::TooLate));
    assert_eq!(Forecast::of(&attempt).planned_ending(), None);
}

#[test]
fn a_walk_can_be_planned_past_a_mouse_that_is_in_the_way_now() {
    assert_eq!(played("@.M.$|###.#|###C#", "").turns_towards(Cell::new(4, 0)), turns("eeee"));
}

#[test]
fn the_count_has_its_unit_and_its_plural() {
    let summary = |rows| Forecast::of(&played(rows, "")).summary();
    assert_eq!(summary("@.$#MC"), "1 turn left");
    assert_eq!(summary("@.$#MM.C"), "2 turns left");
}

#[test]
fn the_solver_gives_up_at_its_limit_or_when_cancelled() {
    let room = &RoomNumber::LAST.puzzle().room;
    assert_eq!(Solver::with_limit(50).solve(room), Solution::TooManyPositions);
    let solver = Solver::default();
    solver.clone().cancel();
    assert_eq!(solver.solve(room), Solution::TooManyPositions);
}

#[test]
fn a_room_is_read_as_people_type_it() {
    let clean = room("#####|#@.$#|#M.C.|#####");
    for typed in [
        "XXXXX|X@ $X|XM C |XXXXX",
        "|  #####  |  #@.$#||  #m.c.|  #####||",
        "xxxxx\r|x@.$x\r|xM.C.\r|xxxxx\r|",
    ] {
        assert_eq!(room(typed), clean, "{typed}");
    }
}

#[test]
fn a_row_of_spaces_inside_a_room_is_floor() {
    assert_eq!(room("    |@..$|    |M.#C|    "), room("@..$|....|M.#C"));
    assert_eq!(room("  @..$|      |  M.#C"), room("@..$|....|M.#C"));
    assert_eq!(room("  @..$|  |  M.#C"), room("@..$|M.#C"));
}

#[test]
fn a_bad_room_is_refused_with_its_line_and_column() {
    for (rows, place, cause) in [
        ("@$MC|..?.", (2, 3), "'?' is not"),
        ("@$MC|.@..", (2, 2), "too many"),
        ("@$MC|.MM.", (2, 3), "too many"),
        ("@$MC|$$$.", (2, 3), "too many"),
        ("|@$M.", (2, 1), "no cheese"),
        ("@$MC|##", (2, 3), "shorter"),
        ("@$MC............", (1, 16), "at most 15 by 11"),
        ("@|$|M|C|.|.|.|.|.|.|.|.", (12, 1), "at most 15 by 11"),
        ("", (1, 1), "no room"),
    ] {
        let error = rows.replace('|', "\n").parse::<Room>().unwrap_err();
        assert_eq!((error.line, error.column), place, "{rows}");
        assert!(error.problem.contains(cause), "{error}");
    }
}

#[test]
fn a_mouse_that_the_player_stands_in_front_of_is_said_to_be_blocked() {
    let mut attempt = RoomAttempt::new(RoomNumber::FIRST.puzzle().room.clone());
    assert_eq!(Forecast::of(&attempt).summary(), "4 turns left");
    attempt.play(Turn::Wait);
    assert_eq!(Forecast::of(&attempt).summary(), "The mouse is held up");
}
