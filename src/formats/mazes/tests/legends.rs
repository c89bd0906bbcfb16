//! Tests of the mazes that courses hand out, in other characters (*signs*) and other layouts.
//! A *remark* is what the user is told when the reader had to guess.

use proptest::prelude::*;

use super::*;
use crate::rules::{
    grid::Grid,
    maze::{Density, Layout, MazeSize, contest},
};

/// Six steps from S to E.
const MARKED: &str = "#######\n#S #  #\n## # ##\n#    E#\n#######";
/// Eight steps from gap to gap.
const GAPS: &str = "# #####\n#  #  #\n## # ##\n#     #\n##### #";

/// What [`opened`] returns for a file that holds the maze `text` and needs no remark.
fn without_doubt(text: &str) -> Result<(Maze, String), String> {
    Ok((read_own(text).unwrap(), String::new()))
}

/// `text` with wall, floor, start and goal written as `signs`.
fn in_signs(text: &str, signs: &str) -> String {
    let signs: Vec<_> = signs.chars().collect();
    text.chars().map(|sign| "# SE".find(sign).map_or(sign, |index| signs[index])).collect()
}

#[test]
fn well_known_legends_open_without_a_remark() {
    let with_usual_walls = ["# AB", "#-SF", "X_SG", "xose", "#.RC", "1023"];
    let with_other_walls = ["% P.", "* SE", "0 SE", ". SE", "@-ab", "⬛⬜🐭🧀"];
    for signs in [with_usual_walls, with_other_walls].concat() {
        assert_eq!(opened(in_signs(MARKED, signs)), without_doubt(MARKED), "{signs}");
    }
}

#[test]
fn other_encodings_open_without_a_remark() {
    let dos: Vec<_> = GAPS.bytes().map(|byte| if byte == b'#' { 0xDB } else { byte }).collect();
    let from_windows = format!("\u{feff}{}", in_signs(GAPS, "█ ").replace('\n', "\r\n"));
    let utf16: Vec<_> = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<_> = GAPS.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect();
    for bytes in [dos, utf16, latin] {
        assert_eq!(opened(bytes), without_doubt(GAPS));
    }
}

#[test]
fn a_letter_that_recurs_in_titles_is_not_the_floor() {
    let maze = "##   #\n# E # \n # #  \n###  #\n ##S  \n#  # #";
    for (above, below) in [("# maze", "// a maze"), ("Maze\nEasy", "# maze")] {
        let (found, _) = opened(format!("{above}\n{maze}\n{below}")).unwrap();
        assert_eq!(found, read_own(maze).unwrap(), "{above}");
    }
}

#[test]
fn rows_with_more_marks_than_walls_are_not_titles() {
    for (text, same) in [
        ("#B\n# ##\n#  #\nA  #", "#E..\n#.##\n#..#\nS..#"),
        ("sxxe\noxxo\noooo", "S##E\n.##.\n...."),
    ] {
        assert_eq!(opened(text), without_doubt(same), "{text}");
    }
}

#[test]
fn a_title_as_long_as_a_tiny_mazes_rows_is_passed_over() {
    for (text, same) in [
        ("4\nS\n.\n.\nE", "S\n.\n.\nE"),
        ("3 3\n10E\n00S\n010\nby me", "#.E\n..S\n.#."),
        ("4 2\n1010\nG00S", "#.#.\nE..S"),
        ("Maze\n1\n0\nS\n0\n0\nE", "#\n.\nS\n.\n.\nE"),
    ] {
        assert_eq!(opened(text).unwrap().0, read_own(same).unwrap(), "{text}");
    }
    assert_eq!(opened("2 2\nx s\ne x\n2 2").unwrap().0, read_own("#S\nE#").unwrap());
    assert_eq!(opened("4\nS\n.\n.\nE").unwrap().0.shortest_way().unwrap().len(), 3);
}

