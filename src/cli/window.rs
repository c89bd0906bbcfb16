//! Opens the window on a game. Each function returns false when no window could be had.

use std::io;

use super::{
    args::{HuntArgs, WatchArgs},
    failure::{Failure, print_warning},
};
use crate::{
    rules::{
        heist::HeistId,
        hunt::Hunt,
        maze::Maze,
        rooms::{Room, RoomId},
    },
    window::{self, Closed, HeistOptions, MazeOptions, RoomOptions, Start},
};

pub fn menu() -> Result<bool, Failure> {
    open(Start::Title)
}

pub fn hunt(args: &HuntArgs, hunt: &Hunt) -> Result<bool, Failure> {
    let has_options = args.size.is_some() || args.gold.is_some() || args.seed.is_some();
    open(Start::Hunt(has_options.then(|| hunt.clone())))
}

pub fn maze(args: &WatchArgs, opened: Option<&(Maze, Option<String>)>) -> Result<bool, Failure> {
    open(Start::Maze(MazeOptions {
        size: args.maze.size,
        density: args.maze.density,
        layout: args.maze.layout,
        seed: args.maze.seed,
        opened: opened.cloned(),
        delay: args.delay,
        brain: args.brain,
    }))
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
    match window::open(start) {
        Ok(Closed::ByThePlayer) => Ok(true),
        Ok(Closed::BySignal) => Err(io::Error::from(io::ErrorKind::Interrupted).into()),
        Ok(Closed::OnAnError) => Err(Failure::Other(
            "the window closed on an error; RUST_LOG=warn shows more".to_owned(),
        )),
        Err(reason) => {
            print_warning(format_args!("{reason}, so playing in the terminal"));
            Ok(false)
        }
    }
}
