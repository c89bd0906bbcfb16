//! Guesses which signs (the characters of the grid) are wall, where a wall fills a whole cell.

use std::cmp::Reverse;

use super::{CharSign, Guesser, Meaning, WallLikeness, conventions, is_usual_wall, wall_likeness};
use crate::formats::mazes::{Doubt, Remedy, Subject, symbol::name_of_sign};

impl<'a> Guesser<'a> {
    pub(super) fn choose_walls(&mut self) {
        let Some((wall, rivals)) = self.likeliest_wall() else { return };
        self.assign(Meaning::Wall, |sign| {
            sign.symbol == wall || (is_usual_wall(wall) && is_usual_wall(sign.symbol))
        });
        let doubt = self.doubt_about_walls(&rivals);
        if !self.is_clearly_wall(wall, &rivals) {
            self.legend.doubts.push(doubt);
        } else if wall == '1' || !is_usual_wall(wall) {
            // Other files use such a sign for floor.
            self.legend.doubt_if_blocked = Some(doubt);
        }
    }

    /// The likeliest wall, and its rivals from most to least likely. `None` if there is a tie,
    /// or the grid is all floor.
    fn likeliest_wall(&self) -> Option<(char, Vec<&'a CharSign>)> {
        let is_candidate = |sign: &&CharSign| {
            let is_mark = sign.count == 1 || conventions::is_end_letter(sign.symbol);
            !is_mark || is_usual_wall(sign.symbol) || self.outer_wall == Some(sign.symbol)
        };
        // An outer wall of a sign that could not be floor outweighs any convention.
        let rank = |sign: &CharSign| {
            let likeness = wall_likeness(sign.symbol);
            let is_outer = self.outer_wall == Some(sign.symbol);
            let is_decisive = is_outer && likeness >= WallLikeness::Unknown;
            (is_decisive, likeness, is_outer)
        };
        let mut candidates: Vec<_> = self.undecided().into_iter().filter(is_candidate).collect();
        candidates.sort_by_key(|sign| Reverse((rank(sign), sign.count)));
        let (first, rivals) = candidates.split_first()?;
        let is_all_floor = rivals.is_empty() && wall_likeness(first.symbol) <= WallLikeness::Floor;
        let is_tied = rivals.first().is_some_and(|second| rank(first) == rank(second))
            && !is_usual_wall(first.symbol);
        (!is_all_floor && !is_tied).then(|| (first.symbol, rivals.to_vec()))
    }

    fn is_clearly_wall(&self, wall: char, rivals: &[&CharSign]) -> bool {
        let has_plain_floors =
            rivals.iter().all(|sign| wall_likeness(sign.symbol) <= WallLikeness::Floor);
        // A usual wall sign casts doubt if it is alone, or the outer wall has an unusual one.
        let contradicts_outer_wall = |sign: &&CharSign| {
            is_usual_wall(sign.symbol) && (sign.count == 1 || !is_usual_wall(wall))
        };
        match wall_likeness(wall) {
            _ if self.outer_wall == Some(wall) => !rivals.iter().any(contradicts_outer_wall),
            // Some tables use 1 for wall and others use 0. Where costs are given, 1 may be a cost.
            WallLikeness::Wall if wall == '1' => {
                self.given.costs.is_empty() && !rivals.iter().any(|sign| sign.symbol == '0')
            }
            WallLikeness::Wall => true,
            WallLikeness::LikelyWall => has_plain_floors && self.outer_wall.is_none(),
            _ => false,
        }
    }

    fn doubt_about_walls(&self, rivals: &[&CharSign]) -> Doubt {
        let walls = self.signs_for(Meaning::Wall);
        let lone_wall = walls.iter().find(|sign| sign.count == 1);
        let remedy = match (walls.len(), lone_wall, rivals.first()) {
            // A lone X among walls of # probably marks the goal.
            (2.., Some(lone), _) => Remedy::GoalSign(lone.symbol),
            (1, _, Some(other)) if other.symbol.is_ascii_alphanumeric() => {
                Remedy::WallSign(other.symbol)
            }
            _ => Remedy::WallSigns,
        };
        let names: Vec<_> = walls.iter().map(|sign| name_of_sign(sign.symbol)).collect();
        let doubt = Doubt::new(Subject::Walls, format!("Took {} for wall", names.join(" and ")));
        doubt.with_remedy(remedy)
    }
}
