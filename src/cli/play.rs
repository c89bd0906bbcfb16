//! The commands that play: in the window where one can open, and otherwise in the terminal.

use super::{
    args::{HuntArgs, WatchArgs},
    failure::{Failure, remark},
    window,
};
use crate::{
    rules::{hunt::Hunt, seed::Seed},
    terminal::{self, Game},
};

pub fn menu() -> Result<(), Failure> {
    if window::menu()? {
        return Ok(());
    }
    match terminal::ask_which_game()? {
        Some(Game::Hunt) => hunt(&HuntArgs { text: true, ..HuntArgs::default() }),
        Some(Game::Maze) => maze(&WatchArgs { text: true, ..WatchArgs::default() }),
        None => Ok(()),
    }
}

pub fn hunt(args: &HuntArgs) -> Result<(), Failure> {
    let board = args.size.unwrap_or_default();
    let hunt = match args.gold {
        Some(gold) => Hunt::with_gold(board, gold)
            .map_err(|expected| Failure::refused("--gold", expected, &gold.to_string()))?,
        None => Hunt::seeded(board, args.seed.unwrap_or_else(Seed::fresh)),
    };
    if !args.text && window::hunt(args, &hunt)? {
        return Ok(());
    }
    Ok(terminal::hunt::play(hunt)?)
}

pub fn maze(args: &WatchArgs) -> Result<(), Failure> {
    let opened = args.maze.opened_quietly(!args.text)?;
    if !args.text && window::maze(args, opened.as_ref())? {
        return Ok(());
    }
    let (opened, picked) = opened.unzip();
    picked.flatten().inspect(|picked| remark(picked));
    let mut recipe = args.maze.recipe();
    if opened.is_none() {
        recipe.density = terminal::given_or_asked(args.maze.density, "Density")?;
    }
    let delay = terminal::given_or_asked(args.delay, "Delay")?;
    Ok(terminal::maze::watch(
        &opened.unwrap_or_else(|| recipe.generate()),
        args.brain.unwrap_or_default(),
        recipe.seed,
        delay,
    )?)
}
