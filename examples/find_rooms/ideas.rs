//! The ideas that a room can turn on, each as a test of its solution.

use std::ops::RangeInclusive;

use crate::{
    rules::{
        grid::Cell,
        heist::{
            MouseAct::{
                self, Advanced, BackedUp, KeptFromBackingUp, KeptWaiting, Stuck, TurnedAside,
            },
            MouseMove, Position, Room, TurnResult,
        },
    },
    search::{Outcome, search},
    setups::*,
    trace::{Trace, route},
};

pub struct Idea {
    pub name: &'static str,
    /// The signs that are placed in the room.
    pub pieces: &'static str,
    /// The days that it suits, with Monday as 0.
    pub weekdays: RangeInclusive<usize>,
    pub setup: Setup,
    test: fn(&Trace) -> bool,
}

impl Idea {
    pub fn is_shown_by(&self, trace: &Trace) -> bool {
        (self.setup)(&trace.room, &trace.left_alone) && (self.test)(trace)
    }
}

const fn idea(
    name: &'static str,
    pieces: &'static str,
    weekdays: RangeInclusive<usize>,
    setup: Setup,
    test: fn(&Trace) -> bool,
) -> Idea {
    Idea { name, pieces, weekdays, setup, test }
}

#[rustfmt::skip]
pub const IDEAS: &[Idea] = &[
    idea("pocket",        "@$MC",      0..=0, any,            pocket),
    idea("two-exits",     "@$MC",      0..=2, any,            two_exits),
    idea("same-fork",     "@$MC",      0..=2, any,            same_fork),
    idea("moving-wall",   "@$MC",      0..=2, any,            moving_wall),
    idea("far-pot-first", "@$$MC",     1..=4, any,            far_pot_first),
    idea("cool-first",    "@$MC",      1..=4, any,            cool_first),
    idea("onto-latch",    "@$MC_=",    0..=3, misses_latch,   onto_latch),
    idea("keep-shut",     "@$MC_=",    0..=3, uses_gate,      keep_shut),
    idea("hurry",         "@$MC_=",    1..=4, trips_latch,    hurry),
    idea("other-latch",   "@$MC__=",   2..=5, trips_latch,    other_latch),
    idea("latch-later",   "@$$MC_=",   4..=6, uses_gate,      latch_later),
    idea("guard-gate",    "@$MC_==",   3..=6, any,            guard_gate),
    idea("both-at-once",  "@$MMC",     0..=3, any,            both_at_once),
    idea("pin",           "@$MMC",     2..=6, any,            pin),
    idea("out-of-reach",  "@$MMC",     1..=5, any,            out_of_reach),
    idea("box-in",        "@$$MMC",    4..=6, any,            box_in),
    idea("swap-jobs",     "@$MMC_=",   3..=6, trips_latch,    swap_jobs),
    idea("herd-both",     "@$$MMC_=",  5..=6, misses_latch,   herd_both),
    idea("own-marks",     "@$MC",      0..=4, any,            own_marks),
    idea("errand",        "@$$MC",     2..=5, any,            errand),
    idea("hold-back",     "@$MC",      1..=6, any,            hold_back),
    idea("follow",        "@$MC",      1..=6, any,            follow),
    idea("short-way",     "@$MC",      3..=6, any,            short_way),
    idea("two-cheeses",   "@$MCC",     1..=6, any,            two_cheeses),
    idea("lure",          "@$MC_=",    1..=6, misses_latch,   lure),
    idea("passed-gate",   "@$MC_==",   3..=6, needs_gate,     passed_gate),
    idea("save-pocket",   "@$MMC",     3..=6, any,            save_pocket),
    idea("other-order",   "@$MC",      3..=6, any,            other_order),
    idea("clear-way",     "@$MC",      2..=6, crosses_gold,   clear_way),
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
    let [near, .., far] = pots[..] else { return false };
    alone(&near).zip(alone(&far)).is_some_and(|(near, far)| near <= 3 && far >= near + 5)
        && trace.needs(|result| result.ending.is_some() && result.position.player == near)
}

/// Wait, so that the trail is in the right place at the right time.
fn cool_first(trace: &Trace) -> bool {
    trace.count(KeptWaiting) == 0
        && trace.needs(|result| result.position.player == result.position.last_cell)
}

/// Nudge it onto a latch that it would have passed.
fn onto_latch(trace: &Trace) -> bool {
    trace.player_needs_gate()
}

