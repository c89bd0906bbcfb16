//! The heist in progress, and the choices for the next.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::rules::{
    heist::{Custom, Heist, Occasion, Plan, Turn},
    mouse::Delay,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedHeist {
    pub custom: Custom,
    pub real_time: bool,
    pub delay: Delay,
    pub attempt: Option<Attempt>,
}

impl Default for SavedHeist {
    fn default() -> Self {
        Self {
            custom: Custom::default(),
            real_time: false,
            delay: Delay::clamped(600),
            attempt: None,
        }
    }
}

impl Stored for SavedHeist {
    const NAME: &str = "heist";
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "AttemptFile", into = "AttemptFile")]
pub struct Attempt {
    pub occasion: Occasion,
    pub heist: Heist,
}

/// The plan is stored whole, so that resuming needs no bot.
#[derive(Serialize, Deserialize)]
struct AttemptFile {
    occasion: Occasion,
    plan: Plan,
    real_time: bool,
    turns: String,
}

impl From<Attempt> for AttemptFile {
    fn from(Attempt { occasion, heist }: Attempt) -> Self {
        let turns: Vec<_> = heist.turns().iter().map(Turn::to_string).collect();
        Self {
            occasion,
            plan: heist.plan(),
            real_time: heist.is_real_time(),
            turns: turns.join(" "),
        }
    }
}

impl TryFrom<AttemptFile> for Attempt {
    type Error = &'static str;

    fn try_from(file: AttemptFile) -> Result<Self, Self::Error> {
        let size = file.plan.recipe.size.get();
        let fits = Custom::WIDTHS.contains(&size.width) && Custom::HEIGHTS.contains(&size.height);
        let mut heist = fits
            .then(|| Heist::new(file.plan, file.real_time))
            .flatten()
            .ok_or("its plan makes no heist")?;
        for (played, word) in file.turns.split_whitespace().enumerate() {
            Turn::from_line(word).inspect(|&turn| _ = heist.play(turn));
            if heist.turns().len() == played {
                return Err("one of its turns could not have been played");
            }
        }
        Ok(Self { occasion: file.occasion, heist })
    }
}
