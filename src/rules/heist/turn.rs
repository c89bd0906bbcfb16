//! One turn of Heist: the player steps or waits, and then each mouse moves. A mouse explores depth
//! first, and *marks* each cell that it enters. It will not step on a *hot* cell, which is one of
//! the player's last three. A mouse on a *latch* opens every gate for good.

use std::fmt;

use super::{CellSet, Ending, Room};
use crate::rules::grid::{Cell, Direction};

pub const MAX_MICE: usize = 2;
/// The order in which a mouse tries its neighbours.
pub const PREFERENCE: [Direction; 4] =
    [Direction::East, Direction::North, Direction::South, Direction::West];

/// What the player does in a turn. It displays as the line that a player types for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Step(Direction),
    Wait,
}

impl Turn {
    pub const ALL: [Self; 5] = [
        Self::Step(Direction::North),
        Self::Step(Direction::East),
        Self::Step(Direction::South),
        Self::Step(Direction::West),
        Self::Wait,
    ];

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Step(direction) => Some(direction),
            Self::Wait => None,
        }
    }

    /// The cell that it leads to from `cell`.
    pub fn target(self, cell: Cell) -> Cell {
        self.direction().map_or(cell, |direction| cell.step(direction))
    }

    pub fn from_line(line: &str) -> Option<Self> {
        if line == "." || line.eq_ignore_ascii_case("wait") {
            return Some(Self::Wait);
        }
        Direction::from_word(line).map(Self::Step)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(direction) => write!(f, "{}", direction.letter()),
            Self::Wait => f.write_str("."),
        }
    }
}

/// All that the rest of a game depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub player: Cell,
    /// Where the player stood a turn ago.
    pub last_cell: Cell,
    /// Bit `n` is set while the room's pot `n` has not been taken.
    gold_left: u8,
    /// In a room with one mouse, the second is `NO_MOUSE`.
    pub mice: [Cell; MAX_MICE],
    pub marks: CellSet,
    /// For each cell on a mouse's path, the direction that the mouse entered by. A direction is two
    /// bits, and the sets hold the low and the high one, which keeps the solver's positions small.
    entry_bits: [CellSet; 2],
}

