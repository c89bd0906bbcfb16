//! Games in progress. A game is its parameters and its moves, and loading plays them again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Stored, stored_as};
use crate::{
    rules::{
        day::Day,
        grid::{Cell, Direction},
        hunt::{BoardSize, Hunt, HuntAttempt},
        maze::{Maze, MazeSource, Recipe},
        mouse::{BrainKind, Delay},
    },
    store::mazes::{self, Ends},
};

impl Stored for HuntAttempt {
    const NAME: &str = "hunt";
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MazeSettings {
    #[serde(flatten)]
    pub recipe: Recipe,
    pub delay: Delay,
    /// Never empty. The first is the one that the overlays show.
    #[serde(deserialize_with = "distinct_brains")]
    pub brains: Vec<BrainKind>,
    pub with_player: bool,
    pub keeps_learning: bool,
    pub shown: Overlays,
    /// A maze that was drawn or opened, which stands in for the recipe's.
    #[serde(with = "as_rows")]
    pub drawing: Option<Arc<Maze>>,
    /// The drawing that a generated maze last replaced, for undo to bring back.
    #[serde(with = "as_rows")]
    pub replaced: Option<Arc<Maze>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlays {
    pub known: bool,
    #[serde(rename = "mind")]
    pub plan: bool,
    pub heat: bool,
    pub shortest: bool,
}

impl MazeSettings {
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            delay: Delay::default(),
            brains: vec![BrainKind::default()],
            with_player: false,
            keeps_learning: true,
            shown: Overlays::default(),
            drawing: None,
            replaced: None,
        }
    }

    pub fn source(&self) -> MazeSource {
        MazeSource { recipe: self.recipe, drawing: self.drawing.clone() }
    }

    /// Asks for a generated maze, in place of any drawing.
    pub fn generate(&mut self, recipe: Recipe) {
        self.recipe = recipe;
        if let Some(drawing) = self.drawing.take() {
            self.replaced = Some(drawing);
        }
    }

    pub fn open(&mut self, maze: Arc<Maze>) {
        self.generate(self.recipe);
        self.drawing = Some(maze);
    }
}

impl Stored for MazeSettings {
    const NAME: &str = "maze";
}

fn distinct_brains<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<BrainKind>, D::Error> {
    let brains = Vec::<BrainKind>::deserialize(from)?;
    let is_valid = !brains.is_empty()
        && (1..brains.len()).all(|index| !brains[..index].contains(&brains[index]));
    is_valid
        .then_some(brains)
        .ok_or(serde::de::Error::custom("expected one or more different brains"))
}

mod as_rows {
    use serde::{Deserializer, Serializer, de::Error};

    use super::*;

    pub fn serialize<S: Serializer>(maze: &Option<Arc<Maze>>, to: S) -> Result<S::Ok, S::Error> {
        let text = maze.as_deref().map(mazes::as_text);
        text.as_ref().map(|text| text.lines().collect::<Vec<_>>()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Arc<Maze>>, D::Error> {
        let Some(rows) = Option::<Vec<String>>::deserialize(from)? else { return Ok(None) };
        let opened = mazes::read(rows.join("\n").as_bytes())
            .and_then(|found| found.into_maze(Ends::default()));
        opened.map(|(maze, _)| Some(Arc::new(maze))).map_err(Error::custom)
    }
}
