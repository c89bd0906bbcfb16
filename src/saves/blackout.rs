//! Blackout's save: the game in progress, and the choices for the next. Loading replays the turns.

use serde::{Deserialize, Serialize};

use super::{PlainFile, stored_as};
use crate::rules::blackout::{Blackout, BlackoutAttempt, BlackoutId, Choices, Custom, Plan, Turn};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedBlackout {
    #[serde(flatten)]
    pub choices: Choices,
    pub attempt: Option<BlackoutAttempt>,
}

impl PlainFile for SavedBlackout {
    /// The file keeps this name so that older saves still open. Heist's own file is `rooms.json`.
    const FILE_NAME: &str = "heist";
}

stored_as!(BlackoutAttempt, AttemptFile);

/// A game as it is saved. The whole plan is stored, as finding it again would be slow.
#[derive(Serialize, Deserialize)]
struct AttemptFile {
    #[serde(rename = "occasion")]
    id: BlackoutId,
    plan: Plan,
    real_time: bool,
    turns: String,
}

impl From<BlackoutAttempt> for AttemptFile {
    fn from(BlackoutAttempt { id, blackout }: BlackoutAttempt) -> Self {
        let turns = blackout.turns().iter().map(Turn::to_string).collect::<Vec<_>>().join(" ");
        Self { id, plan: blackout.plan(), real_time: blackout.is_real_time(), turns }
    }
}

impl TryFrom<AttemptFile> for BlackoutAttempt {
    type Error = &'static str;

    fn try_from(file: AttemptFile) -> Result<Self, Self::Error> {
        let size = file.plan.recipe.size.get();
        let fits = Custom::WIDTHS.contains(&size.width) && Custom::HEIGHTS.contains(&size.height);
        let blackout = if fits { Blackout::new(file.plan, file.real_time) } else { None };
        let mut blackout = blackout.ok_or("its plan makes no heist")?;
        for (played, word) in file.turns.split_whitespace().enumerate() {
            if let Some(turn) = Turn::from_line(word) {
                blackout.play(turn);
            }
            // A turn that is unknown or refused leaves the count as it was.
            if blackout.turns().len() == played {
                return Err("one of its turns could not have been played");
            }
        }
        Ok(Self { id: file.id, blackout })
    }
}
