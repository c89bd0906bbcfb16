//! Tests of each form of file, however it was saved or damaged.

use proptest::prelude::*;

use super::*;
use crate::rules::maze::Mud;

const CLEAN: &str = include_str!("../../../../tests/data/typed/clean.txt");
const DOTS: &str = include_str!("../../../../tests/data/typed/dots.txt");
const DRAWING: &str = "o---o---o---o\n|   |       |\no   o   o   o\n|           |\no   o---o   o\n|   |       |\no---o---o---o\n";
const LIST: &str = "0 0 0 1 1 1\n0 1 0 0 0 1\n0 2 1 1 0 1\n1 0 1 0 1 1\n1 1 0 0 1 0\n1 2 1 0 0 1\n2 0 0 1 1 0\n2 1 0 1 0 0\n2 2 1 1 0 0\n";
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.@GS\nT..W\n";
const SAVED: &str = "Hot Trail maze with costs, seed 7\n X  X  X\nS2 12  .\n X  5 E5\n";
const NUMBERS: &str = "S,12,-1\n0,,2.5\n99,1,E\n";

fn maze(bytes: impl AsRef<[u8]>) -> Result<Maze, String> {
    opened(bytes).map(|(maze, _)| maze)
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for clean in [CLEAN, DOTS, DRAWING, LIST, MAP] {
        let expected = maze(clean).unwrap();
        let utf16: Vec<_> =
            format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(maze(&utf16).as_ref(), Ok(&expected));
        assert!(maze(&utf16[2..]).unwrap_err().contains("save it as UTF-8"));
        for variant in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace(' ', "\u{a0}"),
            clean.to_lowercase(),
            format!("Maze 1, by me\n11 11\n\n{clean}\n\n"),
            format!("```text\n{clean}\n```\n"),
            each_line(clean, |line| line.trim_end().to_owned()),
            each_line(clean, |line| format!("    {line}  ")),
        ] {
            assert_eq!(maze(&variant).as_ref(), Ok(&expected), "{variant}");
        }
    }
}

#[test]
fn saved_text_reads_the_same_however_it_was_copied() {
    let plain = "Hot Trail maze, seed 7\nXXX\nS..\nX.E\n";
    for clean in [SAVED, plain] {
        for variant in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            format!("\n\n{clean}\n\n"),
            format!("```text\n{clean}```\n"),
            each_line(clean, |line| format!("    {line}  ")),
        ] {
            assert_eq!(maze(&variant), Ok(maze(clean).unwrap()), "{variant}");
        }
    }
}

#[test]
fn saved_text_keeps_the_cost_under_a_goal() {
    assert_eq!(maze(SAVED).unwrap().cost(Cell::new(2, 2)), Some(5));
}

