//! Guesses which signs (the characters of the grid) are open cells, once walls and ends are known.

use super::{CharSign, Guesser, Meaning, WallLikeness, conventions, is_usual_floor, wall_likeness};
use crate::formats::mazes::{Doubt, Form, Remedy, Subject, symbol::name_of_sign};

impl Guesser<'_> {
    pub(super) fn choose_floors(&mut self) {
        let doubt = match self.grid.form {
            _ if !self.given.walls.is_empty() => self.doubt_about_digits(),
            Form::Map { .. } | Form::Saved { .. } => None,
            Form::ThinWalls { .. } => self.doubt_about_unknown_sign(),
            Form::Blocks => return self.choose_floors_among_blocks(),
        };
        self.legend.doubts.extend(doubt);
        self.assign(Meaning::Floor, |_| true);
        // Longer fields are floor too. In a table of costs they keep no meaning, and are reported.
        if !self.legend.are_numbers_costs {
            for meaning in &mut self.legend.meanings {
                meaning.get_or_insert(Meaning::Floor);
            }
        }
    }

    /// Doubts a maze with several signs for open cells, as they may be meant to differ in cost.
    pub(super) fn doubt_about_costs(&self) -> Option<Doubt> {
        const MAX_NAMED: usize = 6;
        let symbol_of = |index: usize| &self.grid.signs[index].symbol;
        // An end's letter is left over as floor when the user has named another for that end.
        let is_spare_end = |index: usize| {
            let is_letter = symbol_of(index).as_char().is_some_and(conventions::is_end_letter);
            is_letter && self.grid.signs[index].count == 1 && self.grid.form == Form::Blocks
        };
        let is_surely_floor = |&index: &usize| {
            self.legend.is_given[index]
                || (self.legend.are_numbers_costs && symbol_of(index).is_number())
                || symbol_of(index).as_char().is_some_and(is_usual_floor)
        };
        let floors = self.legend.indices_of(Meaning::Floor);
        let floors: Vec<_> = floors.filter(|&index| !is_spare_end(index)).collect();
        let may_have_terrain = matches!(self.grid.form, Form::Blocks | Form::Map { .. });
        if !may_have_terrain || floors.len() < 2 || floors.iter().all(is_surely_floor) {
            return None;
        }
        let names: Vec<_> =
            floors.iter().take(MAX_NAMED).map(|&index| symbol_of(index).name()).collect();
        let rest = if floors.len() > MAX_NAMED { " and more" } else { "" };
        let choice = format!("Gave the same cost of 1 to {}{rest}", names.join(", "));
        let may_be_costs = self.legend.may_be_costs(self.grid);
        let remedy = if may_be_costs { Remedy::NumberOrSignCosts } else { Remedy::SignCosts };
        Some(Doubt::new(Subject::Costs, choice).with_remedy(remedy))
    }

    /// Takes the plainly open signs for floor. Any other sign is left without a meaning.
    fn choose_floors_among_blocks(&mut self) {
        self.legend.doubts.extend(self.doubt_about_empty_cell());
        let has_walls = !self.signs_for(Meaning::Wall).is_empty();
        let has_plain_floor = self.undecided().iter().any(|sign| is_usual_floor(sign.symbol));
        // A lone end's letter that was not taken for an end is floor too.
        self.assign(Meaning::Floor, |sign| {
            is_usual_floor(sign.symbol)
                || (conventions::is_end_letter(sign.symbol) && sign.count == 1)
        });
        // With no usual floor, the one sign that is left must be the floor.
        if let [only] = self.undecided()[..]
            && !has_plain_floor
            && ((has_walls && only.count > 1) || wall_likeness(only.symbol) == WallLikeness::Floor)
        {
            self.assign(Meaning::Floor, |_| true);
        }
    }

    fn doubt_about_digits(&self) -> Option<Doubt> {
        let digits = self.undecided().into_iter().filter(|sign| sign.symbol.is_ascii_digit());
        (digits.count() > 2).then(|| {
            Doubt::new(Subject::Grid, "Took several different digits for open")
                .with_advice("if they number the rows, delete them")
        })
    }

    fn doubt_about_unknown_sign(&self) -> Option<Doubt> {
        let is_unknown =
            |sign: &&CharSign| sign.symbol != ' ' && !conventions::is_end_letter(sign.symbol);
        let name = name_of_sign(self.undecided().into_iter().find(is_unknown)?.symbol);
        let doubt = Doubt::new(Subject::Walls, format!("Took {name} for open"));
        Some(doubt.with_remedy(Remedy::MoreWallSigns))
    }

    fn doubt_about_empty_cell(&self) -> Option<Doubt> {
        let rest = self.undecided();
        let blank = rest.iter().find(|sign| sign.symbol == ' ')?;
        let position = self.grid.signs[blank.index].positions.first()?;
        rest.iter().any(|sign| sign.symbol == '0').then(|| {
            let choice =
                format!("Took the empty cell in line {} for open, like '0'", position.line);
            Doubt::new(Subject::Walls, choice).with_advice("fill it in if it is not")
        })
    }
}
