//! Reads a maze from a two-colour PNG, in which each square *block* of pixels is one cell.

mod bitmap;
mod lattice;
mod printed;

use super::{
    Doubt, Form, ReadError, Remedy, SignGrid, Subject, checked_size,
    symbol::{BLANK, SOLID},
};
use crate::rules::{grid::Cell, maze::Cost};
use bitmap::{Bitmap, Shade};
use lattice::Lattice;
pub use printed::PrintedBoard;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const OTHER_FORMATS: [(&[u8], &str); 4] = [
    (b"\xff\xd8\xff", "JPEG picture"),
    (b"GIF8", "GIF picture"),
    (b"RIFF", "WebP picture"),
    (b"%PDF-", "PDF"),
];
/// The sign for light blocks, where it is they that form the outer wall.
const LIGHT_WALL: char = '▒';

pub fn read(bytes: &[u8]) -> Option<Result<SignGrid, ReadError>> {
    if let Some((_, name)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(Err(ReadError::Unreadable(format!(
            "this is a {name}, and the only pictures read are two-colour PNGs"
        ))));
    }
    bytes.starts_with(PNG).then(|| {
        let bitmap = Bitmap::decode(bytes)?;
        match &bitmap.printed {
            Some(board) => read_printed(&bitmap, board),
            None => read_blocks(&bitmap),
        }
    })
}

/// Reads a page that the game printed, whose metadata gives the board, the ends and the costs.
fn read_printed(bitmap: &Bitmap, board: &PrintedBoard) -> Result<SignGrid, ReadError> {
    let size = checked_size(board.columns.into(), board.rows.into())?;
    let sign = |cell: Cell| match board.middle_of(cell) {
        (x, y) if bitmap.is_dark(x, y) => SOLID,
        _ if cell == board.start => 'S',
        _ if board.goals.binary_search(&cell).is_ok() => 'G',
        _ => BLANK,
    };
    let form = if board.is_micromouse { Form::ThinWalls { walls: "█" } } else { Form::Blocks };
    let mut grid = SignGrid::from_fn(form, size, sign)?;
    if !board.costs.is_empty() {
        let costs: Option<Vec<_>> = board.costs.iter().map(|&cost| Cost::new(cost)).collect();
        let Some(costs) = costs.filter(|costs| costs.len() == size.cell_count()) else {
            let problem = "this PNG's note of its costs is damaged";
            return Err(ReadError::Unreadable(problem.to_owned()));
        };
        grid.cell_costs = size.cells().zip(costs).filter(|&(_, cost)| cost > Cost::FLOOR).collect();
    }
    Ok(grid)
}

fn read_blocks(bitmap: &Bitmap) -> Result<SignGrid, ReadError> {
    let lattice = Lattice::of(bitmap);
    let size = checked_size(lattice.columns.len(), lattice.rows.len())?;
    let shade = |cell: Cell| {
        bitmap.shade(lattice.columns[usize::from(cell.x)], lattice.rows[usize::from(cell.y)])
    };
    let with_signs = |dark, light| {
        let sign = |cell| if shade(cell) == Shade::Dark { dark } else { light };
        SignGrid::from_fn(Form::Blocks, size, sign)
    };
    let mut grid = with_signs(SOLID, BLANK)?;
    if grid.outer_wall() == Some(&BLANK.into()) {
        grid = with_signs(BLANK, LIGHT_WALL)?;
        let choice = "Took the light blocks for wall, as they form the rim";
        let doubt = Doubt::new(Subject::Walls, choice);
        grid.doubts.push(doubt.with_remedy(Remedy::WallSign(BLANK)));
    }
    grid.doubts.extend(lattice.doubt.map(|choice| Doubt::new(Subject::Grid, choice)));
    if let Some(cell) = size.cells().find(|&cell| shade(cell) == Shade::Other) {
        let choice = format!("Took blocks of a third colour, first seen at {cell}, for light ones");
        let doubt = Doubt::new(Subject::Ends, choice);
        grid.doubts.push(doubt.with_remedy(Remedy::ColouredEnds));
    }
    Ok(grid)
}
