//! What the user's options say that a maze file's characters and fields, its *signs*, mean.

use std::str::FromStr;

use crate::formats::mazes::{Meaning, ReadError, SignGrid, symbol::Symbol};
use crate::rules::{maze::Cost, parse::Expected};

/// If a wall, a start or a goal is given here, no other sign is guessed to be one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GivenSigns {
    /// The wall's sign, if the maze has a field that equals this, and otherwise a set of characters.
    pub walls: String,
    pub start: Option<char>,
    pub goal: Option<char>,
    pub costs: Vec<GivenCost>,
}

#[derive(Debug, Clone, PartialEq, Eq, strum::Display)]
pub enum GivenCost {
    /// Each number from 1 to 99 is its own cost, and 0 is floor.
    #[strum(to_string = "numbers")]
    Numbers,
    #[strum(to_string = "{0}={1}")]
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
                Ok(Self::Sign(sign.trim().into(), cost))
            }
            _ => Err(Expected::new("a sign and a cost from 1 to 99, such as '~=9', or numbers")),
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

    /// The given meaning, if any, of each of the grid's signs. Fails if a sign is given two
    /// meanings, or is not in the grid.
    pub(super) fn meanings(&self, grid: &SignGrid) -> Result<Vec<Option<Meaning>>, ReadError> {
        let walls = match Symbol::from(self.walls.as_str()) {
            field @ Symbol::Field(_) if grid.index_of(&field).is_some() => vec![field],
            _ => self.walls.chars().map(Symbol::Char).collect(),
        };
        // A set of walls may have more signs than this maze uses.
        let has_a_wall = walls.iter().any(|wall| grid.index_of(wall).is_some());
        let mut named: Vec<_> = walls.into_iter().map(|wall| (wall, Meaning::Wall)).collect();
        named.extend(self.start.map(|sign| (Symbol::Char(sign), Meaning::Start)));
        named.extend(self.goal.map(|sign| (Symbol::Char(sign), Meaning::Goal)));
        for cost in &self.costs {
            if let GivenCost::Sign(symbol, cost) = cost {
                named.push((symbol.clone(), Meaning::of_cost(*cost)));
            }
        }
        for (symbol, meaning) in &named {
            if named.iter().any(|other| other.0 == *symbol && other.1 != *meaning) {
                return Err(ReadError::GivenTwice(symbol.name()));
            }
        }
        let mut meanings = vec![None; grid.signs.len()];
        for (symbol, meaning) in named {
            match grid.index_of(&symbol) {
                Some(index) => meanings[index] = Some(meaning),
                None if meaning == Meaning::Wall && has_a_wall => {}
                None => {
                    let (sign, found) = (symbol.name(), grid.list());
                    return Err(ReadError::NoSuchSign { meaning, sign, found });
                }
            }
        }
        Ok(meanings)
    }
}
