//! The starter mice, which are in `assets/starters`.

use std::str::FromStr;

use strum::VariantArray;

use crate::rules::typed::{self, Expected};

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Python,
    C,
    Java,
    JavaScript,
}

impl Language {
    /// The file's name, and its text.
    pub fn starter(self) -> (&'static str, &'static str) {
        match self {
            Self::Python => ("main.py", include_str!("../../assets/starters/main.py")),
            Self::C => ("main.c", include_str!("../../assets/starters/main.c")),
            Self::Java => ("Main.java", include_str!("../../assets/starters/Main.java")),
            Self::JavaScript => ("main.js", include_str!("../../assets/starters/main.js")),
        }
    }
}

impl FromStr for Language {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        typed::choice(text, Self::VARIANTS, Into::into)
    }
}
