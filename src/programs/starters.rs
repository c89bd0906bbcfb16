//! The starter mice and searches, which are in `assets/starters`.

use crate::arguments::Language;

#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Mouse,
    Search,
}

impl Language {
    /// The file's name, and its text.
    pub fn starter(self, kind: Kind) -> (&'static str, &'static str) {
        macro_rules! starter {
            ($name:literal) => {
                match kind {
                    Kind::Mouse => ($name, include_str!(concat!("../../assets/starters/", $name))),
                    Kind::Search => {
                        ($name, include_str!(concat!("../../assets/starters/search/", $name)))
                    }
                }
            };
        }
        match self {
            Self::Python => starter!("main.py"),
            Self::C => starter!("main.c"),
            Self::Java => starter!("Main.java"),
            Self::JavaScript => starter!("main.js"),
        }
    }
}
