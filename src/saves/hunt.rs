//! The hunt in progress. It is stored as its board, gold and moves, and loading plays them again.

use std::io;

use serde::{Deserialize, Serialize};

use super::{PlainFile, stored_as};
use crate::rules::{
    day::Day,
    grid::{Cell, Direction},
    hunt::{BoardSize, Hunt, HuntAttempt},
};

impl PlainFile for HuntAttempt {
    const FILE_NAME: &str = "hunt";
    const IS_SALVAGEABLE: bool = false;

    /// Two hunts cannot be mixed, so the one played last is kept whole.
    fn merged(&self, _: Option<&Self>, _: Self) -> io::Result<Self> {
        Ok(self.clone())
    }
}

stored_as!(HuntAttempt, HuntFile);

#[derive(Serialize, Deserialize)]
struct HuntFile {
    size: BoardSize,
    gold: Cell,
    moves: String,
    daily: Option<Day>,
    aided: bool,
}

impl From<HuntAttempt> for HuntFile {
    fn from(HuntAttempt { hunt, daily, is_aided }: HuntAttempt) -> Self {
        let moves = hunt.moves().iter().map(|step| step.direction.letter()).collect();
        Self { size: hunt.board(), gold: hunt.gold(), moves, daily, aided: is_aided }
    }
}

impl TryFrom<HuntFile> for HuntAttempt {
    type Error = String;

    fn try_from(file: HuntFile) -> Result<Self, String> {
        let mut hunt = Hunt::with_gold(file.size, file.gold)
            .map_err(|expected| format!("the gold should be on {expected}"))?;
        for letter in file.moves.chars() {
            let step = Direction::from_word(&letter.to_string())
                .and_then(|direction| hunt.step(direction));
            step.ok_or(format!("{letter:?} is not a move that could be made"))?;
        }
        Ok(Self { hunt, daily: file.daily, is_aided: file.aided })
    }
}
