//! Slips, the common bugs in students' searches. As usual, g is a cell's cost so far and h is the
//! estimate of the rest. A waiting cell is one in the queue.

use strum::VariantArray;

use crate::rules::search::{Method, Moves, Strategy};

/// A common bug, which [`Slip::description`] explains. The hardest to expose come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Slip {
    TestsForCheeseOnPushing,
    KeepsOldParent,
    NeverLowers,
    DoesNotMoveInQueue,
    Overwrites,
    /// Like `Overwrites`, but with a heap, in which the cell's earlier entries stay.
    OverwritesAndPushesAgain,
    OverwritesOnlyTheParent,
    IgnoresCosts,
    CountsOnlyTheLastStep,
    AddsHIntoG,
    LeavesOutG,
    LeavesOutH,
    TakesFromTheWrongEnd,
    GivesUpEarly,
}

impl Slip {
    /// The slips that can make `strategy` go wrong with these `moves`.
    pub fn of(strategy: Strategy, moves: Moves) -> impl Iterator<Item = Self> {
        let method = strategy.method();
        let counts_costs = method.counts_costs();
        let finds_cheapest = strategy.finds_cheapest(moves);
        let is_diagonal = moves == Moves::Diagonal;
        // With straight steps and no h, the first way to a cell is always a cheapest one.
        let has_h = method == Method::AStar && strategy.has_estimate(moves);
        let finds_cheaper_ways = counts_costs && (is_diagonal || has_h);
        Self::VARIANTS.iter().copied().filter(move |slip| match slip {
            Self::TestsForCheeseOnPushing => is_diagonal && finds_cheapest && !has_h,
            // This slip changes only the path, which matters only if the cheapest is promised.
            Self::KeepsOldParent => finds_cheaper_ways && finds_cheapest,
            Self::OverwritesOnlyTheParent => finds_cheapest,
            Self::NeverLowers | Self::DoesNotMoveInQueue => finds_cheaper_ways,
            Self::Overwrites => counts_costs || (method == Method::BreadthFirst && is_diagonal),
            Self::OverwritesAndPushesAgain | Self::IgnoresCosts | Self::CountsOnlyTheLastStep => {
                counts_costs
            }
            Self::AddsHIntoG | Self::LeavesOutG | Self::LeavesOutH => has_h,
            Self::TakesFromTheWrongEnd | Self::GivesUpEarly => true,
        })
    }

    /// Whether a search by `method` could have this slip at all, even if it did no harm.
    pub fn could_be_in(self, method: Method) -> bool {
        match self {
            Self::TakesFromTheWrongEnd | Self::GivesUpEarly => true,
            Self::Overwrites if method == Method::BreadthFirst => true,
            Self::AddsHIntoG | Self::LeavesOutG | Self::LeavesOutH => method == Method::AStar,
            _ => method.counts_costs(),
        }
    }

    /// Whether this slip fixes each cell's parent, and so the exact path that the search gives.
    pub fn decides_parents(self) -> bool {
        matches!(
            self,
            Self::KeepsOldParent
                | Self::NeverLowers
                | Self::Overwrites
                | Self::OverwritesAndPushesAgain
                | Self::OverwritesOnlyTheParent
        )
    }

    /// The words that follow "a search that".
    pub fn description(self, method: Method) -> &'static str {
        match (self, method) {
            (Self::TestsForCheeseOnPushing, _) => {
                "stops when it first sees the cheese, and not when it takes the cheese from the queue"
            }
            (Self::KeepsOldParent, _) => {
                "lowers the cost of a waiting cell, but keeps its old parent"
            }
            (Self::NeverLowers, _) => "does not lower the cost of a waiting cell",
            (Self::DoesNotMoveInQueue, _) => {
                "lowers the cost of a waiting cell, but does not move the cell up the queue"
            }
            (Self::Overwrites, Method::BreadthFirst) => "overwrites the parent of a waiting cell",
            (Self::Overwrites | Self::OverwritesAndPushesAgain, _) => {
                "overwrites the cost of a waiting cell without comparing it with the old one"
            }
            (Self::OverwritesOnlyTheParent, _) => {
                "gives a waiting cell a new parent even when the new way is dearer"
            }
            (Self::LeavesOutG, _) => "leaves g out, and so is a greedy search",
            (Self::LeavesOutH, _) => "leaves h out, and so is Dijkstra's search",
            (Self::IgnoresCosts, _) => "ignores the costs, and counts each step as 1",
            (Self::CountsOnlyTheLastStep, _) => {
                "goes by the cost of the last step, and not of the whole way from the start"
            }
            (Self::AddsHIntoG, _) => {
                "adds each step's cost to the last cell's g + h, and not to its g"
            }
            (Self::TakesFromTheWrongEnd, Method::BreadthFirst) => {
                "takes the newest cell from its queue, as depth first does, and not the oldest"
            }
            (Self::TakesFromTheWrongEnd, Method::DepthFirst) => {
                "takes the oldest cell from its stack, as breadth first does, and not the newest"
            }
            (Self::TakesFromTheWrongEnd, _) => {
                "takes the greatest from its queue, and not the least"
            }
            (Self::GivesUpEarly, _) => "gives up while cells are still waiting",
        }
    }
}
