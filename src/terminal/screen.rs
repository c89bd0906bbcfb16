//! The terminal's alternate screen and raw mode, for animation; both are restored on drop.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use crossterm::{
    cursor,
    event::{self, Event, KeyCode, KeyModifiers},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};

use super::{signals::Signals, viewport::terminal_size};

/// The longest that a signal can go unnoticed.
const SIGNAL_POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What ended a wait.
pub enum Wakeup {
    Deadline,
    Key(KeyCode),
    Resized,
    /// The program was stopped, and is running again.
    Resumed,
}

pub struct AlternateScreen {
    signals: Signals,
    events: Receiver<Event>,
    /// Whether the alternate screen is up. Leaving it a second time would move the shell's cursor.
    is_showing: bool,
}

impl AlternateScreen {
    pub fn enter() -> io::Result<Self> {
        let signals = Signals::catch()?;
        let (sender, events) = mpsc::channel();
        let mut screen = Self { signals, events, is_showing: false };
        screen.take_terminal()?;
        // Events are read on their own thread, because crossterm's `read` and `poll` never return
        // once the terminal has closed, and would keep the program from ending.
        thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read()
                && sender.send(event).is_ok()
            {}
        })?;
        Ok(screen)
    }

    /// Draws as much of `lines` as fits. The last column stays empty, as writing there can wrap.
    pub fn show(&self, lines: impl Iterator<Item = String>) -> io::Result<()> {
        let size = terminal_size();
        let mut frame = Vec::new();
        for (row, line) in (0..size.height).zip(lines) {
            let line: String = line.chars().take(usize::from(size.width) - 1).collect();
            queue!(frame, cursor::MoveTo(0, row), Print(line), Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }

    /// Waits for a key, a resize or `deadline`. Fails with `Interrupted` on Ctrl-C, on a signal to
    /// end, and when the terminal closes.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Wakeup> {
        loop {
            self.check_interrupted()?;
            if self.signals.take_continued() {
                return self.resume();
            }
            let timeout = deadline.map_or(SIGNAL_POLL_INTERVAL, |deadline| {
                deadline.saturating_duration_since(Instant::now()).min(SIGNAL_POLL_INTERVAL)
            });
            match self.events.recv_timeout(timeout) {
                Ok(Event::Key(key)) if !key.is_release() => {
                    // Raw mode delivers Ctrl-C and Ctrl-Z as keys, in place of their signals.
                    let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
                    return match key.code {
                        KeyCode::Char('c') if has_ctrl => Err(io::ErrorKind::Interrupted.into()),
                        #[cfg(unix)]
                        KeyCode::Char('z') if has_ctrl => self.suspend(),
                        code => Ok(Wakeup::Key(code)),
                    };
                }
                Ok(Event::Resize(..)) => return Ok(Wakeup::Resized),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                // There is no keyboard to read.
                Err(RecvTimeoutError::Disconnected) => thread::sleep(timeout),
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Ok(Wakeup::Deadline);
            }
        }
    }

    fn check_interrupted(&self) -> io::Result<()> {
        // A terminal can close with no signal reaching this process. It then stops being a terminal.
        if self.signals.is_interrupted() || !io::stdout().is_terminal() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(())
    }

    /// Handles Ctrl-Z: gives the terminal back to the shell until the job is continued.
    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<Wakeup> {
        self.restore_terminal();
        super::signals::stop_job()?;
        // The shell's `kill` continues a stopped job so that it can end, so check before redrawing.
        self.check_interrupted()?;
        self.signals.take_continued();
        self.resume()
    }

    fn resume(&mut self) -> io::Result<Wakeup> {
        // The shell may have ended raw mode, and crossterm would not set it again unless told so.
        let _ = terminal::disable_raw_mode();
        self.take_terminal()?;
        Ok(Wakeup::Resumed)
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        self.is_showing = true;
        // With no keyboard there is no raw mode, and the animation plays all the same.
        let _ = terminal::enable_raw_mode();
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
    }

    fn restore_terminal(&mut self) {
        if std::mem::take(&mut self.is_showing) {
            let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
            let _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        self.restore_terminal();
    }
}
