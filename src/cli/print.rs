//! The `print` command.

use super::{
    args::PrintArgs,
    failure::{Failure, print_warning},
    output::Output,
};
use crate::{
    paper::{Format, Printout, Tracing},
    rules::maze::Recipe,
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
    let is_seed_picked = args.maze.file.is_none() && args.maze.recipe.seed.is_none();
    if args.answer && is_seed_picked {
        let why = "--answer needs the --seed or the --file of the mazes that it is the key to";
        return Err(Failure::Usage(why.to_owned()));
    }
    let output = Output::check(&args.out, &args.maze.file)?;
    let tracing = args.method.map(|strategy| Tracing { strategy, moves: args.moves.get() });
    let mut source = args.maze.source()?;
    if tracing.is_some() && source.is_generated() {
        let (given, handy) = (&args.maze.recipe, Tracing::handy_recipe(source.recipe().seed));
        let (size, density) =
            (given.size.unwrap_or(handy.size), given.density.unwrap_or(handy.density));
        source = source.with_recipe(Recipe { size, density, ..source.recipe() });
    }
    let seed = source.recipe().seed;
    let printout = Printout {
        source,
        file_arguments: args.maze.file_arguments(),
        with_answer: args.answer,
        count: args.count,
        paper: args.paper,
        tracing,
    };
    let contents = || format.write(&printout.pages()?);
    Progress::during("Making the pages", || output.write(contents()))?;
    if is_seed_picked {
        print_warning(format_args!(
            "picked the seed {seed}; add --seed {seed} --answer for the key"
        ));
    }
    Ok(())
}
