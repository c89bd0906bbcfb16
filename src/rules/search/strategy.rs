//! A strategy is a search method with its heuristic and its weight. g is a cell's cost so far, and
//! h is the heuristic's estimate of the rest.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{distance::Distance, heuristic::Heuristic, method::Method, moves::Moves};
use crate::rules::parse::{Expected, whole_thousandths};

/// What A* multiplies h by, from 0 to 100. It is stored in thousandths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(pub(super) u32);

impl Weight {
    pub const ONE: Self = Self(1000);
    pub const MAX: f64 = 100.0;

    /// `None` if it is out of range, or has more than three decimals.
    pub fn new(weight: f64) -> Option<Self> {
        if weight <= Self::MAX { whole_thousandths(weight).map(Self) } else { None }
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

/// What a frontier is ordered by: a distance in thousandths, so that a weighted one is exact too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(pub(crate) u64);

impl Priority {
    /// The priority of one straight step over floor.
    pub(super) const STEP: u64 = Distance::STRAIGHT.0 * Weight::ONE.0 as u64;

    pub fn of(distance: Distance) -> Self {
        Self((distance * Weight::ONE.0).0)
    }

    pub fn distance(self) -> Distance {
        Distance(self.0 / u64::from(Weight::ONE.0))
    }
}

/// A method, and for those that take them, a heuristic and a weight. It is made from a [`Method`],
/// or parsed from `NAME[:HEURISTIC][:WEIGHT]`, such as `astar:octile:1.5`.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Strategy {
    method: Method,
    /// `None` chooses Manhattan for straight moves, and octile for diagonal ones.
    heuristic: Option<Heuristic>,
    weight: Weight,
}

impl From<Method> for Strategy {
    fn from(method: Method) -> Self {
        Self { method, heuristic: None, weight: Weight::ONE }
    }
}

impl Strategy {
    /// The rule for which cell is taken next.
    pub fn method(self) -> Method {
        self.method
    }

    /// The same strategy with `heuristic`, or `None` unless the method is greedy or A*.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Option<Self> {
        self.method.takes_heuristic().then_some(Self { heuristic: Some(heuristic), ..self })
    }

    /// The same strategy with `weight`. `None` unless the method is A*, and `weight` is from 0 to
    /// 100 with at most three decimals.
    pub fn with_weight(self, weight: f64) -> Option<Self> {
        let weighted = Self { weight: Weight::new(weight)?, ..self };
        (self.method == Method::AStar).then_some(weighted)
    }

    /// Whether its h can be more than the true cost, so that A* may miss the cheapest way.
    pub fn may_overestimate(self, moves: Moves) -> bool {
        match self.heuristic(moves) {
            Heuristic::Zero => false,
            Heuristic::Manhattan if moves == Moves::Diagonal => true,
            _ => self.weight > Weight::ONE,
        }
    }

    pub(crate) fn finds_cheapest(self, moves: Moves) -> bool {
        self.method.counts_costs() && !self.may_overestimate(moves)
    }

    pub(crate) fn heuristic(self, moves: Moves) -> Heuristic {
        match moves {
            _ if !self.method.takes_heuristic() => Heuristic::Zero,
            Moves::Straight => self.heuristic.unwrap_or(Heuristic::Manhattan),
            Moves::Diagonal => self.heuristic.unwrap_or(Heuristic::Octile),
        }
    }

    /// Whether h affects the order of cells.
    pub(crate) fn has_estimate(self, moves: Moves) -> bool {
        self.heuristic(moves) != Heuristic::Zero && self.weight.0 > 0
    }

    /// How far apart two priorities may be, and still tie. A euclidean h is rounded, and the weight
    /// multiplies that error.
    pub(crate) fn tolerance(self) -> u64 {
        (Priority::STEP / 1_000_000).max(self.weight.0.into())
    }

    pub(crate) fn weight(self) -> Weight {
        self.weight
    }

    /// A cell's priority in Dijkstra, greedy or A*. The least is taken first.
    #[inline]
    pub(crate) fn priority(self, g: Distance, h: Distance) -> Priority {
        let g = if self.method == Method::Greedy { Distance::default() } else { g };
        Priority((g * Weight::ONE.0 + h * self.weight.0).0)
    }

    /// The g that went into a priority, which for greedy is 0.
    #[inline]
    pub(super) fn g_in(self, priority: Priority, h: Distance) -> Distance {
        Priority(priority.0 - (h * self.weight.0).0).distance()
    }

    /// The name of the number that the method orders cells by, such as `g + 2×h`.
    pub(crate) fn priority_name(self) -> String {
        match self.method {
            Method::BreadthFirst | Method::DepthFirst => "depth".to_owned(),
            Method::Dijkstra => "g".to_owned(),
            Method::Greedy => "h".to_owned(),
            Method::AStar if self.weight == Weight::ONE => "g + h".to_owned(),
            Method::AStar => format!("g + {}×h", self.weight.get()),
        }
    }

    /// The name as it is shown to the user, such as `A*, euclidean, h × 2`.
    pub(crate) fn title(self) -> String {
        let mut title = self.method.profile().title.to_owned();
        if let Some(heuristic) = self.heuristic {
            title += &format!(", {heuristic}");
        }
        if self.weight != Weight::ONE {
            title += &format!(", h × {}", self.weight.get());
        }
        title
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.method)?;
        if let Some(heuristic) = self.heuristic {
            write!(f, ":{heuristic}")?;
        }
        if self.weight != Weight::ONE {
            write!(f, ":{}", self.weight.get())?;
        }
        Ok(())
    }
}

impl FromStr for Strategy {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let mut parts = text.split(':').map(str::trim).peekable();
        let mut strategy = Self::from(parts.next().unwrap_or_default().parse::<Method>()?);
        if let Some(name) = parts.next_if(|part| part.starts_with(char::is_alphabetic)) {
            let heuristic =
                name.parse().map_err(|names| Expected(format!("a heuristic that is {names}")))?;
            strategy = strategy
                .with_heuristic(heuristic)
                .ok_or_else(|| Expected::new("a heuristic only after greedy or astar"))?;
        }
        if let Some(number) = parts.next() {
            let expected = match strategy.method {
                Method::AStar => "a weight from 0 to 100, with at most three decimals",
                _ => "a weight only after astar",
            };
            let weighted = number.parse().ok().and_then(|weight| strategy.with_weight(weight));
            strategy = weighted.ok_or_else(|| Expected::new(expected))?;
        }
        match parts.next() {
            None => Ok(strategy),
            Some(_) => Err(Expected::new("a method as NAME[:HEURISTIC][:WEIGHT], in that order")),
        }
    }
}
