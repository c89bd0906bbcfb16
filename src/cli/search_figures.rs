//! What `search` reports, as text or as JSON.

use serde_json::json;

use crate::{
    rules::{
        grid::Heading,
        maze::Maze,
        search::{Distance, Moves, Search, Strategy, cheapest},
        source::MazeSource,
        wording::counted,
    },
    terminal::Progress,
};

/// The figures of one search, whether it is a built-in one or a user's.
pub struct Figures {
    pub strategy: Option<Strategy>,
    pub moves: Moves,
    pub examined: usize,
    pub largest_frontier: usize,
    /// The steps of the path that the search found, and their cost.
    pub way: Option<(Vec<Heading>, Distance)>,
    /// The cost of the cheapest path, if the maze has one.
    pub cheapest: Option<Distance>,
    pub shows_path: bool,
}

impl Figures {
    pub fn of(strategy: Strategy, moves: Moves, maze: &Maze) -> Self {
        let _progress = Progress::start("Searching");
        let search = Search::with(maze, strategy, moves);
        Self {
            strategy: Some(strategy),
            moves,
            examined: search.examined(),
            largest_frontier: search.largest_frontier(),
            way: search.headings().map(<[_]>::to_vec).zip(search.exact_cost()),
            cheapest: match search.exact_cost() {
                Some(_) if !strategy.finds_cheapest(moves) => cheapest(maze, moves),
                cost => cost,
            },
            shows_path: false,
        }
    }

    fn path(&self) -> Option<String> {
        Some(self.way.as_ref()?.0.iter().map(|step| step.letters()).collect())
    }

    pub fn to_json(&self, source: &MazeSource) -> serde_json::Value {
        let maze = source.maze();
        let mut report = json!({
            "width": maze.width(),
            "height": maze.height(),
            "seed": source.recipe().seed.0,
            "start": [maze.start().x, maze.start().y],
            "method": self.strategy,
            "examined": self.examined,
            "largest_frontier": self.largest_frontier,
            "length": self.way.as_ref().map(|(steps, _)| steps.len()),
            "cost": self.way.as_ref().map(|(_, cost)| cost),
            "cheapest": self.cheapest,
        });
        if self.shows_path {
            report["path"] = json!(self.path());
        }
        report
    }

    pub fn describe(&self, source: &MazeSource) -> String {
        let Self { strategy, moves, examined, largest_frontier, way, cheapest, .. } = self;
        let no_length = if cheapest.is_some() { "no way given" } else { "no way" };
        let mut text = format!(
            "Maze {}, seed {}, {}.\nCells examined: {examined}\nLargest frontier: {largest_frontier}\nLength: {}\n",
            source.size(),
            source.recipe().seed,
            strategy.map_or("any method".to_owned(), |strategy| format!("method {strategy}")),
            way.as_ref().map_or(no_length.to_owned(), |(steps, _)| counted(steps.len(), "step")),
        );
        if let (Some((_, cost)), Some(cheapest)) = (way, cheapest) {
            text += &format!("Cost: {cost:.4}; the cheapest is {cheapest:.4}\n");
        }
        if strategy.is_some_and(|strategy| strategy.may_overestimate(*moves)) {
            text += "Its h may overestimate.\n";
        }
        if self.shows_path
            && let Some(path) = self.path()
        {
            text += &format!("Path: {path}\n");
        }
        text
    }
}
