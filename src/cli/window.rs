//! Opens the window on a game.

use super::{Window, console::print_warning, failure::Failure};
use crate::{
    arguments::{HuntArgs, WatchArgs},
    formats::mazes::MazeFile,
    rules::{blackout::BlackoutId, heist::Choice, hunt::Hunt},
    window::{self, BlackoutOptions, Closed, MazeRequest, RoomOptions, Start},
};

pub fn menu() -> Result<Window, Failure> {
    open(Start::Title)
}

pub fn hunt(args: &HuntArgs, hunt: &Hunt) -> Result<Window, Failure> {
    let has_options = args.size.is_some() || args.gold.is_some() || args.seed.is_some();
    open(Start::Hunt(has_options.then(|| hunt.clone())))
}

pub fn maze(args: &WatchArgs, file: Option<&MazeFile>) -> Result<Window, Failure> {
    open(Start::Maze(MazeRequest::of(args, file)?.into()))
}

/// With no heist named, it resumes what was last played, or shows the rooms.
pub fn blackout(id: Option<BlackoutId>, is_demo: bool) -> Result<Window, Failure> {
    open(Start::Heist(id.map(|id| BlackoutOptions { id, is_demo })))
}

pub fn room(choice: &Choice, is_demo: bool) -> Result<Window, Failure> {
    open(Start::Room(RoomOptions { choice: choice.clone(), is_demo }))
}

fn open(start: Start) -> Result<Window, Failure> {
    match window::open(start) {
        Ok(Closed::ByThePlayer) => Ok(Window::Shown),
        Ok(Closed::BySignal) => Err(Failure::interrupted()),
        Ok(Closed::OnAnError) => Err(Failure::Other(
            "the window closed on an error; RUST_LOG=warn shows more".to_owned(),
        )),
        Err(reason) => {
            reason.show_if_no_console();
            print_warning(format_args!("{reason}, so playing in the terminal"));
            Ok(Window::Unavailable)
        }
    }
}
