//! The player's settings, records and games in progress. docs/saves.md describes the files.

mod games;
mod heist;
mod home;
mod preferences;
mod records;
#[cfg(test)]
mod tests;
mod writer;

pub use games::{MazeSettings, Overlays, SavedHunt};
pub use heist::{Attempt, SavedHeist};
pub use home::Home;
pub use preferences::Preferences;
pub use records::{HuntRecord, Records};
pub use writer::Writer;

/// Something with a file of its own.
pub trait Stored:
    serde::Serialize + serde::de::DeserializeOwned + Clone + PartialEq + Send + 'static
{
    /// The file's name, less `.json`.
    const NAME: &str;

    /// Takes in what another window has stored meanwhile. By default the last to write wins.
    fn merge(&mut self, _stored: Self) {}
}
