//! The player's settings, records and games in progress. docs/saves.md describes the files. Several
//! windows may share one save folder, so each save merges this window's changes into what the file
//! holds now.

mod blackout;
mod drawings;
mod folder;
mod heist;
mod hunt;
mod mouse_maze;
mod preferences;
mod salvage;
#[cfg(test)]
mod tests;
mod works;
mod writer;

use std::{io, path::Path};

use serde::{Serialize, de::DeserializeOwned};

pub use blackout::SavedBlackout;
pub use folder::SaveFolder;
pub use heist::SavedHeist;
pub use mouse_maze::SavedMaze;
pub use preferences::Preferences;
pub use writer::{Report, SaveState, Writer};

use crate::rules::records::Records;

/// A value that is saved in a JSON file of its own.
pub trait Stored: Clone + PartialEq + Send + Sync + 'static {
    /// The file's name, without `.json`.
    const NAME: &str;
    const VERSION: u64;
    /// What the file holds.
    type File: Serialize + DeserializeOwned;

    /// Returns the default contents, onto which the valid entries of a damaged file are copied.
    /// Returns `None` if the file is of use only as a whole.
    fn blank_file() -> Option<Self::File>;

    /// Builds the value from its file, reading any other files that it needs from `folder`.
    fn from_file(file: Self::File, folder: &Path, warnings: &mut Vec<String>) -> Self;

    /// Gives `write` the file's new contents. `before` is what this window last loaded or saved,
    /// and `stored` is what the file holds now, which another window may have changed.
    fn save(
        &self,
        before: Option<&Self>,
        stored: Option<Self::File>,
        folder: &Path,
        write: impl FnOnce(&Self::File) -> io::Result<()>,
    ) -> io::Result<()>;
}

/// The simple case of [`Stored`]: a value that is serialised directly and needs no other file.
pub trait PlainFile:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static
{
    const FILE_NAME: &str;
    const FILE_VERSION: u64 = 1;
    /// Whether the undamaged entries of a damaged file are worth keeping.
    const IS_SALVAGEABLE: bool = true;

    /// Returns what to save in place of `stored`. By default, that is `stored` with the fields that
    /// this window has changed since `before`.
    fn merged(&self, before: Option<&Self>, stored: Self) -> io::Result<Self> {
        merge_changes(before, self, &stored)
    }
}

impl<T: PlainFile> Stored for T {
    const NAME: &str = T::FILE_NAME;
    const VERSION: u64 = T::FILE_VERSION;
    type File = Self;

    fn blank_file() -> Option<Self> {
        T::IS_SALVAGEABLE.then(T::default)
    }

    fn from_file(file: Self, _: &Path, _: &mut Vec<String>) -> Self {
        file
    }

    fn save(
        &self,
        before: Option<&Self>,
        stored: Option<Self>,
        _: &Path,
        write: impl FnOnce(&Self) -> io::Result<()>,
    ) -> io::Result<()> {
        match stored {
            Some(stored) => write(&self.merged(before, stored)?),
            None => write(self),
        }
    }
}

/// Merges JSON objects three ways: returns `stored` with the fields that were added, changed or
/// removed between `before` and `now`.
fn merge_changes<T: Serialize + DeserializeOwned>(
    before: Option<&T>,
    now: &T,
    stored: &T,
) -> io::Result<T> {
    let (before, now) = (serde_json::to_value(before)?, serde_json::to_value(now)?);
    let mut merged = serde_json::to_value(stored)?;
    for (field, value) in now.as_object().into_iter().flatten() {
        if before.get(field) != Some(value) {
            merged[field] = value.clone();
        }
    }
    // Drop the fields that this window has removed.
    if let Some(fields) = merged.as_object_mut() {
        fields.retain(|field, _| now.get(field).is_some() || before.get(field).is_none());
    }
    Ok(serde_json::from_value(merged)?)
}

impl PlainFile for Records {
    const FILE_NAME: &str = "records";

    fn merged(&self, _: Option<&Self>, mut stored: Self) -> io::Result<Self> {
        stored.join(self.clone());
        Ok(stored)
    }
}

/// Implements serde for `$game` by converting to and from `$file`, so that the rules need not know
/// the format of a save. It needs `From<$game> for $file` and `TryFrom<$file> for $game`.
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
