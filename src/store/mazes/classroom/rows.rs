//! Finding a classroom maze's rows among titles and empty lines, and its cells among separators.

use super::{FLOORS, GOALS, STARTS, WALLS};
use crate::{
    rules::maze::Maze,
    store::mazes::{Line, ReadError, lines},
};

const SEPARATORS: [char; 4] = [';', ',', '\t', '|'];
/// Quotes from a spreadsheet, and brackets from a list in a program.
const WRAPPING: [char; 6] = ['"', '\'', '[', ']', '{', '}'];
const MAX_SIDE: usize = Maze::MAX_SIDE as usize;

#[derive(Clone, Copy)]
enum Spacing {
    /// After the indent, every `stride`th character is a cell.
    Columns { indent: usize, stride: usize },
    /// Spaces are ignored, as open cells have a symbol of their own.
    Loose,
    /// Cells are fields between separators, after `leading_empty` empty fields.
    Fields { separator: char, leading_empty: usize },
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

/// Spaces, separators, quotes and brackets.
pub fn is_filler(symbol: char) -> bool {
    symbol == ' ' || SEPARATORS.contains(&symbol) || WRAPPING.contains(&symbol)
}

fn symbols(line: Line<'_>) -> impl Iterator<Item = char> {
    line.text.chars().filter(|&symbol| !is_filler(symbol))
}

/// Mostly walls and floors. A stray character, or a spreadsheet's stray field, does not make a row
/// a title: it is reported later.
fn looks_like_row(line: Line) -> bool {
    let is_wall_or_floor = |symbol: char| WALLS.contains(&symbol) || FLOORS.contains(&symbol);
    let walls_and_floors = symbols(line).filter(|&symbol| is_wall_or_floor(symbol)).count();
    let unknown = symbols(line).filter(|&symbol| !is_cell(symbol)).count();
    let fields = || line.text.split(SEPARATORS).map(|field| field.trim_matches(is_filler));
    let wall_or_floor_fields =
        || fields().filter(|field| field.parse().is_ok_and(is_wall_or_floor)).count();
    walls_and_floors > 3 * unknown || 4 * wall_or_floor_fields() > 3 * fields().count()
}

/// `11`, `11 11` or `10x10`, which are made of the same characters as rows.
fn looks_like_size(line: Line) -> bool {
    let numbers: Vec<_> = line
        .text
        .split(|symbol| is_filler(symbol) || "xX×".contains(symbol))
        .filter(|part| !part.is_empty())
        .take(3)
        .collect();
    let is_side = |number: &&str| {
        !number.starts_with('0') && number.parse().is_ok_and(|side| (2..=MAX_SIDE).contains(&side))
    };
    (1..=2).contains(&numbers.len()) && numbers.iter().all(is_side)
}

impl<'a> Rows<'a> {
    pub fn find(text: &'a str) -> Result<Self, ReadError> {
        let all: Vec<_> =
            lines(text).filter(|&line| symbols(line).next().is_some()).take(4 * MAX_SIDE).collect();
        let length = |line: Line| line.text.chars().count();
        let has_only_cells = |line: Line| symbols(line).all(is_cell);
        let mut last = all
            .iter()
            .rposition(|&line| looks_like_row(line))
            .or_else(|| all.iter().position(|&line| has_only_cells(line)))
            .ok_or(ReadError::NoMaze)?;
        let is_size = |line| looks_like_size(line) && length(line) != length(all[last]);
        let mut first =
            all.iter().position(|&line| looks_like_row(line) && !is_size(line)).unwrap_or(last);
        // A row of only start and goal letters can only be told from a title by its length.
        let continues = |line: Line, row: Line| {
            has_only_cells(line) && length(line) == length(row) && !looks_like_size(line)
        };
        while first > 0 && continues(all[first - 1], all[first]) {
            first -= 1;
        }
        while all.get(last + 1).is_some_and(|&line| continues(line, all[last])) {
            last += 1;
        }
        let body = &all[first..=last];
        if body.len() > MAX_SIDE {
            return Err(ReadError::TooLarge);
        }

        let mut rows = Self { lines: Vec::new(), width: 0, spacing: spacing_of(body) };
        let widths = body
            .iter()
            .map(|&line| Ok(rows.cells(line)?.len()))
            .collect::<Result<Vec<_>, ReadError>>()?;
        rows.width = widths.iter().copied().max().unwrap_or(0);
        // Editors trim trailing spaces, so short and empty rows are accepted if floors are spaces.
        let has_blank_floors = body.iter().all(|line| !line.text.contains(FLOORS))
            || body.iter().any(|&line| {
                rows.cells(line).is_ok_and(|cells| cells.iter().any(|&(_, symbol)| symbol == ' '))
            });
        if let Some((line, width)) =
            body.iter().zip(widths).find(|&(_, width)| width != rows.width && !has_blank_floors)
        {
            return Err(line.error_at(
                length(*line),
                format!("this row has {width} cells, and the longest has {}", rows.width),
            ));
        }
        rows.lines = with_blank_rows(body, has_blank_floors)?;
        Ok(rows)
    }

