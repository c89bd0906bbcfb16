//! Writes and reads the game's own text forms of a maze. Marked text has one character a cell: `X`
//! for wall, `.` for open, `S` for the start and `E` for a cheese. A cost table adds numbers.

use std::fmt::Write;

use super::{Cost, Maze, TextHeading};
use crate::rules::grid::{Area, Cell, Grid, Size};

impl Maze {
    /// The maze as marked text, or if it has costs, as a cost table under a heading.
    pub(crate) fn to_own_text(&self) -> String {
        match self.costs {
            Some(_) => format!("{}\n{}", TextHeading::of(self, None), self.to_cost_table()),
            None => self.to_marked_text(),
        }
    }

    /// Like marked text, but with spaces between the cells, and with a number for any cell that
    /// costs more than floor. A start or cheese on such a cell has both, as in `E5`.
    pub(crate) fn to_cost_table(&self) -> String {
        let costs = self.costs().map_or(&[][..], Grid::values);
        let field_width = costs.iter().max().unwrap_or(&Cost::FLOOR).to_string().len();
        let mut text = String::with_capacity((field_width + 1) * self.size().cell_count());
        let marked = self.to_marked_text();
        for (y, row) in (0..).zip(marked.lines()) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let field_start = text.len();
                let cost = self.cost_of(Cell::new(x, y));
                if symbol != '.' || cost == Cost::FLOOR {
                    text.push(symbol);
                }
                if cost > Cost::FLOOR {
                    _ = write!(text, "{cost}");
                }
                if text.len() - field_start < field_width {
                    text.insert(field_start, ' ');
                }
                text.push(if x + 1 == self.width() { '\n' } else { ' ' });
            }
        }
        text
    }

    /// Reads what [`Self::to_cost_table`] writes.
    pub(crate) fn from_cost_table(table: &str) -> Option<Self> {
        let (mut marked, mut costs) = (String::new(), Vec::new());
        for row in table.lines() {
            for field in row.split_ascii_whitespace() {
                // A field is a symbol, a cost, or a symbol and then a cost.
                let has_symbol = field.starts_with(['X', '.', 'S', 'E']);
                let (symbol, digits) = if has_symbol { field.split_at(1) } else { (".", field) };
                marked.push_str(symbol);
                costs.push(if digits.is_empty() { Cost::FLOOR } else { digits.parse().ok()? });
            }
            marked.push('\n');
        }
        let maze = Self::from_own_text(&marked)?;
        let size = maze.size();
        Some(maze.with_costs(Grid::from_fn(size, |cell| costs[size.index_of(cell)])))
    }

    /// The maze as marked text, which leaves out any costs.
    pub(crate) fn to_marked_text(&self) -> String {
        let width = usize::from(self.width());
        let mut text = Vec::with_capacity((width + 1) * usize::from(self.height()));
        for row in self.walls.values().chunks(width) {
            text.extend(row.iter().map(|&is_wall| if is_wall { b'X' } else { b'.' }));
            text.push(b'\n');
        }
        let goals = self.goals.iter().map(|&goal| (goal, b'E'));
        for (cell, symbol) in goals.chain([(self.start, b'S')]) {
            text[usize::from(cell.y) * (width + 1) + usize::from(cell.x)] = symbol;
        }
        // This cannot fail, as every symbol is ASCII.
        String::from_utf8(text).unwrap_or_default()
    }

    /// Reads the forms that the game writes: marked text, a table of costs, walls and spaces with
    /// two doors, and a micromouse drawing. `None` for anything else.
    pub(crate) fn from_own_text(text: &str) -> Option<Self> {
        let Some((first, table)) = text.split_once('\n') else { return Self::from_symbols(text) };
        // A malformed heading makes the whole text unreadable.
        let Some(heading) = TextHeading::read(first).ok()? else { return Self::from_symbols(text) };
        let maze = Self::from_cost_table(table)?;
        heading.size.is_none_or(|size| size == maze.size()).then_some(maze)
    }

    /// Reads the forms that have no costs.
    fn from_symbols(text: &str) -> Option<Self> {
        // A micromouse drawing starts with a post, and only every second character counts.
        let has_thin_walls = text.starts_with('o');
        let stride = if has_thin_walls { 2 } else { 1 };
        let rows: Vec<_> = text.lines().collect();
        let length = rows.first()?.len();
        let size = Size::new(length.div_ceil(stride).try_into().ok()?, rows.len().try_into().ok()?);
        let size = size.within(1..=Self::MAX_SIDE).ok()?;
        if rows.iter().any(|row| row.len() != length) {
            return None;
        }
        let mut walls = Grid::filled(size, false);
        let (mut start, mut goals) = (None, Vec::new());
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (0..).zip(row.bytes().step_by(stride)) {
                let cell = Cell::new(x, y);
                match symbol {
                    b'X' | b'#' | b'o' | b'|' | b'-' => walls[cell] = true,
                    b'.' | b' ' => {}
                    b'S' if start.is_none() => start = Some(cell),
                    b'E' | b'G' => goals.push(cell),
                    _ => return None,
                }
            }
        }
        // If no ends are marked, two gaps in the outer wall are the entrance and the exit.
        let (start, goals) = match (start, &border_gaps(&walls)[..]) {
            (Some(start), _) if !goals.is_empty() => (start, goals),
            (None, [entrance, exit]) if goals.is_empty() => (entrance[0], exit.clone()),
            _ => return None,
        };
        Some(Self::new(walls, start, goals).with_thin_walls(has_thin_walls))
    }
}

/// Each run of open cells on the border: those on the left first, then top, bottom and right.
pub fn border_gaps(walls: &Grid<bool>) -> Vec<Vec<Cell>> {
    let Area { min, max } = walls.size().area();
    let (top_right, bottom_left) = (Cell::new(max.x, 0), Cell::new(0, max.y));
    let sides = [(min, bottom_left), (min, top_right), (bottom_left, max), (top_right, max)];
    // An open corner means that the maze has no outer wall, so open border cells are not doors.
    if [min, max, top_right, bottom_left].into_iter().any(|corner| !walls[corner]) {
        return Vec::new();
    }
    let runs = |(min, max)| -> Vec<Vec<Cell>> {
        let side: Vec<_> = Area { min, max }.cells().collect();
        side.split(|&cell| walls[cell]).filter(|run| !run.is_empty()).map(Vec::from).collect()
    };
    sides.into_iter().flat_map(runs).collect()
}
