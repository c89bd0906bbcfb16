//! Which of the signs that are left are open.

use super::{Form, Look, Meaning, Settler, Sign, look_of, usual};
use crate::store::mazes::{Doubt, doubt::Subject, name_of_sign};

impl Settler<'_> {
    pub(super) fn choose_floors(&mut self) {
        let doubt = match self.grid.form {
            _ if !self.given.walls.is_empty() => self.doubt_about_digits(),
            Form::Map { .. } => None,
            Form::ThinWalls { .. } => self.doubt_about_marks(),
            Form::Blocks => return self.choose_floors_among_blocks(),
        };
        self.legend.doubts.extend(doubt);
        self.assign(Meaning::Floor, |_| true);
    }

    /// A sign that is not plainly open is left without a meaning.
    fn choose_floors_among_blocks(&mut self) {
        self.legend.doubts.extend(self.doubt_about_empty_cell());
        let has_walls = !self.with(Some(Meaning::Wall)).is_empty();
        let has_plain_floor =
            self.with(None).iter().any(|sign| usual::FLOORS.contains(sign.symbol));
        // An end's letter is left over when the user has named another for that end.
        self.assign(Meaning::Floor, |sign| {
            usual::FLOORS.contains(sign.symbol)
                || (usual::is_end_letter(sign.symbol) && sign.count == 1)
        });
        // Otherwise the one sign that is left must be the floor.
        if let [only] = self.with(None)[..]
            && !has_plain_floor
            && ((has_walls && only.count > 1) || look_of(only.symbol) == Look::Floor)
        {
            self.assign(Meaning::Floor, |_| true);
        }
    }

    fn doubt_about_digits(&self) -> Option<Doubt> {
        let digits = self.with(None).into_iter().filter(|sign| sign.symbol.is_ascii_digit());
        (digits.count() > 2).then(|| {
            Doubt::new(Subject::Grid, "Took several different digits for open")
                .or_else("if they number the rows, delete them")
        })
    }

    fn doubt_about_marks(&self) -> Option<Doubt> {
        let is_unknown = |sign: &&Sign| sign.symbol != ' ' && !usual::is_end_letter(sign.symbol);
        let name = name_of_sign(self.with(None).into_iter().find(is_unknown)?.symbol);
        let doubt = Doubt::new(Subject::Walls, format!("Took {name} for open"));
        Some(doubt.or_else("if it is wall, give every wall's sign with --wall"))
    }

    fn doubt_about_empty_cell(&self) -> Option<Doubt> {
        let rest = self.with(None);
        let place = rest.iter().find(|sign| sign.symbol == ' ')?.places.first()?;
        rest.iter().any(|sign| sign.symbol == '0').then(|| {
            let choice = format!("Took the empty cell in line {} for open, like '0'", place.line);
            Doubt::new(Subject::Walls, choice).or_else("fill it in if it is not")
        })
    }
}
