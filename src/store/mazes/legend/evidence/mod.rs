//! Settles a legend from the evidence: first the walls, then the ends, then the floors.
//!
//! Clear evidence is a well-known convention, the sign that forms the outer wall, or two signs that
//! each occur once. A choice on less than that leaves a doubt.

mod ends;
mod floors;
mod walls;

use super::{
    GivenSigns, Legend, Meaning,
    conventions::{self as usual, Look, look_of},
};
use crate::store::mazes::{
    SignGrid,
    signs::{Form, Sign},
};

pub struct Settler<'a> {
    grid: &'a SignGrid,
    given: &'a GivenSigns,
    rim: Option<char>,
    legend: Legend,
}

impl<'a> Settler<'a> {
    pub fn new(grid: &'a SignGrid, given: &'a GivenSigns) -> Self {
        // Round walls of a usual sign, a rim of E means that any way out will do.
        let has_usual_walls = grid.signs.iter().any(|sign| look_of(sign.symbol) == Look::Wall);
        let rim = grid.rim().map(|index| grid.signs[index].symbol);
        let rim = rim.filter(|&symbol| !(has_usual_walls && usual::is_end_letter(symbol)));
        let meanings = vec![None; grid.signs.len()];
        let legend = Legend { meanings, doubts: Vec::new(), doubt_if_blocked: None };
        Self { grid, given, rim, legend }
    }

    pub fn settle(mut self) -> Legend {
        let given = self.given;
        self.assign(Meaning::Start, |sign| given.start == Some(sign.symbol));
        self.assign(Meaning::Goal, |sign| given.goal == Some(sign.symbol));
        match self.grid.form {
            _ if !given.walls.is_empty() => {
                self.assign(Meaning::Wall, |sign| given.walls.contains(sign.symbol))
            }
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
        self.legend
    }

    /// Gives `meaning` to each wanted sign that has none yet.
    fn assign(&mut self, meaning: Meaning, is_wanted: impl Fn(&Sign) -> bool) {
        for (sign, slot) in self.grid.signs.iter().zip(&mut self.legend.meanings) {
            if is_wanted(sign) {
                slot.get_or_insert(meaning);
            }
        }
    }

    /// In the order in which they are first seen.
    fn with(&self, meaning: Option<Meaning>) -> Vec<&'a Sign> {
        self.legend.signs_for(meaning).map(|index| &self.grid.signs[index]).collect()
    }
}
