//! The starter mice and searches, which are in `assets/starters`.

use crate::arguments::Language;

#[derive(Debug, Clone, Copy)]
pub enum StarterKind {
    Mouse,
    Search,
}

impl Language {
    /// The file's name, and its text.
    pub fn starter(self, kind: StarterKind) -> (&'static str, &'static str) {
        macro_rules! starter {
            ($folder:literal, $name:literal) => {
                ($name, include_str!(concat!("../../assets/starters/", $folder, $name)))
            };
        }
        match (kind, self) {
            (StarterKind::Mouse, Self::Python) => starter!("", "main.py"),
            (StarterKind::Mouse, Self::C) => starter!("", "main.c"),
            (StarterKind::Mouse, Self::Java) => starter!("", "Main.java"),
            (StarterKind::Mouse, Self::JavaScript) => starter!("", "main.js"),
            (StarterKind::Search, Self::Python) => starter!("search/", "main.py"),
            (StarterKind::Search, Self::C) => starter!("search/", "main.c"),
            (StarterKind::Search, Self::Java) => starter!("search/", "Main.java"),
            (StarterKind::Search, Self::JavaScript) => starter!("search/", "main.js"),
        }
    }
}
