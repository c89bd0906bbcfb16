//! A class and its marks: who the students are, running their programs through the same mazes, and
//! what goes back to the teacher and to them.

mod feedback;
mod gradebook;
mod logs;
mod marks;
mod runner;
mod submissions;
pub mod summary;
pub mod table;
mod trial;

pub use gradebook::Gradebook;
pub use logs::Logs;
pub use marks::Graded;
pub use runner::Grading;
pub use submissions::{Class, Layout, TeachersInputs};
pub use trial::Trial;
