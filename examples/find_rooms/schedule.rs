//! Chooses the daily rooms from those that were found, and deals them into weeks.

use crate::{
    difficulty::difficulty, found::Found, likeness::Likeness, rules::heist::RoomNumber,
    score::LEVELS,
};

const WEEKS: usize = 53;
/// For each room that a weekday already has with the same idea, so that the ideas are mixed.
const REPEAT_PENALTY: usize = 3;
const MAX_IDLE_TURNS: usize = 2;

struct Candidate<'a> {
    found: &'a Found,
    weekday: usize,
    penalty: usize,
    likeness: Likeness,
}

impl<'a> Candidate<'a> {
    /// `None` for a room that suits no weekday.
    fn of(found: &'a Found) -> Option<Self> {
        let trace = &found.trace;
        let difficulty = difficulty(&trace.room)?;
        let weekday = LEVELS.iter().position(|level| level.difficulty.contains(&difficulty))?;
        let level = &LEVELS[weekday];
        if !level.par.contains(&trace.par()) || trace.idle_turns() > MAX_IDLE_TURNS {
            return None;
        }
        let likeness = Likeness::of(&trace.room, &trace.approved_line()?);
        // A trimmed room has no floor to spare.
        let penalty = level.line_penalty(trace) - trace.room.floor.cells().count();
        Some(Self { found, weekday, penalty, likeness })
    }
}

/// Every week from Monday to Sunday. The best rooms go to the first weeks.
pub fn schedule(rooms: &[Found]) -> Result<Vec<&Found>, String> {
    let mut left: Vec<_> = rooms.iter().filter_map(Candidate::of).collect();
    for number in RoomNumber::all() {
        let room = &number.puzzle().room;
        let likeness = Likeness::of(room, room.solve().line().unwrap_or_default());
        left.retain(|candidate| !candidate.likeness.is_like(&likeness));
    }
    let mut chosen: Vec<Candidate> = Vec::new();
    for week in 0..WEEKS {
        for weekday in 0..LEVELS.len() {
            let (earlier, this_week) = chosen.split_at(week * LEVELS.len());
            let cost = |candidate: &Candidate| {
                let has_its_idea =
                    |other: &&Candidate| other.found.idea.name == candidate.found.idea.name;
                let has_its_pieces =
                    |other: &&Candidate| other.found.idea.pieces == candidate.found.idea.pieces;
                if candidate.weekday != weekday
                    || this_week.iter().any(|other| has_its_idea(&other))
                {
                    return None;
                }
                let same_weekday = earlier.iter().filter(|other| other.weekday == weekday);
                let last_week = earlier.iter().rev().take(LEVELS.len());
                let repeats = same_weekday.filter(has_its_idea).count()
                    + 4 * last_week.filter(has_its_idea).count()
                    + 3 * this_week.iter().filter(has_its_pieces).count();
                Some(candidate.penalty + REPEAT_PENALTY * repeats)
            };
            let costs =
                left.iter().enumerate().filter_map(|(index, room)| Some((cost(room)?, index)));
            let (_, index) = costs
                .min()
                .ok_or_else(|| format!("too few rooms for weekday {weekday} of week {week}"))?;
            let best = left.remove(index);
            left.retain(|candidate| !candidate.likeness.is_like(&best.likeness));
            chosen.push(best);
        }
    }
    Ok(chosen.into_iter().map(|candidate| candidate.found).collect())
}
