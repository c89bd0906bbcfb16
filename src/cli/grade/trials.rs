//! The mazes that `grade`'s options ask for.

use crate::{
    cli::{
        args::{GradeArgs, RecipeArgs},
        failure::{Failure, print_warning},
    },
    grading::Trial,
    rules::{
        maze::Recipe,
        mouse_maze::MazeSource,
        parse::distinct,
        protocol::{choose_mazes, open_ground},
        search::Strategy,
    },
};

/// Those of one method are together.
pub fn trials(args: &GradeArgs, first: &MazeSource) -> Result<Vec<Trial>, Failure> {
    let mut files = Vec::new();
    for path in &args.file {
        let opened = args.reading.open(path)?;
        if let Some(remark) = opened.remark {
            print_warning(format_args!("{}: {remark}", path.display()));
        }
        files.push((path, first.with_maze(opened.maze.into())));
    }
    let mut strategies: Vec<_> = distinct(&args.method).into_iter().map(Some).collect();
    if strategies.is_empty() {
        strategies.push(None);
    }
    let (moves, mut trials) = (args.moves.get(), Vec::new());
    for strategy in strategies {
        if !files.is_empty() {
            trials.extend(files.iter().map(|(path, source)| {
                let arguments = args.reading.arguments(&path.to_string_lossy());
                let mut trial = Trial::new(source.clone(), arguments, strategy, moves);
                trial.name = path.display().to_string();
                trial
            }));
        } else if let Some(strategy) = strategy {
            trials.extend(trials_of_search(args, first, strategy));
        } else {
            let sources = (0..args.trials)
                .map(|offset| first.with_recipe(first.recipe().with_seed_plus(offset)));
            trials.extend(
                sources.map(|source| Trial::new(source.clone(), source.arguments(), None, moves)),
            );
        }
    }
    Ok(trials)
}

fn trials_of_search(args: &GradeArgs, first: &MazeSource, strategy: Strategy) -> Vec<Trial> {
    let RecipeArgs { size, density, layout, mud, .. } = args.recipe;
    let usual = open_ground(strategy.method(), first.recipe().seed);
    let base = usual.recipe();
    let recipe = Recipe {
        size: size.unwrap_or(base.size),
        density: density.unwrap_or(base.density),
        layout: layout.unwrap_or(base.layout),
        ..base
    };
    let first = usual.with_recipe(recipe).with_mud(mud.unwrap_or(usual.mud()));
    let chosen = choose_mazes(&first, strategy, args.moves.get(), args.trials as usize);
    if !chosen.show_every_slip {
        print_warning(format_args!(
            "no mazes of this kind were found that show every slip in {strategy}, so wrong work may pass"
        ));
    }
    chosen
        .mazes
        .iter()
        .map(|set| Trial::new(set.source(), set.arguments(), Some(strategy), set.moves))
        .collect()
}
