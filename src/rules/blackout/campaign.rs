//! Blackout's campaign: its fixed levels, in chapters. They are data in `assets/levels.toml`.

use std::{ptr, sync::LazyLock};

use serde::Deserialize;

use super::Plan;
use crate::rules::grid::Direction;

#[derive(Deserialize)]
pub struct Chapter {
    pub name: String,
    pub idea: String,
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
pub struct Level {
    pub name: String,
    /// A line of teaching, written on the board. Only some levels have one.
    pub lesson: Option<String>,
    #[serde(flatten)]
    pub plan: Plan,
}

#[derive(Deserialize)]
struct Campaign {
    chapter: Vec<Chapter>,
}

#[expect(clippy::expect_used, reason = "the file is built in, and the tests read it")]
static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/levels.toml"))
        .expect("assets/levels.toml is valid")
});

pub fn chapters() -> &'static [Chapter] {
    &CAMPAIGN.chapter
}

pub fn level_count() -> u8 {
    chapters().iter().map(|chapter| chapter.levels.len() as u8).sum()
}

/// Level `number`, counted from 1.
pub fn level(number: u8) -> Option<&'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels).nth(usize::from(number).checked_sub(1)?)
}

/// The index of the chapter that holds level `number`.
pub fn chapter_of(number: u8) -> Option<usize> {
    let level = level(number)?;
    chapters().iter().position(|chapter| chapter.levels.iter().any(|own| ptr::eq(own, level)))
}

/// The level next to `number` on a map with a row for each chapter, stopping at the first and last.
pub fn level_beside(number: u8, direction: Direction) -> u8 {
    let chapter = chapter_of(number).unwrap_or(0);
    let length = |chapter: usize| chapters()[chapter].levels.len() as u8;
    let beside = match direction {
        Direction::North => number.saturating_sub(length(chapter.saturating_sub(1))),
        Direction::East => number.saturating_add(1),
        Direction::South => number.saturating_add(length(chapter)),
        Direction::West => number.saturating_sub(1),
    };
    beside.clamp(1, level_count())
}
