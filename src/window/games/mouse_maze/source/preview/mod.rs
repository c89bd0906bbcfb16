//! A doubtful file before it is opened: its grid as read, where a click changes what a sign means.

mod controls;
mod dialog;
mod grid;
mod reading;

pub use dialog::plugin;
pub use reading::Preview;
