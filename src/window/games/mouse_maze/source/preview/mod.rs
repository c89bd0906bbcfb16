//! The preview of a maze file that can be read in several ways. It shows the file's grid of
//! symbols, called *signs*, and a click changes what a sign means.

mod controls;
mod dialog;
mod grid;
mod reading;

pub use dialog::plugin;
pub use reading::Preview;
