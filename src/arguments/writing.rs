//! Writes options as the words that the parser reads back. Each type's `Display` gives its words.

use std::{
    fmt::{self, Display},
    path::PathBuf,
};

use super::{
    LimitArgs, MazeArgs, MovesArgs, ProgramArgs, ReadingArgs, RecipeArgs, SweepArgs, WatchArgs,
    quoted,
};

#[derive(Default)]
struct Words(Vec<String>);

impl Words {
    /// Adds the option once for each of its values, which need no quotes.
    fn option(mut self, name: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.0.extend(values.into_iter().map(|value| format!("{name} {value}")));
        self
    }

    /// As [`Self::option`], but quotes the values, which are the user's own text.
    fn text(self, name: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.option(name, values.into_iter().map(|value| quoted(&value.to_string())))
    }

    fn path(self, name: &str, path: &Option<PathBuf>) -> Self {
        self.text(name, path.iter().map(|path| path.display()))
    }

    fn then(mut self, words: impl Display) -> Self {
        self.0.push(words.to_string());
        self
    }

    fn write(mut self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.retain(|words| !words.is_empty());
        f.write_str(&self.0.join(" "))
    }
}

impl Display for RecipeArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Words::default()
            .option("--size", self.size)
            .option("--density", self.density)
            .option("--layout", self.layout)
            .option("--seed", self.seed)
            .option("--mud", self.mud)
            .write(f)
    }
}

impl Display for ReadingArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Words::default()
            .option("--from", self.from)
            .option("--to", self.to)
            .text("--wall", &self.wall)
            .text("--start", self.start)
            .text("--goal", self.goal)
            .text("--cost", &self.cost)
            .write(f)
    }
}

impl Display for MazeArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = Words::default().path("--file", &self.file);
        match self.file {
            Some(_) => words.then(&self.reading).then(&self.recipe).write(f),
            None => words.then(&self.recipe).then(&self.reading).write(f),
        }
    }
}

impl Display for MovesArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.diagonal { "--diagonal" } else { "" })
    }
}

impl Display for LimitArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Words::default()
            .option("--move-limit", self.move_limit)
            .option("--time-limit", self.time_limit)
            .write(f)
    }
}

impl Display for ProgramArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Words::default()
            .text("--program", &self.program)
            .path("--dir", &self.dir)
            .then(&self.limits)
            .write(f)
    }
}

impl Display for WatchArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Words::default()
            .then("hot-trail maze")
            .then(&self.maze)
            .option("--brain", &self.brain)
            .option("--method", &self.method)
            .then(self.moves)
            .then(&self.program)
            .option("--delay", self.delay.map(|delay| delay.millis()))
            .then(if self.text { "--text" } else { "" })
            .write(f)
    }
}

impl Display for SweepArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Words::default()
            .then("hot-trail sweep")
            .option("--layout", [self.layout])
            .option("--size", [self.size])
            .option("--densities", [format!("{}..{}", self.densities.low, self.densities.high)])
            .option("--trials", [self.trials])
            .option("--seed", self.seed)
            .option("--mud", self.mud)
            .option("--brain", &self.brain)
            .option("--method", &self.method)
            .then(self.moves)
            .write(f)
    }
}
