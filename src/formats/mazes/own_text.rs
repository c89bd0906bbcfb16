//! Reads the text that the game saves, with no guessing. Such text is known by its heading, a first
//! line such as `Hot Trail maze with costs, seed 7`.

use super::{
    Form, Line, ReadError, SignGrid, checked_size, lines,
    symbol::Symbol,
    text_grid::{doubts_about_other_lines, is_prose, uneven_row},
    write::micromouse_drawing,
};
use crate::rules::maze::{Cost, Maze, TextHeading};

/// Reads the text under a heading that has no costs. `None` if it is no longer as the game wrote it.
pub fn read_plain(text: &str) -> Option<Result<SignGrid, ReadError>> {
    let text = text.trim_matches('\n');
    let maze = Maze::from_own_text(text)?;
    // The exact parser would take an indent, or spaces between the cells, for open cells.
    let is_same = |written: String| written.trim_end_matches('\n') == text;
    let is_unchanged = is_same(maze.to_marked_text())
        || is_same(maze.to_string())
        || (maze.is_micromouse() && is_same(micromouse_drawing(&maze)));
    let has_thin_walls = text.starts_with('o');
    is_unchanged.then(|| grid_of(&maze, has_thin_walls))
}

/// The first heading in `text`, and its line.
pub fn find_heading(text: &str) -> Result<Option<(Line<'_>, TextHeading)>, ReadError> {
    for line in lines(text) {
        if let Some(heading) = TextHeading::read(line.text).map_err(|why| line.error_at(0, why))? {
            return Ok(Some((line, heading)));
        }
    }
    Ok(None)
}

/// Reads the table of costs under a heading. Lines above the heading are passed over.
pub fn read_with_costs(
    text: &str,
    heading_line: Line,
    heading: TextHeading,
) -> Result<SignGrid, ReadError> {
    let lines = lines(text)
        .filter(|&line| line != heading_line && !line.text.trim_start().starts_with("```"));
    let (above, rows): (Vec<_>, Vec<_>) = lines.partition(|line| line.number < heading_line.number);
    let mut grid = read_table(&rows, heading.has_thin_walls)?;
    grid.doubts = doubts_about_other_lines(&above, &[], |line| !is_prose(&line));
    Ok(grid)
}

fn read_table(rows: &[Line], has_thin_walls: bool) -> Result<SignGrid, ReadError> {
    let damaged =
        |cause: &str| ReadError::Unreadable(format!("this saved maze is damaged: {cause}"));
    rows.iter().copied().try_for_each(check_fields)?;
    let widths: Vec<_> = rows.iter().map(|row| row.text.split_ascii_whitespace().count()).collect();
    if let Some(error) = uneven_row(rows, &widths) {
        return Err(error);
    }
    checked_size(*widths.first().ok_or_else(|| damaged("it has no rows"))?, rows.len())?;

    let table = rows.iter().map(|row| row.text).collect::<Vec<_>>().join("\n");
    match Maze::from_cost_table(&table) {
        // With no marks, the exact parser would take two gaps for the ends.
        Some(maze) if table.contains('S') => grid_of(&maze, has_thin_walls),
        _ => Err(damaged("it should have one start S and at least one cheese E")),
    }
}

/// Fails at the first field that is not a wall, a floor, an end or a cost.
fn check_fields(row: Line) -> Result<(), ReadError> {
    let mut offset = 0;
    for field in row.text.split([' ', '\t']) {
        let cost = field.strip_prefix(['S', 'E']).unwrap_or(field);
        if !matches!(field, "" | "X" | "." | "S" | "E") && cost.parse::<Cost>().is_err() {
            let name = Symbol::Field(field.to_owned()).name();
            let problem = format!(
                "{name} is not a cell of a saved maze, which is X, a dot, S, E or a cost from 1 to 99"
            );
            return Err(row.error_at(offset, problem));
        }
        offset += field.len() + 1;
    }
    Ok(())
}

fn grid_of(maze: &Maze, has_thin_walls: bool) -> Result<SignGrid, ReadError> {
    let mut grid = SignGrid::new(Form::Saved { has_thin_walls }, maze.size());
    for cell in maze.size().cells() {
        let symbol = match maze.cost(cell) {
            None => Symbol::Char('X'),
            _ if cell == maze.start() => Symbol::Char('S'),
            _ if maze.is_goal(cell) => Symbol::Char('E'),
            Some(1) => Symbol::Char('.'),
            Some(cost) => Symbol::from(cost.to_string().as_str()),
        };
        grid.set(cell, symbol, None)?;
    }
    let ends = maze.goals().iter().copied().chain([maze.start()]);
    let ends = ends.map(|end| (end, maze.cost_of(end)));
    grid.cell_costs = ends.filter(|&(_, cost)| cost > Cost::FLOOR).collect();
    Ok(grid)
}
