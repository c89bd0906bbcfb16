//! Guesses which signs (the characters of the grid) mark the start and the goals.

use super::{CharSign, Guesser, Meaning, WallLikeness, conventions, is_usual_floor, wall_likeness};
use crate::formats::mazes::{Doubt, Form, Remedy, Subject, symbol::name_of_sign};

/// A contest maze has four goals. A letter that is more common may be a kind of terrain.
const MAX_PLAIN_GOALS: usize = 4;

impl Guesser<'_> {
    /// Takes the usual letters, such as S and E, for the ends that the user has not named.
    pub(super) fn take_end_letters(&mut self) {
        let is_among =
            |letters: &str, sign: &CharSign| letters.contains(sign.symbol.to_ascii_uppercase());
        // A letter that fills many cells, such as P for path, does not mark an end.
        let has_floor =
            self.undecided().iter().any(|sign| wall_likeness(sign.symbol) <= WallLikeness::Floor);
        let has_other_ends = self.undecided().iter().filter(|sign| sign.count == 1).count() >= 2;
        let is_mark =
            |sign: &CharSign| has_floor || !has_other_ends || sign.count <= MAX_PLAIN_GOALS;
        if self.given.start.is_none() {
            self.assign(Meaning::Start, |sign| {
                is_among(conventions::STARTS, sign) && is_mark(sign)
            });
        }
        if self.given.goal.is_some() {
            return;
        }
        self.assign(Meaning::Goal, |sign| is_among(conventions::GOALS, sign) && is_mark(sign));
        // Pacman's layouts mark the goal with a dot.
        let is_pacman = self.outer_wall == Some('%') && self.grid.has(' ');
        if is_pacman
            && self.signs_for(Meaning::Goal).is_empty()
            && !self.signs_for(Meaning::Start).is_empty()
        {
            self.assign(Meaning::Goal, |sign| sign.symbol == '.');
        }
        let goals = self.signs_for(Meaning::Goal);
        let is_plain = |sign: &&CharSign| {
            sign.count == 1 || (sign.symbol != '.' && sign.count <= MAX_PLAIN_GOALS)
        };
        if goals.len() > 1 || (self.grid.form == Form::Blocks && !goals.iter().all(is_plain)) {
            let names: Vec<_> = goals.iter().map(|sign| name_of_sign(sign.symbol)).collect();
            let names = names.join(" and ");
            self.doubt_ends(format!("Took every {names} for a goal, of which the nearest counts"));
        }
    }

    /// Takes signs that occur only once for the missing ends. An unusual pair leaves a doubt.
    pub(super) fn choose_ends_among_lone_signs(&mut self) {
        let symbol_for = |meaning| self.signs_for(meaning).first().map(|sign| sign.symbol);
        let mut lone = self.undecided();
        lone.retain(|sign| sign.count == 1 && !is_usual_floor(sign.symbol));
        let lone: Vec<_> = lone.iter().map(|sign| sign.symbol).collect();
        let (start, goal) = match (symbol_for(Meaning::Start), symbol_for(Meaning::Goal), &lone[..])
        {
            (None, None, &[one, other])
                if conventions::is_likely_goal(one) || conventions::is_likely_start(other) =>
            {
                (Some(other), Some(one))
            }
            (None, None, &[one, other]) => (Some(one), Some(other)),
            (None, None, &[only]) if conventions::is_likely_start(only) => (Some(only), None),
            (None, None, &[only]) if conventions::is_likely_goal(only) => (None, Some(only)),
            (Some(start), None, &[only]) => (Some(start), Some(only)),
            (None, Some(goal), &[only]) => (Some(only), Some(goal)),
            _ => return,
        };
        self.assign(Meaning::Start, |sign| Some(sign.symbol) == start);
        self.assign(Meaning::Goal, |sign| Some(sign.symbol) == goal);
        let is_half_given = self.given.start.is_some() || self.given.goal.is_some();
        if !is_half_given
            && !start.zip(goal).is_some_and(|(start, goal)| conventions::is_pair(start, goal))
        {
            let start = start.map(|sign| format!("{} for the start", name_of_sign(sign)));
            let goal = goal.map(|sign| format!("{} for the goal", name_of_sign(sign)));
            let taken: Vec<_> = start.into_iter().chain(goal).collect();
            self.doubt_ends(format!("Took {}", taken.join(" and ")));
        }
    }

    fn doubt_ends(&mut self, choice: String) {
        self.legend.doubts.push(Doubt::new(Subject::Ends, choice).with_remedy(Remedy::EndSigns));
    }
}
