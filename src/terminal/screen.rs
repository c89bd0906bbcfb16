//! The whole terminal, borrowed for an animation and always given back as it was.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use crossterm::{
    cursor,
    event::{self, Event, KeyCode, KeyModifiers},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};

/// How soon a signal is noticed.
const SIGNAL_CHECK: Duration = Duration::from_millis(50);
static SIGNALLED: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    reads_keys: bool,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        // A signal must end the program through `drop`, not on the spot.
        ctrlc::set_handler(|| SIGNALLED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        let screen = Self { reads_keys: terminal::enable_raw_mode().is_ok() };
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// Columns and rows.
    pub fn size() -> (u16, u16) {
        terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
    }

    pub fn show(&self, lines: impl Iterator<Item = String>) -> io::Result<()> {
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(lines) {
            queue!(frame, cursor::MoveTo(0, row), Print(line), Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }

    /// Waits for `moment`. False when the player quits; `Interrupted` on Ctrl-C or a signal.
    pub fn wait_until(&self, moment: Instant) -> io::Result<bool> {
        loop {
            let wait = moment.saturating_duration_since(Instant::now()).min(SIGNAL_CHECK);
            if !self.reads_keys {
                std::thread::sleep(wait);
            } else if event::poll(wait)?
                && let Event::Key(key) = event::read()?
            {
                match key.code {
                    KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                        SIGNALLED.store(true, Ordering::Relaxed);
                    }
                    KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Ok(false),
                    _ => {}
                }
            }
            if SIGNALLED.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if Instant::now() >= moment {
                return Ok(true);
            }
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}
