//! The ideas that a room can turn on, each as a test of its solution.

use std::ops::RangeInclusive;

use crate::{
    rules::{
        grid::{Cell, Size},
        rooms::{MouseAct::*, MouseMove, Room, TurnResult},
    },
    trace::Trace,
};

pub struct Idea {
    pub name: &'static str,
    /// Inside the outer wall.
    pub size: Size,
    /// The signs that are placed in the room.
    pub pieces: &'static str,
    pub par: RangeInclusive<usize>,
    pub interventions: usize,
    pub is_shown_by: fn(&Trace) -> bool,
}

const fn idea(
    name: &'static str,
    (width, height): (u16, u16),
    pieces: &'static str,
    par: RangeInclusive<usize>,
    interventions: usize,
    is_shown_by: fn(&Trace) -> bool,
) -> Idea {
    Idea { name, size: Size::new(width, height), pieces, par, interventions, is_shown_by }
}

#[rustfmt::skip]
pub const IDEAS: &[Idea] = &[
    idea("pocket",         (6, 4), "@$MC",       6..=8,   1, pocket),
    idea("two-exits",      (6, 5), "@$MC",       9..=13,  1, two_exits),
    idea("same-fork",      (7, 5), "@$MC",       13..=19, 2, same_fork),
    idea("moving-wall",    (7, 5), "@$MC",       11..=16, 1, moving_wall),
    idea("far-pot-first",  (7, 5), "@$$MC",      14..=22, 3, far_pot_first),
    idea("cool-first",     (7, 5), "@$MC",       11..=18, 2, cool_first),
    idea("onto-latch",     (7, 4), "@$MC_=",     9..=13,  1, onto_latch),
    idea("keep-shut",      (7, 5), "@$MC_=",     12..=18, 2, keep_shut),
    idea("hurry",          (7, 5), "@$MC_=",     12..=20, 2, hurry),
    idea("other-latch",    (8, 5), "@$MC__=",    14..=22, 3, other_latch),
    idea("latch-later",    (8, 5), "@$$MC_=",    17..=25, 3, latch_later),
    idea("guard-gate",     (8, 5), "@$MC_==",    15..=23, 3, guard_gate),
    idea("both-at-once",   (7, 5), "@$MMC",      9..=14,  2, both_at_once),
    idea("pin",            (7, 5), "@$MMC",      12..=18, 2, pin),
    idea("out-of-reach",   (8, 5), "@$MMC",      12..=19, 2, out_of_reach),
    idea("box-in",         (7, 5), "@$$MMC",     16..=24, 3, box_in),
    idea("swap-jobs",      (8, 5), "@$MMC_=",    15..=23, 3, swap_jobs),
    idea("finale",         (9, 6), "@$$$MMC_=",  24..=36, 6, finale),
];

/// Turn it into a dead end, and do nothing else.
fn pocket(trace: &Trace) -> bool {
    trace.count(TurnedAside) == 1
        && trace.count(BackedUp) >= 2
        && trace.count(KeptWaiting) + trace.count(KeptFromBackingUp) == 0
}

/// Keep it waiting at a fork, by covering both ways on.
fn two_exits(trace: &Trace) -> bool {
    trace.needs(|result| {
        let is_way_on = |&cell: &Cell| {
            trace.room.is_open(&result.position, cell) && !result.position.marks.contains(cell)
        };
        let at_fork =
            |step: &MouseMove| step.from.neighbours().into_iter().filter(is_way_on).count() >= 2;
        result.mouse_moves.iter().flatten().any(|step| step.act == KeptWaiting && at_fork(step))
    })
}

/// Turn it at one fork twice: on its way in, and when it has backed out again.
fn same_fork(trace: &Trace) -> bool {
    let turned: Vec<_> =
        trace.moves_of(0).into_iter().filter(|step| step.act == TurnedAside).collect();
    matches!(turned[..], [first, .., last] if first.from == last.from)
        && trace.count(KeptWaiting) + trace.count(KeptFromBackingUp) == 0
        && trace.idle_turns() == 0
}

/// Walk beside it, turning it aside turn after turn.
fn moving_wall(trace: &Trace) -> bool {
    trace.moves_of(0).windows(3).any(|moves| moves.iter().all(|step| step.act == TurnedAside))
}

/// Walk past the near pot, and take it last.
fn far_pot_first(trace: &Trace) -> bool {
    let alone = |&pot: &Cell| {
        let room = Room { gold: vec![pot], ..trace.room.clone() };
        room.steps_to_gold(&room.first_position())
    };
    let mut pots = trace.room.gold.clone();
    pots.sort_by_key(alone);
    alone(&pots[0]).zip(alone(&pots[1])).is_some_and(|(near, far)| near <= 3 && far >= near + 5)
        && trace.needs(|result| result.ending.is_some() && result.position.player == pots[0])
}

