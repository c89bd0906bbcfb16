//! Pausing, stepping and seeking, for whichever mode is shown.

use bevy::prelude::*;

use super::command::PlaybackCommand;

#[derive(Resource, Default)]
pub struct Playback {
    pub is_paused: bool,
    /// Where the player wants the run to be. The race or the searches go there, and clear this.
    pub target: Option<SeekTarget>,
    /// Where the run is, as the race or the searches last reported.
    pub position: Position,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeekTarget {
    Tick(u64),
    End,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Position {
    pub tick: u64,
    /// The first and last ticks that the timeline offers.
    pub first: u64,
    pub last: u64,
    pub has_ended: bool,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        !self.is_paused && self.target.is_none() && !self.position.has_ended
    }

    /// The tick that the run is at, or is being taken to.
    pub fn wanted_tick(&self) -> u64 {
        match self.target {
            Some(SeekTarget::Tick(tick)) => tick.max(self.position.first),
            Some(SeekTarget::End) | None => self.position.tick,
        }
    }

    pub fn apply(&mut self, command: PlaybackCommand) {
        match command {
            PlaybackCommand::PlayPause => {
                let was_seeking = self.target.take().is_some();
                self.is_paused = was_seeking || !self.is_paused;
            }
            PlaybackCommand::StepBy(steps) => {
                self.pause_at(self.wanted_tick().saturating_add_signed(steps));
            }
            PlaybackCommand::GoToTick(tick) => self.pause_at(tick),
            PlaybackCommand::SkipToEnd => self.target = Some(SeekTarget::End),
        }
    }

    /// Forgets the last run, but stays paused if it was.
    pub fn restart(&mut self) {
        *self = Self { is_paused: self.is_paused, ..default() };
    }

    fn pause_at(&mut self, tick: u64) {
        self.target = Some(SeekTarget::Tick(tick));
        self.is_paused = true;
    }
}
