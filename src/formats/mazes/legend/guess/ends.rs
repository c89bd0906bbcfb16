//! Guesses which signs (the characters of the grid) mark the start and the goals.

use super::conventions::{self, is_likely_goal, is_likely_start, is_pair};
use super::{CharSign, Guesser, Meaning, WallLikeness, is_usual_floor, wall_likeness};
use crate::formats::mazes::{Doubt, Form, Remedy, Subject, symbol::name_of_sign};

/// A contest maze has four goals. A letter that is more common may be a kind of terrain.
const MAX_PLAIN_GOALS: usize = 4;

impl Guesser<'_> {
    /// Takes the usual letters, such as S and E, for the ends that the user has not named.
    pub(super) fn take_end_letters(&mut self) {
        // A common letter, such as P for path, is the floor if nothing else is and others are ends.
        let has_floor =
            self.undecided().iter().any(|sign| wall_likeness(sign.symbol) <= WallLikeness::Floor);
        let has_other_ends = self.undecided().iter().filter(|sign| sign.count == 1).count() >= 2;
        let is_mark = |letters: &str, sign: &CharSign| {
            let is_path = sign.count > MAX_PLAIN_GOALS && has_other_ends && !has_floor;
            letters.contains(sign.symbol.to_ascii_uppercase()) && !is_path
        };
        if self.given.start.is_none() {
            self.assign(Meaning::Start, |sign| is_mark(conventions::STARTS, sign));
        }
        if self.given.goal.is_some() {
            return;
        }
        self.assign(Meaning::Goal, |sign| is_mark(conventions::GOALS, sign));
        // Pacman's layouts mark the goal with a dot.
        let is_pacman = self.outer_wall == Some('%') && self.grid.has(' ');
        let is_found = |meaning| !self.signs_for(meaning).is_empty();
        if is_pacman && is_found(Meaning::Start) && !is_found(Meaning::Goal) {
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
            (None, None, &[goal, start]) if is_likely_goal(goal) || is_likely_start(start) => {
                (Some(start), Some(goal))
            }
            (None, None, &[start, goal]) => (Some(start), Some(goal)),
            (None, None, &[only]) if is_likely_start(only) => (Some(only), None),
            (None, None, &[only]) if is_likely_goal(only) => (None, Some(only)),
            (Some(start), None, &[only]) => (Some(start), Some(only)),
            (None, Some(goal), &[only]) => (Some(only), Some(goal)),
            _ => return,
        };
        self.assign(Meaning::Start, |sign| Some(sign.symbol) == start);
        self.assign(Meaning::Goal, |sign| Some(sign.symbol) == goal);
        let is_half_given = self.given.start.is_some() || self.given.goal.is_some();
        let is_usual_pair = start.zip(goal).is_some_and(|(start, goal)| is_pair(start, goal));
        if !is_half_given && !is_usual_pair {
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
