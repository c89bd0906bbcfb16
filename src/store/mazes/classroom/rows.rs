//! Finding a classroom maze's rows among titles and empty lines, and its cells among separators.

use super::{FLOORS, GOALS, STARTS, WALLS};
use crate::{
    rules::maze::Maze,
    store::mazes::{Line, Unreadable, lines},
};

const SEPARATORS: [char; 4] = [';', ',', '\t', '|'];
/// Quotes from a spreadsheet, and brackets from a list in a program.
const WRAPPING: [char; 6] = ['"', '\'', '[', ']', '{', '}'];
const MOST: usize = Maze::MAX_SIDE as usize;

#[derive(Clone, Copy)]
enum Spacing {
    /// A character a cell, after an indent, every so many characters.
    Columns { indent: usize, pitch: usize },
    /// Spaces mean nothing.
    Loose,
    /// Between separators, after some empty ones.
    Fields { separator: char, empty: usize },
}

pub struct Rows<'a> {
    pub lines: Vec<Line<'a>>,
    pub width: usize,
    spacing: Spacing,
}

fn is_cell(symbol: char) -> bool {
    WALLS.contains(&symbol)
        || FLOORS.contains(&symbol)
        || STARTS.contains(&symbol)
        || GOALS.contains(&symbol)
}

pub fn is_filler(symbol: char) -> bool {
    symbol == ' ' || SEPARATORS.contains(&symbol) || WRAPPING.contains(&symbol)
}

fn symbols(line: Line<'_>) -> impl Iterator<Item = char> {
    line.text.chars().filter(|&symbol| !is_filler(symbol))
}

/// Mostly walls and floors. A stray character, or a spreadsheet's stray field, does not make a row
/// a title: it is reported later.
fn looks_like_row(line: Line) -> bool {
    let is_plain = |symbol: char| WALLS.contains(&symbol) || FLOORS.contains(&symbol);
    let plain = symbols(line).filter(|&symbol| is_plain(symbol)).count();
    let strange = symbols(line).filter(|&symbol| !is_cell(symbol)).count();
    let fields = || line.text.split(SEPARATORS).map(|field| field.trim_matches(is_filler));
    let plain_fields = || fields().filter(|field| field.parse().is_ok_and(is_plain)).count();
    plain > 3 * strange || 4 * plain_fields() > 3 * fields().count()
}

/// `11`, `11 11` or `10x10`, which are made of the same characters as rows.
fn looks_like_size(line: Line) -> bool {
    let numbers: Vec<_> = line
        .text
        .split(|each| is_filler(each) || "xX×".contains(each))
        .filter(|part| !part.is_empty())
        .take(3)
        .collect();
    let is_side = |number: &&str| {
        !number.starts_with('0') && number.parse().is_ok_and(|side| (2..=MOST).contains(&side))
    };
    (1..=2).contains(&numbers.len()) && numbers.iter().all(is_side)
}

impl<'a> Rows<'a> {
    pub fn find(text: &'a str) -> Result<Self, Unreadable> {
        let all: Vec<_> =
            lines(text).filter(|&line| symbols(line).next().is_some()).take(4 * MOST).collect();
        let length = |line: Line| line.text.chars().count();
        let is_letters = |line: Line| symbols(line).all(is_cell);
        let mut last = all
            .iter()
            .rposition(|&line| looks_like_row(line))
            .or_else(|| all.iter().position(|&line| is_letters(line)))
            .ok_or(Unreadable::NoMaze)?;
        let is_size = |line| looks_like_size(line) && length(line) != length(all[last]);
        let mut first =
            all.iter().position(|&line| looks_like_row(line) && !is_size(line)).unwrap_or(last);
        // A row of nothing but ends can only be told from a title by its length.
        let continues = |line: Line, row: Line| {
            is_letters(line) && length(line) == length(row) && !looks_like_size(line)
        };
        while first > 0 && continues(all[first - 1], all[first]) {
            first -= 1;
        }
        while all.get(last + 1).is_some_and(|&line| continues(line, all[last])) {
            last += 1;
        }
        let body = &all[first..=last];
        if body.len() > MOST {
            return Err(Unreadable::TooLarge);
        }

        let mut rows = Self { lines: Vec::new(), width: 0, spacing: spacing_of(body) };
        let widths = body
            .iter()
            .map(|&line| Ok(rows.cells(line)?.len()))
            .collect::<Result<Vec<_>, Unreadable>>()?;
        rows.width = widths.iter().copied().max().unwrap_or(0);
        // Blanks at the end of a row, or a whole row of them, can only have been cut if floors are blank.
        let has_blank_floors = body.iter().all(|line| !line.text.contains(FLOORS))
            || body.iter().any(|&line| {
                rows.cells(line).is_ok_and(|cells| cells.iter().any(|cell| cell.1 == ' '))
            });
        if let Some((line, width)) =
            body.iter().zip(widths).find(|&(_, width)| width != rows.width && !has_blank_floors)
        {
            return Err(line.unclear(
                length(*line),
                format!("this row has {width} cells, and the longest has {}", rows.width),
            ));
        }
        rows.lines = with_blank_rows(body, has_blank_floors)?;
        Ok(rows)
    }

