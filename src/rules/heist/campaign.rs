//! The campaign, which is data in `assets/levels.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Plan;

pub const LEVELS: u8 = 24;

#[derive(Deserialize)]
pub struct Chapter {
    pub name: String,
    pub idea: String,
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
pub struct Level {
    pub name: String,
    /// One line of teaching.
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
        .expect("assets/levels.toml is sound")
});

pub fn chapters() -> &'static [Chapter] {
    &CAMPAIGN.chapter
}

/// Level `number`, counted from 1, with the index of its chapter.
pub fn level(number: u8) -> Option<(usize, &'static Level)> {
    let mut all = chapters()
        .iter()
        .enumerate()
        .flat_map(|(index, chapter)| chapter.levels.iter().map(move |level| (index, level)));
    all.nth(usize::from(number).checked_sub(1)?)
}
