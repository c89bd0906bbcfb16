//! The mazes that `grade`'s options ask for.

use crate::{
    arguments::{GradeArgs, MazeArgs},
    cli::{console::print_warning, failure::Failure},
    grading::Trial,
    rules::{
        maze::Cost,
        parse::distinct,
        protocol::{choose_mazes, open_ground},
        search::Strategy,
        source::MazeSource,
    },
};

/// A trial for each method and maze, with those of one method together. The mazes are the files
/// given, or else are generated from the seed of `first` on.
pub fn trials(args: &GradeArgs, first: &MazeSource) -> Result<Vec<Trial>, Failure> {
    let mut mazes = Vec::new();
    for path in &args.file {
        let opened = args.reading.open(path)?;
        if let Some(remark) = opened.remark {
            print_warning(format_args!("{}: {remark}", path.display()));
        }
        mazes.push((first.with_maze(opened.maze.into()), MazeArgs::of_file(path, &args.reading)));
    }
    let strategies = distinct(&args.method).into_iter();
    if args.file.is_empty() {
        if !args.method.is_empty() {
            return Ok(strategies.flat_map(|each| in_chosen_mazes(args, first, each)).collect());
        }
        for offset in 0..args.trials {
            let source = first.with_recipe(first.recipe().with_seed_plus(offset));
            mazes.push((source.clone(), MazeArgs::of(&source)));
        }
    }
    let in_given_mazes = |strategy| -> Vec<_> {
        let trial = |(source, arguments)| Trial::new(source, arguments, strategy, args.moves.get());
        mazes.iter().cloned().map(trial).collect()
    };
    if args.method.is_empty() {
        return Ok(in_given_mazes(None));
    }
    Ok(strategies.map(Some).flat_map(in_given_mazes).collect())
}

/// Trials in mazes that are chosen to show up every *slip*, which is a common bug in a search.
fn in_chosen_mazes(args: &GradeArgs, first: &MazeSource, strategy: Strategy) -> Vec<Trial> {
    let first = args.recipe.laid_over(&open_ground(strategy.method(), first.recipe().seed));
    let chosen = choose_mazes(&first, strategy, args.moves.get(), args.trials as usize);
    if !chosen.show_every_slip {
        print_warning(format_args!(
            "no mazes of this kind were found that show every slip in {strategy}, so wrong work may pass"
        ));
    }
    let trials = chosen.mazes.iter().map(|maze| {
        let mut arguments = MazeArgs::of(&maze.generated);
        arguments.reading.to = maze.cheese;
        // In a generated maze, the sign of mud is its usual cost.
        let mud_cost = maze.mud_cost.and_then(|cost| format!("{}={cost}", Cost::MUD).parse().ok());
        arguments.reading.cost.extend(mud_cost);
        Trial::new(maze.source(), arguments, Some(strategy), maze.moves)
    });
    trials.collect()
}
