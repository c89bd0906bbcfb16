//! The answers on the sheet where a student traces a search by hand. Lengths are in points.

use crate::art::Colour;
use crate::paper::{
    page::{Page, grey, width_of},
    placement::Placement,
};
use crate::rules::{
    search::{Method, Node, Record, cheapest},
    wording::counted,
};

/// The colour of the path found, light enough to read the numbers over.
const WAY: Colour = grey(196);
/// The smallest readable sizes for `3+4=7` and for `3+4`.
const MIN_WORKING_SIZE: f32 = 6.5;
const MIN_SUM_SIZE: f32 = 4.8;

/// Draws the way found, and gives each examined cell its number in the order and its value.
pub fn fill_in(page: &mut Page, record: &Record, placement: &Placement) {
    let way: Vec<_> =
        record.way().into_iter().flatten().map(|cell| placement.middle_of(cell)).collect();
    page.line(&way, placement.cell * 0.16, WAY);

    let total = |node: Node| node.priority.distance().to_string();
    let sum = |node| record.sum_of(node, "+", 2);
    let working = |node| format!("{}={}", sum(node), total(node));
    let (max_width, max_size) = (placement.cell * 0.92, (placement.cell * 0.2).max(5.5));
    let size_for = |words: &str| (max_width / width_of(words, 1.0)).min(max_size);
    // A* shows as much of its working as can be read in every cell.
    let fits = |label: &dyn Fn(Node) -> String, smallest: f32| {
        record.nodes().all(|node| size_for(&label(node)) >= smallest)
    };
    let label: &dyn Fn(Node) -> String = match record.strategy.method() {
        Method::AStar if fits(&working, MIN_WORKING_SIZE) => &working,
        Method::AStar if fits(&sum, MIN_SUM_SIZE) => &sum,
        _ => &total,
    };
    for (order, node) in (1_u32..).zip(record.nodes()) {
        let [middle, foot] = [0.5, 0.83].map(|down| placement.point_in(node.cell, [0.5, down]));
        let value = label(node);
        page.centred(middle, placement.cell * 0.34, order.to_string());
        page.centred(foot, size_for(&value), value);
    }
}

pub fn summary(record: &Record) -> String {
    let examined = counted(record.examined(), "cell");
    let Some((cost, least)) = record.cost().zip(cheapest(&record.maze, record.moves)) else {
        return format!("It examines {examined}, and there is no way through.");
    };
    let verdict = if cost == least {
        "none is cheaper".to_owned()
    } else {
        format!("the cheapest is {least}")
    };
    format!("It examines {examined}. The grey way costs {cost}; {verdict}.")
}
