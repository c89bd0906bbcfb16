//! The `print` command.

use super::{args::PrintArgs, failure::Failure};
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
    let printout = Printout {
        source: args.maze.source()?,
        file_arguments: args.maze.file_arguments(),
        with_answer: args.answer,
        count: args.count,
    };
    let saved = Progress::during("Making the pages", || {
        store::write_atomically(&args.out, &format.write(&printout.pages()?)?)
    });
    saved.map_err(|error| Failure::Other(format!("could not save {name}: {error}")))
}
