//! The one grammar of the command line: options from words, and words from options.

mod shell;

pub use shell::{Shell, quoted};
