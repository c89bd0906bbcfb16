//! Times the steps of the animated mouse, and handles the keys that pause it or change its speed.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use crate::rules::{
    maze::Maze,
    mouse::{Delay, Race},
};

/// Unless a key is pressed, the picture is redrawn no more often than this.
const FRAME_TIME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Playing,
    Paused,
    /// The mouse runs to the end with no delay, and the keys still work.
    Skipping,
}

pub struct Playback {
    mode: Mode,
    delay: Delay,
    next_step: Instant,
}

impl Playback {
    pub fn new(delay: Delay) -> Self {
        Self { mode: Mode::Playing, delay, next_step: Instant::now() + delay.duration() }
    }

    /// When there will next be something new to draw; `None` while paused.
    pub fn next_frame(&self) -> Option<Instant> {
        match self.mode {
            Mode::Paused => None,
            _ if self.step_interval().is_zero() => Some(Instant::now()),
            _ => Some(self.next_step.max(Instant::now() + FRAME_TIME)),
        }
    }

    pub fn take_due_steps(&mut self, race: &mut Race, maze: &Maze) {
        let now = Instant::now();
        while self.next_step <= now && now.elapsed() < FRAME_TIME && !race.mice_have_stopped() {
            race.advance(maze);
            self.next_step += self.step_interval();
        }
    }

    pub fn press(&mut self, key: KeyCode, race: &mut Race, maze: &Maze) {
        match key {
            KeyCode::Char(' ') if self.mode == Mode::Paused => self.mode = Mode::Playing,
            KeyCode::Char(' ') => self.mode = Mode::Paused,
            KeyCode::Char('.') => {
                self.mode = Mode::Paused;
                race.advance(maze);
            }
            KeyCode::Char('+' | '=') => self.delay = self.delay.shorter(),
            KeyCode::Char('-') => self.delay = self.delay.longer(),
            KeyCode::End => self.mode = Mode::Skipping,
            _ => return,
        }
        self.restart_clock();
    }

    /// Waits a whole delay from now, so that the mouse does not rush to catch up after a stop.
    pub fn restart_clock(&mut self) {
        self.next_step = Instant::now() + self.step_interval();
    }

    /// The two lines under the maze: the figures, and the keys.
    pub fn status_lines(&self, race: &Race) -> [String; 2] {
        let (state, space_action) = match self.mode {
            Mode::Playing => ("", "pauses"),
            Mode::Paused => ("  Paused", "plays"),
            Mode::Skipping => ("  Skipping", "pauses"),
        };
        let marked = race.first().walker.marked();
        [
            format!("Steps {}  Marked {marked}  Delay {}{state}", race.tick(), self.delay),
            format!("q quits  Space {space_action}  . steps  + faster  - slower  End skips"),
        ]
    }

    fn step_interval(&self) -> Duration {
        if self.mode == Mode::Skipping { Duration::ZERO } else { self.delay.duration() }
    }
}
