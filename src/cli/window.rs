//! Opens the window on a game. Each function returns false when no window could be had.

use clap::Parser;

use super::{
    args::{Arguments, Command, HuntArgs, WatchArgs},
    failure::{Failure, print_warning},
};
use crate::{
    rules::{
        heist::HeistId,
        hunt::Hunt,
        rooms::{Room, RoomId},
        typed::distinct,
    },
    store::mazes::MazeFile,
    window::{
        self, Closed, CommandReader, FileReading, HeistOptions, MazeOptions, RoomOptions, Start,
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
    open(Start::Maze(maze_options(args, file)?))
}

fn maze_options(args: &WatchArgs, file: Option<&MazeFile>) -> Result<MazeOptions, Failure> {
    let open = |file: &MazeFile| {
        FileReading::of(file.clone()).map_err(|error| args.maze.reading.explain(&file.name, error))
    };
    Ok(MazeOptions {
        size: args.maze.recipe.size,
        density: args.maze.recipe.density,
        layout: args.maze.recipe.layout,
        seed: args.maze.recipe.seed.or(file.and_then(|file| file.parsed.seed)),
        file: file.map(open).transpose()?,
        delay: args.delay,
        brains: distinct(&args.brain),
        methods: distinct(&args.method),
        program: args.program.program()?,
        limits: args.program.limits.limits(),
    })
}

/// Reads a command that was pasted into the window.
fn read_command(line: &str) -> Result<MazeOptions, String> {
    let words = shlex::split(line).ok_or("it has a quote that is never closed")?;
    let first_line = |failure: Failure| {
        failure.to_string().lines().next().unwrap_or_default().replace("error: ", "")
    };
    match Arguments::try_parse_from(words).map_err(|error| first_line(error.into()))?.command {
        Some(Command::Maze(args)) if args.maze.file.as_deref() != Some("-".as_ref()) => {
            maze_options(&args, args.maze.read_file().map_err(first_line)?.as_ref())
                .map_err(first_line)
        }
        _ => Err("only a `hot-trail maze` command can be opened here".to_owned()),
    }
}

/// With no heist named and no demonstration, it resumes or shows the map.
pub fn heist(id: Option<HeistId>, is_demo: bool) -> Result<bool, Failure> {
    let id = id.or(is_demo.then_some(HeistId::Level(1)));
    open(Start::Heist(id.map(|id| HeistOptions { id, is_demo })))
}

pub fn room((id, room): (RoomId, &Room), is_demo: bool) -> Result<bool, Failure> {
    open(Start::Room(RoomOptions { id, room: room.clone(), is_demo }))
}

fn open(start: Start) -> Result<bool, Failure> {
    match window::open(start, CommandReader(read_command)) {
        Ok(Closed::ByThePlayer) => Ok(true),
        Ok(Closed::BySignal) => Err(Failure::interrupted()),
        Ok(Closed::OnAnError) => Err(Failure::Other(
            "the window closed on an error; RUST_LOG=warn shows more".to_owned(),
        )),
        Err(reason) => {
            print_warning(format_args!("{reason}, so playing in the terminal"));
            Ok(false)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{
            maze::{Layout, Recipe},
            mouse::{BrainKind, Delay},
            search::Method,
            seed::Seed,
        },
        store::saves::MazeSettings,
        window::MazeConfig,
    };

    #[test]
    fn a_copied_command_gives_the_same_settings_whatever_was_saved() {
        let mut copied =
            MazeSettings::new(Recipe { layout: Layout::Caves, ..Recipe::new(Seed(7)) });
        copied.delay = Delay::clamped(40);
        let (mut race, mut searches) = (copied.clone(), copied);
        race.brains = vec![BrainKind::Flood, BrainKind::Random];
        searches.methods = vec![Method::AStar, Method::Greedy];
        let defaults = MazeSettings::new(Recipe::new(Seed(7)));
        for (line, wanted) in [
            (MazeConfig::new(race.clone()).command(), &race),
            (MazeConfig::new(searches.clone()).command(), &searches),
            ("hot-trail maze --seed 7".to_owned(), &defaults),
        ] {
            for mut saved in [race.clone(), searches.clone()].map(MazeConfig::new) {
                read_command(&line).unwrap().lay_over(&mut saved);
                assert_eq!(&*saved, wanted, "{line}");
            }
        }
    }
}
