//! A copy of what a user's program had drawn and logged by the step on show, so that the views need
//! not lock its recording.

use std::time::Duration;

use bevy::platform::collections::HashMap;

use super::throttle::throttle_program;
use crate::rules::{
    mouse::Outcome,
    protocol::{Arena, Ending, Ink, Label, Layer, LogLine, Paint, Recording, Report},
};
use crate::window::games::mouse_maze::prelude::*;
use crate::window::games::mouse_maze::race::run::{MazeChanged, RaceRun};

pub const LOG_LINES_SHOWN: usize = 200;
pub const LATER_LINES_SHOWN: usize = 3;
/// A shorter wait is just the program thinking.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.init_resource::<Snapshot>()
        .add_systems(Update, take_snapshot.after(throttle_program).in_set(MazeSet::Program));
}

#[derive(Resource, Default)]
pub struct Snapshot {
    pub colours: HashMap<Cell, Ink>,
    pub labels: Vec<(Cell, Label)>,
    pub walls: Vec<(Cell, Direction)>,
    /// The latest lines up to this step, earliest first.
    pub log: Vec<LogLine>,
    /// After a rewind, the next few lines, so that a click on the log can also go forwards.
    pub later_log: Vec<LogLine>,
    /// The program's latest report, which may be ahead of the step on show.
    pub report: Report,
    /// How the program ended, once its last step is on show.
    pub summary: Option<String>,
    /// What may have led to that ending.
    pub clue: Option<String>,
    /// For a program that seems to have been written for another kind of maze.
    pub advice: Option<String>,
    /// Whether the mouse has waited noticeably long for the program's next step.
    pub is_kept_waiting: bool,
    taken_at: Option<Version>,
}

/// The snapshot is taken again when any of this changes.
#[derive(PartialEq)]
struct Version {
    step: u64,
    drawings: u64,
    log_lines: u64,
    shows_end: bool,
    is_rewound: bool,
    is_kept_waiting: bool,
}

impl Snapshot {
    fn of(recording: &Recording, arena: &Arena, version: Version) -> Self {
        let mut snapshot = Self {
            log: recording.log.up_to(version.step).rev().take(LOG_LINES_SHOWN).cloned().collect(),
            report: recording.report.clone(),
            advice: recording.report.advice(arena),
            is_kept_waiting: version.is_kept_waiting,
            ..default()
        };
        snapshot.log.reverse();
        if version.is_rewound {
            let later = recording.log.after(version.step);
            snapshot.later_log = later.take(LATER_LINES_SHOWN).cloned().collect();
        }
        if version.shows_end {
            snapshot.clue = recording.clue();
            snapshot.summary = recording.summary();
        }
        for (spot, paint) in recording.annotations.at(version.step) {
            match (spot.layer, paint) {
                (_, Paint::Colour(ink)) => snapshot.colours.extend([(spot.block, ink)]),
                (_, Paint::Text(label)) => snapshot.labels.push((spot.block, label)),
                (Layer::Wall(side), Paint::Wall) => snapshot.walls.push((spot.block, side)),
                (_, Paint::Wall) => {}
            }
        }
        Self { taken_at: Some(version), ..snapshot }
    }

    /// Whether the program has coloured or labelled a cell, which the trail must not hide.
    pub fn has_paint_on_floor(&self) -> bool {
        !self.colours.is_empty() || !self.labels.is_empty()
    }

    /// Whether the run ended in a way that its author should hear of.
    pub fn has_failed(&self) -> bool {
        let gave_up = self.report.outcome() == Some(Outcome::GaveUp);
        self.summary.is_some() && gave_up && self.report.ending != Some(Ending::Stopped)
    }
}

fn take_snapshot(
    mut snapshot: ResMut<Snapshot>,
    mut changes: MessageReader<MazeChanged>,
    run: If<Res<RaceRun>>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
    mut waiting_since: Local<Duration>,
) {
    if changes.read().count() > 0 && snapshot.taken_at.is_some() {
        *snapshot = default();
    }
    let Some((program, replay)) = run.program.as_ref().zip(run.race().program()) else { return };
    let step = replay.walker().steps();
    let is_new_step = snapshot.taken_at.as_ref().is_none_or(|taken| taken.step != step);
    if is_new_step || !replay.is_waiting() {
        *waiting_since = time.elapsed();
    }
    let recording = program.host.recording.lock();
    let version = Version {
        step,
        drawings: recording.annotations.revision(),
        log_lines: recording.log.count(),
        shows_end: replay.outcome().is_some(),
        is_rewound: run.race().tick() < *run.timeline.span().end(),
        is_kept_waiting: time.elapsed() - *waiting_since >= NOTICEABLE_WAIT,
    };
    if snapshot.taken_at.as_ref() == Some(&version) {
        return;
    }
    let next = Snapshot::of(&recording, &program.task, version);
    // A failure needs a notice only in a race. When the program runs alone, the headline tells it.
    let is_race = run.race().entrants().count() > 1;
    if is_race && next.has_failed() && !snapshot.has_failed() {
        notices.write_batch(next.summary.clone().map(Notice::Warning));
    }
    if next.advice != snapshot.advice {
        notices.write_batch(next.advice.clone().map(Notice::Warning));
    }
    *snapshot = next;
}
