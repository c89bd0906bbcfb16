//! A choice made in reading a file that could be wrong, or lines that were passed over.

use std::fmt;

use super::lines::Line;
use crate::rules::typed::shortened;

/// It displays as a sentence, with its remedy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    pub about: Subject,
    /// A sentence without its full stop.
    pub choice: String,
    /// How to say otherwise on the command line.
    remedy: Option<String>,
}

/// A doubt goes when the user has settled its subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// Which lines are the maze.
    Grid,
    /// An empty line that was taken for an open row. If its two gaps are the ends, that is clear.
    OpenRow,
    Walls,
    Ends,
    /// The file gives no ends, and some were picked.
    PickedEnds,
}

impl Doubt {
    pub(super) fn new(about: Subject, choice: impl Into<String>) -> Self {
        Self { about, choice: choice.into(), remedy: None }
    }

    pub fn is_about_the_file(&self) -> bool {
        self.about != Subject::PickedEnds
    }

    pub(super) fn or_else(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into()), ..self }
    }

    /// `None` if there are no such lines. `what` describes the first.
    pub(super) fn passed_over(about: Subject, lines: &[Line], what: &str) -> Option<Self> {
        let first = lines.first()?;
        let others =
            if lines.len() > 1 { format!(" and {} more", lines.len() - 1) } else { String::new() };
        let text = shortened(first.text.trim(), 24);
        Some(Self::new(
            about,
            format!("Passed over line {} (\"{text}\"){others}, {what}", first.number),
        ))
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.remedy {
            Some(remedy) => write!(f, "{}; {remedy}.", self.choice),
            None => write!(f, "{}.", self.choice),
        }
    }
}
