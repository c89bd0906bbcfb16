//! A room's best line played through, beside what the mice would do if they were left alone.

use std::fmt;

use crate::rules::{
    grid::Cell,
    rooms::{MouseAct, MouseMove, Room, Solution, Turn, TurnResult, solver::search},
};

/// Rooms richer than this are slow to search among, and too loose to be good puzzles.
pub const LIMIT: usize = 12_000;

pub struct Trace {
    pub room: Room,
    pub line: Vec<Turn>,
    pub played: Vec<TurnResult>,
    pub left_alone: Vec<TurnResult>,
    /// The turns that the solver tried. The more there are, the less a player wins by trying them all.
    pub tries: u32,
}

impl Trace {
    pub fn of(room: Room) -> Option<Self> {
        let tries = std::cell::Cell::new(0_u32);
        let solution = search(room.first_position(), LIMIT, |position, turn| {
            tries.set(tries.get() + 1);
            room.play(position, turn)
        });
        let line = solution.line()?.to_vec();
        let mut position = room.first_position();
        let mut played = Vec::new();
        for &turn in &line {
            let result = room.play(&position, turn)?;
            position = result.position;
            played.push(result);
        }
        let left_alone = left_alone(&room);
        Some(Self { room, line, played, left_alone, tries: tries.get() })
    }

    /// Whether every win, of any length, has a turn of this kind.
    pub fn needs(&self, is_of_kind: impl Fn(&TurnResult) -> bool) -> bool {
        let without = |position: &_, turn| {
            self.room.play(position, turn).filter(|result| !is_of_kind(result))
        };
        self.played.iter().any(&is_of_kind)
            && search(self.room.first_position(), LIMIT, without) == Solution::Unwinnable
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

pub fn left_alone(room: &Room) -> Vec<TurnResult> {
    let Some(start) = room.move_player(&room.first_position(), Turn::Wait) else {
        return Vec::new();
    };
    let next = |last: &TurnResult| last.ending.is_none().then(|| room.move_mice(*last, &[]));
    std::iter::successors(Some(start), next).skip(1).take(200).collect()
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
        writeln!(f, "{}you   {line} (par {})", self.room, self.line.len())?;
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
