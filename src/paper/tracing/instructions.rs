//! A search's rules in words, complete enough that every student gets the key's order.

use super::Tracing;
use crate::rules::{
    maze::Maze,
    search::{Heuristic, Method, Moves, Weight},
};

/// Three paragraphs: the task, how to choose the next cell, and what the terms mean.
pub fn paragraphs(tracing: Tracing, maze: &Maze) -> [String; 3] {
    let Tracing { strategy, moves } = tracing;
    let method = strategy.method();
    let value = match (method, strategy.weight()) {
        (Method::BreadthFirst | Method::DepthFirst, _) => "steps from the start".to_owned(),
        (Method::Dijkstra, _) => "g".to_owned(),
        (Method::Greedy, _) => "h".to_owned(),
        (Method::AStar, Weight::ONE) => "g + h".to_owned(),
        (Method::AStar, weight) => format!("g + {} × h", weight.get()),
    };
    let cheese = match maze.goals() {
        [only] => format!("the cheese at {only}"),
        _ => "a cheese".to_owned(),
    };
    let task = format!(
        "Number the cells in the order in which they are examined, from 1 at the start at {}, \
         until {cheese} is examined or no cell waits. Under each number write the cell's {value}. \
         Then draw the way found. Hatched cells are walls.",
        maze.start()
    );

    let once = "A cell is queued only once.";
    let again = "A waiting cell is queued afresh when a cheaper way to it is found.";
    let least = format!("Take the waiting cell with the least {value}. In a tie, take the");
    let choice = match method {
        Method::BreadthFirst => format!("Take the cell that has waited longest. {once}"),
        Method::DepthFirst => {
            "Go on to the first neighbour that has not been examined. Where there \
             is none, go back along your way to the nearest cell that has one."
                .to_owned()
        }
        Method::Greedy => format!("{least} one queued first. {once}"),
        Method::Dijkstra => format!("{least} one queued first. {again}"),
        Method::AStar => format!("{least} least h, and then the one queued first. {again}"),
    };
    let verb = if method == Method::DepthFirst { "tried" } else { "queued" };
    let order = match moves {
        Moves::Straight => "in the order north (up), east, south, west",
        Moves::Diagonal => "clockwise from north (up), all eight of them",
    };
    let choice = format!("{choice} Neighbours are {verb} {order}. No cell is examined twice.");
    [task, choice, meaning_of_terms(tracing, maze)]
}

fn meaning_of_terms(Tracing { strategy, moves }: Tracing, maze: &Maze) -> String {
    let method = strategy.method();
    let costs = match maze.costs() {
        Some(_) => "Entering a shaded cell costs the number in its corner, and any other costs 1.",
        None => "Entering a cell costs 1.",
    };
    let mut terms = vec![costs.to_owned()];
    if moves == Moves::Diagonal {
        terms.push(
            "A diagonal step costs that times the square root of 2 (1.414), and needs both cells \
             beside it open."
                .to_owned(),
        );
    }
    if matches!(method, Method::Dijkstra | Method::AStar) {
        terms.push("g is the cost from the start.".to_owned());
    }
    if method.takes_heuristic() {
        terms.push(meaning_of_h(strategy.heuristic(moves)));
    }
    terms.join(" ")
}

fn meaning_of_h(heuristic: Heuristic) -> String {
    let formula = match heuristic {
        Heuristic::Zero => return "h is always 0.".to_owned(),
        Heuristic::Manhattan => "the cells across plus the cells down",
        Heuristic::Euclidean => "the length of the straight line",
        Heuristic::Octile => "the greater of across and down, plus 0.414 times the lesser",
        Heuristic::Chebyshev => "the greater of across and down",
    };
    format!("h is the distance to the nearest cheese, ignoring walls and costs: {formula}.")
}
