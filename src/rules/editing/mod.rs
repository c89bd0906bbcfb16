//! What the editors of mazes and of rooms share: a pen to draw with, and undo.

mod history;
mod pen;

#[cfg(test)]
pub use history::MAX_KEPT;
pub use history::{Change, History, Version};
pub use pen::{Edit, Pen, Surface};
