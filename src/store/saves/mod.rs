//! The player's settings, records and games in progress. docs/saves.md describes the files.

mod folder;
mod games;
mod heist;
mod preferences;
#[cfg(test)]
mod tests;
mod writer;

pub use folder::SaveFolder;
pub use games::{MazeSettings, Overlays};
pub use heist::SavedHeist;
pub use preferences::Preferences;
pub use writer::Writer;

use crate::rules::records::Records;

/// Something with a file of its own.
pub trait Stored:
    serde::Serialize + serde::de::DeserializeOwned + Clone + PartialEq + Send + 'static
{
    /// The file's name, less `.json`.
    const NAME: &str;

    /// Takes in what another window has stored meanwhile. By default the last to write wins.
    fn merge(&mut self, _stored: Self) {}
}

impl Stored for Records {
    const NAME: &str = "records";

    fn merge(&mut self, stored: Self) {
        self.join(stored);
    }
}

/// Stores a game, which the rules define, as a file of its parameters and moves.
macro_rules! stored_as {
    ($game:ty, $file:ty) => {
        impl serde::Serialize for $game {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                <$file>::from(self.clone()).serialize(to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $game {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <$file>::deserialize(from)?.try_into().map_err(serde::de::Error::custom)
            }
        }
    };
}
use stored_as;
