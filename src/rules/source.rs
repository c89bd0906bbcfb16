//! Where a maze comes from: it is generated from a recipe, drawn by the player, or built in.

use std::sync::{Arc, OnceLock};

use crate::rules::{
    editing::Version,
    grid::Size,
    maze::{
        Maze, Mud, Recipe,
        contest::{self, Contest},
    },
    search::lessons::{self, Lesson},
};

/// One version of a maze that the player drew or opened.
#[derive(Debug, Clone)]
pub struct Drawing {
    /// A random number that identifies this version, as comparing cells could take longer than a
    /// frame.
    pub id: u64,
    pub maze: Arc<Maze>,
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Drawing {
    pub fn new(maze: Arc<Maze>) -> Self {
        Self { id: rand::random(), maze }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    Generated,
    /// A maze that the player drew or opened.
    Own(Drawing),
    Lesson(&'static Lesson),
    Contest(&'static Contest),
    /// A maze that is made for one round of practice, and is not saved.
    Exercise(Arc<Maze>),
}

impl Origin {
    pub fn built_in() -> impl Iterator<Item = Self> {
        lessons::all().iter().map(Self::Lesson).chain(contest::all().iter().map(Self::Contest))
    }

    /// The origin of `drawing`. A drawing that matches a built-in maze cell for cell counts as that
    /// maze.
    pub fn of(drawing: Drawing) -> Self {
        let found = Self::built_in().find(|origin| origin.fixed_maze() == Some(&drawing.maze));
        found.unwrap_or(Self::Own(drawing))
    }

    /// Only a built-in maze has a name.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Self::Lesson(lesson) => Some(&lesson.name),
            Self::Contest(contest) => Some(contest.name),
            Self::Generated | Self::Own(_) | Self::Exercise(_) => None,
        }
    }

    /// The maze itself, unless it has to be generated.
    pub fn fixed_maze(&self) -> Option<&Arc<Maze>> {
        match self {
            Self::Generated => None,
            Self::Own(drawing) => Some(&drawing.maze),
            Self::Lesson(lesson) => Some(lesson.maze()),
            Self::Contest(contest) => Some(&contest.maze),
            Self::Exercise(maze) => Some(maze),
        }
    }
}

/// A maze that is generated when it is first needed. Clones share the result, so any thread may do
/// the work.
#[derive(Debug, Clone)]
pub struct MazeSource {
    recipe: Recipe,
    mud: Mud,
    origin: Origin,
    generated: Arc<OnceLock<Arc<Maze>>>,
}

impl PartialEq for MazeSource {
    fn eq(&self, other: &Self) -> bool {
        self.recipe == other.recipe && self.mud == other.mud && self.origin == other.origin
    }
}

impl MazeSource {
    /// The maze of `recipe`, with no mud.
    pub fn generated(recipe: Recipe) -> Self {
        Self { recipe, mud: Mud::default(), origin: Origin::Generated, generated: Arc::default() }
    }

    /// The maze of `origin`. The recipe and the mud are kept, as the recipe's seed steers the mice,
    /// and the next generated maze starts from both.
    pub fn with_origin(&self, origin: Origin) -> Self {
        Self { origin, generated: Arc::default(), ..*self }
    }

    pub fn with_maze(&self, maze: Arc<Maze>) -> Self {
        self.with_origin(Origin::of(Drawing::new(maze)))
    }

    /// A generated maze, with the same mud.
    pub fn with_recipe(&self, recipe: Recipe) -> Self {
        Self { recipe, ..self.with_origin(Origin::Generated) }
    }

    /// A generated maze, from the same recipe.
    pub fn with_mud(&self, mud: Mud) -> Self {
        Self { mud, ..self.with_origin(Origin::Generated) }
    }

    /// The same source without the maze that it has generated, to save memory.
    pub fn without_cache(&self) -> Self {
        self.with_origin(self.origin.clone())
    }

    pub fn mud(&self) -> Mud {
        self.mud
    }

    /// The mud that was asked for, or in a maze that is not generated, the mud that it has.
    pub fn shown_mud(&self) -> Mud {
        self.origin.fixed_maze().map_or(self.mud, |maze| maze.mud())
    }

    pub fn has_costs(&self) -> bool {
        self.origin.fixed_maze().map_or(self.mud != Mud::default(), |maze| maze.costs().is_some())
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn is_generated(&self) -> bool {
        self.origin == Origin::Generated
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        if let Origin::Own(drawing) = &self.origin { Some(drawing) } else { None }
    }

    pub fn size(&self) -> Size {
        self.origin.fixed_maze().map_or(self.recipe.size.get(), |maze| maze.size())
    }

    /// The maze. The first call generates it if need be, which can take a second for a large one.
    pub fn maze(&self) -> &Arc<Maze> {
        let generate = || self.recipe.generate().with_mud(self.mud, self.recipe.seed).into();
        self.origin.fixed_maze().unwrap_or_else(|| self.generated.get_or_init(generate))
    }

    /// The lesson whose maze this is. A lesson that has a recipe counts at any density.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let has_this_recipe = |lesson: &&Lesson| {
            let density = self.recipe.density;
            lesson.recipe().is_some_and(|recipe| Recipe { density, ..recipe } == self.recipe)
        };
        match self.origin {
            Origin::Lesson(lesson) => Some(lesson),
            Origin::Generated => lessons::all().iter().find(has_this_recipe),
            _ => None,
        }
    }

    /// One sentence on why a maze without a way through has none.
    pub fn why_no_way(&self) -> &'static str {
        let inner_width = self.size().width.saturating_sub(2);
        if self.is_generated() && self.recipe.open_cells() < inner_width.into() {
            "At this density there are too few open cells to cross the maze."
        } else {
            "Walls cut the start off from the cheese."
        }
    }
}

impl Version for MazeSource {
    type Work = Drawing;

    fn work(&self) -> Option<&Drawing> {
        self.drawing()
    }

    fn with_work(&self, drawing: Drawing) -> Self {
        self.with_origin(Origin::Own(drawing))
    }

    fn cell_count(&self) -> usize {
        self.size().cell_count()
    }

    fn look_the_same(one: &Drawing, other: &Drawing) -> bool {
        one.maze == other.maze
    }
}
