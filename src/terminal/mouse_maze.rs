//! Mouse Maze as text: animated in a terminal, and printed once if the output is piped.

use std::io::{self, BufWriter, IsTerminal, Write};

use crossterm::event::KeyCode;

use super::{
    Progress,
    playback::Playback,
    screen::{AlternateScreen, Wakeup},
    viewport::{terminal_size, text_rows, viewport},
};
use crate::rules::{
    grid::{Area, Cell, Size},
    maze::Maze,
    mouse::{Delay, Race, Walker},
    source::MazeSource,
    wording::GOODBYE,
};

const STATUS_LINES: u16 = 2;

/// Shows a run and then its result. `race` holds one mouse, or one program that has already ended.
pub fn watch(source: &MazeSource, mut race: Race, delay: Delay) -> io::Result<()> {
    let maze = source.maze();
    let shortest = Progress::during("Finding a shortest way", || maze.shortest_way());
    let shown = if io::stdout().is_terminal() {
        animate(maze, &mut race, delay)?;
        area_in_view(maze, race.first().walker)
    } else {
        let progress = Progress::start("Running the mouse");
        while !race.mice_have_stopped() {
            race.advance(maze);
            progress.set_steps(race.tick());
        }
        maze.size().area()
    };
    let (mouse, mut out) = (race.first(), BufWriter::new(io::stdout().lock()));
    rows(maze, mouse.walker, shown).try_for_each(|row| writeln!(out, "{row}"))?;
    match mouse.outcome {
        Some(outcome) => {
            let steps = mouse.arrived_at.unwrap_or(mouse.walker.steps());
            let explanation =
                outcome.explain(steps, shortest.map(|way| way.len()), source.why_no_way());
            writeln!(out, "{} {explanation}", outcome.headline())?;
        }
        None => writeln!(out, "{GOODBYE}")?,
    }
    out.flush()
}

fn animate(maze: &Maze, race: &mut Race, delay: Delay) -> io::Result<()> {
    let mut screen = AlternateScreen::enter()?;
    let mut playback = Playback::new(delay);
    while !race.mice_have_stopped() {
        let walker = race.first().walker;
        let map = rows(maze, walker, area_in_view(maze, walker));
        screen.show(map.chain(playback.status_lines(race)))?;
        match screen.wait(playback.next_frame())? {
            Wakeup::Deadline => playback.take_due_steps(race, maze),
            Wakeup::Key(KeyCode::Char('q' | 'Q') | KeyCode::Esc) => break,
            Wakeup::Key(key) => playback.press(key, race, maze),
            Wakeup::Resumed => playback.restart_clock(),
            Wakeup::Resized => {}
        }
    }
    Ok(())
}

fn area_in_view(maze: &Maze, walker: &Walker) -> Area {
    let terminal = terminal_size();
    // `AlternateScreen::show` leaves the last column empty.
    let space = Size::new(terminal.width - 1, terminal.height.saturating_sub(STATUS_LINES));
    viewport(maze.size(), space, walker.at())
}

fn rows(maze: &Maze, walker: &Walker, area: Area) -> impl Iterator<Item = String> {
    text_rows(area, move |cell: Cell| match walker.mark(cell) {
        _ if cell == walker.at() => '@',
        _ if maze.is_goal(cell) => 'C',
        _ if !maze.is_open(cell) => 'X',
        Some(mark) if mark.visits > 1 => ':',
        Some(_) => '.',
        None => ' ',
    })
}
