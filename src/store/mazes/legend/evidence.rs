//! Settles a legend from the evidence: first the walls, then the ends, then the floors.
//!
//! Clear evidence is a well-known convention, the sign that forms the outer wall, or two signs that
//! each occur once. A choice on less than that leaves a doubt.

use std::cmp::Reverse;

use super::{
    GivenSigns, Legend, Meaning,
    conventions::{self as usual, Look, look_of},
};
use crate::store::mazes::{
    Doubt, SignGrid,
    doubt::Subject,
    name_of_sign,
    signs::{Form, Sign},
};

/// As many as a contest maze has. More of one letter may be a kind of ground.
const MOST_PLAIN_GOALS: usize = 4;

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
        let legend = Legend { meanings: vec![None; grid.signs.len()], doubts: Vec::new() };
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

    fn choose_walls(&mut self) {
        let rim = self.rim;
        let is_ground = |sign: &&Sign| {
            let is_mark = sign.count == 1 || usual::is_end_letter(sign.symbol);
            !is_mark || look_of(sign.symbol) == Look::Wall || rim == Some(sign.symbol)
        };
        // An outer wall of a sign that could not be floor outweighs any convention.
        let weight = |sign: &Sign| {
            let (look, is_rim) = (look_of(sign.symbol), rim == Some(sign.symbol));
            (is_rim && look >= Look::Unknown, look, is_rim)
        };
        let mut ground: Vec<_> = self.with(None).into_iter().filter(is_ground).collect();
        ground.sort_by_key(|sign| Reverse((weight(sign), sign.count)));
        let (wall, others) = match ground[..] {
            [] => return,
            [only] if look_of(only.symbol) <= Look::Floor => return,
            [first, second, ..]
                if weight(first) == weight(second) && look_of(first.symbol) != Look::Wall =>
            {
                return;
            }
            [first, ref others @ ..] => (first.symbol, others),
        };
        let is_usual_wall = |symbol| look_of(symbol) == Look::Wall;
        self.assign(Meaning::Wall, |sign| {
            sign.symbol == wall || (is_usual_wall(wall) && is_usual_wall(sign.symbol))
        });

        let has_plain_floors = others.iter().all(|sign| look_of(sign.symbol) <= Look::Floor);
        let is_clear = match look_of(wall) {
            _ if rim == Some(wall) => others
                .iter()
                .all(|sign| !is_usual_wall(sign.symbol) || (is_usual_wall(wall) && sign.count > 1)),
            // Tables are written both ways round.
            Look::Wall if wall == '1' => !others.iter().any(|sign| sign.symbol == '0'),
            Look::Wall => true,
            Look::LikelyWall => has_plain_floors && rim.is_none(),
            _ => false,
        };
        if !is_clear {
            let walls: Vec<_> = self
                .with(Some(Meaning::Wall))
                .iter()
                .map(|sign| name_of_sign(sign.symbol))
                .collect();
            let other = others
                .first()
                .filter(|other| walls.len() == 1 && other.symbol.is_ascii_alphanumeric());
            let remedy = other.map_or("SIGNS".to_owned(), |other| other.symbol.to_string());
            let lone = self
                .with(Some(Meaning::Wall))
                .into_iter()
                .find(|sign| sign.count == 1 && walls.len() > 1);
            let remedy =
                lone.map_or(format!("--wall {remedy}"), |sign| format!("--goal {}", sign.symbol));
            let doubt =
                Doubt::new(Subject::Walls, format!("Took {} for wall", walls.join(" and ")));
            self.legend.doubts.push(doubt.or_else(format!("if that is wrong, give {remedy}")));
        }
    }

    fn take_end_letters(&mut self) {
        let is_among =
            |letters: &str, sign: &Sign| letters.contains(sign.symbol.to_ascii_uppercase());
        // A letter that covers the ground is not a mark, as with P for path.
        let has_floor = self.with(None).iter().any(|sign| look_of(sign.symbol) <= Look::Floor);
        let has_other_ends = self.with(None).iter().filter(|sign| sign.count == 1).count() >= 2;
        let is_mark = |sign: &Sign| has_floor || !has_other_ends || sign.count <= MOST_PLAIN_GOALS;
        if self.given.start.is_none() {
            self.assign(Meaning::Start, |sign| is_among(usual::STARTS, sign) && is_mark(sign));
        }
        if self.given.goal.is_some() {
            return;
        }
        self.assign(Meaning::Goal, |sign| is_among(usual::GOALS, sign) && is_mark(sign));
        // Pacman's layouts mark the goal with a dot.
        let is_pacman = self.rim == Some('%') && self.grid.index_of(' ').is_some();
        if is_pacman
            && self.with(Some(Meaning::Goal)).is_empty()
            && !self.with(Some(Meaning::Start)).is_empty()
        {
            self.assign(Meaning::Goal, |sign| sign.symbol == '.');
        }
        let goals = self.with(Some(Meaning::Goal));
        let is_plain = |sign: &&Sign| {
            sign.count == 1 || (sign.symbol != '.' && sign.count <= MOST_PLAIN_GOALS)
        };
        if goals.len() > 1 || (self.grid.form == Form::Blocks && !goals.iter().all(is_plain)) {
            let names: Vec<_> = goals.iter().map(|sign| name_of_sign(sign.symbol)).collect();
            self.doubt_ends(format!(
                "Took every {} for a goal, of which the nearest counts",
                names.join(" and ")
            ));
        }
    }

    fn choose_ends_among_lone_signs(&mut self) {
        let symbol_for = |meaning| self.with(Some(meaning)).first().map(|sign| sign.symbol);
        let unmarked = self.with(None);
        let lone =
            unmarked.iter().filter(|sign| sign.count == 1 && !usual::FLOORS.contains(sign.symbol));
        let lone: Vec<_> = lone.map(|sign| sign.symbol).collect();
        let (start, goal) = match (symbol_for(Meaning::Start), symbol_for(Meaning::Goal), &lone[..])
        {
            (None, None, &[one, other])
                if usual::is_likely_goal(one) || usual::is_likely_start(other) =>
            {
                (Some(other), Some(one))
            }
            (None, None, &[one, other]) => (Some(one), Some(other)),
            (None, None, &[only]) if usual::is_likely_start(only) => (Some(only), None),
            (None, None, &[only]) if usual::is_likely_goal(only) => (None, Some(only)),
            (Some(start), None, &[only]) => (Some(start), Some(only)),
            (None, Some(goal), &[only]) => (Some(only), Some(goal)),
            _ => return,
        };
        self.assign(Meaning::Start, |sign| Some(sign.symbol) == start);
        self.assign(Meaning::Goal, |sign| Some(sign.symbol) == goal);
        let is_half_given = self.given.start.is_some() || self.given.goal.is_some();
        if !is_half_given
            && !start.zip(goal).is_some_and(|(start, goal)| usual::is_pair(start, goal))
        {
            let taken = [(start, "start"), (goal, "goal")].into_iter();
            let taken = taken.filter_map(|(symbol, end)| {
                Some(format!("{} for the {end}", name_of_sign(symbol?)))
            });
            self.doubt_ends(format!("Took {}", taken.collect::<Vec<_>>().join(" and ")));
        }
    }

    fn doubt_ends(&mut self, choice: String) {
        let doubt = Doubt::new(Subject::Ends, choice);
        self.legend
            .doubts
            .push(doubt.or_else("if that is wrong, give --start SIGN and --goal SIGN"));
    }

    fn choose_floors(&mut self) {
        let has_walls = !self.with(Some(Meaning::Wall)).is_empty();
        let rest = self.with(None);
        match self.grid.form {
            _ if !self.given.walls.is_empty() => {
                if rest.iter().filter(|sign| sign.symbol.is_ascii_digit()).count() > 2 {
                    let doubt = Doubt::new(Subject::Grid, "Took several different digits for open");
                    self.legend.doubts.push(doubt.or_else("if they number the rows, delete them"));
                }
                self.assign(Meaning::Floor, |_| true);
            }
            Form::Map { .. } => self.assign(Meaning::Floor, |_| true),
            Form::ThinWalls { .. } => {
                if let Some(sign) = rest
                    .iter()
                    .find(|sign| sign.symbol != ' ' && !usual::is_end_letter(sign.symbol))
                {
                    let doubt = Doubt::new(
                        Subject::Walls,
                        format!("Took {} for open", name_of_sign(sign.symbol)),
                    );
                    self.legend
                        .doubts
                        .push(doubt.or_else("if it is wall, give every wall's sign with --wall"));
                }
                self.assign(Meaning::Floor, |_| true);
            }
            Form::Blocks => {
                // An end's letter is left over when the user has named another for that end.
                let is_plain = |sign: &Sign| {
                    usual::FLOORS.contains(sign.symbol)
                        || (usual::is_end_letter(sign.symbol) && sign.count == 1)
                };
                let has_plain_floor = rest.iter().any(|sign| usual::FLOORS.contains(sign.symbol));
                self.assign(Meaning::Floor, is_plain);
                if let Some(blank) = rest.iter().find(|sign| sign.symbol == ' ')
                    && let Some(place) = blank.places.first()
                    && rest.iter().any(|sign| sign.symbol == '0')
                {
                    let choice =
                        format!("Took the empty cell in line {} for open, like '0'", place.line);
                    self.legend.doubts.push(
                        Doubt::new(Subject::Walls, choice).or_else("fill it in if it is not"),
                    );
                }
                // Otherwise the one sign that is left must be the floor.
                if let [only] = self.with(None)[..]
                    && !has_plain_floor
                    && ((has_walls && only.count > 1) || look_of(only.symbol) == Look::Floor)
                {
                    self.assign(Meaning::Floor, |_| true);
                }
            }
        }
    }
}
