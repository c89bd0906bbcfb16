//! Parses a line from a program that steers a mouse. The commands are those of the micromouse
//! simulator mms and five of our own, and docs/programs.md lists them.

use super::{
    annotations::{DrawCommand, Ink, Label, Layer, Paint},
    stats::Stat,
};
use crate::rules::grid::Direction;

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Request(Request),
    Draw(DrawCommand),
    /// An unknown, empty or malformed line, which gets no reply.
    Ignored,
}

/// A line that gets a reply. Angles are in eighths of a turn, clockwise, and a half step is half of
/// a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Request {
    MazeWidth,
    MazeHeight,
    Wall { angle: i8, half_steps: i64 },
    Forward { half_steps: i64 },
    Turn { angle: i8 },
    WasReset,
    AckReset,
    GetStat(Stat),
    Look,
    Marks,
    Cheese,
    Go(Direction),
    NoWay,
}

impl Request {
    /// Whether the request counts against the move limit.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Forward { .. } | Self::Turn { .. } | Self::AckReset | Self::Go(_))
    }
}

impl Line {
    /// Parses one line, given without its line ending.
    pub fn parse(text: &str) -> Self {
        parse_request(text)
            .map(Self::Request)
            .or_else(|| parse_drawing(text).map(Self::Draw))
            .unwrap_or(Self::Ignored)
    }
}

/// Only spaces separate words; a tab is part of one.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').filter(|word| !word.is_empty())
}

fn parse_request(text: &str) -> Option<Request> {
    let mut words = words(text);
    let (name, argument, None) = (words.next()?, words.next(), words.next()) else { return None };
    // mms reads whatever is not a 32-bit integer as 0.
    let count = argument.map_or(1, |word| i64::from(word.parse::<i32>().unwrap_or(0)));
    let wall = |angle| Request::Wall { angle, half_steps: count.max(1) };
    Some(match (name, argument) {
        ("wallFront", _) => wall(0),
        ("wallFrontRight", _) => wall(1),
        ("wallRight", _) => wall(2),
        ("wallBackRight", _) => wall(3),
        ("wallBack", _) => wall(4),
        ("wallBackLeft", _) => wall(-3),
        ("wallLeft", _) => wall(-2),
        ("wallFrontLeft", _) => wall(-1),
        ("moveForward", _) => Request::Forward { half_steps: 2 * count },
        ("moveForwardHalf", _) => Request::Forward { half_steps: count },
        ("turnLeft" | "turnLeft90", None) => Request::Turn { angle: -2 },
        ("turnRight" | "turnRight90", None) => Request::Turn { angle: 2 },
        ("turnLeft45", None) => Request::Turn { angle: -1 },
        ("turnRight45", None) => Request::Turn { angle: 1 },
        ("mazeWidth", None) => Request::MazeWidth,
        ("mazeHeight", None) => Request::MazeHeight,
        ("wasReset", None) => Request::WasReset,
        ("ackReset", None) => Request::AckReset,
        ("getStat", Some(name)) => Request::GetStat(Stat::named(name)?),
        ("look", None) => Request::Look,
        ("marks", None) => Request::Marks,
        ("cheese", None) => Request::Cheese,
        ("go", Some(side)) => Request::Go(parse_side(side)?),
        ("noWay", None) => Request::NoWay,
        _ => return None,
    })
}

fn parse_side(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|side| word.chars().eq([side.letter()]))
}

fn parse_drawing(text: &str) -> Option<DrawCommand> {
    let set = |x: &str, y: &str, layer, paint| {
        Some(DrawCommand::Set { x: x.parse().ok()?, y: y.parse().ok()?, layer, paint })
    };
    // A drawing command begins in column one, so an indented one has an empty name.
    let (name, rest) = text.split_once(' ').unwrap_or((text, ""));
    if name == "setText" {
        let (x, rest) = rest.split_once(' ')?;
        let (y, label) = rest.split_once(' ')?;
        return set(x, y, Layer::Text, Label::new(label).map(Paint::Text));
    }
    let mut words = words(rest);
    match (name, std::array::from_fn(|_| words.next())) {
        ("setWall", [Some(x), Some(y), Some(side), None]) => {
            set(x, y, Layer::Wall(parse_side(side)?), Some(Paint::Wall))
        }
        ("clearWall", [Some(x), Some(y), Some(side), None]) => {
            set(x, y, Layer::Wall(parse_side(side)?), None)
        }
        ("setColor", [Some(x), Some(y), Some(letter), None]) => {
            set(x, y, Layer::Colour, Some(Paint::Colour(Ink::named(letter)?)))
        }
        ("clearColor", [Some(x), Some(y), None, _]) => set(x, y, Layer::Colour, None),
        ("clearText", [Some(x), Some(y), None, _]) => set(x, y, Layer::Text, None),
        ("clearAllColor", [None, ..]) => Some(DrawCommand::ClearAll(Layer::Colour)),
        ("clearAllText", [None, ..]) => Some(DrawCommand::ClearAll(Layer::Text)),
        _ => None,
    }
}
