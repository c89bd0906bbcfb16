//! A class and its marks: who the students are, running their programs through the same mazes, and
//! what goes back to the teacher and to them.

mod class;
mod feedback;
mod gradebook;
mod logs;
mod marks;
mod runner;
pub mod summary;
pub mod table;
mod trial;

pub use class::{Class, Known, Layout};
pub use gradebook::Gradebook;
pub use logs::Logs;
pub use marks::Graded;
pub use runner::Grading;
pub use trial::Trial;
