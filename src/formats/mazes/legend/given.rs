//! What the user has said that signs mean.

use std::{fmt, str::FromStr};

use super::Meaning;
use crate::formats::mazes::{ReadError, SignGrid, symbol::Symbol};
use crate::rules::{maze::Cost, parse::Expected};

/// No other sign is then a wall, a start or a goal, where one of those is given.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GivenSigns {
    /// A whole field if the maze has one that equals it, and otherwise a set of characters.
    pub walls: String,
    pub start: Option<char>,
    pub goal: Option<char>,
    pub costs: Vec<GivenCost>,
}

/// One value of `--cost`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GivenCost {
    /// Each number from 1 to 99 is its own cost, and 0 is floor.
    Numbers,
    Sign(Symbol, Cost),
}

impl FromStr for GivenCost {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match text.rsplit_once('=') {
            None if text.trim().eq_ignore_ascii_case("numbers") => Ok(Self::Numbers),
            Some((sign, cost))
                if !sign.is_empty()
                    && let Ok(cost) = cost.parse() =>
            {
                Ok(Self::Sign(Symbol::of(sign.trim()), cost))
            }
            _ => Err(Expected::new("a sign and a cost from 1 to 99, such as '~=9', or numbers")),
        }
    }
}

impl fmt::Display for GivenCost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbers => f.write_str("numbers"),
            Self::Sign(symbol, cost) => write!(f, "{symbol}={cost}"),
        }
    }
}

impl GivenSigns {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn are_numbers_costs(&self) -> bool {
        self.costs.contains(&GivenCost::Numbers)
    }

    pub fn contains(&self, symbol: char) -> bool {
        self.walls.contains(symbol)
            || self.start == Some(symbol)
            || self.goal == Some(symbol)
            || self.gives_cost_to(symbol)
    }

    pub fn gives_cost_to(&self, symbol: char) -> bool {
        self.costs.iter().any(|cost| match cost {
            GivenCost::Numbers => symbol.is_ascii_digit(),
            GivenCost::Sign(sign, _) => sign.as_char() == Some(symbol),
        })
    }

    pub fn names_field(&self, field: &str) -> bool {
        let has_cost =
            |cost: &_| matches!(cost, GivenCost::Sign(Symbol::Field(sign), _) if sign == field);
        self.walls == field || self.costs.iter().any(has_cost)
    }

    /// The meaning that is given to each of the grid's signs.
    pub(super) fn meanings(&self, grid: &SignGrid) -> Result<Vec<Option<Meaning>>, ReadError> {
        let walls = match Symbol::of(&self.walls) {
            field @ Symbol::Field(_) if grid.index_of_symbol(&field).is_some() => vec![field],
            _ => self.walls.chars().map(Symbol::Char).collect(),
        };
        // A set of walls may have more signs than this maze uses.
        let has_a_wall = walls.iter().any(|wall| grid.index_of_symbol(wall).is_some());
        let mut named: Vec<_> =
            walls.into_iter().map(|wall| ("--wall", wall, Meaning::Wall)).collect();
        named.extend(self.start.map(|sign| ("--start", Symbol::Char(sign), Meaning::Start)));
        named.extend(self.goal.map(|sign| ("--goal", Symbol::Char(sign), Meaning::Goal)));
        for cost in &self.costs {
            if let GivenCost::Sign(symbol, cost) = cost {
                named.push(("--cost", symbol.clone(), Meaning::open_at(*cost)));
            }
        }
        for (_, symbol, meaning) in &named {
            if named.iter().any(|(_, other, its_meaning)| other == symbol && its_meaning != meaning)
            {
                return Err(ReadError::GivenTwice(symbol.name()));
            }
        }
        let mut meanings = vec![None; grid.signs.len()];
        for (option, symbol, meaning) in named {
            match grid.index_of_symbol(&symbol) {
                Some(index) => meanings[index] = Some(meaning),
                None if meaning == Meaning::Wall && has_a_wall => {}
                None => {
                    let (sign, found) = (symbol.name(), grid.list());
                    return Err(ReadError::NoSuchSign { option, sign, found });
                }
            }
        }
        Ok(meanings)
    }
}
