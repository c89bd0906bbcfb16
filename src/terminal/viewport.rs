//! The part of a map that fits in the terminal.

use crate::rules::grid::{Area, Cell, Size};

/// This size is assumed if the terminal does not report its own.
const DEFAULT_SIZE: Size = Size::new(80, 24);

pub fn terminal_size() -> Size {
    match crossterm::terminal::size() {
        Ok((columns, rows)) if columns > 0 && rows > 0 => Size::new(columns, rows),
        _ => DEFAULT_SIZE,
    }
}

/// The part of a map that fits in `space`. It is centred on `focus`, except near the map's edges.
pub fn viewport(map: Size, space: Size, focus: Cell) -> Area {
    let span = |at: u16, length: u16, available: u16| {
        let available = available.clamp(1, length);
        let first = at.saturating_sub(available / 2).min(length - available);
        (first, first + available - 1)
    };
    let (left, right) = span(focus.x, map.width, space.width);
    let (top, bottom) = span(focus.y, map.height, space.height);
    Area { min: Cell::new(left, top), max: Cell::new(right, bottom) }
}

/// A line for each row of `area`.
pub fn text_rows(area: Area, symbol: impl Fn(Cell) -> char) -> impl Iterator<Item = String> {
    (area.min.y..=area.max.y)
        .map(move |y| (area.min.x..=area.max.x).map(|x| symbol(Cell::new(x, y))).collect())
}