/// Wait, so that the trail is in the right place at the right time.
fn cool_first(trace: &Trace) -> bool {
    trace.count(KeptWaiting) == 0
        && trace.needs(|result| result.position.player == result.position.last_cell)
}

/// Nudge it onto a latch that it would have passed.
fn onto_latch(trace: &Trace) -> bool {
    trace.opening(&trace.left_alone).is_none() && trace.player_needs_gate()
}

/// The gate is the mouse's shortcut, so the latch must never be tripped.
fn keep_shut(trace: &Trace) -> bool {
    let through_gate =
        trace.left_alone.iter().any(|result| trace.room.gates.contains(result.position.mice[0]));
    through_gate && trace.opening(&trace.played).is_none()
}

/// Send it to the latch sooner than it would have gone.
fn hurry(trace: &Trace) -> bool {
    let openings = trace.opening(&trace.played).zip(trace.opening(&trace.left_alone));
    openings.is_some_and(|(herded, alone)| herded + 4 <= alone) && trace.player_needs_gate()
}

/// Keep it off the latch that it is heading for, and onto the other.
fn other_latch(trace: &Trace) -> bool {
    let latch_in = |turns: &[TurnResult]| Some(turns[trace.opening(turns)?].position.mice[0]);
    latch_in(&trace.played)
        .zip(latch_in(&trace.left_alone))
        .is_some_and(|(herded, alone)| herded.distance(alone) >= 3)
        && trace.player_needs_gate()
}

/// Keep the gate shut while taking one pot, and have it opened for the other.
fn latch_later(trace: &Trace) -> bool {
    let openings = trace.opening(&trace.played).zip(trace.opening(&trace.left_alone));
    let first_pot = trace.played.iter().position(|result| result.took_gold);
    let through_gate =
        trace.left_alone.iter().any(|result| trace.room.gates.contains(result.position.mice[0]));
    openings.is_some_and(|(herded, alone)| herded >= alone + 6 && first_pot < Some(herded))
        && through_gate
        && trace.player_needs_gate()
}

/// The latch opens the player's gate and the mouse's, so be the door of the mouse's.
fn guard_gate(trace: &Trace) -> bool {
    trace.needs_move(|step| step.wanted.is_some_and(|cell| trace.room.gates.contains(cell)))
        && trace.player_needs_gate()
}

/// Turn two mice with one pass.
fn both_at_once(trace: &Trace) -> bool {
    trace.needs(|result| {
        result.mouse_moves.iter().all(|step| step.is_some_and(|step| step.act == TurnedAside))
    })
}

/// Hold one mouse until the other has taken the cell that it wanted.
fn pin(trace: &Trace) -> bool {
    (0..2).any(|held| {
        let others = trace.moves_of(1 - held);
        let moves = trace.moves_of(held);
        let was_overtaken = |(turn, step): (usize, &MouseMove)| {
            step.act == KeptWaiting
                && others
                    .iter()
                    .skip(turn)
                    .take(4)
                    .any(|other| other.to.distance(step.from) == 1 && other.act != BackedUp)
        };
        trace.threat() == Some(held)
            && moves.iter().enumerate().any(was_overtaken)
            && moves.iter().filter(|step| step.act == KeptWaiting).count() >= 2
    })
}

/// Steer the dangerous mouse without going near it, by the other's marks.
fn out_of_reach(trace: &Trace) -> bool {
    trace
        .threat()
        .is_some_and(|threat| trace.moves_of(threat).iter().all(|step| step.wanted.is_none()))
}

/// Have one mouse's marks shut the dangerous one in for good, and then deal with the first.
fn box_in(trace: &Trace) -> bool {
    trace.threat().is_some_and(|threat| {
        trace.needs(|result| result.mouse_moves[threat].is_some_and(|step| step.act == Stuck))
            && trace.moves_of(threat).iter().filter(|step| step.act == Advanced).count() >= 3
            && trace.moves_of(1 - threat).iter().skip(8).any(|step| step.wanted.is_some())
    })
}

/// Have the latch tripped by the mouse that would not have tripped it.
fn swap_jobs(trace: &Trace) -> bool {
    let opener = |turns: &[TurnResult]| {
        turns[trace.opening(turns)?]
            .position
            .mice
            .iter()
            .position(|&cell| trace.room.latches.contains(cell))
    };
    opener(&trace.played)
        .zip(opener(&trace.left_alone))
        .is_some_and(|(herded, alone)| herded != alone)
        && trace.player_needs_gate()
}

/// Both mice must be herded, one onto the latch, in one long round of three pots.
fn finale(trace: &Trace) -> bool {
    let is_herded = |mouse: usize| {
        trace.needs(|result| result.mouse_moves[mouse].is_some_and(|step| step.wanted.is_some()))
    };
    let stays_busy = trace.count(Stuck) <= trace.line.len() / 4;
    stays_busy
        && trace.count(KeptFromBackingUp) <= 3
        && onto_latch(trace)
        && is_herded(0)
        && is_herded(1)
}