#[test]
fn a_title_that_is_taken_for_a_row_is_pointed_at() {
    for (text, expected) in [
        ("7\nS\n.\n#\nE\n7", "line 1, column 1: '7'"),
        ("11\nE\nS\n.\n.", "line 2, column 2: this row has 1"),
        ("3 1\n1,S,G", "line 1, column 1: '3'"),
        ("3x2\ne.x\n.sx", "line 1, column 1: '3'"),
    ] {
        let error = opened(text).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_rim_of_goals_is_not_a_wall() {
    assert_eq!(read_own("EEEE\nESXE\nEEEE").unwrap().goals().len(), 10);
}

#[test]
fn lists_open_whatever_their_line_breaks() {
    let digits: Vec<Vec<_>> =
        GAPS.lines().map(|row| row.bytes().map(|sign| u8::from(sign == b'#')).collect()).collect();
    let with_key = |row: &str| serde_json::json!({"row": row.chars().collect::<Vec<_>>()});
    let keyed: Vec<_> = GAPS.lines().map(with_key).collect();
    for text in [
        format!("{digits:?}"),
        format!("maze = {digits:#?}"),
        format!("{digits:?}").replace('[', "(").replace(']', ")"),
        serde_json::json!({"maze": GAPS.lines().collect::<Vec<_>>()}).to_string(),
        serde_json::json!({"maze": keyed}).to_string(),
    ] {
        assert_eq!(opened(&text), without_doubt(GAPS), "{text}");
    }
}

#[test]
fn a_drawing_of_any_cell_width_has_its_gaps_for_ends() {
    for width in 1..6 {
        let (wall, gap) = ("-".repeat(width), " ".repeat(width));
        let text = "+g+w+\n|g g|\n+w+g+\n|g g|\n+g+w+".replace('w', &wall).replace('g', &gap);
        let (maze, remark) = opened(&text).unwrap();
        assert_eq!((maze.start(), maze.goals()), (Cell::new(1, 0), &[Cell::new(1, 4)][..]));
        assert_eq!(remark, "");
        assert_eq!((maze.shortest_way().unwrap().len(), maze.is_micromouse()), (8, false));
    }
}

#[test]
fn a_contest_maze_is_the_same_as_a_maz_file_and_when_saved() {
    let maze = contest::all()[0].maze.clone();
    // A `.maz` file has a byte for each of 16 by 16 cells, in columns from the bottom left.
    let walls_of = |index: u16| {
        let sides = Cell::new(index / 16 * 2 + 1, 31 - index % 16 * 2).neighbours();
        let bits = sides.into_iter().zip([1, 2, 4, 8]);
        bits.map(|(side, bit)| if maze.is_open(side) { 0 } else { bit }).sum::<u8>()
    };
    let mut bytes: Vec<_> = (0..256).map(walls_of).collect();
    assert_eq!(opened(&bytes), Ok(((*maze).clone(), String::new())));
    assert_eq!(read_own(&write::micromouse_drawing(&maze)).unwrap(), *maze);
    bytes[20] ^= 1;
    assert!(opened(&bytes).unwrap_err().contains("cell 1,5"));
}

#[test]
fn a_choice_that_could_be_wrong_is_remarked_on() {
    let table = in_signs(GAPS, "10").replace('1', "1,").replace('0', "0,");
    for (text, remark) in [
        (in_signs(MARKED, "01SE"), "Took '1' for wall; if that is wrong, give --wall 0"),
        (in_signs(MARKED, "# uv"), "'u' for the start and 'v' for the goal"),
        (format!("5 7\n1 1\n3 5\n{GAPS}"), "line 1 (\"5 7\") and 2 more, which may state the ends"),
        (format!("{table}\n1,1,0,1"), "line 6"),
        (in_signs(MARKED, "10SE").replacen("00", "0 ", 1), "the empty cell in line 2"),
        ("S#E\n # \n   \n".to_owned(), "spaces round the maze"),
        (" S#\n  #\n  E".to_owned(), "spaces round the maze"),
        (GAPS.replace('#', "##").replace(' ', "  "), "come in pairs"),
        (MARKED.replacen("##\n#    E", "##\n# X  E", 1), "give --goal X"),
        (format!("{GAPS}\nstart: 3,3"), "may state the ends"),
        (format!("{GAPS}\n\nThe answer\n{GAPS}"), "may be a row"),
        (table.replacen('\n', "\n,,,,,,,\n", 1), "Skipped line 2"),
        (MARKED.replacen('\n', "\n\n", 1), "line 2, which is empty"),
    ] {
        let said = opened(&text).unwrap().1;
        assert!(said.contains(remark), "{text}\n{said}");
    }
}

#[test]
fn a_title_or_a_row_of_column_numbers_needs_no_remark() {
    let table = in_signs(GAPS, "10").replace('1', "1,").replace('0', "0,");
    for title in ["Maze 1, by me\n5 7\n", "My maze\n=======\n", "0,1,2,3,4,5,6\n"] {
        assert_eq!(opened(format!("{title}{table}")), without_doubt(GAPS), "{title}");
    }
}

#[test]
fn given_signs_settle_what_the_file_does_not() {
    let text = "a~aaa\nu~b~v\n~~~~b";
    let error = opened(text).unwrap_err();
    assert!(error.contains("the signs found are '~' (7), 'a' (4), 'b' (2)"), "{error}");
    let given =
        GivenSigns { walls: "ab".to_owned(), start: Some('v'), goal: Some('u'), costs: Vec::new() };
    assert_eq!(open_with(text, &given, Ends::default()), without_doubt("#.###\nE.#.S\n....#"));
    assert!(open_with(MARKED, &given, Ends::default()).unwrap_err().contains("--wall names 'a'"));
}

#[test]
fn an_end_on_a_guessed_wall_suggests_the_other_sign() {
    let corner = Ends { from: Some(Cell::new(0, 0)), ..Ends::default() };
    let error = open_with("1101\n1001\n1111", &GivenSigns::default(), corner).unwrap_err();
    assert!(error.contains("--wall 0"), "{error}");
}

#[test]
fn the_ends_stated_beside_wall_bits_are_never_taken_for_the_maze() {
    let cells = || (0..4).flat_map(|x| (0..3).map(move |y| format!("{x},{y}")));
    for (start, goal) in cells().flat_map(|start| cells().map(move |goal| (start.clone(), goal))) {
        for text in [
            format!("B953\nA93A\nC6C6\n\n{start}\n{goal}\n"),
            format!("B953\nA93A\nC6C6\n\n{start}\n{goal}\nSSENES\n"),
            format!("{start}\n{goal}\n11,9,5,3\n10,13,3,10\n12,6,12,6\n"),
        ] {
            let read = opened(&text);
            assert!(read.is_err_and(|error| error.contains("--cost numbers")), "{text}");
        }
    }
}

#[test]
fn an_end_walled_in_by_a_sign_that_could_be_floor_is_remarked_on() {
    let field = "1111111\n1210111\n1110111\n1110131\n1111111";
    assert_eq!(
        opened(field).unwrap().1,
        "Took '1' for wall, which leaves no way to or from 1,1; if that is wrong, give --wall 0."
    );
    let with_walls = |walls: &str| {
        let given = GivenSigns { walls: walls.to_owned(), ..GivenSigns::default() };
        let (maze, remark) = open_with(field, &given, Ends::default()).unwrap();
        (maze.shortest_way().map(|way| way.len()), remark)
    };
    assert_eq!(with_walls("0"), (Some(8), String::new()));
    assert_eq!(with_walls("1"), (None, String::new()));

    let mut chosen = parse(field);
    chosen.set_meaning(0, Meaning::Wall);
    assert_eq!(chosen.to_maze(Ends::default()).unwrap().1, []);
}

#[test]
fn an_end_walled_in_by_a_usual_wall_needs_no_remark() {
    let sealed = "#########\n#S#######\n#########\n#######E#\n#########";
    for text in [sealed.to_owned(), as_text(&read_own(sealed).unwrap())] {
        assert_eq!(opened(text), without_doubt(sealed));
    }
}

#[test]
fn a_field_with_no_walls_needs_no_remark() {
    let (maze, remark) = opened("......\n.S....\n....F.\n......").unwrap();
    assert_eq!((maze.shortest_way().unwrap().len(), &*remark), (4, ""));
}

#[test]
fn a_table_of_numbers_waits_to_be_told_what_they_mean() {
    for text in [
        "18795672\n11126834\n96715083\n21138927",
        "0 12 12 3 0 5\n1 -1 14 2 0 6\n1 -1 10 7 4 0\n0 0 1 0 0 0",
        "3\n1,5,6\n3,13,14\n9,5,12",
        "3 4 10 2\n1 1 5 7\n12 8 2 6",
    ] {
        let parsed = parse(text);
        let error = parsed.to_maze(Ends::default()).unwrap_err();
        assert!(parsed.grid.has_numbers(), "{text}");
        assert!(matches!(error, ReadError::UnclearSigns { .. }), "{text}");
        assert!(remedies::explain(&error).contains("--cost numbers"), "{error}");
    }
}

#[test]
fn numbers_become_costs_but_for_those_that_the_user_has_set() {
    let mut parsed = parse("S 1 12\n0 -1 2\n9 3 E");
    let sign_at = |x, y| usize::from(parsed.grid.cells[Cell::new(x, y)]);
    let (nine, minus_one) = (sign_at(0, 2), sign_at(1, 1));
    parsed.set_meaning(nine, Meaning::Wall);
    parsed.take_numbers_as_costs();
    let error = parsed.to_maze(Ends::default()).unwrap_err();
    assert!(error.to_string().contains("'-1' is not a whole"));
    parsed.set_meaning(minus_one, Meaning::Wall);
    let (maze, doubts) = parsed.to_maze(Ends::default()).unwrap();
    assert_eq!((&*maze.to_cost_table(), doubts), (" S  . 12\n .  X  2\n X  3  E\n", Vec::new()));
}

/// A generated maze, whose ends are gaps in its outer wall.
fn maze_with_gaps() -> impl Strategy<Value = Maze> {
    (any::<u64>(), 5..16_u16, 5..12_u16, 10..60_u8).prop_map(|(seed, width, height, density)| {
        let size = MazeSize::new(width, height).unwrap();
        let layout = Layout::ALL[seed as usize % Layout::ALL.len()];
        Recipe { size, density: Density::new(density).unwrap(), layout, seed: Seed(seed) }
            .generate()
    })
}

/// Closes the gaps and moves the ends just inside them, so that a file must mark the ends.
fn with_gaps_closed(maze: Maze) -> Maze {
    let is_wall = |cell| maze.size().is_border(cell) || !maze.is_open(cell);
    let walls = Grid::from_fn(maze.size(), is_wall);
    Maze::new(walls, maze.start().shifted(1, 0), vec![maze.goals()[0].shifted(-1, 0)])
}

/// Whether the signs mean something else by a well-known convention: open rooms in a field, or
/// other ends.
fn are_misleading([wall, floor, start, goal]: [char; 4], is_marked: bool) -> bool {
    let is_rim_floor = " .0-_o".contains(wall) && !" .0-_o".contains(floor);
    is_rim_floor || (is_marked && (" .0EGBFC3$".contains(start) || " .0SAR2@".contains(goal)))
}

#[test]
fn any_legend_separator_and_title_is_read_truly_or_remarked_on() {
    let all_signs: Vec<_> = "#X█10 .-_o%@*+wABSEGFRC23?$".chars().collect();
    let titles = ["", "Maze 1\n", "My maze\n-------\n\n", "10 10\n", "# level two\n", "1 1\n3 3\n"];
    let (guessed, told) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    proptest!(seeded(3000), |(
        maze in prop_oneof![maze_with_gaps(), maze_with_gaps().prop_map(with_gaps_closed)],
        signs in prop::sample::subsequence(all_signs, 4).prop_shuffle(),
        between in prop::sample::select(&["", " ", ",", ";", "\t", ", "][..]),
        above in prop::sample::select(titles.to_vec()),
        below in prop::sample::select(&["", "\n", "\nby me\n", "0 1 4 4\n"][..]),
    )| {
        let signs @ [wall, floor, start, goal] = signs.try_into().unwrap();
        let is_marked = !maze.size().is_border(maze.start());
        let rows = maze.size().to_text(|cell| match (is_marked, maze.is_open(cell)) {
            (_, false) => wall,
            (true, _) if cell == maze.start() => start,
            (true, _) if maze.is_goal(cell) => goal,
            _ => floor,
        });
        let text = format!("{above}{}{below}", each_line(&rows, |row| spaced(row, between)));
        let read_in_silence = |given| {
            let (found, remark) = open_with(&text, &given, Ends::default()).ok()?;
            remark.is_empty().then_some(found)
        };
        if !are_misleading(signs, is_marked) && let Some(found) = read_in_silence(GivenSigns::default()) {
            prop_assert_eq!(&found, &maze, "{}", text);
            guessed.update(|count| count + 1);
        }
        let given = GivenSigns {
            walls: wall.to_string(),
            start: is_marked.then_some(start),
            goal: is_marked.then_some(goal),
            costs: Vec::new(),
        };
        if ![wall, start, goal].contains(&' ') && let Some(found) = read_in_silence(given) {
            prop_assert_eq!(&found, &maze, "{}", text);
            told.update(|count| count + 1);
        }
    });
    // A reader that refused or doubted every file would never be wrong.
    assert!(guessed.get() >= 400 && told.get() >= 1200, "{guessed:?} and {told:?}");
}
