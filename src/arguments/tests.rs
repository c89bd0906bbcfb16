use clap::Parser;
use proptest::{collection::vec, option, prelude::*, sample::select};

use super::*;
use crate::rules::testing::seeded;

/// Any one of the `choices`, which are separated by spaces, as the parser reads it.
fn one_of<T>(choices: &str) -> impl Strategy<Value = T> + use<T>
where
    T: std::str::FromStr<Err: std::fmt::Debug> + Clone + std::fmt::Debug + 'static,
{
    select(choices.split(' ').map(|choice| choice.parse().unwrap()).collect::<Vec<T>>())
}

/// A pattern of text with characters that a shell or the parser could take for something else.
const TEXT: &str = r#"[-aé '"\\$#=]{1,6}"#;
const BRAINS: &str = "flood left-hand";
const METHODS: &str = "bfs greedy:zero astar:octile:1.5";

prop_compose! {
    fn any_maze()(
        file in option::of(TEXT),
        recipe in (one_of("5x5 4096x9"), one_of("0 37"), one_of("caves scatter"), one_of("0 30")),
        seed in option::of(one_of("0 18446744073709551615")),
        (from, to) in (option::of(one_of("0,0")), option::of(one_of("7,12"))),
        (wall, start, goal) in (option::of(TEXT), option::of(select(vec!['A', ' ', '-'])), option::of(Just('\''))),
        cost in vec(one_of("numbers ~=9 ==2 -1=3"), 0..3),
    ) -> MazeArgs {
        let (size, density, layout, mud) = (Some(recipe.0), Some(recipe.1), Some(recipe.2), Some(recipe.3));
        match file {
            Some(file) => MazeArgs {
                recipe: RecipeArgs { seed, ..RecipeArgs::default() },
                file: Some(file.into()),
                reading: ReadingArgs { from, to, wall, start, goal, cost },
            },
            None => MazeArgs {
                recipe: RecipeArgs { size, density, layout, mud, seed },
                file: None,
                reading: ReadingArgs { to, cost, ..ReadingArgs::default() },
            },
        }
    }
}

prop_compose! {
    fn any_program()(
        (program, dir) in (TEXT, option::of(TEXT)),
        move_limit in option::of(one_of("1 250000")),
        time_limit in option::of(one_of("0.25 2min")),
    ) -> ProgramArgs {
        let limits = LimitArgs { move_limit, time_limit };
        ProgramArgs { program: Some(program), dir: dir.map(Into::into), limits }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_sweep_that_is_written_as_a_command_is_read_back(
        maze in any_maze(),
        brain in vec(one_of(BRAINS), 0..3),
        method in vec(one_of(METHODS), 0..3),
        diagonal in any::<bool>(),
    ) {
        let moves = MovesArgs { diagonal: diagonal && !method.is_empty() };
        let (densities, trials) = ("3..40".parse().unwrap(), 7);
        let RecipeArgs { seed, mud, .. } = maze.recipe;
        let (layout, size) = (maze.recipe.layout.unwrap_or_default(), maze.recipe.size.unwrap_or_default());
        let sweep = SweepArgs { layout, size, densities, trials, brain, method, moves, mud, seed };
        let read = Arguments::try_parse_from(Shell::NATIVE.split(&sweep.to_string()).unwrap());
        prop_assert!(matches!(read.unwrap().command, Some(Command::Sweep(read)) if read == sweep));
    }

    #[test]
    fn a_maze_to_watch_that_is_written_as_a_command_is_read_back(
        maze in any_maze(),
        program in option::of(any_program()),
        brain in vec(one_of(BRAINS), 0..3),
        method in vec(one_of(METHODS), 0..3),
        (delay, diagonal, text) in (option::of(one_of("0 5000")), any::<bool>(), any::<bool>()),
    ) {
        let moves = MovesArgs { diagonal: diagonal && !method.is_empty() };
        // Mice and searches are never shown together.
        let brain = if method.is_empty() { brain } else { Vec::new() };
        let program = program.unwrap_or_default();
        let watch = WatchArgs { maze, delay, brain, method, moves, program, text };
        prop_assert_eq!(WatchArgs::from_line(&watch.to_string()), Ok(watch));
    }
}

#[test]
fn an_option_that_needs_another_is_never_ignored() {
    for (call, needed) in [
        ("solve --size 9x9 --from 1,1", "--file"),
        ("generate --mud 5 --wall X", "--file"),
        ("maze --density 5 --start A", "--file"),
        ("search --method bfs --layout caves --goal B", "--file"),
        ("print --out a.pdf --count 3 --to 1,1", "--file"),
        ("grade class --trials 1 --cost 5=20", "--file"),
        ("grade class --each --column Lab", "--gradebook"),
        ("grade class --each --points 20", "--gradebook"),
        ("solve --brain flood --move-limit 5", "--program"),
        ("solve --brain flood --time-limit 5", "--program"),
        ("search --method bfs --trace --dir mine", "--program"),
    ] {
        let error =
            Arguments::try_parse_from(["hot-trail"].into_iter().chain(call.split(' '))).err();
        let message = error.expect(call).to_string();
        let missing = message.lines().nth(1).unwrap();
        assert!(message.contains("not provided") && missing.contains(needed), "{message}");
    }
}
