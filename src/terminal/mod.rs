//! The games as text.

pub mod blackout;
mod console;
pub mod heist;
pub mod hunt;
pub mod mouse_maze;
mod playback;
mod progress;
mod screen;
mod signals;
mod viewport;

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    str::FromStr,
};

use crate::rules::{
    parse::Expected,
    wording::{GOODBYE, INVALID_INPUT},
};
use console::{Console, is_quit};
pub use progress::Progress;
pub use signals::Signals;

pub enum Game {
    Hunt,
    Maze,
    Heist,
}

/// Shows the menu of games, and returns `None` when the player quits.
pub fn ask_which_game() -> io::Result<Option<Game>> {
    let mut console = Console::new();
    console.print("1  Gold Hunt\n2  Mouse Maze\n3  Heist\nq  Quit")?;
    while let Some(line) = console.ask("Which game? ")? {
        match line.to_lowercase().as_str() {
            "1" | "hunt" | "gold hunt" => return Ok(Some(Game::Hunt)),
            "2" | "maze" | "mouse maze" => return Ok(Some(Game::Maze)),
            "3" | "heist" => return Ok(Some(Game::Heist)),
            "q" | "quit" => break,
            "" => {}
            _ => console.print(INVALID_INPUT)?,
        }
    }
    console.print(GOODBYE)?;
    Ok(None)
}

/// Asks for a setting that was not given, if the input is a terminal. Enter takes the default.
/// Returns `None` when the player quits.
pub fn given_or_asked<T>(given: Option<T>, name: &str) -> io::Result<Option<T>>
where
    T: FromStr<Err = Expected> + Default + Display,
{
    if given.is_some() || !io::stdin().is_terminal() {
        return Ok(Some(given.unwrap_or_default()));
    }
    // The questions go to standard error, so that they are seen even when the output is piped.
    let mut console = Console::on_standard_error();
    let prompt = format!("{name} [{}]: ", T::default());
    while let Some(line) = console.ask(&prompt)?.filter(|line| !line.is_empty()) {
        if is_quit(&line) {
            console.print(GOODBYE)?;
            return Ok(None);
        }
        match line.parse() {
            Ok(value) => return Ok(Some(value)),
            Err(expected) => console.print(format!("{name} takes {expected}."))?,
        }
    }
    Ok(Some(T::default()))
}
