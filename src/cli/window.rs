//! Opens the window on a game. Each function returns false when no window could be had.

use clap::Parser;

use super::{
    args::{Arguments, Command, HuntArgs, WatchArgs},
    failure::{Failure, print_warning},
};
use crate::{
    arguments::Shell,
    formats::mazes::MazeFile,
    rules::{
        blackout::BlackoutId,
        heist::Choice,
        hunt::Hunt,
        mouse_maze::{MAX_BOARDS, Options},
        parse::distinct,
    },
    window::{
        self, BlackoutOptions, Closed, CommandReader, FileReading, MazeRequest, RoomOptions, Start,
    },
};

pub fn menu() -> Result<bool, Failure> {
    open(Start::Title)
}

pub fn hunt(args: &HuntArgs, hunt: &Hunt) -> Result<bool, Failure> {
    let has_options = args.size.is_some() || args.gold.is_some() || args.seed.is_some();
    open(Start::Hunt(has_options.then(|| hunt.clone())))
}

pub fn maze(args: &WatchArgs, file: Option<&MazeFile>) -> Result<bool, Failure> {
    open(Start::Maze(maze_request(args, file)?))
}

fn maze_request(args: &WatchArgs, file: Option<&MazeFile>) -> Result<MazeRequest, Failure> {
    if distinct(&args.method).len() > MAX_BOARDS {
        return Err(Failure::Usage(format!(
            "the window shows up to {MAX_BOARDS} searches; with --text, --method may be given more often"
        )));
    }
    let open = |file: &MazeFile| {
        FileReading::of(file.clone(), args.maze.file_arguments())
            .map_err(|error| args.maze.reading.explain(&file.name, error))
    };
    let options = Options {
        size: args.maze.recipe.size,
        density: args.maze.recipe.density,
        layout: args.maze.recipe.layout,
        seed: args.maze.recipe.seed.or(file.and_then(|file| file.parsed.seed)),
        mud: args.maze.recipe.mud,
        moves: args.moves.get(),
        maze: None,
        delay: args.delay,
        brains: args.brain.clone(),
        methods: distinct(&args.method),
        program: args
            .program
            .program()?
            .map(|program| program.to_typed(args.program.limits.limits())),
    };
    Ok(MazeRequest { options, file: file.map(open).transpose()? })
}

/// Reads a command that was pasted into the window.
fn read_command(line: &str) -> Result<MazeRequest, String> {
    let words = Shell::NATIVE.split(line).ok_or("it has a quote that is never closed")?;
    let first_line = |failure: Failure| {
        failure.to_string().lines().next().unwrap_or_default().replace("error: ", "")
    };
    match Arguments::try_parse_from(words).map_err(|error| first_line(error.into()))?.command {
        Some(Command::Maze(args)) if args.maze.file.as_deref() != Some("-".as_ref()) => {
            maze_request(&args, args.maze.read_file().map_err(first_line)?.as_ref())
                .map_err(first_line)
        }
        _ => Err("only a `hot-trail maze` command can be opened here".to_owned()),
    }
}

/// With no heist named and no demonstration, it resumes what was last played, or shows the rooms.
pub fn blackout(id: Option<BlackoutId>, is_demo: bool) -> Result<bool, Failure> {
    let id = id.or(is_demo.then_some(BlackoutId::Level(1)));
    open(Start::Heist(id.map(|id| BlackoutOptions { id, is_demo })))
}

pub fn room(choice: &Choice, is_demo: bool) -> Result<bool, Failure> {
    open(Start::Room(RoomOptions { choice: choice.clone(), is_demo }))
}

fn open(start: Start) -> Result<bool, Failure> {
    match window::open(start, CommandReader(read_command)) {
        Ok(Closed::ByThePlayer) => Ok(true),
        Ok(Closed::BySignal) => Err(Failure::interrupted()),
        Ok(Closed::OnAnError) => Err(Failure::Other(
            "the window closed on an error; RUST_LOG=warn shows more".to_owned(),
        )),
        Err(reason) => {
            reason.show_if_no_console();
            print_warning(format_args!("{reason}, so playing in the terminal"));
            Ok(false)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::mouse_maze::{self, Session, Setup},
        rules::{maze::Recipe, seed::Seed},
        window::command_line,
    };

    fn after_pasting(lines: &[&str]) -> Option<String> {
        let mut session = Session::new(Setup::new(Recipe::new(Seed(1))), Vec::new());
        for line in lines {
            let options = read_command(line).unwrap().options;
            session.apply(mouse_maze::Command::ApplyOptions(options), &[]);
        }
        command_line(&session, None)
    }

    #[test]
    fn a_copied_command_gives_the_same_settings_whatever_was_saved() {
        let caves = "hot-trail maze --size 29x19 --density 40 --layout caves --seed 7";
        let race = format!("{caves} --brain flood --brain random --delay 40");
        let searches =
            format!("{caves} --mud 30 --method astar:zero:2 --method greedy --diagonal --delay 40");
        let defaults =
            format!("{} --brain backtrack --delay 150", caves.replace("caves", "winding"));
        for saved in [&race, &searches] {
            for (line, wanted) in
                [(&*race, &race), (&searches, &searches), ("hot-trail maze --seed 7", &defaults)]
            {
                assert_eq!(after_pasting(&[saved, line]).as_ref(), Some(wanted));
            }
        }
    }
}