    /// Each cell of a row up to its last that is not blank, with where it is in the line.
    pub fn cells(&self, line: Line) -> Result<Vec<(usize, char)>, Unreadable> {
        let characters = line.text.trim_end().chars().enumerate();
        let mut cells: Vec<_> = match self.spacing {
            Spacing::Columns { indent, pitch } => characters.skip(indent).step_by(pitch).collect(),
            Spacing::Loose => characters.filter(|&(_, symbol)| !is_filler(symbol)).collect(),
            Spacing::Fields { separator, empty } => {
                let mut fields = vec![(0, ' ')];
                for (offset, symbol) in characters {
                    if symbol == separator {
                        fields.push((offset + 1, ' '));
                    } else if let Some(field) = fields.last_mut().filter(|_| !is_filler(symbol))
                        && std::mem::replace(field, (offset, symbol)).1 != ' '
                    {
                        return Err(line.unclear(
                            offset,
                            format!(
                                "with {separator:?} between cells, each should be one character"
                            ),
                        ));
                    }
                }
                fields.into_iter().skip(empty).collect()
            }
        };
        while cells.pop_if(|cell| cell.1 == ' ').is_some() {}
        match cells.iter().find(|&&(_, symbol)| symbol != ' ' && !is_cell(symbol)) {
            Some(&(offset, symbol)) => Err(line.unclear(
                offset,
                format!("{symbol:?} is not a wall, an open cell, a start or a goal"),
            )),
            None => Ok(cells),
        }
    }
}

fn spacing_of(body: &[Line]) -> Spacing {
    let least =
        |count: &dyn Fn(&str) -> usize| body.iter().map(|line| count(line.text)).min().unwrap_or(0);
    let parts_cells = |separator| {
        body.iter().filter(|line| line.text.trim_matches(is_filler).contains(separator)).count() * 2
            > body.len()
    };
    if let Some(separator) = SEPARATORS.into_iter().find(|&separator| parts_cells(separator)) {
        let empty = least(&|text| {
            text.chars()
                .take_while(|&each| is_filler(each))
                .filter(|&each| each == separator)
                .count()
        });
        return Spacing::Fields { separator, empty };
    }
    let count = symbols(body[0]).count();
    if body.iter().any(|line| line.text.contains(FLOORS))
        && body.iter().all(|&line| symbols(line).count() == count)
    {
        return Spacing::Loose;
    }
    let indent = least(&|text| text.chars().take_while(|each| each.is_whitespace()).count());
    let is_spread = body
        .iter()
        .all(|line| line.text.chars().skip(indent + 1).step_by(2).all(|each| each == ' '));
    Spacing::Columns { indent, pitch: if is_spread { 2 } else { 1 } }
}

/// Empty lines between all the rows are spacing. Any others are rows whose blanks were cut.
fn with_blank_rows<'a>(
    body: &[Line<'a>],
    has_blank_floors: bool,
) -> Result<Vec<Line<'a>>, Unreadable> {
    let strides = || body.windows(2).map(|pair| pair[1].number - pair[0].number);
    let least = strides().min().unwrap_or(1);
    let is_spacing =
        (body.len() > 2 || !has_blank_floors) && strides().all(|stride| stride % least == 0);
    let stride = if is_spacing { least } else { 1 };
    if (body[body.len() - 1].number - body[0].number) / stride >= MOST {
        return Err(Unreadable::TooLarge);
    }
    let mut rows = vec![body[0]];
    for pair in body.windows(2) {
        for number in (pair[0].number + stride..pair[1].number).step_by(stride) {
            let blank = Line { number, text: "" };
            if !has_blank_floors {
                return Err(
                    blank.unclear(0, "an empty line in the middle of the maze; is this two mazes?")
                );
            }
            rows.push(blank);
        }
        rows.push(pair[1]);
    }
    Ok(rows)
}
