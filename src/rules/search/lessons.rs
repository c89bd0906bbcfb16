//! Small mazes that each make one point. They are data in `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Method;
use crate::rules::{
    grid::{Cell, Grid, Size},
    maze::Maze,
    mouse::BrainKind,
};

#[derive(Debug, Deserialize)]
pub struct Lesson {
    pub name: String,
    /// One line on what to watch for.
    pub watch_for: String,
    #[serde(default)]
    pub methods: Vec<Method>,
    #[serde(default)]
    pub brains: Vec<BrainKind>,
    #[serde(rename = "rows", deserialize_with = "read_rows")]
    pub maze: Maze,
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

/// The index of the lesson that has just this maze.
pub fn index_of(maze: &Maze) -> Option<usize> {
    all().iter().position(|lesson| lesson.maze == *maze)
}

fn read_rows<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Maze, D::Error> {
    let text = String::deserialize(from)?;
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let sign = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let find = |wanted| size.cells().filter(|&cell| sign(cell) == wanted).collect::<Vec<_>>();
    Ok(Maze::new(Grid::from_fn(size, |cell| sign(cell) == b'#'), find(b'S')[0], find(b'E')))
}
