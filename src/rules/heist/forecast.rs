//! What the mice will do unless the player gets in their way again.

use super::turn::MAX_MICE;
use super::{Ending, MouseAct, MouseMove, Position, Room, RoomAttempt, Turn, TurnResult};
use crate::rules::{grid::Cell, wording::counted};

/// The turns to come. The mice avoid only the trail that is already made, until it cools.
#[derive(Debug, Clone, PartialEq)]
pub struct Forecast {
    /// The coming turns, until a mouse has the cheese or none can move.
    pub turns: Vec<TurnResult>,
    /// How many of `turns`, from the first, are the player's planned ones.
    pub planned: usize,
    /// Whether no mouse can move for as long as the player then stands still.
    is_blocked: bool,
}

impl Forecast {
    pub fn of(attempt: &RoomAttempt) -> Self {
        Self::after(attempt, &[])
    }

    /// Forecasts what follows as many of the `planned` turns as can be played.
    pub fn after(attempt: &RoomAttempt, planned: &[Turn]) -> Self {
        let mut ahead = attempt.clone();
        let mut turns: Vec<_> = planned.iter().map_while(|&turn| ahead.play(turn)).collect();
        let planned = turns.len();
        if ahead.ending().is_none() {
            turns.extend(mice_alone(&ahead.room, ahead.position()));
        }
        // Two turns of waiting let the rest of the trail cool.
        let mice = ahead.position().mice;
        let is_blocked =
            (0..2).all(|_| ahead.play(Turn::Wait).is_some_and(|after| after.position.mice == mice));
        Self { turns, planned, is_blocked }
    }

    /// The player's cell after each planned turn.
    pub fn planned_cells(&self) -> impl Iterator<Item = Cell> {
        self.turns[..self.planned].iter().map(|result| result.position.player)
    }

    /// How the game ends within the planned turns, if it does.
    pub fn planned_ending(&self) -> Option<Ending> {
        self.turns[..self.planned].last()?.ending
    }

    /// The turns until a mouse has the cheese, if one will.
    pub fn turns_to_cheese(&self) -> Option<usize> {
        (self.turns.last()?.ending == Some(Ending::TooLate)).then_some(self.turns.len())
    }

    pub fn summary(&self) -> String {
        match self.turns_to_cheese() {
            Some(_) if self.is_blocked => "The mouse is held up".to_owned(),
            Some(turns) => format!("{} left", counted(turns, "turn")),
            None => "The cheese is out of reach".to_owned(),
        }
    }

    /// The moves of the mouse with this index, each with the number of its turn, counted from 1.
    pub fn moves_of(&self, mouse: usize) -> impl Iterator<Item = (u32, MouseMove)> {
        let numbered = (1..).zip(&self.turns);
        numbered.filter_map(move |(turn, result)| Some((turn, result.mouse_moves[mouse]?)))
    }
}

/// Moves the mice while the player's trail cools, until one has the cheese or all are stuck.
fn mice_alone(room: &Room, mut position: Position) -> Vec<TurnResult> {
    let mut hot = vec![position.player, position.last_cell];
    let mut turns = Vec::new();
    loop {
        let unmoved =
            TurnResult { position, took_gold: false, mouse_moves: [None; MAX_MICE], ending: None };
        let result = room.move_mice(unmoved, &hot);
        if result.mouse_moves.iter().flatten().all(|step| step.act == MouseAct::Stuck) {
            return turns;
        }
        turns.push(result);
        if result.ending.is_some() {
            return turns;
        }
        position = result.position;
        // The oldest cell of the trail cools.
        hot.pop();
    }
}
