//! What the editors of mazes and of rooms share: a pen to draw with, and undo.

mod pen;
mod versions;

pub use pen::{Edit, Pen, Surface};
pub use versions::Versions;
