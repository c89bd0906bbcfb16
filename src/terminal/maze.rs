//! Mouse Maze, animated in place or printed once.

use std::io::{self, BufWriter, IsTerminal, Write};

use crossterm::event::KeyCode;

use super::{
    Progress,
    playback::Playback,
    screen::{AlternateScreen, Wakeup},
    viewport::{draw_rows, terminal_size, viewport},
};
use crate::rules::{
    grid::{Area, Cell, Size},
    hunt::GOODBYE,
    maze::Maze,
    mouse::{BrainKind, Delay, Run},
    seed::Seed,
};

const STATUS_LINES: u16 = 2;

pub fn watch(maze: &Maze, brain: BrainKind, seed: Seed, delay: Delay) -> io::Result<()> {
    let progress = Progress::start("Finding a shortest way");
    let shortest = maze.shortest_way().map(|way| way.len());
    let mut run = Run::new(maze, brain, seed);
    let shown = if io::stdout().is_terminal() {
        drop(progress);
        animate(maze, &mut run, delay)?;
        area_in_view(maze, &run)
    } else {
        progress.finish_run(&mut run, maze, |_| {});
        drop(progress);
        maze.size().area()
    };

    let mut out = BufWriter::new(io::stdout().lock());
    rows(maze, &run, shown).try_for_each(|row| writeln!(out, "{row}"))?;
    match run.outcome() {
        Some(outcome) => {
            let explanation = outcome.explain(maze, run.steps(), shortest);
            writeln!(out, "{} {explanation}", outcome.headline())?;
        }
        None => writeln!(out, "{GOODBYE}")?,
    }
    out.flush()
}

fn animate(maze: &Maze, run: &mut Run, delay: Delay) -> io::Result<()> {
    let mut screen = AlternateScreen::enter()?;
    let mut playback = Playback::new(delay);
    while run.outcome().is_none() {
        screen.show(rows(maze, run, area_in_view(maze, run)).chain(playback.status_lines(run)))?;
        match screen.wait(playback.next_frame())? {
            Wakeup::Deadline => playback.take_due_steps(run, maze),
            Wakeup::Key(KeyCode::Char('q' | 'Q') | KeyCode::Esc) => break,
            Wakeup::Key(key) => playback.press(key, run, maze),
            Wakeup::Resumed => playback.restart_clock(),
            Wakeup::Resized => {}
        }
    }
    Ok(())
}

fn area_in_view(maze: &Maze, run: &Run) -> Area {
    let terminal = terminal_size();
    let room = Size::new(terminal.width - 1, terminal.height.saturating_sub(STATUS_LINES));
    viewport(maze.size(), room, run.walker().at())
}

fn rows(maze: &Maze, run: &Run, area: Area) -> impl Iterator<Item = String> {
    draw_rows(area, move |cell: Cell| {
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
    })
}
