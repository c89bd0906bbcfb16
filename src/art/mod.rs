//! The pixel art, read from its editable source in `assets/art`. It needs no engine, so that
//! pictures can be made without a window.

mod canvas;
pub mod palette;
mod picture;
mod scene;
mod sheet;
mod stamp;
pub mod tiles;

pub use canvas::Canvas;
pub use palette::{Colour, racer_colour};
pub use picture::{overview_colour, picture_of};
pub use scene::scene;
pub use sheet::Art;
pub use stamp::{Door, LineStyle, Stamp};

/// The game's icon. `assets/icon.png` is this, sixteen times as large.
pub fn icon() -> &'static Canvas {
    Art::MouseEating.frame(0)
}

/// The side of a tile or a sprite, in pixels.
pub const TILE: usize = 16;
