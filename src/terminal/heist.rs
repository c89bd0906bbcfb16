//! Plays one of Heist's puzzle rooms in the terminal, a line at a time.

use std::io;

use super::console::Console;
use crate::rules::{
    grid::Cell,
    heist::{
        Ending, Forecast, MouseAct, MouseMove, Room, RoomAttempt, Solver, Tile, Turn, Verdict,
    },
    walking::{Answer, total_moves},
    wording::GOODBYE,
};

const LEGEND: &str = "@ you   $ gold   M mouse   C cheese   * hot   , visited   _ latch   = gate\n\
    n, s, e, w step; . waits; u undoes; y redoes; r starts again; h gives a hint; q quits.";

/// A line that the player typed.
enum Input {
    Turn(Turn),
    Undo,
    Redo,
    Restart,
    Hint,
}

fn parse_input(line: &str) -> Option<Input> {
    Some(match line.to_lowercase().as_str() {
        "u" | "undo" => Input::Undo,
        "y" | "redo" => Input::Redo,
        "r" | "restart" => Input::Restart,
        "h" | "hint" => Input::Hint,
        _ => Input::Turn(Turn::from_line(line)?),
    })
}

#[derive(PartialEq)]
pub enum Outcome {
    Finished,
    Quit,
}

/// Plays `script` if there is one, and then asks for each turn. A loss can be undone, so play ends
/// only with a win or by quitting. `idea` is the room's first hint.
pub fn play(
    room: &Room,
    title: &str,
    mut idea: Option<&str>,
    script: Option<&[Turn]>,
) -> io::Result<Outcome> {
    let mut console = Console::new();
    let mut attempt = RoomAttempt::new(room.clone());
    let mut script = script.map(<[Turn]>::iter);
    let mut verdict = None;
    console.print_if_terminal(format!("{title}\n{LEGEND}"))?;
    while attempt.ending() != Some(Ending::Escaped) {
        console.print_map(|| draw_map(&attempt))?;
        let input = match script.as_mut().and_then(Iterator::next) {
            Some(&turn) => {
                console.print(format!("Direction: {turn}"))?;
                Some(Input::Turn(turn))
            }
            None => console.next_move(parse_input)?,
        };
        let Some(input) = input else { return Ok(Outcome::Quit) };
        let last_verdict = verdict.take();
        match input {
            Input::Turn(_) if attempt.ending().is_some() => {
                console.print("The mouse has the cheese. u undoes a turn, and r starts again.")?;
            }
            Input::Turn(turn) if attempt.play(turn).is_some() => report(&attempt, &mut console)?,
            Input::Turn(_) => console.print_answer(Answer::Bump)?,
            Input::Undo if attempt.undo_turn_or_restart() => {}
            Input::Undo => console.print("There is nothing to undo.")?,
            Input::Redo if attempt.redo().is_some() => report(&attempt, &mut console)?,
            Input::Redo => console.print("There is nothing to redo.")?,
            Input::Restart => attempt.restart(),
            Input::Hint if let Some(text) = idea.take() => console.print(text)?,
            Input::Hint => verdict = give_hint(&mut attempt, last_verdict, &mut console)?,
        }
    }
    console.print(total_moves(attempt.turn_count()))?;
    Ok(Outcome::Finished)
}

pub fn say_goodbye() -> io::Result<()> {
    Console::new().print(GOODBYE)
}

/// Prints what came of the latest turn: gold that was taken, or the game's ending.
fn report(attempt: &RoomAttempt, console: &mut Console) -> io::Result<()> {
    if attempt.latest().is_some_and(|result| result.took_gold) {
        console.print_answer(Answer::Gold)?;
    }
    attempt.ending().map_or(Ok(()), |ending| console.print(ending.message()))
}

/// Says whether the room can still be won, and returns that verdict. If the last input was such a
/// hint, this goes further: it undoes to a winnable position and names the next move.
fn give_hint(
    attempt: &mut RoomAttempt,
    last_verdict: Option<Verdict>,
    console: &mut Console,
) -> io::Result<Option<Verdict>> {
    if let Some(Verdict::Winnable { undo, next, .. }) = last_verdict {
        attempt.undo(undo);
        console.print(next.as_hint())?;
        return Ok(None);
    }
    let verdict = Verdict::of(attempt, &Solver::default());
    console.print(verdict.message())?;
    Ok(Some(verdict))
}

fn draw_map(attempt: &RoomAttempt) -> String {
    let (room, position) = (&attempt.room, attempt.position());
    let symbol = |cell: Cell| match room.tile_at(cell) {
        _ if cell == position.player => Tile::Start.symbol(),
        _ if position.mice.contains(&cell) => Tile::Mouse.symbol(),
        Tile::Gold if room.gold_left(&position).any(|pot| pot == cell) => Tile::Gold.symbol(),
        _ if cell == position.last_cell => '*',
        tile @ (Tile::Wall | Tile::Cheese) => tile.symbol(),
        tile @ (Tile::Latch | Tile::Gate) if !room.are_gates_open(&position) => tile.symbol(),
        _ if position.marks.contains(cell) => ',',
        _ => Tile::Floor.symbol(),
    };
    let mut text = room.size.to_text(symbol);
    if attempt.ending().is_some() {
        return text + "u undoes a turn, and r starts again.";
    }
    let forecast = Forecast::of(attempt);
    for mouse in 0..room.mice.len() {
        let route: Vec<_> = forecast.moves_of(mouse).map(|(_, step)| step_as_text(step)).collect();
        text += &format!("The mouse at {} goes: {}\n", position.mice[mouse], route.join(" "));
    }
    text + &forecast.summary()
}

/// A mouse's step as a direction's letter, in brackets if the mouse backs up, or `.` if it stays.
fn step_as_text(step: MouseMove) -> String {
    match step.from.heading_to(step.to) {
        Some(direction) if step.act == MouseAct::BackedUp => format!("({})", direction.letter()),
        Some(direction) => direction.letter().to_string(),
        None => ".".to_owned(),
    }
}
