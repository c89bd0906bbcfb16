//! The second step of reading: what each sign means.

pub(super) mod conventions;
mod evidence;

use super::{Doubt, ReadError, SignGrid, lines::Place, name_of_sign};
use evidence::Settler;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    #[strum(to_string = "Cheese")]
    Goal,
}

/// What the user has said that signs mean. No other sign then has that meaning.
#[derive(Debug, Clone, Default)]
pub struct GivenSigns {
    pub walls: String,
    pub start: Option<char>,
    pub goal: Option<char>,
}

impl GivenSigns {
    pub(super) fn contains(&self, symbol: char) -> bool {
        self.walls.contains(symbol) || self.start == Some(symbol) || self.goal == Some(symbol)
    }
}

#[derive(Debug, Clone)]
pub struct Legend {
    /// For each of the grid's signs. `None` where there is no good choice.
    pub meanings: Vec<Option<Meaning>>,
    pub(super) doubts: Vec<Doubt>,
    /// For walls that seemed clear but could be floor. It is raised only if they block an end.
    pub(super) doubt_if_blocked: Option<Doubt>,
}

impl Legend {
    pub(super) fn of(grid: &SignGrid, given: &GivenSigns) -> Result<Self, ReadError> {
        let wall = given.walls.chars().find(|&symbol| grid.index_of(symbol).is_some());
        let named = [
            ("--wall", wall.or(given.walls.chars().next())),
            ("--start", given.start),
            ("--goal", given.goal),
        ];
        for (option, symbol) in named {
            if let Some(symbol) = symbol.filter(|&symbol| grid.index_of(symbol).is_none()) {
                let sign = name_of_sign(symbol);
                return Err(ReadError::NoSuchSign { option, sign, found: grid.list() });
            }
        }
        Ok(Settler::new(grid, given).settle())
    }

    /// The indices of the signs that have `meaning`.
    pub(super) fn signs_for(&self, meaning: Option<Meaning>) -> impl Iterator<Item = usize> {
        (0..self.meanings.len()).filter(move |&index| self.meanings[index] == meaning)
    }

    /// Fails if a sign has no meaning, or there is more than one start.
    pub(super) fn check(&self, grid: &SignGrid, is_start_given: bool) -> Result<(), ReadError> {
        let unclear = |place: Option<&Place>, problem: String| {
            let place =
                place.map(|place| format!("line {}, column {}: ", place.line, place.column));
            Err(ReadError::UnclearSigns {
                problem: place.unwrap_or_default() + &problem,
                found: grid.list(),
            })
        };
        // The rarest is the most likely to be a slip.
        let unknown =
            self.signs_for(None).map(|index| &grid.signs[index]).min_by_key(|sign| sign.count);
        if let Some(sign) = unknown {
            let name = name_of_sign(sign.symbol);
            return unclear(
                sign.places.first(),
                format!("{name} is not clearly a wall, an open cell, a start or a goal"),
            );
        }
        let starts = self.signs_for(Some(Meaning::Start)).map(|index| &grid.signs[index]);
        let starts: Vec<_> = starts.collect();
        if !is_start_given && starts.iter().map(|sign| sign.count).sum::<usize>() > 1 {
            let second = starts.iter().flat_map(|sign| &sign.places).nth(1);
            return unclear(second, "this is a second start".to_owned());
        }
        Ok(())
    }
}
