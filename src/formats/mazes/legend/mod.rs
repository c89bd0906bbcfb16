//! The second step of reading: the meaning of each *sign*, the character or field for a cell.

pub(super) mod conventions;
mod given;
mod guess;

use super::{Doubt, Form, Meaning, ReadError, SignGrid, lines::Position};
use crate::rules::grid::Cell;
pub use given::{GivenCost, GivenSigns};

#[derive(Debug, Clone)]
pub struct Legend {
    /// The meaning of each of the grid's signs, or `None` where there is no good choice.
    pub meanings: Vec<Option<Meaning>>,
    /// For each sign, whether the user gave it its meaning.
    pub(super) is_given: Vec<bool>,
    are_numbers_costs: bool,
    /// The guesses that the user should be told of.
    pub(super) doubts: Vec<Doubt>,
    /// A doubt about walls that seemed clear but could be floor. It is raised if they block an end.
    pub(super) doubt_if_blocked: Option<Doubt>,
}

impl Legend {
    pub(super) fn of(grid: &SignGrid, given: &GivenSigns) -> Result<Self, ReadError> {
        let meanings = given.meanings(grid)?;
        let is_given = meanings.iter().map(Option::is_some).collect();
        let mut legend = Self { meanings, is_given, ..Self::blank(grid) };
        if given.are_numbers_costs() || matches!(grid.form, Form::Saved { .. }) {
            legend.take_numbers_as_costs(grid);
        }
        Ok(guess::complete(legend, grid, given))
    }

    /// A legend with no meaning for any sign.
    pub(super) fn blank(grid: &SignGrid) -> Self {
        Self {
            meanings: vec![None; grid.signs.len()],
            is_given: vec![false; grid.signs.len()],
            are_numbers_costs: false,
            doubts: Vec::new(),
            doubt_if_blocked: None,
        }
    }

    /// Makes each number its own cost. A number that is not a valid cost is left with no meaning.
    pub(super) fn take_numbers_as_costs(&mut self, grid: &SignGrid) {
        self.are_numbers_costs = true;
        for (index, sign) in grid.signs.iter().enumerate() {
            if !self.is_given[index] && sign.symbol.is_number() {
                self.meanings[index] = sign.symbol.meaning_as_number();
            }
        }
    }

    /// Whether `grid` has numbers that have not been taken as costs.
    fn may_be_costs(&self, grid: &SignGrid) -> bool {
        grid.has_numbers() && !self.are_numbers_costs
    }

    pub(super) fn clear_doubts(&mut self) {
        self.doubts.clear();
        self.doubt_if_blocked = None;
    }

    /// The indices of the signs that have `meaning`.
    pub(super) fn indices_of(&self, meaning: Meaning) -> impl Iterator<Item = usize> {
        (0..self.meanings.len()).filter(move |&index| self.meanings[index] == Some(meaning))
    }

    /// Fails if a sign has no meaning, or several starts are marked and the user has not given one.
    pub(super) fn check(
        &self,
        grid: &SignGrid,
        given_start: Option<Cell>,
    ) -> Result<(), ReadError> {
        let unclear = |position: Option<&Position>, problem: String| {
            let prefix = position.map(|at| format!("line {}, column {}: ", at.line, at.column));
            Err(ReadError::UnclearSigns {
                problem: prefix.unwrap_or_default() + &problem,
                found: grid.list(),
                may_be_costs: self.may_be_costs(grid),
            })
        };
        // The rarest is the most likely to be a typing mistake.
        let unknown =
            grid.signs.iter().zip(&self.meanings).filter(|(_, meaning)| meaning.is_none());
        if let Some((sign, _)) = unknown.min_by_key(|(sign, _)| sign.count) {
            let problem = if self.are_numbers_costs && sign.symbol.is_number() {
                "is not a whole number from 0 to 99, so it is not a cost"
            } else {
                "is not clearly a wall, an open cell, a start or a goal"
            };
            return unclear(sign.positions.first(), format!("{} {problem}", sign.symbol.name()));
        }
        let starts: Vec<_> =
            self.indices_of(Meaning::Start).map(|index| &grid.signs[index]).collect();
        if given_start.is_none() && starts.iter().map(|sign| sign.count).sum::<usize>() > 1 {
            let second = starts.iter().flat_map(|sign| &sign.positions).nth(1);
            return unclear(second, "this is a second start".to_owned());
        }
        Ok(())
    }
}
