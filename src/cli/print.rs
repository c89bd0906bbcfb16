//! The `print` command, which saves mazes as pages for paper.

use super::{console::print_warning, failure::Failure, output::Output, source::source_of};
use crate::arguments::{ArgumentError, PrintArgs};
use crate::{
    paper::{Format, Printout, Tracing},
    terminal::Progress,
};

pub fn run(args: &PrintArgs) -> Result<(), Failure> {
    let name = args.out.display().to_string();
    let refuse = |expected| Err(ArgumentError::refused("--out", expected, &name).into());
    let format = match Format::of(&args.out) {
        Ok(format) if args.count == 1 || format == Format::Pdf => format,
        _ if args.count > 1 => return refuse("a .pdf when --count is over 1"),
        _ => return refuse("a name that ends in .pdf, .svg or .png"),
    };
    let is_seed_random = args.maze.file.is_none() && args.maze.recipe.seed.is_none();
    if args.answer && is_seed_random {
        let why = "--answer needs the --seed or the --file of the mazes that it is the key to";
        return Err(Failure::Usage(why.to_owned()));
    }
    let output = Output::check(&args.out, &args.maze.file)?;
    let tracing = args.method.map(|strategy| Tracing { strategy, moves: args.moves.get() });
    let mut source = source_of(&args.maze)?;
    if tracing.is_some() && source.is_generated() {
        // A search is traced by hand, so the default maze is a small one.
        let handy = source.with_recipe(Tracing::handy_recipe(source.recipe().seed));
        source = args.maze.recipe.laid_over(&handy);
    }
    let seed = source.recipe().seed;
    let printout = Printout {
        source,
        file_arguments: args.maze.by_file_name(),
        with_answer: args.answer,
        count: args.count,
        paper: args.paper,
        tracing,
    };
    let contents = || format.write(&printout.pages()?);
    Progress::during("Making the pages", || output.write(contents()))?;
    if is_seed_random {
        print_warning(format!("picked the seed {seed}; add --seed {seed} --answer for the key"));
    }
    Ok(())
}
