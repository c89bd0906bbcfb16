//! Names the slip behind a wrong search, by finding which known search would have done the same.

use strum::VariantArray;

use super::{
    SearchTask,
    slips::{Slip, SlippedSearch},
};
use crate::rules::{
    grid::Cell,
    search::{Heuristic, Judge, Method, Objection, Strategy},
};

/// A longer run would take too long to compare.
pub const MAX_EXPANSIONS_COMPARED: usize = 5000;

/// What a student's search did, before its first mistake and after.
pub struct Observed<'a> {
    pub expansions: &'a [Cell],
    pub answer: Answer<'a>,
    /// The cells that its first mistake was about, the most telling first.
    pub suspects: &'a [Cell],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer<'a> {
    NotYet,
    NoWay,
    Way(&'a [Cell]),
}

/// A sentence, if a known search matches all that was observed.
pub fn diagnose(task: &SearchTask, observed: &Observed) -> Option<String> {
    let strategy =
        task.strategy.filter(|_| observed.expansions.len() <= MAX_EXPANSIONS_COMPARED)?;
    let method = strategy.method();
    let mut slips: Vec<_> = Slip::VARIANTS
        .iter()
        .filter(|&&slip| slip.could_be_in(method))
        .filter_map(|&slip| {
            Some((slip.description(method), matching(task, strategy, slip, observed)?))
        })
        .collect();
    slips.dedup_by_key(|(description, _)| *description);
    let mut others =
        other_strategies(task, strategy).filter(|&other| follows(task, other, observed));
    // Early in a run, many searches have done the same.
    if observed.answer == Answer::NotYet && slips.len() + others.clone().count() > 1 {
        return None;
    }
    let name = name_of(method);
    match &slips[..] {
        [] => others.next().map(|other| describe_other(task, strategy, other)),
        [(slip, place)] => Some(format!("This looks like {name} that {slip}{place}.")),
        several => {
            let slips: Vec<_> = several.iter().map(|(slip, _)| *slip).collect();
            Some(format!(
                "This looks like {name} that {}{}.",
                slips.join(", or one that "),
                several[0].1
            ))
        }
    }
}

/// `None` unless the search with `slip` would have done the same. Otherwise a clause on where the
/// slip made a difference, which may be empty.
fn matching(
    task: &SearchTask,
    strategy: Strategy,
    slip: Slip,
    observed: &Observed,
) -> Option<String> {
    let mut search = SlippedSearch::new(&task.maze, strategy, task.moves, slip);
    let mut before_cheese =
        observed.expansions.iter().take_while(|&&cell| !task.maze.is_goal(cell));
    let mut last = None;
    before_cheese.try_for_each(|&cell| {
        if !search.is_expanded(cell) {
            search.allows(cell).then(|| search.expand(cell))?;
            last = Some(cell);
        }
        Some(())
    })?;
    let ends_alike = match observed.answer {
        Answer::NotYet => true,
        Answer::NoWay => search.is_out_of_cells() != (slip == Slip::GivesUpEarly),
        Answer::Way([.., before, cheese]) => {
            let would_stop = match slip {
                Slip::TestsForCheeseOnPushing => last == Some(*before),
                Slip::GivesUpEarly => false,
                _ => {
                    search.allows(*cheese)
                        || !matches!(strategy.method(), Method::Dijkstra | Method::AStar)
                }
            };
            // Of two ways that cost the same, a search may keep either.
            let (theirs, ours) = (observed.answer.way()?, search.way_to(*cheese));
            let costs_the_same = task.measure(theirs) == task.measure(&ours);
            would_stop && (costs_the_same || !slip.shows_in_the_way())
        }
        Answer::Way(_) => false,
    };
    let found = observed.suspects.iter().find_map(|&cell| search.last_slip_before(cell));
    let place = found.map(|(cell, expansion)| match slip {
        Slip::Overwrites | Slip::OverwritesAndPushesAgain => {
            format!(": {cell} was given a higher cost at expansion {expansion}")
        }
        _ => format!(": {cell} was reached more cheaply at expansion {expansion}"),
    });
    ends_alike.then(|| place.unwrap_or_default())
}

impl<'a> Answer<'a> {
    fn way(self) -> Option<&'a [Cell]> {
        match self {
            Self::Way(cells) => Some(cells),
            Self::NotYet | Self::NoWay => None,
        }
    }
}

/// The same method with each other heuristic, and then each other method.
fn other_strategies(task: &SearchTask, asked: Strategy) -> impl Iterator<Item = Strategy> + Clone {
    let moves = task.moves;
    let is_other =
        move |&&other: &&Heuristic| other != asked.heuristic(moves) && other != Heuristic::Zero;
    let heuristics = Heuristic::VARIANTS
        .iter()
        .filter(is_other)
        .filter_map(move |&other| asked.with_heuristic(other));
    let methods = Method::ALL.iter().map(|&method| Strategy::from(method));
    heuristics.chain(methods.filter(move |&other| other != asked))
}

fn follows(task: &SearchTask, strategy: Strategy, observed: &Observed) -> bool {
    let mut judge = Judge::new(task.maze.clone(), Some(strategy), task.moves);
    let mut own = Judge::new(task.maze.clone(), task.strategy, task.moves);
    let is_allowed =
        |judge: &mut Judge, cell| matches!(judge.expand(cell), Ok(()) | Err(Objection::Expanded));
    let before_cheese = || observed.expansions.iter().take_while(|&&cell| !task.maze.is_goal(cell));
    // An order that was right is no sign of another method.
    before_cheese().all(|&cell| is_allowed(&mut judge, cell))
        && !before_cheese().all(|&cell| is_allowed(&mut own, cell))
}

fn describe_other(task: &SearchTask, asked: Strategy, other: Strategy) -> String {
    let (its, wanted) = (other.heuristic(task.moves), asked.heuristic(task.moves));
    let title = asked.method().profile().title;
    match (other.method(), asked.method()) {
        (one, same) if one == same && its != wanted => {
            format!("This is a right {title} with the {its:?} h, but {wanted:?} was asked for.")
        }
        (one, same) if one == same => {
            format!(
                "This is a right {title} with a weight of 1, but {} was asked for.",
                asked.weight().get()
            )
        }
        (Method::Dijkstra, Method::AStar) => {
            "This looks like an A* that leaves h out, which makes it Dijkstra's search.".to_owned()
        }
        (Method::Greedy, Method::AStar) => {
            "This looks like an A* that leaves g out, which makes it a greedy search.".to_owned()
        }
        (other, asked) => {
            format!("This looks like {}, but {} was asked for.", name_of(other), name_of(asked))
        }
    }
}

fn name_of(method: Method) -> &'static str {
    match method {
        Method::BreadthFirst => "a breadth-first search",
        Method::DepthFirst => "a depth-first search",
        Method::Dijkstra => "a Dijkstra",
        Method::Greedy => "a greedy search",
        Method::AStar => "an A*",
    }
}
