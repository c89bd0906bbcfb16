//! The heist in progress, and the choices for the next.

use serde::{Deserialize, Serialize};

use super::{PlainFile, stored_as};
use crate::rules::heist::{Choices, Custom, Heist, HeistAttempt, HeistId, Plan, Turn};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedHeist {
    #[serde(flatten)]
    pub choices: Choices,
    pub attempt: Option<HeistAttempt>,
}

impl PlainFile for SavedHeist {
    const FILE_NAME: &str = "heist";

    fn blank() -> Option<Self> {
        Some(Self::default())
    }
}

stored_as!(HeistAttempt, AttemptFile);

/// The plan is stored whole, so that resuming needs no bot.
#[derive(Serialize, Deserialize)]
struct AttemptFile {
    #[serde(rename = "occasion")]
    id: HeistId,
    plan: Plan,
    real_time: bool,
    turns: String,
}

impl From<HeistAttempt> for AttemptFile {
    fn from(HeistAttempt { id, heist }: HeistAttempt) -> Self {
        let turns: Vec<_> = heist.turns().iter().map(Turn::to_string).collect();
        Self { id, plan: heist.plan(), real_time: heist.is_real_time(), turns: turns.join(" ") }
    }
}

impl TryFrom<AttemptFile> for HeistAttempt {
    type Error = &'static str;

    fn try_from(file: AttemptFile) -> Result<Self, Self::Error> {
        let size = file.plan.recipe.size.get();
        let fits = Custom::WIDTHS.contains(&size.width) && Custom::HEIGHTS.contains(&size.height);
        if !fits {
            return Err("its plan makes no heist");
        }
        let mut heist = Heist::new(file.plan, file.real_time).ok_or("its plan makes no heist")?;
        for (played, word) in file.turns.split_whitespace().enumerate() {
            if let Some(turn) = Turn::from_line(word) {
                heist.play(turn);
            }
            if heist.turns().len() == played {
                return Err("one of its turns could not have been played");
            }
        }
        Ok(Self { id: file.id, heist })
    }
}
