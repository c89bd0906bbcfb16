//! Which signs are the start and the goals.

use super::{CharSign, Form, Look, Meaning, Settler, look_of, usual};
use crate::formats::mazes::{Doubt, doubt::Subject, name_of_sign};

/// As many as a contest maze has. More of one letter may be a kind of ground.
const MAX_PLAIN_GOALS: usize = 4;

impl Settler<'_> {
    pub(super) fn take_end_letters(&mut self) {
        let is_among =
            |letters: &str, sign: &CharSign| letters.contains(sign.symbol.to_ascii_uppercase());
        // A letter that covers the ground is not a mark, as with P for path.
        let has_floor = self.with(None).iter().any(|sign| look_of(sign.symbol) <= Look::Floor);
        let has_other_ends = self.with(None).iter().filter(|sign| sign.count == 1).count() >= 2;
        let is_mark =
            |sign: &CharSign| has_floor || !has_other_ends || sign.count <= MAX_PLAIN_GOALS;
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
        let is_plain = |sign: &&CharSign| {
            sign.count == 1 || (sign.symbol != '.' && sign.count <= MAX_PLAIN_GOALS)
        };
        if goals.len() > 1 || (self.grid.form == Form::Blocks && !goals.iter().all(is_plain)) {
            let names: Vec<_> = goals.iter().map(|sign| name_of_sign(sign.symbol)).collect();
            self.doubt_ends(format!(
                "Took every {} for a goal, of which the nearest counts",
                names.join(" and ")
            ));
        }
    }

    pub(super) fn choose_ends_among_lone_signs(&mut self) {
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
        let remedy = "if that is wrong, give --start SIGN and --goal SIGN";
        self.legend.doubts.push(Doubt::new(Subject::Ends, choice).or_else(remedy));
    }
}
