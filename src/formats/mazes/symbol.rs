//! How a sign is written: as one character, or as a longer field of a table.

use std::fmt;

use super::{Meaning, name_of_sign, signs::BLANK};
use crate::rules::{maze::Cost, wording::shortened};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// Two or more characters.
    Field(String),
}

impl Symbol {
    /// A whole number is one sign however it is spelled, so `5.0` and `05` are `5`.
    pub fn of(field: &str) -> Self {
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

    pub(super) fn as_char(&self) -> Option<char> {
        match *self {
            Self::Char(character) => Some(character),
            Self::Field(_) => None,
        }
    }

    pub(super) fn is_number(&self) -> bool {
        is_number(&self.to_string())
    }

    /// What it means where numbers are costs. `None` unless it is a whole number from 0 to 99.
    pub(super) fn meaning_as_number(&self) -> Option<Meaning> {
        match self.to_string().parse().ok()? {
            0 => Some(Meaning::Floor),
            number => Cost::new(number).map(Meaning::open_at),
        }
    }

    /// As a message quotes it.
    pub fn name(&self) -> String {
        match self {
            Self::Char(character) => name_of_sign(*character),
            Self::Field(text) => format!("'{}'", shortened(text, 24).escape_debug()),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(character) => character.fmt(f),
            Self::Field(text) => text.fmt(f),
        }
    }
}

/// Any number, such as `-1`, `.5`, `2,5`, `1e+03` or `inf`.
pub fn is_number(field: &str) -> bool {
    match field.as_bytes() {
        [only] => only.is_ascii_digit(),
        _ => field.replace('−', "-").replace(',', ".").parse::<f64>().is_ok(),
    }
}