#[test]
fn damaged_saved_text_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("12", "100", "line 3, column 4: '100' is not a cell"),
        ("12", "X5", "'X5' is not a cell"),
        ("12", "", "this row has 2 cells"),
        ("S2", "2", "one start"),
        ("E5", "S", "one start"),
        ("seed 7", "seed x", "not a seed"),
        ("seed 7", "seed 7, size 3x4", "is 3x3, but its heading says 3x4"),
    ] {
        let error = maze(SAVED.replace(from, to)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_nul_byte_is_refused_and_takes_no_wall_away() {
    assert!(maze("S.%.E\n..%..\n..%..\n\0").unwrap_err().contains("NUL"));
}

#[test]
fn a_saved_contest_maze_keeps_its_thin_walls_and_misses_a_lost_row() {
    let plain = maze(DRAWING).unwrap();
    let muddy = plain.clone().with_mud(Mud::clamped(50), Seed(1));
    for saved in [plain, muddy, maze(CLEAN).unwrap()] {
        let text = as_text_with_seed(&saved, Seed(1));
        assert_eq!(maze(&text).as_ref(), Ok(&saved));
        let mut lines: Vec<_> = text.lines().collect();
        lines.drain(2..4);
        assert!(maze(lines.join("\n")).unwrap_err().contains("its heading says"), "{text}");
    }
}

#[test]
fn cells_may_have_separators_between_them() {
    let digits = DOTS.replace('#', "1").replace('.', "0");
    for text in [CLEAN, DOTS, &digits] {
        for (before, between, after) in [
            ("", " ", ""),
            ("", ",", ",,"),
            (";", ";", ""),
            ("", "\t", ""),
            ("\"", "\",\"", "\""),
            ("[", ", ", "],"),
        ] {
            let variant = each_line(text, |row| format!("{before}{}{after}", spaced(row, between)));
            assert_eq!(maze(&variant), Ok(maze(CLEAN).unwrap()), "{variant}");
        }
    }
}

#[test]
fn ones_and_zeros_may_be_written_as_decimals() {
    for (tail, between) in
        [(".0", ","), (".0", " "), (".", " "), (".000000e+00", " "), ("E+00", ";")]
    {
        let variant = each_line(CLEAN, |line| {
            let numbers = line.chars().map(|cell| format!("{}{tail}", u8::from(cell == 'X')));
            numbers.collect::<Vec<_>>().join(between)
        });
        assert_eq!(maze(&variant), Ok(maze(CLEAN).unwrap()), "{variant}");
    }
}

#[test]
fn contest_mazes_run_from_the_bottom_left_to_the_centre() {
    let drawn = maze(DRAWING).unwrap();
    assert_eq!((drawn.start(), drawn.goals()), (Cell::new(1, 5), &[Cell::new(3, 3)][..]));
    assert_eq!(maze(LIST), Ok(drawn));
}

#[test]
fn a_map_gets_its_ends_from_its_largest_region() {
    let map = maze(MAP).unwrap();
    assert_eq!((map.start(), map.shortest_way().map(|way| way.len())), (Cell::new(2, 0), Some(2)));
}

#[test]
fn an_error_names_the_place_or_the_limit() {
    for (text, expected) in [
        ("XXXXX\nXS?EX\nXXXXX", "line 2, column 3"),
        ("XXXX?XXX\nXS    EX\nXXXXXXXX", "line 1, column 5"),
        ("1;1;#DIV/0!;1;1\n1;S;0;E;1\n1;1;1;1;1", "line 1, column 6"),
        ("XXXXX\nXSSEX\nXXXXX", "line 2, column 3: this is a second start"),
        ("XXXX XX\n       \nXXXXXXX\nXXXXXXX", "one of 3 gaps"),
        ("#####\n#S.#\n#..E#", "line 2, column 5"),
        (&DRAWING.replacen("o---o   o", "o-- o   o", 1), "line 5, column 8"),
        (&LIST.replace("1 1 0 0 1 0", "1 1 0 0 0 0"), "line 5, column 1"),
        (&MAP.replace("height 2", "height 3"), "2 rows follow"),
        (&MAP.replace("width 4", "width 99999999999999999999999"), "4096"),
        ("0 0 1 1 1 1\n9999999 0 1 1 1 1", "4096"),
        (&"X".repeat(4097), "4096"),
        (&"1 ".repeat(140_000), "4096"),
        (&"\n".repeat(MAX_LINES + 2), "4096"),
        (&"GIF89a\0XXXXX\n".repeat(5000), "a GIF picture"),
    ] {
        let error = maze(text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
    let endless = read(std::io::repeat(b'X'), &GivenSigns::default());
    assert!(matches!(endless, Err(ReadError::TooManyBytes)));
}

#[test]
fn generated_mazes_open_again_from_their_plain_text() {
    for made in every_recipe(9, 5, 1).chain(every_recipe(12, 8, 2)).map(|recipe| recipe.generate())
    {
        assert_eq!(maze(made.to_string()).as_ref(), Ok(&made), "{made}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn save_then_open_is_the_identity(drawn in any_maze()) {
        prop_assert_eq!(maze(as_text(&drawn)), Ok(drawn));
    }

    #[test]
    fn save_then_open_keeps_the_costs_and_the_seed(drawn in any_maze_with_costs(), seed: u32) {
        let seed = Seed(seed.into());
        let parsed = parse(&as_text_with_seed(&drawn, seed));
        prop_assert_eq!(parsed.seed, Some(seed));
        prop_assert_eq!(parsed.to_maze(Ends::default()).unwrap(), (drawn.clone(), Vec::new()));
        prop_assert_eq!(maze(as_text(&drawn)), Ok(drawn));
    }

    #[test]
    fn no_bytes_make_a_reader_panic(
        sample in prop::sample::select(&["", CLEAN, DOTS, DRAWING, LIST, MAP, SAVED, NUMBERS][..]),
        damage in prop::collection::vec((any::<usize>(), 0..9_usize, prop_oneof![any::<u8>(), prop::sample::select(&b"\n ,SG01o-|"[..])]), 0..12),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, length, byte) in damage {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..(at + length / 3).min(bytes.len()), [byte]);
        }
        let ends = Ends { may_choose: true, ..Ends::default() };
        if let Ok((maze, _)) = open_with(&bytes, &GivenSigns::default(), ends) {
            prop_assert!(maze.is_open(maze.start()) && !maze.is_goal(maze.start()));
        }
    }
}
