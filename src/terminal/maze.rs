//! Mouse Maze, animated in place or printed once.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    time::{Duration, Instant},
};

use super::screen::AlternateScreen;
use crate::rules::{
    grid::{Area, Cell},
    hunt::GOODBYE,
    maze::Maze,
    mouse::{BrainKind, Delay, Run},
    seed::Seed,
};

/// The picture is redrawn no more often than this.
const FRAME_TIME: Duration = Duration::from_millis(16);

pub fn watch(maze: &Maze, brain: BrainKind, seed: Seed, delay: Delay) -> io::Result<()> {
    let mut run = Run::new(maze, brain, seed);
    let mut shown = maze.size().area();
    if io::stdout().is_terminal() {
        animate(maze, &mut run, delay)?;
        shown = viewport(maze, run.walker().at());
    } else {
        run.finish(maze);
    }

    let mut out = BufWriter::new(io::stdout().lock());
    rows(maze, &run, shown).try_for_each(|row| writeln!(out, "{row}"))?;
    match run.outcome() {
        Some(outcome) => {
            let shortest = maze.shortest_way().map(|way| way.len());
            writeln!(
                out,
                "{} {}",
                outcome.headline(),
                outcome.explain(maze, run.steps(), shortest)
            )?;
        }
        None => writeln!(out, "{GOODBYE}")?,
    }
    out.flush()
}

fn animate(maze: &Maze, run: &mut Run, delay: Delay) -> io::Result<()> {
    let screen = AlternateScreen::enter()?;
    let mut next_step = Instant::now() + delay.duration();
    while run.outcome().is_none() {
        let status = format!("Steps {}  Marked {}  q quits", run.steps(), run.walker().marked());
        screen.show(rows(maze, run, viewport(maze, run.walker().at())).chain([status]))?;
        let earliest =
            if delay.millis() == 0 { Instant::now() } else { Instant::now() + FRAME_TIME };
        if !screen.wait_until(next_step.max(earliest))? {
            break;
        }
        let woke = Instant::now();
        while next_step <= woke && woke.elapsed() < FRAME_TIME && run.step(maze).is_some() {
            next_step += delay.duration();
        }
    }
    Ok(())
}

/// As much of the maze as the terminal holds, with `focus` in it.
fn viewport(maze: &Maze, focus: Cell) -> Area {
    let (columns, lines) = AlternateScreen::size();
    let span = |at: u16, length: u16, available: u16| {
        let available = available.clamp(1, length);
        let first = at.saturating_sub(available / 2).min(length - available);
        (first, first + available - 1)
    };
    let (left, right) = span(focus.x, maze.width(), columns - 1);
    let (top, bottom) = span(focus.y, maze.height(), lines.saturating_sub(2));
    Area { min: Cell::new(left, top), max: Cell::new(right, bottom) }
}

fn rows(maze: &Maze, run: &Run, area: Area) -> impl Iterator<Item = String> {
    let symbol = move |cell: Cell| {
        if cell == run.walker().at() {
            '@'
        } else if maze.is_goal(cell) {
            'C'
        } else if !maze.is_open(cell) {
            'X'
        } else {
            match run.walker().mark(cell) {
                Some(mark) if mark.visits > 1 => ':',
                Some(_) => '.',
                None => ' ',
            }
        }
    };
    (area.min.y..=area.max.y)
        .map(move |y| (area.min.x..=area.max.x).map(|x| symbol(Cell::new(x, y))).collect())
}
