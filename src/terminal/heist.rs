//! Heist, a line at a time, with the known map drawn for whoever is watching.

use std::io;

use super::console::Console;
use crate::rules::{
    grid::Cell,
    heist::{Ending, Event, Heist, Turn},
    hunt::{GOODBYE, INVALID_INPUT, total_moves},
};

const LEGEND: &str = "@ you   m mouse   C exit   X wall   . prints   * crumb   ? unseen\n\
    n, s, e, w step; 1 drops a crumb; 2 and a direction break a wall; q quits.";

/// Plays `script` if there is one, and otherwise asks for each turn.
pub fn play(mut heist: Heist, title: &str, script: Option<Vec<Turn>>) -> io::Result<()> {
    let mut console = Console::new();
    let mut script = script.map(Vec::into_iter);
    console.aside(format!("{title}\n{LEGEND}"))?;
    while heist.ending().is_none() {
        if console.is_watched {
            console.say(map(&heist))?;
        }
        let turn = match &mut script {
            Some(turns) => turns.next(),
            None => ask(&mut console)?,
        };
        let Some(turn) = turn else { return console.say(GOODBYE) };
        if script.is_some() {
            console.say(format!("Direction: {turn}"))?;
        }
        for event in heist.play(turn) {
            match event {
                Event::Moved(step) => console.answer(step.answer)?,
                other => console.say(other.message())?,
            }
        }
    }
    console.aside(map(&heist))?;
    if heist.ending() == Some(Ending::Escaped) {
        console.say(total_moves(heist.moves() as usize))?;
    }
    console.say(GOODBYE)
}

/// The pick's direction may follow on the same line or on the next.
fn ask(console: &mut Console) -> io::Result<Option<Turn>> {
    let read = |line: &str| {
        if line == "2" {
            Some(None)
        } else {
            Turn::from_line(line).filter(|&turn| turn != Turn::Tick).map(Some)
        }
    };
    let mut has_pick_up = false;
    loop {
        match (console.next_move(read)?, has_pick_up) {
            (None, _) => return Ok(None),
            (Some(None), _) => has_pick_up = true,
            (Some(Some(Turn::Step(direction))), true) => return Ok(Some(Turn::Pick(direction))),
            (Some(Some(Turn::Crumb)), true) => console.say(INVALID_INPUT)?,
            (Some(turn), _) => return Ok(turn),
        }
    }
}

fn map(heist: &Heist) -> String {
    let (known, mouse, is_over) = (heist.knowledge(), heist.mouse(), heist.ending().is_some());
    let symbol = |cell: Cell| match known.walls[cell] {
        _ if cell == known.at => '@',
        _ if cell == mouse.at() => 'm',
        _ if cell == known.exit => 'C',
        _ if is_over && heist.buried_pots().contains(&cell) => '$',
        _ if mouse.crumbs().contains(&cell) => '*',
        None if !is_over => '?',
        _ if !heist.maze().is_open(cell) => 'X',
        _ if is_over && heist.steps().iter().any(|step| step.from == cell) => 'o',
        _ if !is_over && mouse.prints().any(|(print, _)| print == cell) => '.',
        _ => ' ',
    };
    let rows = heist.maze().size().to_text(symbol);
    format!(
        "{rows}Moves left {}   Pots to find {}   Crumbs {}   Picks {}",
        known.moves_left, known.pots_left, known.crumbs, known.picks
    )
}
