//! Names the slip, a common bug, behind a student's wrong search. Searches with each known slip,
//! and right searches by other methods, are compared with what the student's search did.

use strum::VariantArray;

use super::{SearchTask, slipped_search::SlippedSearch, slips::Slip};
use crate::rules::{
    grid::Cell,
    search::{Heuristic, Method, Objection, Strategy},
};

/// A run with more expansions than this is not diagnosed, as comparing would take too long.
pub const MAX_EXPANSIONS_COMPARED: usize = 5000;

/// What a student's search did, before its first mistake and after.
pub struct Observed<'a> {
    pub expansions: &'a [Cell],
    pub answer: Answer<'a>,
    /// The cells that the first mistake involved, the likeliest first.
    pub suspects: &'a [Cell],
}

/// What the student's search finally answered.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer<'a> {
    NotYet,
    NoWay,
    Way(&'a [Cell]),
}

impl Observed<'_> {
    /// The expansions before the first cheese. Any order is allowed after that one.
    fn before_cheese(&self, task: &SearchTask) -> impl Iterator<Item = Cell> {
        self.expansions.iter().copied().take_while(|&cell| !task.maze.is_goal(cell))
    }
}

/// A sentence that names the slip or the other method, if one matches all that was observed.
pub fn diagnose(task: &SearchTask, observed: &Observed) -> Option<String> {
    if observed.expansions.len() > MAX_EXPANSIONS_COMPARED {
        return None;
    }
    let asked = task.strategy?;
    let method = asked.method();
    let mut slips = Vec::new();
    let mut first_location = None;
    for &slip in Slip::VARIANTS.iter().filter(|slip| slip.could_be_in(method)) {
        let mut search = SlippedSearch::new(&task.maze, asked, task.moves, slip);
        if follows(&mut search, task, observed) && gives_answer(&search, task, observed.answer) {
            slips.push(slip.description(method));
            first_location.get_or_insert_with(|| where_it_slipped(&search, observed));
        }
    }
    // Two slips may share a description.
    slips.dedup();

    // Another strategy is suspected only if it explains an order that the one asked for does not.
    let keeps_order = |strategy| keeps_order_of(strategy, task, observed);
    let mut others = other_strategies(task, asked);
    others.retain(|&other| keeps_order(other) && !keeps_order(asked));
    // Early in a run many searches look alike, so only a single match is trusted.
    if observed.answer == Answer::NotYet && slips.len() + others.len() > 1 {
        return None;
    }
    let (Some(location), [first, rest @ ..]) = (first_location, &slips[..]) else {
        return others.first().map(|&other| describe_other(task, asked, other));
    };
    let or_else: String =
        rest.iter().map(|slip| format!(" Or it may be that it {slip}.")).collect();
    Some(format!("This looks like {} that {first}{location}.{or_else}", name_of(method)))
}

/// Leads `search` along the observed expansions. False if it would have expanded other cells.
fn follows(search: &mut SlippedSearch, task: &SearchTask, observed: &Observed) -> bool {
    for cell in observed.before_cheese(task) {
        if search.is_expanded(cell) {
            continue;
        }
        if !search.allows(cell) {
            return false;
        }
        search.expand(cell);
    }
    true
}

/// Whether `search`, having followed the student's expansions, would also give `answer`.
fn gives_answer(search: &SlippedSearch, task: &SearchTask, answer: Answer) -> bool {
    let slip = search.slip;
    let may_stop_on_seeing_cheese = !search.strategy.method().counts_costs();
    match answer {
        Answer::NotYet => true,
        Answer::NoWay if slip == Slip::GivesUpEarly => !search.is_out_of_cells(),
        Answer::NoWay => search.is_out_of_cells(),
        Answer::Way(way @ &[.., before, cheese]) => {
            let would_stop = match slip {
                Slip::TestsForCheeseOnPushing => search.last_expanded == Some(before),
                Slip::GivesUpEarly => false,
                _ => search.allows(cheese) || may_stop_on_seeing_cheese,
            };
            let expected = search.way_to(cheese);
            let is_same_way = match slip {
                _ if slip.decides_parents() => way == expected,
                // Of two ways that cost the same, a search may keep either.
                Slip::TestsForCheeseOnPushing | Slip::DoesNotMoveInQueue => {
                    task.measure(way) == task.measure(&expected)
                }
                _ => true,
            };
            would_stop && is_same_way
        }
        Answer::Way(_) => false,
    }
}

/// A clause on where the slip made a difference. It is empty if that is not known.
fn where_it_slipped(search: &SlippedSearch, observed: &Observed) -> String {
    let found = observed.suspects.iter().find_map(|&cell| search.last_slip_before(cell));
    let Some((cell, expansion)) = found else { return String::new() };
    match search.slip {
        Slip::Overwrites | Slip::OverwritesAndPushesAgain => {
            format!(": {cell} was given a higher cost at expansion {expansion}")
        }
        _ => format!(": {cell} was reached more cheaply at expansion {expansion}"),
    }
}

/// The same method with each other heuristic, and then each other method.
fn other_strategies(task: &SearchTask, asked: Strategy) -> Vec<Strategy> {
    let mut others = Vec::new();
    for &heuristic in Heuristic::VARIANTS {
        if heuristic != asked.heuristic(task.moves) && heuristic != Heuristic::Zero {
            others.extend(asked.with_heuristic(heuristic));
        }
    }
    let methods = Method::ALL.iter().copied().map(Strategy::from);
    others.extend(methods.filter(|&other| other != asked));
    others
}

fn keeps_order_of(strategy: Strategy, task: &SearchTask, observed: &Observed) -> bool {
    let mut judge = task.judge(Some(strategy));
    observed
        .before_cheese(task)
        .all(|cell| matches!(judge.expand(cell), Ok(()) | Err(Objection::Expanded)))
}

fn describe_other(task: &SearchTask, asked: Strategy, other: Strategy) -> String {
    let (used, wanted) = (other.heuristic(task.moves), asked.heuristic(task.moves));
    let title = asked.method().profile().title;
    if other.method() != asked.method() {
        let (other, asked) = (name_of(other.method()), name_of(asked.method()));
        format!("This looks like {other}, but {asked} was asked for.")
    } else if used != wanted {
        format!("This is a right {title} with the {used:?} h, but {wanted:?} was asked for.")
    } else {
        let weight = asked.weight().get();
        format!("This is a right {title} with a weight of 1, but {weight} was asked for.")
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
