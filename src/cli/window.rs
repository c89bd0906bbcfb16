//! Opens the window on a game, with the options laid over what was saved.
//! Each function returns false when no window could be had.

use std::io;

use super::{
    args::{HuntArgs, WatchArgs},
    failure::{Failure, remark},
};
use crate::{
    rules::{heist::Occasion, hunt::Hunt, maze::Maze},
    store::saves::{Home, SavedHunt},
    window::{self, Closed, Opening, Screen},
};

pub fn menu() -> Result<bool, Failure> {
    open(Screen::Menu, |_| {})
}

pub fn hunt(args: &HuntArgs, hunt: &Hunt) -> Result<bool, Failure> {
    open(Screen::Hunt, |opening| {
        if args.size.is_some() || args.gold.is_some() || args.seed.is_some() {
            opening.hunt = SavedHunt::new(hunt.clone());
        }
    })
}

pub fn maze(args: &WatchArgs, opened: Option<&(Maze, Option<String>)>) -> Result<bool, Failure> {
    open(Screen::Maze, |Opening { maze: settings, remarks, .. }| {
        let asked = &args.maze;
        if asked.size.is_some()
            || asked.density.is_some()
            || asked.layout.is_some()
            || asked.seed.is_some()
        {
            settings.generate(asked.recipe_over(settings.recipe));
        }
        if let Some((maze, picked)) = opened.cloned() {
            settings.open(maze);
            remarks.extend(picked);
        }
        settings.delay = args.delay.unwrap_or(settings.delay);
        if let Some(brain) = args.brain {
            (settings.brains, settings.with_player) = (vec![brain], false);
        }
    })
}

pub fn heist(asked_for: Option<(Occasion, bool)>) -> Result<bool, Failure> {
    open(Screen::Heist, |opening| opening.heist_asked_for = asked_for)
}

fn open(screen: Screen, apply_options: impl FnOnce(&mut Opening)) -> Result<bool, Failure> {
    // Saves are read only once there is a window, as the terminal must not touch them.
    let opening = || {
        let mut opening = Opening::from_saves(Home::find(), screen);
        apply_options(&mut opening);
        opening
    };
    match window::open(opening) {
        Ok(Closed::ByThePlayer) => Ok(true),
        Ok(Closed::BySignal) => Err(io::Error::from(io::ErrorKind::Interrupted).into()),
        Ok(Closed::OnAnError) => Err(Failure::Other(
            "the window closed on an error; RUST_LOG=warn shows more".to_owned(),
        )),
        Err(reason) => {
            remark(format_args!("{reason}, so playing in the terminal"));
            Ok(false)
        }
    }
}
