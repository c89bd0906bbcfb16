//! The options of `maze`, which the window also copies and pastes.

use clap::{Args, Parser};

use super::{ArgumentError, Arguments, Command, MazeArgs, MovesArgs, ProgramArgs, Shell};
use crate::rules::{
    mouse::{BrainKind, Delay},
    mouse_maze::{MAX_BOARDS, Options},
    parse::distinct,
    search::{Moves, Strategy},
};

#[derive(Args, Debug, Clone, Default, PartialEq)]
pub struct WatchArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The pause between steps, 0 to 5000 [default: 150]
    #[arg(long, value_name = "MS")]
    pub delay: Option<Delay>,
    /// backtrack, left-hand, random, flood or shortest; repeat it for a race [default: backtrack]
    #[arg(long, value_name = "NAME")]
    pub brain: Vec<BrainKind>,
    /// Show this search instead, as `search` names it; give up to four to compare them, or one to
    /// judge a --program by
    #[arg(long, value_name = "NAME", conflicts_with = "brain")]
    pub method: Vec<Strategy>,
    #[command(flatten)]
    pub moves: MovesArgs,
    #[command(flatten)]
    pub program: ProgramArgs,
    /// Watch in the terminal
    #[arg(long)]
    pub text: bool,
}

impl WatchArgs {
    /// The options that show `maze` with a search in it, or with a mouse if `search` is `None`.
    pub fn of(maze: MazeArgs, search: Option<(Strategy, Moves)>) -> Self {
        let method = Vec::from_iter(search.map(|(strategy, _)| strategy));
        let moves = search.map(|(_, moves)| moves.into()).unwrap_or_default();
        Self { maze, method, moves, ..Self::default() }
    }

    /// Reads a whole command that was pasted. The error is a phrase for the user.
    pub fn from_line(line: &str) -> Result<Self, String> {
        let words = Shell::NATIVE.split(line).ok_or("it has a quote that is never closed")?;
        let first_line = |error: clap::Error| {
            let text =
                ArgumentError::of_value(&error).map_or(error.to_string(), |it| it.to_string());
            text.lines().next().unwrap_or_default().replace("error: ", "")
        };
        match Arguments::try_parse_from(words).map_err(first_line)?.command {
            Some(Command::Maze(args)) => Ok(args),
            _ => Err("only a `hot-trail maze` command can be opened here".to_owned()),
        }
    }

    /// What these options ask of the window, apart from the maze in a file.
    pub fn options(&self) -> Result<Options, ArgumentError> {
        let (recipe, strategies) = (&self.maze.recipe, distinct(&self.method));
        if strategies.len() > MAX_BOARDS {
            return Err(ArgumentError::Usage(format!(
                "the window shows up to {MAX_BOARDS} searches; with --text, --method may be given more often"
            )));
        }
        let program = self.program.program()?;
        Ok(Options {
            size: recipe.size,
            density: recipe.density,
            layout: recipe.layout,
            seed: recipe.seed,
            mud: recipe.mud,
            moves: self.moves.get(),
            maze: None,
            delay: self.delay,
            brains: self.brain.clone(),
            strategies,
            program: program.map(|program| program.to_typed(self.program.limits.get())),
        })
    }
}
