//! A room's best line played through, beside what the mice would do if they were left alone.

use std::fmt;

use crate::{
    difficulty::unhindered,
    rules::{
        grid::Cell,
        heist::{MouseAct, MouseMove, Position, Room, Solver, Turn, TurnResult},
    },
    search::{Outcome, search},
    walks::Walks,
};

/// So that a hint in one of these rooms comes at once.
const MAX_POSITIONS: usize = 20_000;

pub struct Trace {
    pub room: Room,
    pub line: Vec<Turn>,
    /// How many different lines win at par.
    pub lines_at_par: u64,
    pub played: Vec<TurnResult>,
    pub left_alone: Vec<TurnResult>,
}

impl Trace {
    /// `None` for a room that is lost, needs no herding, or takes more than `max_par` turns.
    pub fn of(room: Room, max_par: usize) -> Option<Self> {
        let start = room.first_position();
        let left_alone = route(&room, start);
        left_alone.last()?.ending?;
        let walks = Walks::of(&room);
        let is_in_time = |result: &TurnResult, turns: usize, limit: usize| {
            turns + walks.steps_at_least(&room, &result.position) < limit
        };
        let play_ignored = |position: &_, turn, turns| {
            let result = room.move_player(position, turn)?;
            is_in_time(&result, turns, left_alone.len()).then(|| room.move_mice(result, &[]))
        };
        let play = |position: &_, turn, turns| {
            room.play(position, turn).filter(|result| is_in_time(result, turns, max_par))
        };
        let Outcome::Unwinnable = search(start, play_ignored) else { return None };
        let Outcome::Won(line, lines_at_par) = search(start, play) else { return None };

        let mut position = start;
        let mut played = Vec::new();
        for &turn in &line {
            let result = room.play(&position, turn)?;
            position = result.position;
            played.push(result);
        }
        Some(Self { room, line, lines_at_par, played, left_alone })
    }

    /// The solver's best line, if the room meets every standard.
    pub fn approved_line(&self) -> Option<Vec<Turn>> {
        let solver = Solver::with_limit(MAX_POSITIONS);
        let best = solver.solve(&self.room).best()?.clone();
        solver.shortfall(&self.room, &best).is_none().then_some(best.turns)
    }

    pub fn par(&self) -> usize {
        self.played.len()
    }

    /// Whether every win, of any length, has a turn of this kind.
    pub fn needs(&self, is_of_kind: impl Fn(&TurnResult) -> bool) -> bool {
        self.needs_from(|_, result| is_of_kind(result))
    }

    /// As `needs`, for a kind that also depends on the position before the turn.
    pub fn needs_from(&self, is_of_kind: impl Fn(&Position, &TurnResult) -> bool) -> bool {
        let start = self.room.first_position();
        let without = |before: &_, turn, _| {
            self.room.play(before, turn).filter(|result| !is_of_kind(before, result))
        };
        let positions = [&start].into_iter().chain(self.played.iter().map(|turn| &turn.position));
        positions.zip(&self.played).any(|(before, result)| is_of_kind(before, result))
            && matches!(search(start, without), Outcome::Unwinnable)
    }

    pub fn needs_move(&self, is_of_kind: impl Fn(&MouseMove) -> bool) -> bool {
        self.needs(|result| result.mouse_moves.iter().flatten().any(&is_of_kind))
    }

    /// What one mouse does in each turn of the best line.
    pub fn moves_of(&self, mouse: usize) -> Vec<MouseMove> {
        self.played.iter().filter_map(|result| result.mouse_moves[mouse]).collect()
    }

    pub fn count(&self, act: MouseAct) -> usize {
        self.played
            .iter()
            .flat_map(|result| result.mouse_moves)
            .flatten()
            .filter(|step| step.act == act)
            .count()
    }

    /// The separate times that the player's trail gets in a mouse's way.
    pub fn interventions(&self) -> usize {
        let of_mouse = |mouse| {
            let moves = self.moves_of(mouse);
            let spells =
                moves.chunk_by(|first, second| first.wanted.is_some() == second.wanted.is_some());
            spells.filter(|spell| spell[0].wanted.is_some()).count()
        };
        (0..2).map(of_mouse).sum()
    }

    /// Waits, and steps straight back that only mark time.
    pub fn idle_turns(&self) -> usize {
        let cells: Vec<Cell> = [self.room.start]
            .into_iter()
            .chain(self.played.iter().map(|result| result.position.player))
            .collect();
        let is_pacing = |cells: &[Cell]| cells[0] == cells[2] && cells[1] == cells[3];
        self.line.iter().filter(|&&turn| turn == Turn::Wait).count()
            + 2 * cells.windows(4).filter(|cells| is_pacing(cells)).count()
    }

    /// The turn on which the gates open, counted from 0.
    pub fn opening(&self, turns: &[TurnResult]) -> Option<usize> {
        turns.iter().position(|result| self.room.are_gates_open(&result.position))
    }

    /// Whether every win gets in this mouse's way.
    pub fn needs_to_herd(&self, mouse: usize) -> bool {
        self.needs(|result| result.mouse_moves[mouse].is_some_and(|step| step.wanted.is_some()))
    }

    pub fn player_needs_gate(&self) -> bool {
        self.needs(|result| self.room.gates.contains(result.position.player))
    }

    /// The mouse that would win if they were left alone.
    pub fn threat(&self) -> Option<usize> {
        self.left_alone
            .last()?
            .position
            .mice
            .iter()
            .position(|&cell| self.room.cheese.contains(cell))
    }
}

/// What the mice do from `position` if nothing is in their way.
pub fn route(room: &Room, position: Position) -> Vec<TurnResult> {
    let start = TurnResult { position, took_gold: false, mouse_moves: [None; 2], ending: None };
    unhindered(room, start).collect()
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |step: &MouseMove| {
            let direction =
                step.from.heading_to(step.to).map_or('.', |direction| direction.letter());
            match step.act {
                MouseAct::Advanced | MouseAct::Stuck => direction,
                MouseAct::TurnedAside => direction.to_ascii_uppercase(),
                MouseAct::KeptWaiting => '!',
                MouseAct::BackedUp => '<',
                MouseAct::KeptFromBackingUp => '?',
            }
        };
        let line: String = self.line.iter().map(Turn::to_string).collect();
        writeln!(f, "{}you   {line} (par {})", self.room, self.par())?;
        for mouse in 0..self.room.mice.len() {
            let letters = |turns: &[TurnResult]| -> String {
                turns
                    .iter()
                    .filter_map(|result| result.mouse_moves[mouse].as_ref().map(letter))
                    .collect()
            };
            writeln!(f, "mouse {} (alone {})", letters(&self.played), letters(&self.left_alone))?;
        }
        Ok(())
    }
}
