//! Prompts and messages for the games that are played a line at a time.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
};

use crossterm::style::{Color, Stylize};

use crate::rules::{walking::Answer, wording::INVALID_INPUT};

/// No command is anywhere near this long; the rest of such a line is skipped, not stored.
const MAX_LINE_BYTES: u64 = 4096;

pub struct Console {
    out: Box<dyn Write>,
    /// Whether output goes to a terminal, which also gets colour, instructions and maps.
    is_terminal: bool,
}

impl Console {
    pub fn new() -> Self {
        Self { out: Box::new(io::stdout()), is_terminal: io::stdout().is_terminal() }
    }

    pub fn on_standard_error() -> Self {
        Self { out: Box::new(io::stderr()), is_terminal: io::stderr().is_terminal() }
    }

    pub fn print(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    /// Prints a line that is left out of piped output.
    pub fn print_if_terminal(&mut self, line: impl Display) -> io::Result<()> {
        if self.is_terminal { self.print(line) } else { Ok(()) }
    }

    /// Draws a map, unless output is piped.
    pub fn print_map(&mut self, draw: impl FnOnce() -> String) -> io::Result<()> {
        if self.is_terminal { self.print(draw()) } else { Ok(()) }
    }

    pub fn print_answer(&mut self, answer: Answer) -> io::Result<()> {
        let colour = match answer {
            Answer::Warmer => Color::DarkYellow,
            Answer::Colder => Color::Cyan,
            Answer::Bump => Color::Red,
            Answer::Gold => Color::Yellow,
        };
        let text = answer.message();
        if self.is_terminal { self.print(text.with(colour).bold()) } else { self.print(text) }
    }

    /// The next line, trimmed; `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            self.print_if_terminal("")?;
            return Ok(None);
        }
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
    }

    /// Prompts until `parse` accepts a line; `None` when the player quits.
    pub fn next_move<T>(&mut self, parse: impl Fn(&str) -> Option<T>) -> io::Result<Option<T>> {
        while let Some(line) = self.ask("Direction: ")? {
            match parse(&line) {
                Some(accepted) => return Ok(Some(accepted)),
                None if line.is_empty() => {}
                None if is_quit(&line) => break,
                None => self.print(INVALID_INPUT)?,
            }
        }
        Ok(None)
    }
}

pub fn is_quit(line: &str) -> bool {
    line.eq_ignore_ascii_case("q") || line.eq_ignore_ascii_case("quit")
}