    /// Each cell of a row up to its last that is not blank, with where it is in the line.
    pub fn cells(&self, line: Line) -> Result<Vec<(usize, char)>, ReadError> {
        let characters = line.text.trim_end().chars().enumerate();
        let mut cells: Vec<_> = match self.spacing {
            Spacing::Columns { indent, stride } => {
                characters.skip(indent).step_by(stride).collect()
            }
            Spacing::Loose => characters.filter(|&(_, symbol)| !is_filler(symbol)).collect(),
            Spacing::Fields { separator, leading_empty } => {
                let mut fields = vec![(0, ' ')];
                for (offset, symbol) in characters {
                    if symbol == separator {
                        fields.push((offset + 1, ' '));
                    } else if !is_filler(symbol)
                        && let Some(field) = fields.last_mut()
                    {
                        let (_, earlier_symbol) = *field;
                        if earlier_symbol != ' ' {
                            let problem = format!(
                                "with {separator:?} between cells, each should be one character"
                            );
                            return Err(line.error_at(offset, problem));
                        }
                        *field = (offset, symbol);
                    }
                }
                fields.into_iter().skip(leading_empty).collect()
            }
        };
        while let Some((_, ' ')) = cells.last() {
            cells.pop();
        }
        match cells.iter().find(|&&(_, symbol)| symbol != ' ' && !is_cell(symbol)) {
            Some(&(offset, symbol)) => Err(line.error_at(
                offset,
                format!("{symbol:?} is not a wall, an open cell, a start or a goal"),
            )),
            None => Ok(cells),
        }
    }
}

fn spacing_of(body: &[Line]) -> Spacing {
    let smallest =
        |count: &dyn Fn(&str) -> usize| body.iter().map(|line| count(line.text)).min().unwrap_or(0);
    let separates_most_rows = |separator| {
        body.iter().filter(|line| line.text.trim_matches(is_filler).contains(separator)).count() * 2
            > body.len()
    };
    if let Some(separator) =
        SEPARATORS.into_iter().find(|&separator| separates_most_rows(separator))
    {
        let leading_empty = smallest(&|text| {
            text.chars()
                .take_while(|&symbol| is_filler(symbol))
                .filter(|&symbol| symbol == separator)
                .count()
        });
        return Spacing::Fields { separator, leading_empty };
    }
    let count = symbols(body[0]).count();
    if body.iter().any(|line| line.text.contains(FLOORS))
        && body.iter().all(|&line| symbols(line).count() == count)
    {
        return Spacing::Loose;
    }
    let indent = smallest(&|text| text.chars().take_while(|symbol| symbol.is_whitespace()).count());
    let is_double_spaced = body
        .iter()
        .all(|line| line.text.chars().skip(indent + 1).step_by(2).all(|symbol| symbol == ' '));
    Spacing::Columns { indent, stride: if is_double_spaced { 2 } else { 1 } }
}

/// Puts back rows of open cells that were trimmed to empty lines. Empty lines that come between
/// all the rows are only line spacing, and are left out.
fn with_blank_rows<'a>(
    body: &[Line<'a>],
    has_blank_floors: bool,
) -> Result<Vec<Line<'a>>, ReadError> {
    let strides = || body.windows(2).map(|pair| pair[1].number - pair[0].number);
    let smallest = strides().min().unwrap_or(1);
    let is_spacing =
        (body.len() > 2 || !has_blank_floors) && strides().all(|stride| stride % smallest == 0);
    let stride = if is_spacing { smallest } else { 1 };
    if (body[body.len() - 1].number - body[0].number) / stride >= MAX_SIDE {
        return Err(ReadError::TooLarge);
    }
    let mut rows = vec![body[0]];
    for pair in body.windows(2) {
        for number in (pair[0].number + stride..pair[1].number).step_by(stride) {
            let blank = Line { number, text: "" };
            if !has_blank_floors {
                return Err(blank
                    .error_at(0, "an empty line in the middle of the maze; is this two mazes?"));
            }
            rows.push(blank);
        }
        rows.push(pair[1]);
    }
    Ok(rows)
}
