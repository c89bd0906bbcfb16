//! The `print` command.

use super::{
    args::{MazeArgs, PrintArgs},
    failure::Failure,
    source::Source,
};
use crate::{
    store::{
        self,
        paper::{Format, Printout},
    },
    terminal::Progress,
};

pub fn run(args: &PrintArgs) -> Result<(), Failure> {
    let name = args.out.display().to_string();
    let format = match Format::of(&args.out) {
        Ok(format) if args.count == 1 || format == Format::Pdf => format,
        _ if args.count > 1 => {
            return Err(Failure::refused("--out", "a .pdf when --count is over 1", &name));
        }
        _ => {
            return Err(Failure::refused("--out", "a name that ends in .pdf, .svg or .png", &name));
        }
    };
    let Source { recipe, opened } = args.maze.source()?;
    let drawing = opened.map(|maze| (maze, arguments_that_open(&args.maze)));
    let printout = Printout { recipe, drawing, with_answer: args.answer, count: args.count };
    let saved = Progress::during("Making the pages", || {
        store::write_atomically(&args.out, &format.write(&printout.pages()?)?)
    });
    saved.map_err(|error| Failure::Other(format!("could not save {name}: {error}")))
}

/// With the file's name alone, as its folder is no one else's business.
fn arguments_that_open(args: &MazeArgs) -> String {
    let name = args.file.as_deref().and_then(|path| path.file_name()).unwrap_or_default();
    args.reading.arguments(&super::escape::escape_controls(&name.to_string_lossy()))
}
