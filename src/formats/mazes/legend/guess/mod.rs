//! Guesses the meanings that the user has not given: first the walls, then the ends, then the floors.
//!
//! Clear evidence is a well-known convention, the sign that forms the outer wall, or two signs that
//! each occur once. A choice on less than that leaves a *doubt*, which the user is told of.
//! A *sign* is a character or field that stands for a cell.

mod ends;
mod floors;
mod walls;

use super::{
    GivenSigns, Legend, Meaning,
    conventions::{self, WallLikeness, is_usual_floor, is_usual_wall, wall_likeness},
};
use crate::formats::mazes::{Form, SignGrid, symbol::Symbol};

/// A sign of one character. Nothing is guessed about a longer one.
struct CharSign {
    /// The position in the grid's list of signs.
    index: usize,
    symbol: char,
    count: usize,
}

struct Guesser<'a> {
    grid: &'a SignGrid,
    signs: &'a [CharSign],
    given: &'a GivenSigns,
    outer_wall: Option<char>,
    legend: Legend,
}

/// Completes a `legend` that has only the meanings that were given.
pub fn complete(legend: Legend, grid: &SignGrid, given: &GivenSigns) -> Legend {
    let signs = grid.signs.iter().enumerate().filter_map(|(index, sign)| {
        Some(CharSign { index, symbol: sign.symbol.as_char()?, count: sign.count })
    });
    let signs: Vec<_> = signs.collect();
    // If the walls have a usual sign, a border of E is not wall: it means that any way out will do.
    let has_usual_walls = signs.iter().any(|sign| is_usual_wall(sign.symbol));
    let is_way_out = |symbol| has_usual_walls && conventions::is_end_letter(symbol);
    let outer_wall = grid.outer_wall().and_then(Symbol::as_char).filter(|&wall| !is_way_out(wall));
    Guesser { grid, signs: &signs, given, outer_wall, legend }.guess()
}

impl<'a> Guesser<'a> {
    fn guess(mut self) -> Legend {
        match self.grid.form {
            _ if !self.given.walls.is_empty() => {}
            Form::Saved { .. } => self.assign(Meaning::Wall, |sign| sign.symbol == 'X'),
            Form::ThinWalls { walls } | Form::Map { walls } => {
                self.assign(Meaning::Wall, |sign| walls.contains(sign.symbol))
            }
            Form::Blocks => self.choose_walls(),
        }
        if !matches!(self.grid.form, Form::Map { .. }) {
            self.take_end_letters();
            self.choose_ends_among_lone_signs();
        }
        self.choose_floors();
        self.legend.doubts.extend(self.doubt_about_costs());
        self.legend
    }

    /// Gives `meaning` to each wanted sign that has none yet.
    fn assign(&mut self, meaning: Meaning, is_wanted: impl Fn(&CharSign) -> bool) {
        for sign in self.signs {
            if is_wanted(sign) {
                self.legend.meanings[sign.index].get_or_insert(meaning);
            }
        }
    }

    /// The signs that have `meaning`, in the order in which the file first shows them.
    fn signs_for(&self, meaning: Meaning) -> Vec<&'a CharSign> {
        self.signs.iter().filter(|sign| self.legend.meanings[sign.index] == Some(meaning)).collect()
    }

    fn undecided(&self) -> Vec<&'a CharSign> {
        self.signs.iter().filter(|sign| self.legend.meanings[sign.index].is_none()).collect()
    }
}
