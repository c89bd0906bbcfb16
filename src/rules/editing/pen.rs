//! The cursor and the strokes of an editor, by keyboard or by pointer.

use crate::rules::grid::{Cell, Direction, Size};

/// A maze or a room that is drawn on. It decides what each brush does to a cell.
pub trait Surface {
    type Brush: Copy;
    /// Something that stands on one cell, such as the start.
    type Piece: Copy;

    fn size(&self) -> Size;
    /// Whether `cell` already holds what `brush` paints.
    fn shows(&self, brush: Self::Brush, cell: Cell) -> bool;
    fn paint(&mut self, brush: Self::Brush, cell: Cell);
    fn erase(&mut self, brush: Self::Brush, cell: Cell);
    fn clear(&mut self);
    /// Returns the piece that a press on `cell` picks up instead of painting, if there is one.
    fn piece_at(&self, brush: Self::Brush, cell: Cell) -> Option<Self::Piece>;
    fn place(&mut self, piece: Self::Piece, cell: Cell);
    /// Moves the piece if it can go there, and returns whether it moved.
    fn drag(&mut self, piece: Self::Piece, from: Cell, to: Cell) -> bool;
}

/// One action of the player in an editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit<Brush, Piece> {
    MoveCursor(Direction),
    /// Moves the cursor, painting or erasing as was done last.
    DrawTowards(Direction),
    /// Paints at the cursor, or erases what the brush would paint.
    Paint,
    /// Puts a piece at the cursor.
    Place(Piece),
    Clear,
    SetBrush(Brush),
    /// The pointer goes down, and starts to paint, erase or carry, depending on that cell.
    Press(Cell),
    /// As `Press`, but with another brush for this stroke alone.
    PressWith(Brush, Cell),
    DragTo(Cell),
    Release,
}

#[derive(Debug, Clone, Copy)]
enum Stroke<Brush, Piece> {
    Paint(Brush),
    Erase(Brush),
    Carry(Piece),
}

#[derive(Debug, Clone)]
pub struct Pen<Brush, Piece> {
    cursor: Cell,
    brush: Brush,
    /// What the pointer is doing while it is down.
    pointer_stroke: Option<Stroke<Brush, Piece>>,
    /// Whether the keyboard last painted or erased, which `DrawTowards` repeats.
    keyboard_stroke: Stroke<Brush, Piece>,
}

impl<Brush: Copy, Piece: Copy> Pen<Brush, Piece> {
    pub fn new(brush: Brush, cursor: Cell) -> Self {
        Self { cursor, brush, pointer_stroke: None, keyboard_stroke: Stroke::Paint(brush) }
    }

    /// Returns the cursor, moved inside `size` in case the surface has shrunk.
    pub fn cursor_in(&self, size: Size) -> Cell {
        size.area().nearest_to(self.cursor)
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    pub fn release(&mut self) {
        self.pointer_stroke = None;
    }

    pub fn apply(
        &mut self,
        edit: Edit<Brush, Piece>,
        surface: &mut impl Surface<Brush = Brush, Piece = Piece>,
    ) {
        let size = surface.size();
        let cursor = self.cursor_in(size);
        self.cursor = cursor;
        match edit {
            Edit::MoveCursor(direction) | Edit::DrawTowards(direction)
                if !size.contains(cursor.step(direction)) => {}
            Edit::MoveCursor(direction) => self.cursor = cursor.step(direction),
            Edit::DrawTowards(direction) => {
                self.cursor = cursor.step(direction);
                self.keyboard_stroke.draw(surface, cursor);
                self.keyboard_stroke.draw(surface, self.cursor);
            }
            Edit::Paint => {
                self.keyboard_stroke = Stroke::beginning_on(surface, self.brush, cursor);
                self.keyboard_stroke.draw(surface, cursor);
            }
            Edit::Place(piece) => surface.place(piece, cursor),
            Edit::Clear => surface.clear(),
            Edit::SetBrush(brush) => {
                self.brush = brush;
                self.keyboard_stroke = Stroke::Paint(brush);
            }
            Edit::Press(cell) => self.press(surface, self.brush, cell),
            Edit::PressWith(brush, cell) => self.press(surface, brush, cell),
            Edit::DragTo(cell) => self.drag_to(surface, cell),
            Edit::Release => self.release(),
        }
    }

    fn press(
        &mut self,
        surface: &mut impl Surface<Brush = Brush, Piece = Piece>,
        brush: Brush,
        cell: Cell,
    ) {
        if !surface.size().contains(cell) {
            return;
        }
        let stroke = Stroke::beginning_on(surface, brush, cell);
        if surface.piece_at(brush, cell).is_none() {
            stroke.draw(surface, cell);
        }
        // A piece that has just been painted is carried too.
        self.pointer_stroke = Some(surface.piece_at(brush, cell).map_or(stroke, Stroke::Carry));
        self.cursor = cell;
    }

    fn drag_to(&mut self, surface: &mut impl Surface<Brush = Brush, Piece = Piece>, to: Cell) {
        match self.pointer_stroke {
            Some(Stroke::Carry(piece)) => {
                let has_moved = surface.size().contains(to) && surface.drag(piece, self.cursor, to);
                if has_moved {
                    self.cursor = to;
                }
            }
            Some(stroke) => {
                self.cursor.line_to(to).for_each(|cell| stroke.draw(surface, cell));
                self.cursor = to;
            }
            None => {}
        }
    }
}

impl<Brush: Copy, Piece> Stroke<Brush, Piece> {
    /// Chooses to erase if `cell` already holds what the brush paints, and otherwise to paint.
    fn beginning_on(surface: &impl Surface<Brush = Brush>, brush: Brush, cell: Cell) -> Self {
        if surface.shows(brush, cell) { Self::Erase(brush) } else { Self::Paint(brush) }
    }

    fn draw(self, surface: &mut impl Surface<Brush = Brush>, cell: Cell) {
        match self {
            _ if !surface.size().contains(cell) => {}
            Self::Paint(brush) => surface.paint(brush, cell),
            Self::Erase(brush) => surface.erase(brush, cell),
            Self::Carry(_) => {}
        }
    }
}
