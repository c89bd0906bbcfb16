//! Small mazes that each make one point. They are data in `assets/lessons.toml`.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer};

use super::{Moves, Strategy};
use crate::rules::{
    maze::{Maze, Recipe},
    mouse::BrainKind,
    records::Records,
};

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
    #[serde(default)]
    has_diagonals: bool,
    #[serde(flatten)]
    maze: LessonMaze,
}

#[derive(Debug, PartialEq, Deserialize)]
enum LessonMaze {
    #[serde(rename = "rows", deserialize_with = "read_rows")]
    Drawn(Arc<Maze>),
    /// Such a maze keeps its lesson while the player changes its density.
    #[serde(rename = "recipe", deserialize_with = "read_recipe")]
    Generated((Recipe, Arc<Maze>)),
}

impl Lesson {
    pub fn maze(&self) -> &Arc<Maze> {
        let (LessonMaze::Drawn(maze) | LessonMaze::Generated((_, maze))) = &self.maze;
        maze
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.maze {
            LessonMaze::Drawn(_) => None,
            LessonMaze::Generated((recipe, _)) => Some(recipe),
        }
    }

    pub fn moves(&self) -> Moves {
        Moves::diagonal_if(self.has_diagonals)
    }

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

fn read_rows<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Maze>, D::Error> {
    let maze = Maze::from_own_text(&String::deserialize(from)?);
    maze.map(Arc::new).ok_or_else(|| serde::de::Error::custom("not a maze"))
}

fn read_recipe<'de, D: Deserializer<'de>>(from: D) -> Result<(Recipe, Arc<Maze>), D::Error> {
    let recipe = Recipe::deserialize(from)?;
    Ok((recipe, recipe.generate().into()))
}
