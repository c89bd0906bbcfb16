//! Games in progress. A game is its parameters and its moves, and loading plays them again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{
    rules::{
        day::Day,
        grid::{Cell, Direction},
        hunt::{BoardSize, Hunt},
        maze::{Maze, Recipe},
        mouse::{BrainKind, Delay},
        seed::Seed,
    },
    store::mazes::{self, Ends},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "HuntFile", into = "HuntFile")]
pub struct SavedHunt {
    pub hunt: Hunt,
    pub daily: Option<Day>,
    pub is_aided: bool,
}

impl SavedHunt {
    pub fn new(hunt: Hunt) -> Self {
        Self { hunt, daily: None, is_aided: false }
    }

    pub fn fresh(board: BoardSize) -> Self {
        Self::new(Hunt::seeded(board, Seed::fresh()))
    }
}

impl Stored for SavedHunt {
    const NAME: &str = "hunt";
}

#[derive(Serialize, Deserialize)]
struct HuntFile {
    size: BoardSize,
    gold: Cell,
    moves: String,
    daily: Option<Day>,
    aided: bool,
}

impl From<SavedHunt> for HuntFile {
    fn from(SavedHunt { hunt, daily, is_aided }: SavedHunt) -> Self {
        let moves = hunt.moves().iter().map(|step| step.direction.letter()).collect();
        Self { size: hunt.board(), gold: hunt.gold(), moves, daily, aided: is_aided }
    }
}

impl TryFrom<HuntFile> for SavedHunt {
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
    /// Never empty. The first is the one whose thoughts are shown.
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
    pub mind: bool,
    pub heat: bool,
    pub shortest: bool,
}

impl MazeSettings {
    pub fn new(recipe: Recipe) -> Self {
        let (delay, brains, shown) =
            (Delay::default(), vec![BrainKind::default()], Overlays::default());
        Self {
            recipe,
            delay,
            brains,
            with_player: false,
            keeps_learning: true,
            shown,
            drawing: None,
            replaced: None,
        }
    }

    /// Asks for a generated maze, in place of any drawing.
    pub fn generate(&mut self, recipe: Recipe) {
        (self.recipe, self.replaced) = (recipe, self.drawing.take().or(self.replaced.take()));
    }

    pub fn open(&mut self, maze: Maze) {
        self.generate(self.recipe);
        self.drawing = Some(Arc::new(maze));
    }
}

impl Stored for MazeSettings {
    const NAME: &str = "maze";
}

fn distinct_brains<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<BrainKind>, D::Error> {
    let brains = Vec::<BrainKind>::deserialize(from)?;
    let is_sound = !brains.is_empty()
        && (1..brains.len()).all(|index| !brains[..index].contains(&brains[index]));
    is_sound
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
