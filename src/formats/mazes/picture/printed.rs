//! Where a printed PNG has its maze, noted in the file so that it opens again exactly.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::rules::grid::Cell;

const KEYWORD: &str = "Hot Trail board";

/// Lengths are in pixels. The walls are not noted: they are read from the picture.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PrintedBoard {
    pub page: [u32; 2],
    pub corner: [u16; 2],
    pub block: u16,
    pub columns: u16,
    pub rows: u16,
    pub start: Cell,
    /// The goals are sorted, so that they can be searched quickly.
    pub goals: Vec<Cell>,
    pub is_micromouse: bool,
    /// One for each cell, row by row. Empty when every cell is floor.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub costs: Vec<u8>,
}

impl PrintedBoard {
    /// The note in `png`, unless the picture has been resized since, which leaves the note wrong.
    pub fn find_in(png: &png::Info) -> Option<Self> {
        let note = png.uncompressed_latin1_text.iter().find(|note| note.keyword == KEYWORD)?;
        let board: Self = serde_json::from_str(&note.text).ok()?;
        (board.page == [png.width, png.height]).then_some(board)
    }

    pub fn note_in(&self, png: &mut png::Encoder<impl Write>) -> io::Result<()> {
        Ok(png.add_text_chunk(KEYWORD.to_owned(), serde_json::to_string(self)?)?)
    }

    pub fn middle_of(&self, cell: Cell) -> (usize, usize) {
        let block = usize::from(self.block);
        let along =
            |corner: u16, index: u16| usize::from(corner) + usize::from(index) * block + block / 2;
        (along(self.corner[0], cell.x), along(self.corner[1], cell.y))
    }
}
