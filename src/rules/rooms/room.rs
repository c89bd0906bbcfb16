//! A room as it is before anyone moves, and as text.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::CellSet;
use crate::rules::grid::{Cell, Size};

#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Room {
    pub size: Size,
    /// Every cell that is not wall.
    pub floor: CellSet,
    pub gates: CellSet,
    pub latches: CellSet,
    pub cheese: CellSet,
    pub start: Cell,
    /// One to three.
    pub gold: Vec<Cell>,
    /// One or two, in reading order, which is the order in which they move.
    pub mice: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct RoomError {
    pub line: usize,
    pub column: usize,
    pub problem: String,
}

const SIGNS: &str = "# wall, . floor, @ you, $ gold, M mouse, C cheese, _ latch, = gate";

impl Room {
    pub fn sign_at(&self, cell: Cell) -> char {
        let signs = [
            (cell == self.start, '@'),
            (self.gold.contains(&cell), '$'),
            (self.mice.contains(&cell), 'M'),
            (self.cheese.contains(cell), 'C'),
            (self.latches.contains(cell), '_'),
            (self.gates.contains(cell), '='),
            (self.floor.contains(cell), '.'),
        ];
        signs.into_iter().find(|&(is_here, _)| is_here).map_or('#', |(_, sign)| sign)
    }

    pub fn rows(&self) -> Vec<String> {
        self.to_string().lines().map(str::to_owned).collect()
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.size.to_text(|cell| self.sign_at(cell)))
    }
}

impl FromStr for Room {
    type Err = RoomError;

    fn from_str(text: &str) -> Result<Self, RoomError> {
        let signs = Signs::read(text)?;
        let start = signs.find('@', "start", 1..=1)?[0];
        let gold = signs.find('$', "pot of gold", 1..=3)?;
        let mice = signs.find('M', "mouse", 1..=2)?;
        let cheese = signs.find('C', "cheese", 1..=usize::MAX)?.into_iter().collect();
        Ok(Self {
            size: signs.size,
            floor: signs.cells(|sign| sign != '#').collect(),
            gates: signs.cells(|sign| sign == '=').collect(),
            latches: signs.cells(|sign| sign == '_').collect(),
            cheese,
            start,
            gold,
            mice,
        })
    }
}

/// A rectangle of known signs, and where in the text each row began.
struct Signs {
    size: Size,
    rows: Vec<Vec<char>>,
    line_numbers: Vec<usize>,
    indent: usize,
}

impl Signs {
    fn read(text: &str) -> Result<Self, RoomError> {
        let refuse =
            |line, index: usize, problem: String| RoomError { line, column: index + 1, problem };
        let Size { width: widest, height: tallest } = CellSet::SIZE;
        let too_large = || format!("a room is at most {widest} by {tallest}");
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let lines: Vec<_> = lines.take(usize::from(tallest) + 1).collect();
        let indent = lines
            .iter()
            .map(|(_, line)| line.len() - line.trim_start_matches([' ', '\t']).len())
            .min();
        let indent = indent.ok_or_else(|| refuse(1, 0, "there is no room here".to_owned()))?;

        let mut rows = Vec::new();
        for &(number, line) in &lines {
            let mut row = Vec::new();
            for (index, sign) in line.trim_end().chars().enumerate().skip(indent) {
                row.push(match sign.to_ascii_uppercase() {
                    'X' => '#',
                    ' ' => '.',
                    sign @ ('#' | '.' | '@' | '$' | 'M' | 'C' | '_' | '=') => sign,
                    _ => {
                        return Err(refuse(
                            number,
                            index,
                            format!("{sign:?} is not one of {SIGNS}"),
                        ));
                    }
                });
                if row.len() > widest.into() || rows.len() == usize::from(tallest) {
                    return Err(refuse(number, index, too_large()));
                }
            }
            rows.push(row);
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        for (row, &(number, line)) in rows.iter_mut().zip(&lines) {
            // Spaces at the end are floor, but an editor may have trimmed them, or added them.
            if line.len() < indent + width {
                let problem = format!(
                    "this row is shorter than the longest, which has {width} cells; fill it with # or ."
                );
                return Err(refuse(number, indent + row.len(), problem));
            }
            row.resize(width, '.');
        }
        let line_numbers = lines.iter().map(|&(number, _)| number).collect();
        Ok(Self { size: Size::new(width as u16, rows.len() as u16), rows, line_numbers, indent })
    }

    fn cells(&self, is_wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Cell> {
        self.size
            .cells()
            .filter(move |cell| is_wanted(self.rows[usize::from(cell.y)][usize::from(cell.x)]))
    }

    fn find(
        &self,
        sign: char,
        name: &str,
        allowed: std::ops::RangeInclusive<usize>,
    ) -> Result<Vec<Cell>, RoomError> {
        let cells: Vec<_> = self.cells(|found| found == sign).collect();
        let refuse = |cell: Cell, problem| RoomError {
            line: self.line_numbers[usize::from(cell.y)],
            column: self.indent + usize::from(cell.x) + 1,
            problem,
        };
        match cells.get(*allowed.end()) {
            Some(&extra) => Err(refuse(
                extra,
                format!("one {name} ({sign}) too many; a room has at most {}", allowed.end()),
            )),
            None if cells.len() < *allowed.start() => Err(refuse(
                Cell::new(0, 0),
                format!("the room that begins here has no {name} ({sign})"),
            )),
            None => Ok(cells),
        }
    }
}
