//! Plays Gold Hunt in the terminal, a line at a time. Each step is answered with warmer or colder.

use std::io;

use super::console::Console;
use crate::rules::{grid::Direction, hunt::Hunt, walking::total_moves, wording::GOODBYE};

pub fn play(mut hunt: Hunt) -> io::Result<()> {
    let mut console = Console::new();
    console.print_if_terminal(format!(
        "Gold is hidden somewhere from 0,0 to {}. You stand on {}.\nType n, s, e or w to step, and q to quit.",
        hunt.board().get().area().max,
        hunt.player()
    ))?;
    while let Some(direction) = console.next_move(Direction::from_word)? {
        let Some(step) = hunt.step(direction) else { break };
        console.print_answer(step.answer)?;
        if hunt.is_won() {
            console.print(total_moves(hunt.moves().len()))?;
            break;
        }
        console.print_if_terminal(format!("You stand on {}.", hunt.player()))?;
    }
    console.print(GOODBYE)
}
