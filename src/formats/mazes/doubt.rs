//! A choice made in reading a file that could be wrong, or lines that were passed over.

use std::fmt;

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
    Costs,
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
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.remedy {
            Some(remedy) => write!(f, "{}; {remedy}.", self.choice),
            None => write!(f, "{}.", self.choice),
        }
    }
}
