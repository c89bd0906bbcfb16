//! The terminal's alternate screen and raw mode, for animation; both are restored on drop.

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
const SIGNAL_POLL_INTERVAL: Duration = Duration::from_millis(50);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct AlternateScreen {
    is_raw_mode: bool,
}

impl AlternateScreen {
    pub fn enter() -> io::Result<Self> {
        // The handler only sets a flag, so that `drop` still runs and restores the terminal.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        let screen = Self { is_raw_mode: terminal::enable_raw_mode().is_ok() };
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

    /// Waits for `deadline`. False when the player quits; `Interrupted` on Ctrl-C or a signal.
    pub fn wait_until(&self, deadline: Instant) -> io::Result<bool> {
        loop {
            let wait = deadline.saturating_duration_since(Instant::now()).min(SIGNAL_POLL_INTERVAL);
            if !self.is_raw_mode {
                std::thread::sleep(wait);
            } else if event::poll(wait)?
                && let Event::Key(key) = event::read()?
            {
                match key.code {
                    KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                        INTERRUPTED.store(true, Ordering::Relaxed);
                    }
                    KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Ok(false),
                    _ => {}
                }
            }
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if Instant::now() >= deadline {
                return Ok(true);
            }
        }
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
