//! The commands that play: in the window where one can open, and otherwise in the terminal.

use std::time::SystemTime;

use super::{
    Window,
    console::{print, print_json},
    failure::Failure,
    heist,
    own_search::Verdict,
    programs, search,
    source::{maze_of, read_file, source_with},
    window,
};
use crate::arguments::{ArgumentError, HeistArgs, HuntArgs, Program, WatchArgs};
use crate::{
    rules::{
        blackout::{Blackout, BlackoutId, Custom, winning_turns},
        day::Day,
        heist::{Choice, RoomId, RoomNumber},
        hunt::Hunt,
        maze::Recipe,
        mouse::Race,
        protocol::SearchTask,
        seed::Seed,
        source::MazeSource,
        wording::escape_controls,
    },
    terminal::{self, Game, Progress},
};

pub fn menu() -> Result<(), Failure> {
    if window::menu()? == Window::Shown {
        return Ok(());
    }
    match terminal::ask_which_game()? {
        Some(Game::Hunt) => hunt(&HuntArgs { text: true, ..HuntArgs::default() }),
        Some(Game::Maze) => maze(&WatchArgs { text: true, ..WatchArgs::default() }),
        Some(Game::Heist) => heist(&HeistArgs { text: true, ..HeistArgs::default() }),
        None => Ok(()),
    }
}

pub fn hunt(args: &HuntArgs) -> Result<(), Failure> {
    let board = args.size.unwrap_or_default();
    let hunt = match args.gold {
        Some(gold) => Hunt::with_gold(board, gold)
            .map_err(|expected| ArgumentError::refused("--gold", expected, &gold.to_string()))?,
        None => Hunt::seeded(board, args.seed.unwrap_or_else(Seed::fresh)),
    };
    if !args.text && window::hunt(args, &hunt)? == Window::Shown {
        return Ok(());
    }
    Ok(terminal::hunt::play(hunt)?)
}

/// Without a window, `maze` shows searches as figures, and one mouse step by step.
pub fn maze(args: &WatchArgs) -> Result<(), Failure> {
    let program = args.program.program()?;
    if program.is_some() && args.method.len() > 1 {
        return Err(Failure::Usage("a program is judged by one --method".to_owned()));
    }
    let file = read_file(&args.maze)?;
    if !args.text && window::maze(args, file.as_ref())? == Window::Shown {
        return Ok(());
    }
    let source = source_with(&args.maze, file)?;
    if let (Some(program), &[strategy]) = (&program, &args.method[..]) {
        let (maze, moves) = (maze_of(&source).clone(), args.moves.get());
        let task = SearchTask { maze, strategy: Some(strategy), moves };
        return print(Verdict::of_run(program, task, args.program.limits.get())?.describe(&source));
    }
    if !args.method.is_empty() {
        return search::print_reports(args, &source);
    }
    watch_mouse_in_terminal(args, source, program)
}

/// Asks for the density and the delay, if the options leave them out, and then shows the run.
fn watch_mouse_in_terminal(
    args: &WatchArgs,
    mut source: MazeSource,
    program: Option<Program>,
) -> Result<(), Failure> {
    let seed = source.recipe().seed;
    if args.brain.len() + program.iter().count() > 1 {
        return Err(Failure::Usage(
            "a race needs the window; give --brain once, or --program alone".to_owned(),
        ));
    }
    if source.is_generated() {
        let Some(density) = terminal::given_or_asked(args.maze.recipe.density, "Density")? else {
            return Ok(());
        };
        source = source.with_recipe(Recipe { density, ..source.recipe() });
    }
    let Some(delay) = terminal::given_or_asked(args.delay, "Delay")? else { return Ok(()) };
    let maze = maze_of(&source);
    let Some(program) = program else {
        let brain = args.brain.first().copied().unwrap_or_default();
        let race = Progress::during("Making the mouse", || Race::new(maze, &[brain], seed));
        return Ok(terminal::mouse_maze::watch(&source, race, delay)?);
    };
    let recording = programs::record(&program, maze.clone(), args.program.limits.get())?;
    let race = Race::new(maze, &[], seed).with_program(maze, recording.clone());
    terminal::mouse_maze::watch(&source, race, delay)?;
    let summary = recording.lock().summary().unwrap_or_default();
    print(escape_controls(&summary) + "\n")
}

/// `heist` plays a puzzle room or a level of Blackout. With neither named, the terminal plays the
/// campaign of rooms.
pub fn heist(args: &HeistArgs) -> Result<(), Failure> {
    if let Some(choice) = args.chosen_rooms()? {
        return heist::play(args, choice);
    }
    let daily = args.daily.then(|| BlackoutId::Daily(Day::of(SystemTime::now())));
    let generated = args.seed.map(|seed| BlackoutId::Custom(Custom::default(), seed));
    let asked = args.level.map(BlackoutId::Level).or(daily).or(generated);
    if args.demo && asked.is_none() {
        return heist::play(args, Choice::Known(RoomId::Campaign(RoomNumber::FIRST)));
    }
    if !args.text && !args.json && window::blackout(asked, args.demo)? == Window::Shown {
        return Ok(());
    }
    match asked {
        Some(id) => blackout_in_terminal(args, id),
        None => heist::play_campaign(args),
    }
}

fn blackout_in_terminal(args: &HeistArgs, id: BlackoutId) -> Result<(), Failure> {
    let progress = Progress::start("Preparing the heist");
    let blackout = id.plan().and_then(Blackout::turn_based);
    let blackout = blackout
        .ok_or_else(|| Failure::Other("no fair heist was found for that seed".to_owned()))?;
    let script = args.demo.then(|| winning_turns(&blackout));
    drop(progress);
    if args.json {
        let moves: Vec<_> = script.iter().flatten().map(ToString::to_string).collect();
        let (clock, par) = (blackout.plan().clock, blackout.plan().par);
        return print_json(&serde_json::json!({"moves": moves, "clock": clock, "par": par}));
    }
    Ok(terminal::blackout::play(blackout, &id.title(), script)?)
}
