//! Splits a row into its cells.

use super::alphabet::{Alphabet, SEPARATORS};
use crate::formats::mazes::{ReadError, lines::Line, symbol::BLANK};

#[derive(Clone, Copy)]
pub enum Spacing {
    /// Cells are fields between separators, after `leading_empty` empty fields.
    Fields { separator: char, leading_empty: usize },
    /// Spaces are ignored, as open cells have a sign of their own.
    Loose,
    /// After the indent, every `stride`th character is a cell.
    Columns { indent: usize, stride: usize },
}

impl Spacing {
    pub fn of(body: &[Line], alphabet: &Alphabet) -> Self {
        let is_filler = |symbol| alphabet.is_filler(symbol);
        let rows_with_signs =
            body.iter().filter(|&&line| alphabet.signs(line).next().is_some()).count();
        let separates_most_rows = |&separator: &char| {
            let rows =
                body.iter().filter(|line| line.text.trim_matches(is_filler).contains(separator));
            is_filler(separator) && 2 * rows.count() > rows_with_signs
        };
        if let Some(separator) = SEPARATORS.into_iter().find(separates_most_rows) {
            let empty_fields = |line: &Line| {
                let margin = line.text.chars().take_while(|&symbol| is_filler(symbol));
                margin.filter(|&symbol| symbol == separator).count()
            };
            let leading_empty = body.iter().map(empty_fields).min().unwrap_or(0);
            return Self::Fields { separator, leading_empty };
        }
        let count = alphabet.signs(body[0]).count();
        if alphabet.has_floor_sign(body)
            && body.iter().all(|&line| alphabet.signs(line).count() == count)
        {
            return Self::Loose;
        }
        let indent = body.iter().map(|line| line.indent()).min().unwrap_or(0);
        let is_spaced_out =
            |line: &Line| line.text.chars().skip(indent + 1).step_by(2).all(|symbol| symbol == ' ');
        Self::Columns { indent, stride: if body.iter().all(is_spaced_out) { 2 } else { 1 } }
    }

    /// Each cell of a row, with its offset in the line.
    pub fn cells(self, line: Line, alphabet: &Alphabet) -> Result<Vec<(usize, char)>, ReadError> {
        let characters = line.text.trim_end().chars().enumerate();
        Ok(match self {
            Self::Fields { separator, leading_empty } => {
                fields(line, separator, alphabet)?.into_iter().skip(leading_empty).collect()
            }
            Self::Loose => characters.filter(|&(_, symbol)| !alphabet.is_filler(symbol)).collect(),
            Self::Columns { indent, stride } => characters.skip(indent).step_by(stride).collect(),
        })
    }
}

fn fields(
    line: Line,
    separator: char,
    alphabet: &Alphabet,
) -> Result<Vec<(usize, char)>, ReadError> {
    let mut fields = Vec::new();
    let (mut sign_offset, mut sign) = (0, BLANK);
    for (offset, symbol) in line.text.chars().enumerate() {
        if symbol == separator {
            fields.push((sign_offset, sign));
            (sign_offset, sign) = (offset + 1, BLANK);
        } else if !alphabet.is_filler(symbol) {
            if sign != BLANK {
                let problem =
                    format!("with {separator:?} between cells, each should be one character");
                return Err(line.error_at(offset, problem));
            }
            (sign_offset, sign) = (offset, symbol);
        }
    }
    fields.push((sign_offset, sign));
    Ok(fields)
}
