//! Blackout in the terminal, a line at a time, with a map of what the player has seen.

use std::io;

use super::{
    console::Console,
    viewport::{terminal_size, text_rows, viewport},
};
use crate::rules::{
    blackout::{Blackout, Event, KnownTile, Turn},
    grid::{Cell, Size},
    walking::{Ending, total_moves},
    wording::{GOODBYE, INVALID_INPUT},
};

const LEGEND: &str = "@ you   m mouse   C exit   X wall   . prints   * crumb   ? unseen\n\
    n, s, e, w step; 1 drops a crumb; 2 and a direction break a wall; q quits.";

/// Plays `script` if there is one, and otherwise asks for each turn.
pub fn play(mut blackout: Blackout, title: &str, script: Option<Vec<Turn>>) -> io::Result<()> {
    let mut console = Console::new();
    let mut script = script.map(Vec::into_iter);
    console.print_if_terminal(format!("{title}\n{LEGEND}"))?;
    while blackout.ending().is_none() {
        console.print_map(|| draw_map(&blackout))?;
        let turn = match &mut script {
            Some(turns) => turns.next(),
            None => ask_for_turn(&mut console)?,
        };
        let Some(turn) = turn else { return console.print(GOODBYE) };
        if script.is_some() {
            console.print(format!("Direction: {turn}"))?;
        }
        for event in blackout.play(turn) {
            match event {
                Event::Moved(step) => console.print_answer(step.answer)?,
                other => console.print(other.message())?,
            }
        }
    }
    console.print_map(|| draw_map(&blackout))?;
    if blackout.ending() == Some(Ending::Escaped) {
        console.print(total_moves(blackout.moves() as usize))?;
    }
    console.print(GOODBYE)
}

/// A line that the player typed.
enum Input {
    Turn(Turn),
    /// The player raises the pickaxe, and gives the direction of the wall on the next line.
    Pickaxe,
}

fn parse_input(line: &str) -> Option<Input> {
    if line == "2" {
        return Some(Input::Pickaxe);
    }
    // Ticks come from the real-time clock, and cannot be typed.
    Turn::from_line(line).filter(|&turn| turn != Turn::Tick).map(Input::Turn)
}

/// Prompts for a turn, and returns `None` when the player quits.
fn ask_for_turn(console: &mut Console) -> io::Result<Option<Turn>> {
    let mut is_pickaxe_raised = false;
    while let Some(input) = console.next_move(parse_input)? {
        match input {
            Input::Pickaxe => is_pickaxe_raised = true,
            Input::Turn(Turn::Step(direction)) if is_pickaxe_raised => {
                return Ok(Some(Turn::BreakWall(direction)));
            }
            Input::Turn(Turn::DropCrumb) if is_pickaxe_raised => console.print(INVALID_INPUT)?,
            Input::Turn(turn) => return Ok(Some(turn)),
        }
    }
    Ok(None)
}

/// The map and the counts. Once the game is over, it shows the whole maze and the player's path.
fn draw_map(blackout: &Blackout) -> String {
    let known = blackout.knowledge();
    let mouse = blackout.mouse();
    let is_over = blackout.ending().is_some();
    let symbol = |cell: Cell| match known.tiles[cell] {
        _ if cell == known.at => '@',
        _ if cell == mouse.at() => 'm',
        _ if cell == known.exit => 'C',
        _ if is_over && blackout.buried_pots().contains(&cell) => '$',
        _ if mouse.crumbs().contains(&cell) => '*',
        KnownTile::Unseen if !is_over => '?',
        _ if !blackout.maze().is_open(cell) => 'X',
        _ if is_over && blackout.steps().iter().any(|step| step.from == cell) => 'o',
        _ if !is_over && mouse.prints().any(|(print, _)| print == cell) => '.',
        _ => ' ',
    };
    // A map that is too tall scrolls and can still be read. One that is too wide would wrap.
    let size = blackout.maze().size();
    let shown = viewport(size, Size::new(terminal_size().width, size.height), known.at);
    let mut rows: String = text_rows(shown, symbol).map(|row| row + "\n").collect();
    if shown != size.area() {
        rows += &format!("Columns {}-{} of {}\n", shown.min.x + 1, shown.max.x + 1, size.width);
    }
    format!(
        "{rows}Moves left {}   Pots to find {}   Crumbs {}   Picks {}",
        known.moves_left, known.pots_left, known.crumbs, known.pickaxes
    )
}
