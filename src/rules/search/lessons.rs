//! Small mazes that each make one point. They are data in `assets/lessons.toml`.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::Strategy;
use crate::rules::{maze::Maze, mouse::BrainKind, records::Records};

#[derive(Debug, PartialEq, Deserialize)]
pub struct Lesson {
    /// Saves and records refer to the lesson by this name, so it must never change.
    pub name: String,
    /// One line on what to watch for.
    pub watch_for: String,
    /// Whether the lesson gives the player no cell to pick, and so no stars.
    #[serde(default)]
    pub is_only_watched: bool,
    #[serde(default, rename = "methods")]
    pub strategies: Vec<Strategy>,
    #[serde(default)]
    pub brains: Vec<BrainKind>,
    #[serde(rename = "rows", deserialize_with = "read_rows")]
    pub maze: Arc<Maze>,
}

impl Lesson {
    /// The key under which the lesson's stars are stored.
    pub fn record_key(&self) -> String {
        format!("lesson {}", self.name)
    }
}

impl Records {
    pub fn stars_in_lesson(&self, lesson: &Lesson) -> u8 {
        self.stars_for(&lesson.record_key())
    }
}

#[derive(Deserialize)]
struct Lessons {
    lesson: Vec<Lesson>,
}

#[expect(clippy::expect_used, reason = "the file is built in, and the tests read it")]
static LESSONS: LazyLock<Lessons> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/lessons.toml"))
        .expect("assets/lessons.toml is valid")
});

pub fn all() -> &'static [Lesson] {
    &LESSONS.lesson
}

fn read_rows<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Arc<Maze>, D::Error> {
    let maze = Maze::from_own_text(&String::deserialize(from)?);
    maze.map(Arc::new).ok_or_else(|| serde::de::Error::custom("not a maze"))
}
