//! Finds the save folders, and loads and saves their files with locking and a version check.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{
    Preferences, Stored,
    salvage::{Salvaged, salvage},
};
use crate::files::{unused_name, write_atomically};

/// The suffix in the name of a damaged file's backup.
const DAMAGED: &str = "damaged";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

#[derive(Debug, Clone)]
pub struct SaveFolder {
    settings: PathBuf,
    data: PathBuf,
}

impl SaveFolder {
    /// Uses `HOT_TRAIL_HOME` if it is set, and otherwise the platform's usual folders.
    pub fn find() -> Self {
        let chosen = std::env::var_os("HOT_TRAIL_HOME").filter(|folder| !folder.is_empty());
        match (chosen, directories::ProjectDirs::from("", "", "hot-trail")) {
            (Some(folder), _) => Self::at(Path::new(&folder)),
            (None, Some(platform)) => {
                Self { settings: platform.config_dir().into(), data: platform.data_dir().into() }
            }
            (None, None) => Self::at(Path::new(".hot-trail")),
        }
    }

    pub fn at(folder: &Path) -> Self {
        Self { settings: folder.into(), data: folder.into() }
    }

    pub(super) fn folder_of<T: Stored>(&self) -> &Path {
        if T::NAME == Preferences::NAME { &self.settings } else { &self.data }
    }

    fn path<T: Stored>(&self) -> PathBuf {
        self.folder_of::<T>().join(format!("{}.json", T::NAME))
    }

    /// Returns the saved value, if any. An unusable file is renamed, with a warning.
    pub fn load<T: Stored>(&self, warnings: &mut Vec<String>) -> Option<T> {
        let _lock = self.lock::<T>();
        let file = self.read::<T>(warnings).unwrap_or_else(|error| {
            let path = self.path::<T>().display().to_string();
            warnings.push(format!("{path} cannot be used, and is left as it is: {error}."));
            None
        })?;
        Some(T::from_file(file, self.folder_of::<T>(), warnings))
    }

    pub fn last_saved<T: Stored>(&self) -> Option<SystemTime> {
        self.path::<T>().metadata().and_then(|file| file.modified()).ok()
    }

    /// Merges `contents` into its file. `before` is what this window last loaded or saved.
    pub fn save<T: Stored>(
        &self,
        contents: &T,
        before: Option<&T>,
        warnings: &mut Vec<String>,
    ) -> io::Result<()> {
        fs::create_dir_all(self.folder_of::<T>())?;
        let _lock = self.lock::<T>();
        let stored = self.read::<T>(warnings)?;
        contents.save(before, stored, self.folder_of::<T>(), |file| self.write::<T>(file))
    }

    fn write<T: Stored>(&self, contents: &T::File) -> io::Result<()> {
        let text = serde_json::to_string_pretty(&Versioned { version: T::VERSION, contents })?;
        write_atomically(&self.path::<T>(), (text + "\n").as_bytes())
    }

    /// Locks out the game's other processes until the returned file is dropped. Callers go on
    /// without the lock if this fails, as some file systems have no locks.
    fn lock<T: Stored>(&self) -> io::Result<File> {
        let file = File::create(self.folder_of::<T>().join(format!(".{}.lock", T::NAME)))?;
        file.lock().map(|()| file)
    }

    /// Reads and parses the file. `None` if there is no file, or none of it can be used. An
    /// unusable file is backed up. Fails only if that backup or a repair cannot be written.
    fn read<T: Stored>(&self, warnings: &mut Vec<String>) -> io::Result<Option<T::File>> {
        let path = self.path::<T>();
        let text = fs::read(&path).map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
        let Unusable { suffix, reason } = match text.as_deref().map(parse::<T>) {
            Ok(Ok(file)) => return Ok(Some(file)),
            Ok(Err(unusable)) => unusable,
            Err(_) if !path.exists() => return Ok(None),
            Err(error) => Unusable { suffix: DAMAGED, reason: format!("cannot be read ({error})") },
        };
        let backup = unused_name(&path.with_extension(format!("{suffix}.json")));
        let name = T::NAME;
        let backup_path = backup.display();
        // A damaged file is repaired in place where possible. Any other is moved out of the way.
        if suffix == DAMAGED
            && let Ok(text) = text
            && let Some(Salvaged { file, lost }) = salvage::<T>(&text)
        {
            fs::copy(&path, &backup)?;
            self.write::<T>(&file)?;
            let damage =
                if lost.is_empty() { reason } else { format!("has damage in {}", lost.join(", ")) };
            warnings.push(format!(
                "{name}.json {damage}. The rest is kept, and the file as it was is {backup_path}."
            ));
            return Ok(Some(file));
        }
        fs::rename(&path, &backup)?;
        warnings.push(format!("{name}.json {reason}. It has been set aside as {backup_path}."));
        Ok(None)
    }
}

/// Why a save file cannot be loaded.
struct Unusable {
    /// The file is renamed to `NAME.suffix.json`.
    suffix: &'static str,
    /// The phrase that follows the file's name in the warning.
    reason: String,
}

fn parse<T: Stored>(text: &str) -> Result<T::File, Unusable> {
    #[derive(Deserialize)]
    struct VersionOnly {
        version: u64,
    }
    let damaged =
        |error| Unusable { suffix: DAMAGED, reason: format!("is damaged ({})", describe(&error)) };
    if serde_json::from_str::<VersionOnly>(text).map_err(damaged)?.version > T::VERSION {
        let reason = "is from a newer version of Hot Trail".to_owned();
        return Err(Unusable { suffix: "newer", reason });
    }
    serde_json::from_str(text).map(|file: Versioned<T::File>| file.contents).map_err(damaged)
}

/// Words a JSON error for the player. The game's own parsers fail with only a description of what
/// is allowed ("a date as YYYY-MM-DD"), which needs "expected" in front. Serde keeps only an
/// error's text, so such an error is recognised by its first words.
fn describe(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let is_description = message.starts_with("a ") || message.starts_with(char::is_numeric);
    let is_list_of_names = message.starts_with("one of ") && message.contains(", ");
    if is_description || is_list_of_names { format!("expected {message}") } else { message }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::describe;
    use crate::rules::{
        day::Day,
        grid::Cell,
        hunt::BoardSize,
        maze::{Density, Layout, MazeSize},
        mouse::{BrainKind, Delay},
        seed::Seed,
    };

    fn message<T: DeserializeOwned>(json: &str) -> String {
        describe(&serde_json::from_str::<T>(json).err().unwrap())
    }

    #[test]
    fn a_refused_value_says_what_was_expected() {
        let readers = [
            message::<Day>,
            message::<Cell>,
            message::<BoardSize>,
            message::<Density>,
            message::<Layout>,
            message::<MazeSize>,
            message::<BrainKind>,
            message::<Delay>,
            message::<Seed>,
        ];
        for read in readers {
            let text = read("\"?\"");
            assert!(text.starts_with("expected ") && !text.contains("expected expected"), "{text}");
            assert!(read("true").starts_with("invalid type"));
        }
    }
}