const NO_MOUSE: Cell = Cell::new(u16::MAX, u16::MAX);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MouseAct {
    Advanced,
    /// The mouse advanced, but not onto its first choice, which was hot.
    TurnedAside,
    /// Every way on was hot.
    KeptWaiting,
    BackedUp,
    /// The cell that the mouse would back onto was hot.
    KeptFromBackingUp,
    /// The mouse is where it started, with nowhere left to try.
    Stuck,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MouseMove {
    pub act: MouseAct,
    pub from: Cell,
    pub to: Cell,
    /// The hot cell that the mouse would otherwise have stepped on.
    pub wanted: Option<Cell>,
}

impl MouseMove {
    /// Whether the mouse moved onto an unmarked cell.
    pub fn is_onward(self) -> bool {
        matches!(self.act, MouseAct::Advanced | MouseAct::TurnedAside)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurnResult {
    pub position: Position,
    pub took_gold: bool,
    /// `None` for a mouse that the room lacks, or that did not move because the game had ended.
    pub mouse_moves: [Option<MouseMove>; MAX_MICE],
    pub ending: Option<Ending>,
}

impl Position {
    fn entered_by(&self, cell: Cell) -> Direction {
        let [low, high] = self.entry_bits.map(|bits| usize::from(bits.contains(cell)));
        Direction::from_bits(low | high << 1)
    }

    fn set_entered_by(&mut self, cell: Cell, direction: Direction) {
        self.entry_bits[0].set(cell, direction as u8 & 1 != 0);
        self.entry_bits[1].set(cell, direction as u8 & 2 != 0);
    }
}

impl Room {
    pub fn first_position(&self) -> Position {
        Position {
            player: self.start,
            last_cell: self.start,
            gold_left: (1 << self.gold.len()) - 1,
            mice: [0, 1].map(|index| self.mice.get(index).copied().unwrap_or(NO_MOUSE)),
            marks: self.mice.iter().copied().collect(),
            entry_bits: Default::default(),
        }
    }

    pub fn gold_left(&self, position: &Position) -> impl Iterator<Item = Cell> {
        let left = position.gold_left;
        (0..).zip(&self.gold).filter(move |(bit, _)| left >> bit & 1 == 1).map(|(_, &cell)| cell)
    }

    pub fn are_gates_open(&self, position: &Position) -> bool {
        position.marks.overlaps(&self.latches)
    }

    /// Whether the gates were opened in this very turn.
    pub fn trips_latch(&self, result: &TurnResult) -> bool {
        let mut marks_before = result.position.marks;
        for step in result.mouse_moves.iter().flatten().filter(|step| step.is_onward()) {
            marks_before.remove(step.to);
        }
        self.are_gates_open(&result.position) && !marks_before.overlaps(&self.latches)
    }

    pub fn is_open(&self, position: &Position, cell: Cell) -> bool {
        self.floor.contains(cell) && (!self.gates.contains(cell) || self.are_gates_open(position))
    }

    pub fn lets_player_onto(&self, position: &Position, cell: Cell) -> bool {
        self.is_open(position, cell)
            && !self.cheese.contains(cell)
            && !position.mice.contains(&cell)
    }

    /// The cells that a mouse would back over to reach its start, the nearest first.
    pub fn way_of_mouse(&self, position: &Position, mouse: usize) -> Vec<Cell> {
        let mut way = Vec::new();
        let mut cell = position.mice[mouse];
        while cell != self.mice[mouse] {
            cell = cell.step(position.entered_by(cell).opposite());
            way.push(cell);
        }
        way
    }

    /// Plays a whole turn. Returns `None` for a blocked step, which costs no turn.
    pub fn play(&self, before: &Position, turn: Turn) -> Option<TurnResult> {
        let result = self.move_player(before, turn)?;
        Some(self.move_mice(result, &[result.position.player, before.player, before.last_cell]))
    }

    pub fn move_player(&self, before: &Position, turn: Turn) -> Option<TurnResult> {
        let player = turn.target(before.player);
        if turn != Turn::Wait && !self.lets_player_onto(before, player) {
            return None;
        }
        let pot_index = self.gold.iter().position(|&pot| pot == player);
        let gold_left = before.gold_left & !pot_index.map_or(0, |index| 1 << index);
        Some(TurnResult {
            position: Position { player, last_cell: before.player, gold_left, ..*before },
            took_gold: gold_left != before.gold_left,
            mouse_moves: [None; MAX_MICE],
            ending: (gold_left == 0).then_some(Ending::Escaped),
        })
    }

    /// Finishes a turn in which the player has moved.
    pub fn move_mice(&self, mut result: TurnResult, hot: &[Cell]) -> TurnResult {
        for mouse in 0..self.mice.len() {
            if result.ending.is_some() {
                break;
            }
            let step = self.move_mouse(&mut result.position, mouse, hot);
            result.mouse_moves[mouse] = Some(step);
            if self.cheese.contains(step.to) {
                result.ending = Some(Ending::TooLate);
            }
        }
        result
    }

    fn move_mouse(&self, position: &mut Position, mouse: usize, hot: &[Cell]) -> MouseMove {
        let from = position.mice[mouse];
        let mut wanted = None;
        for direction in PREFERENCE {
            let to = from.step(direction);
            if !self.is_open(position, to) || position.marks.contains(to) {
                continue;
            }
            if hot.contains(&to) {
                wanted.get_or_insert(to);
                continue;
            }
            position.mice[mouse] = to;
            position.marks.insert(to);
            position.set_entered_by(to, direction);
            let act = if wanted.is_some() { MouseAct::TurnedAside } else { MouseAct::Advanced };
            return MouseMove { act, from, to, wanted };
        }

        let back = from.step(position.entered_by(from).opposite());
        let stay = |act, wanted| MouseMove { act, from, to: from, wanted };
        if wanted.is_some() {
            stay(MouseAct::KeptWaiting, wanted)
        } else if from == self.mice[mouse] {
            stay(MouseAct::Stuck, None)
        } else if hot.contains(&back) {
            stay(MouseAct::KeptFromBackingUp, Some(back))
        } else {
            position.mice[mouse] = back;
            // Clear the cell's direction, so that the solver does not tell positions apart by it.
            position.set_entered_by(from, Direction::North);
            MouseMove { act: MouseAct::BackedUp, from, to: back, wanted: None }
        }
    }
}
