//! The searches that courses teach.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::rules::{
    mouse::PlotMarker,
    parse::{self, Expected},
};

/// Which cell of its frontier a search takes next. g is the cost so far, and h an estimate of the
/// distance to the nearest cheese.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
#[non_exhaustive]
pub enum Method {
    /// The one queued first.
    BreadthFirst,
    /// The one queued last, which gives the order of a recursive search.
    DepthFirst,
    /// The least h, then the one queued first.
    Greedy,
    /// The least g + h, then the least h, then the one queued first.
    AStar,
    /// The least g, then the one queued first.
    Dijkstra,
}

/// How a method is named, described and drawn.
pub struct MethodProfile {
    /// The name as it is typed, printed and stored.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// The label of the frontier on screen.
    pub container: &'static str,
    /// The colour's letter in `assets/art/palette.txt`.
    pub colour: u8,
    pub plot_marker: PlotMarker,
}

impl Method {
    /// Every method, in the order in which a course teaches them.
    pub(crate) const ALL: &[Self] =
        &[Self::BreadthFirst, Self::DepthFirst, Self::Dijkstra, Self::Greedy, Self::AStar];

    pub(crate) fn takes_heuristic(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar)
    }

    pub(crate) fn counts_costs(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar)
    }

    pub(crate) const fn profile(self) -> &'static MethodProfile {
        match self {
            Self::BreadthFirst => &MethodProfile {
                name: "bfs",
                title: "Breadth first",
                summary: "Takes the cell that has waited longest, so it spreads evenly.",
                container: "Queue",
                colour: b'i',
                plot_marker: PlotMarker::Plus,
            },
            Self::DepthFirst => &MethodProfile {
                name: "dfs",
                title: "Depth first",
                summary: "Takes the newest cell, so it goes as deep as it can.",
                container: "Stack",
                colour: b'p',
                plot_marker: PlotMarker::Cross,
            },
            Self::Dijkstra => &MethodProfile {
                name: "dijkstra",
                title: "Dijkstra",
                summary: "Takes the cell that was cheapest to reach.",
                container: "Queue",
                colour: b'q',
                plot_marker: PlotMarker::Square,
            },
            Self::Greedy => &MethodProfile {
                name: "greedy",
                title: "Greedy",
                summary: "Takes the cell that looks nearest to the cheese, and ignores the cost.",
                container: "Queue",
                colour: b'w',
                plot_marker: PlotMarker::Triangle,
            },
            Self::AStar => &MethodProfile {
                name: "astar",
                title: "A*",
                summary: "Takes the cell with the smallest sum of cost so far and distance left.",
                container: "Queue",
                colour: b'y',
                plot_marker: PlotMarker::Diamond,
            },
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.profile().name)
    }
}

impl FromStr for Method {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match text.trim() {
            "A*" | "a*" => Ok(Self::AStar),
            text if text.eq_ignore_ascii_case("ucs") => Ok(Self::Dijkstra),
            text => parse::choice(text, Self::ALL, |method| method.profile().name),
        }
    }
}
