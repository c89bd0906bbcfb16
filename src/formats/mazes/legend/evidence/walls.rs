//! Which signs are wall, in a grid of blocks.

use std::cmp::Reverse;

use super::{CharSign, Look, Meaning, Settler, look_of, usual};
use crate::formats::mazes::{Doubt, doubt::Subject, name_of_sign};

impl<'a> Settler<'a> {
    pub(super) fn choose_walls(&mut self) {
        let Some((wall, others)) = self.likeliest_wall() else { return };
        self.assign(Meaning::Wall, |sign| {
            sign.symbol == wall || (is_usual_wall(wall) && is_usual_wall(sign.symbol))
        });
        let doubt = self.doubt_about_walls(&others);
        if !self.is_clearly_wall(wall, &others) {
            self.legend.doubts.push(doubt);
        } else if wall == '1' || !is_usual_wall(wall) {
            self.legend.doubt_if_blocked = Some(doubt);
        }
    }

    /// With the other signs that cover ground, the likeliest first.
    fn likeliest_wall(&self) -> Option<(char, Vec<&'a CharSign>)> {
        let is_ground = |sign: &&CharSign| {
            let is_mark = sign.count == 1 || usual::is_end_letter(sign.symbol);
            !is_mark || is_usual_wall(sign.symbol) || self.rim == Some(sign.symbol)
        };
        // An outer wall of a sign that could not be floor outweighs any convention.
        let weight = |sign: &CharSign| {
            let (look, is_rim) = (look_of(sign.symbol), self.rim == Some(sign.symbol));
            (is_rim && look >= Look::Unknown, look, is_rim)
        };
        let mut ground: Vec<_> = self.with(None).into_iter().filter(is_ground).collect();
        ground.sort_by_key(|sign| Reverse((weight(sign), sign.count)));
        let (first, others) = ground.split_first()?;
        let is_all_floor = others.is_empty() && look_of(first.symbol) <= Look::Floor;
        let is_tied = others.first().is_some_and(|second| weight(first) == weight(second))
            && !is_usual_wall(first.symbol);
        (!is_all_floor && !is_tied).then(|| (first.symbol, others.to_vec()))
    }

    fn is_clearly_wall(&self, wall: char, others: &[&CharSign]) -> bool {
        let has_plain_floors = others.iter().all(|sign| look_of(sign.symbol) <= Look::Floor);
        match look_of(wall) {
            _ if self.rim == Some(wall) => others
                .iter()
                .all(|sign| !is_usual_wall(sign.symbol) || (is_usual_wall(wall) && sign.count > 1)),
            // Tables are written both ways round, and among costs a 1 may be one too.
            Look::Wall if wall == '1' => {
                self.given.costs.is_empty() && !others.iter().any(|sign| sign.symbol == '0')
            }
            Look::Wall => true,
            Look::LikelyWall => has_plain_floors && self.rim.is_none(),
            _ => false,
        }
    }

    fn doubt_about_walls(&self, others: &[&CharSign]) -> Doubt {
        let walls = self.with(Some(Meaning::Wall));
        let lone_wall = walls.iter().find(|sign| sign.count == 1);
        let remedy = match (walls.len(), lone_wall, others.first()) {
            // As when X marks the spot between walls of #.
            (2.., Some(lone), _) => format!("--goal {}", lone.symbol),
            (1, _, Some(other)) if other.symbol.is_ascii_alphanumeric() => {
                format!("--wall {}", other.symbol)
            }
            _ => "--wall SIGNS".to_owned(),
        };
        let names: Vec<_> = walls.iter().map(|sign| name_of_sign(sign.symbol)).collect();
        let doubt = Doubt::new(Subject::Walls, format!("Took {} for wall", names.join(" and ")));
        doubt.or_else(format!("if that is wrong, give {remedy}"))
    }
}

fn is_usual_wall(symbol: char) -> bool {
    look_of(symbol) == Look::Wall
}
