//! A doubt is a guess made in reading a maze file, which the user is told of in case it is wrong.

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    pub about: Subject,
    /// What was guessed, as a sentence without its full stop.
    pub choice: String,
    pub remedy: Option<Remedy>,
}

/// A doubt is dropped once the user has said how its subject is to be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// Which lines are the maze.
    Grid,
    /// An empty line was taken for an open row. This is reported only if the ends are marked or
    /// given, as otherwise the two gaps that the row makes in the outer wall are the ends.
    OpenRow,
    Walls,
    Costs,
    Ends,
    /// The file gives no ends, and some were chosen.
    ChosenEnds,
}

/// What the user can supply to settle a doubt. `arguments::remedies` puts it into words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// No option helps. These words say what to change or bear in mind.
    Advice(&'static str),
    /// Name this sign (a character of the file) as the wall.
    WallSign(char),
    WallSigns,
    /// Name the signs that were taken for wall, and one more.
    MoreWallSigns,
    /// The wall that a line beside the maze may name.
    StatedWalls,
    /// Name this sign as the goal.
    GoalSign(char),
    EndSigns,
    /// Cells for the ends, in place of those that were chosen.
    OtherEnds,
    /// The cells that a picture may mark in colour.
    ColouredEnds,
    /// The cells that a line beside the maze may give.
    StatedEnds,
    SignCosts,
    NumberOrSignCosts,
    /// Confirm the guess that numbers are costs.
    ConfirmCosts,
}

impl Doubt {
    pub(super) fn new(about: Subject, choice: impl Into<String>) -> Self {
        Self { about, choice: choice.into(), remedy: None }
    }

    pub fn is_about_the_file(&self) -> bool {
        self.about != Subject::ChosenEnds
    }

    pub(super) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub(super) fn with_advice(self, advice: &'static str) -> Self {
        self.with_remedy(Remedy::Advice(advice))
    }
}
