//! Opens the window on a game. Each function returns false when no window could be had.

use super::{
    args::WatchArgs,
    failure::{Failure, remark},
};
use crate::{
    rules::{
        hunt::{BoardSize, Hunt},
        maze::{Maze, Recipe},
        seed::Seed,
    },
    window::{self, Opening, Screen},
};

pub fn menu() -> Result<bool, Failure> {
    open(usual(Screen::Menu))
}

pub fn hunt(hunt: &Hunt) -> Result<bool, Failure> {
    open(Opening { hunt: hunt.clone(), ..usual(Screen::Hunt) })
}

pub fn maze(args: &WatchArgs, opened: Option<&(Maze, Option<String>)>) -> Result<bool, Failure> {
    let (drawing, picked) = opened.cloned().unzip();
    let (delay, brain) = (args.delay.unwrap_or_default(), args.brain.unwrap_or_default());
    open(Opening {
        recipe: args.maze.recipe(),
        delay,
        brain,
        drawing,
        remarks: picked.flatten().into_iter().collect(),
        ..usual(Screen::Maze)
    })
}

fn usual(screen: Screen) -> Opening {
    let (hunt, recipe) =
        (Hunt::seeded(BoardSize::CLASSIC, Seed::fresh()), Recipe::new(Seed::fresh()));
    Opening {
        screen,
        hunt,
        recipe,
        drawing: None,
        remarks: Vec::new(),
        delay: Default::default(),
        brain: Default::default(),
    }
}

fn open(opening: Opening) -> Result<bool, Failure> {
    match window::open(opening) {
        Ok(true) => Ok(true),
        Ok(false) => Err(Failure::Other(
            "the window closed on an error; RUST_LOG=warn shows more".to_owned(),
        )),
        Err(reason) => {
            remark(format_args!("{reason}, so playing in the terminal"));
            Ok(false)
        }
    }
}
