//! The figures of a run of a user's program, and why the run ended. mms is the micromouse simulator
//! whose protocol a mouse speaks.

use std::{fmt, time::Duration};

use serde::Serialize;

use super::{Arena, LONGEST_SILENCE, activity::MAX_QUOTED, stats::Tally};
use crate::rules::{
    grid::Size,
    mouse::Outcome,
    wording::{counted, shortened},
};

const CONTEST_SIZE: Size = Size::new(16, 16);

/// Why a run ended. It displays as a sentence, and the variant's name is used in JSON.
#[derive(Debug, Clone, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Cheese,
    NoWay {
        is_true: bool,
    },
    /// A search sent its path. If the path is wrong, the summary gives the mistake and not this
    /// ending's sentence.
    Path,
    /// A search expanded a cell that it should not have.
    Mistake,
    Exited,
    /// The program failed. The text says how, as in "exited with status 1".
    Died(String),
    MoveLimit(u64),
    TimeLimit(Duration),
    /// The program neither computed nor sent a request for [`LONGEST_SILENCE`].
    Silent,
    /// The program passed a limit, which the text names, as in "2000 MB of memory".
    OverLimit(String),
    /// The program could not be built or started. The text says why, as in "python3 was not found".
    NotStarted(String),
    /// The user stopped the program.
    Stopped,
}

impl Ending {
    pub(super) fn is_limit(&self) -> bool {
        matches!(self, Self::MoveLimit(_) | Self::TimeLimit(_) | Self::Silent | Self::OverLimit(_))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cheese => write!(f, "The program reached the cheese."),
            Self::NoWay { .. } => write!(f, "The program said that there is no way."),
            Self::Path => write!(f, "The program found the cheese without a mistake."),
            Self::Mistake => write!(f, "The program was ended at its first mistake."),
            Self::Exited => write!(f, "The program exited."),
            Self::Died(how) => write!(f, "The program {how}."),
            Self::MoveLimit(moves) => {
                write!(f, "The program was ended at the limit of {}.", counted(moves, "move"))
            }
            Self::TimeLimit(time) => {
                write!(f, "The program was ended at the time limit of {} s.", time.as_secs_f64())
            }
            Self::Silent => write!(
                f,
                "The program was ended after {} s without computing or sending a request.",
                LONGEST_SILENCE.as_secs()
            ),
            Self::OverLimit(limit) => write!(f, "The program passed the limit of {limit}."),
            Self::NotStarted(why) => write!(f, "The program could not start: {why}."),
            Self::Stopped => write!(f, "The program was stopped."),
        }
    }
}

/// The counts at the moment when the mouse reached the cheese.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Arrival {
    pub steps: u64,
    pub turns: u64,
    /// The time in a race, where a step and a reset each take one tick.
    #[serde(skip)]
    pub tick: u64,
    #[serde(skip)]
    pub crashes: u64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// `None` while the program runs.
    pub ending: Option<Ending>,
    pub first_arrival: Option<Arrival>,
    /// The steps taken, each from one square of the maze's grid to the next.
    pub steps: u64,
    pub crashes: u64,
    pub ignored_lines: u64,
    /// mms's score at its lowest. It has a meaning only after an arrival in a contest maze.
    pub score: Option<f64>,
    pub uses_mms_moves: bool,
    pub(super) best_run: Option<Tally>,
    pub(super) has_sent_a_request: bool,
    pub(super) has_asked_for_size: bool,
    pub(super) has_drawn: bool,
    /// The latest ignored line, unless a request has come since.
    pub(super) last_ignored_line: Option<String>,
}

impl Report {
    /// The result, once the run has ended. It depends on where the mouse went, and not on how the
    /// program ended.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending.as_ref()? {
            _ if self.first_arrival.is_some() => Outcome::Cheese,
            Ending::NoWay { is_true: true } => Outcome::NoWay,
            _ => Outcome::GaveUp,
        })
    }

    /// Whether the program reached the cheese, or rightly said that there is no way.
    pub fn is_right(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Cheese | Outcome::NoWay))
    }

    pub(super) fn note_request(&mut self) {
        self.has_sent_a_request = true;
        self.last_ignored_line = None;
    }

    /// Ends the run, unless it has ended already.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// Ends the run as lost, whatever the program had achieved.
    pub fn forfeit(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.first_arrival = None;
        self.best_run = None;
        self.score = None;
    }

    /// Advice for a program that may be waiting for a reply that will never come.
    pub fn why_it_may_be_stuck(&self) -> Option<String> {
        match &self.last_ignored_line {
            Some(line) if ["method", "start", "goals"].contains(&line.as_str()) => Some(format!(
                "'{line}' is a search's request, and this was run as a mouse. Give its method with --method, or in the window, choose Searches."
            )),
            Some(line) => Some(format!(
                "'{}' is not a request, so it gets no reply. Print notes to standard error.",
                shortened(line, MAX_QUOTED)
            )),
            None if !self.has_sent_a_request => {
                Some("It sent no request. Is each line ended and flushed?".to_owned())
            }
            None => None,
        }
    }

    /// Advice for a program that seems to have been written for another kind of maze.
    pub fn advice(&self, arena: &Arena) -> Option<String> {
        let has_failed = self.outcome() == Some(Outcome::GaveUp);
        let size = arena.size();
        let is_contest_size = arena.is_micromouse && size == CONTEST_SIZE;
        if !self.uses_mms_moves {
            None
        } else if !self.has_asked_for_size && !is_contest_size && (has_failed || self.has_drawn) {
            Some(format!(
                "The program seems to assume a 16x16 micromouse maze: it never asked for the size, which is {size}."
            ))
        } else if has_failed && !arena.has_contest_ends() {
            Some(
                "Programs for mms expect a micromouse maze, such as 16x16, from the bottom left to the centre. This one is not."
                    .to_owned(),
            )
        } else {
            None
        }
    }
}
