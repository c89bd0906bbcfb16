//! The commands that build and run a program, as its `mouse.toml` gives them or its language needs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{
    compilers::{for_c, for_java},
    entry_point::{SETTINGS_FILE, entry_point, is_settings, main_files},
    files::{folder_of, has_extension, name_of, top_of},
    sources::is_c,
};
use crate::{arguments::CommandLine, files::to_text, programs::run::executable};

const MAX_SETTINGS_BYTES: u64 = 100_000;

/// The commands that build and run a program. This is also the form of `mouse.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instructions {
    pub build: Option<CommandLine>,
    pub run: CommandLine,
}

impl Instructions {
    /// Finds the program under `folder`, and gives the folder to work in and the commands. The
    /// error is a phrase for the user.
    pub fn find(folder: &Path) -> Result<(PathBuf, Self), String> {
        Self::starting_at(&entry_point(folder, &[], None)?, folder)
    }

    pub(super) fn starting_at(entry: &Path, folder: &Path) -> Result<(PathBuf, Self), String> {
        let beside = |instructions| (folder_of(entry).to_owned(), instructions);
        let interpreted = |interpreter| {
            let name = name_of(entry);
            let name = if name.starts_with('-') { format!("./{name}") } else { name };
            beside(Self { build: None, run: CommandLine::new(interpreter, [&*name]) })
        };
        Ok(if is_settings(entry) {
            beside(Self::read(entry).map_err(|why| format!("{SETTINGS_FILE}: {why}"))?)
        } else if has_extension(entry, &["py"]) {
            interpreted(executable::python())
        } else if has_extension(entry, &["js"]) {
            interpreted("node")
        } else {
            let top = top_of(folder);
            let for_language = if is_c(entry) { for_c } else { for_java };
            let instructions = for_language(&top, entry, &main_files(folder));
            (top, instructions)
        })
    }

    fn read(settings: &Path) -> Result<Self, String> {
        let is_small = |file: fs::Metadata| file.is_file() && file.len() <= MAX_SETTINGS_BYTES;
        if !settings.metadata().is_ok_and(is_small) {
            return Err("it is not a small text file".to_owned());
        }
        let bytes = fs::read(settings).map_err(|error| error.to_string())?;
        let text = to_text(&bytes).map_err(|error| error.to_string())?;
        toml::from_str(&text).map_err(|error| {
            let line = error.span().map_or(0, |span| text[..span.start].matches('\n').count());
            format!("line {}: {}", line + 1, error.message().replace('\n', "; "))
        })
    }

    /// The text of a `mouse.toml` with these commands.
    pub(super) fn to_settings(&self) -> String {
        let line = |key, command: &CommandLine| {
            format!("{key} = {}\n", toml::Value::from(command.to_string()))
        };
        let build = self.build.as_ref().map(|build| line("build", build));
        build.unwrap_or_default() + &line("run", &self.run)
    }
}
