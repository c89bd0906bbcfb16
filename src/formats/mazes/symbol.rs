//! How a *sign*, the character or field for one cell of a maze file, is written, and its meanings.

use crate::rules::{maze::Cost, wording::shortened};

/// The signs for wall and floor in a form, such as a picture, that has no characters of its own.
pub const SOLID: char = '█';
pub const BLANK: char = ' ';
/// A message quotes no more characters of the file than this.
pub const MAX_QUOTED: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Meaning {
    Wall,
    Floor,
    /// An open cell that is dearer than floor.
    #[strum(to_string = "Cost {0}")]
    Cost(Cost),
    Start,
    #[strum(to_string = "Cheese")]
    Goal,
}

impl Meaning {
    pub fn of_cost(cost: Cost) -> Self {
        if cost == Cost::FLOOR { Self::Floor } else { Self::Cost(cost) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, strum::Display)]
pub enum Symbol {
    #[strum(to_string = "{0}")]
    Char(char),
    /// A field of a table, of two or more characters.
    #[strum(to_string = "{0}")]
    Field(String),
}

impl From<char> for Symbol {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl From<&str> for Symbol {
    /// A whole number is one sign however it is spelled, so `5.0` and `05` are `5`.
    fn from(field: &str) -> Self {
        if field.is_empty() {
            return Self::Char(BLANK);
        }
        if let Ok(character) = field.parse() {
            return Self::Char(character);
        }
        let text = match field.replace('−', "-").parse::<f64>() {
            Ok(number) if number.fract() == 0.0 && number.abs() < 1e9 => {
                (number as i32).to_string()
            }
            _ => field.to_owned(),
        };
        text.parse().map_or(Self::Field(text), Self::Char)
    }
}

impl Symbol {
    pub(super) fn as_char(&self) -> Option<char> {
        match *self {
            Self::Char(character) => Some(character),
            Self::Field(_) => None,
        }
    }

    pub(super) fn is_number(&self) -> bool {
        is_number(&self.to_string())
    }

    /// The meaning where numbers are costs. `None` unless this is a whole number from 0 to 99.
    pub(super) fn meaning_as_number(&self) -> Option<Meaning> {
        match self.to_string().parse().ok()? {
            0 => Some(Meaning::Floor),
            number => Cost::new(number).map(Meaning::of_cost),
        }
    }

    /// The symbol as a message quotes it.
    pub fn name(&self) -> String {
        match self {
            Self::Char(character) => name_of_sign(*character),
            Self::Field(text) => format!("'{}'", shortened(text, MAX_QUOTED).escape_debug()),
        }
    }
}

pub fn name_of_sign(symbol: char) -> String {
    if symbol == BLANK { "space".to_owned() } else { format!("{symbol:?}") }
}

/// Whether `field` is any kind of number, such as `-1`, `.5`, `2,5`, `1e+03` or `inf`.
pub fn is_number(field: &str) -> bool {
    match field.as_bytes() {
        [only] => only.is_ascii_digit(),
        _ => field.replace('−', "-").replace(',', ".").parse::<f64>().is_ok(),
    }
}
