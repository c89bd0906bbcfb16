//! The options that name a maze. `RecipeArgs` generate one, and `ReadingArgs` say how to read one
//! from a file. A *sign* is a character or a field that stands for a cell in such a file.

use std::path::{Path, PathBuf};

use clap::Args;

use super::given;
use crate::formats::mazes::GivenCost;
use crate::rules::{
    grid::Cell,
    maze::{Density, Layout, MazeSize, Mud, Recipe},
    parse::Expected,
    search::Moves,
    seed::Seed,
    source::MazeSource,
    wording::escape_controls,
};

#[derive(Args, Debug, Clone, Default, PartialEq)]
pub struct RecipeArgs {
    /// Columns and rows, outer wall included, each 5 to 4096 [default: 29x19]
    #[arg(long, value_name = "WxH")]
    pub size: Option<MazeSize>,
    /// The share of the interior that is wall, 0 to 100 [default: 40]
    #[arg(long, value_name = "PERCENT")]
    pub density: Option<Density>,
    /// winding, branching, caves, rooms or scatter [default: winding]
    #[arg(long, value_name = "NAME")]
    pub layout: Option<Layout>,
    /// The share of the open interior that costs a search 5 to enter, 0 to 100 [default: 0]
    #[arg(long, value_name = "PERCENT")]
    pub mud: Option<Mud>,
    /// Fix the walls, the doors and the mouse's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
}

#[derive(Args, Debug, Clone, Default, PartialEq)]
pub struct MazeArgs {
    #[command(flatten)]
    pub recipe: RecipeArgs,
    /// Open this maze instead of making one; - reads standard input
    #[arg(long, value_name = "FILE", group = given::FILE, conflicts_with_all = ["size", "density", "layout", "mud"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args, Debug, Clone, Default, PartialEq)]
pub struct ReadingArgs {
    /// Where the mouse starts in the opened maze
    #[arg(long, value_name = "X,Y", requires = given::FILE)]
    pub from: Option<Cell>,
    /// Where the cheese is
    #[arg(long, value_name = "X,Y")]
    pub to: Option<Cell>,
    /// The characters that are wall in the opened maze, or one field such as -1; the rest are open
    #[arg(long, value_name = "SIGNS", requires = given::FILE, value_parser = parse_signs)]
    pub wall: Option<String>,
    /// The character that marks its start
    #[arg(long, value_name = "SIGN", requires = given::FILE, value_parser = parse_sign)]
    pub start: Option<char>,
    /// The character that marks its cheese
    #[arg(long, value_name = "SIGN", requires = given::FILE, value_parser = parse_sign)]
    pub goal: Option<char>,
    /// What a sign costs to enter, 1 to 99, or "numbers" for each number's own; may be repeated. Where a made maze takes it, mud is the sign 5
    #[arg(long, value_name = "SIGN=N")]
    pub cost: Vec<GivenCost>,
}

#[derive(Args, Debug, Clone, Copy, Default, PartialEq)]
pub struct MovesArgs {
    /// Let searches step diagonally too, where both cells beside the step are open
    #[arg(long, requires = "method")]
    pub diagonal: bool,
}

impl MovesArgs {
    pub fn get(&self) -> Moves {
        Moves::diagonal_if(self.diagonal)
    }
}

impl From<Moves> for MovesArgs {
    fn from(moves: Moves) -> Self {
        Self { diagonal: moves == Moves::Diagonal }
    }
}

impl RecipeArgs {
    /// `base`, with whatever these options change.
    pub fn laid_over(&self, base: &MazeSource) -> MazeSource {
        let Recipe { size, density, layout, seed } = base.recipe();
        let recipe = Recipe {
            size: self.size.unwrap_or(size),
            density: self.density.unwrap_or(density),
            layout: self.layout.unwrap_or(layout),
            seed: self.seed.unwrap_or(seed),
        };
        base.with_recipe(recipe).with_mud(self.mud.unwrap_or(base.mud()))
    }

    /// The maze that these options generate. `--seed` comes before a file's seed, and with neither,
    /// the seed is random.
    pub fn source(&self, files_seed: Option<Seed>) -> MazeSource {
        self.laid_over(&MazeSource::generated(Recipe::new(files_seed.unwrap_or_else(Seed::fresh))))
    }
}

impl MazeArgs {
    /// The options that generate the maze of `source` again.
    pub fn of(source: &MazeSource) -> Self {
        let Recipe { size, density, layout, seed } = source.recipe();
        let recipe = RecipeArgs {
            size: Some(size),
            density: Some(density),
            layout: Some(layout),
            mud: (source.mud() != Mud::default()).then_some(source.mud()),
            seed: Some(seed),
        };
        Self { recipe, ..Self::default() }
    }

    pub fn of_file(path: &Path, reading: &ReadingArgs) -> Self {
        Self { file: Some(path.to_owned()), reading: reading.clone(), ..Self::default() }
    }

    /// The options that open this maze by its file's name alone, for a page that others will see.
    pub fn by_file_name(&self) -> Option<Self> {
        let name = self.file.as_deref().filter(|path| path.as_os_str() != "-")?.file_name()?;
        Some(Self::of_file(escape_controls(&name.to_string_lossy()).as_ref(), &self.reading))
    }
}

fn parse_signs(text: &str) -> Result<String, Expected> {
    if text.is_empty() {
        return Err(Expected::new("one or more characters, such as '#%'"));
    }
    Ok(text.to_owned())
}

fn parse_sign(text: &str) -> Result<char, Expected> {
    text.parse().map_err(|_| Expected::new("one character, such as A"))
}