/// The gate is the mouse's shortcut, so the latch must never be tripped.
fn keep_shut(trace: &Trace) -> bool {
    trace.opening(&trace.played).is_none()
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
    openings.is_some_and(|(herded, alone)| herded >= alone + 6 && first_pot < Some(herded))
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

/// Both mice must be herded, one of them onto the latch.
fn herd_both(trace: &Trace) -> bool {
    trace.count(Stuck) <= trace.par() / 4
        && onto_latch(trace)
        && (0..2).all(|mouse| trace.needs_to_herd(mouse))
}

/// Send it round a loop until it meets its own marks, and has to back all the way out.
fn own_marks(trace: &Trace) -> bool {
    let is_on_loop = |cell: Cell| {
        cell.neighbours().into_iter().filter(|&next| trace.room.floor.contains(next)).count() >= 2
            && cell.neighbours().into_iter().all(|next| !trace.room.gates.contains(next))
    };
    let meets_marks = |moves: &[MouseMove]| {
        moves[0].is_onward()
            && is_on_loop(moves[0].to)
            && moves[1..].iter().all(|step| step.act == BackedUp)
    };
    trace.moves_of(0).windows(5).any(meets_marks)
        && trace.needs_move(|step| step.act == BackedUp && is_on_loop(step.from))
}

/// Delay it, fetch one pot, and be back in time to turn it again.
fn errand(trace: &Trace) -> bool {
    let is_turned = |result: &TurnResult| has_act(result, TurnedAside);
    let pots = trace.room.gold.len();
    let Some(pot) = trace.played.iter().position(|result| result.took_gold) else { return false };
    let (before, after) = trace.played.split_at(pot);
    before.iter().rev().position(is_turned).is_some_and(|turns| turns >= 2)
        && after.iter().position(is_turned).is_some_and(|turns| turns >= 2)
        && trace
            .needs(|turn| is_turned(turn) && trace.room.gold_left(&turn.position).count() < pots)
}

/// Cross its way back, so that it cannot back out of a dead end.
fn hold_back(trace: &Trace) -> bool {
    trace.count(KeptFromBackingUp) >= 2
        && trace.count(TurnedAside) >= 1
        && trace.needs_move(|step| step.act == KeptFromBackingUp)
}

/// Let it by, and walk behind it to where it must be turned.
fn follow(trace: &Trace) -> bool {
    let is_behind = |result: &TurnResult| {
        result.position.player != result.position.last_cell
            && result.position.marks.contains(result.position.player)
            && result.position.player.distance(result.position.mice[0]) <= 2
            && has_act(result, Advanced)
    };
    let start = trace.played.windows(4).position(|turns| turns.iter().all(is_behind));
    start.is_some_and(|start| trace.played[start..].iter().any(|turn| has_act(turn, TurnedAside)))
        && trace.needs(is_behind)
}

/// Turn it away from a detour that it was about to make, so that it nears the cheese sooner.
fn short_way(trace: &Trace) -> bool {
    let turns_left = |position: Position| route(&trace.room, position).len();
    trace.needs_from(|before, result| {
        has_act(result, TurnedAside) && turns_left(result.position) + 4 <= turns_left(*before)
    })
}

/// Turning it from one cheese sends it to the other, so it must be turned from that too.
fn two_cheeses(trace: &Trace) -> bool {
    let goal = |position: Position| Some(route(&trace.room, position).last()?.position.mice[0]);
    let is_turned_from = |cheese: Cell| {
        trace.needs_from(|before, result| {
            has_act(result, TurnedAside) && goal(*before) == Some(cheese)
        })
    };
    let cheeses: Vec<_> = trace.room.cheese.cells().collect();
    matches!(cheeses[..], [first, second] if first.distance(second) >= 4)
        && cheeses.into_iter().all(is_turned_from)
}

/// Open a gate that the player has no use for, as it leads the mouse on a long detour.
fn lure(trace: &Trace) -> bool {
    let is_gate = |cell: Cell| trace.room.gates.contains(cell);
    trace.played.iter().all(|result| !is_gate(result.position.player))
        && trace.needs_move(|step| {
            step.act == TurnedAside && is_gate(step.to)
                || step.act == BackedUp && is_gate(step.from)
        })
}

/// Have the latch tripped only once the mouse has backed away from the gate to the cheese.
fn passed_gate(trace: &Trace) -> bool {
    let is_safe = |position: Position| {
        route(&trace.room, position).last().is_none_or(|last| last.ending.is_none())
    };
    trace.needs(|result| trace.room.trips_latch(result) && is_safe(result.position))
}

/// Keep the harmless mouse out of a dead end, so that the dangerous one can be sent into it.
fn save_pocket(trace: &Trace) -> bool {
    trace.threat().is_some_and(|threat| {
        let moves = trace.moves_of(threat);
        let is_used_later = |cell: Cell| {
            moves.iter().any(|step| step.act == TurnedAside && step.to == cell)
                && moves.iter().any(|step| step.act == BackedUp && step.to == cell)
        };
        let is_saved =
            |step: MouseMove| step.act == TurnedAside && step.wanted.is_some_and(is_used_later);
        trace.needs(|result| result.mouse_moves[1 - threat].is_some_and(is_saved))
    })
}

/// Turn it from one dead end into another, so that it comes to the first one later.
fn other_order(trace: &Trace) -> bool {
    let backs_out_of = |cell: Cell, position: Position| {
        let route = route(&trace.room, position);
        let mut moves = route.iter().filter_map(|result| result.mouse_moves[0]);
        moves.any(|step| step.act == BackedUp && step.from == cell)
    };
    trace.needs_from(|before, result| {
        let wanted = result.mouse_moves[0].and_then(|step| step.wanted);
        has_act(result, TurnedAside)
            && wanted.is_some_and(|cell| {
                backs_out_of(cell, *before) && backs_out_of(cell, result.position)
            })
    })
}

/// Keep it out of the way to the gold, where it would lose time but block the player.
fn clear_way(trace: &Trace) -> bool {
    let room = &trace.room;
    let play_through_mice = |before: &Position, turn, turns| {
        let mut without_mice = *before;
        without_mice.mice = [Cell::default(); 2];
        let mut result = room.move_player(&without_mice, turn)?;
        result.position.mice = before.mice;
        let hot = [result.position.player, before.player, before.last_cell];
        (turns + 1 < trace.par()).then(|| room.move_mice(result, &hot))
    };
    let will_cross_gold = |position: Position| crosses_gold(room, &route(room, position));
    trace.needs_from(|before, result| {
        has_act(result, TurnedAside)
            && will_cross_gold(*before)
            && !will_cross_gold(result.position)
    }) && matches!(search(room.first_position(), play_through_mice), Outcome::Won(..))
}

fn has_act(result: &TurnResult, act: MouseAct) -> bool {
    result.mouse_moves.iter().flatten().any(|step| step.act == act)
}
