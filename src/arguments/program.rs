//! The program that a user asks to run, which is a command or a folder.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use serde_with::DeserializeFromStr;

use super::Shell;
use crate::{
    files::typed_path,
    rules::{mouse_maze::TypedProgram, parse::Expected, protocol::Limits},
};

/// A command, split into words as a shell would split it. It is run with no shell.
#[derive(Debug, Clone, PartialEq, Eq, DeserializeFromStr)]
pub struct CommandLine {
    /// The name and then the arguments, so there is always at least one word.
    words: Vec<String>,
}

impl CommandLine {
    pub fn new<'a>(name: &str, arguments: impl IntoIterator<Item = &'a str>) -> Self {
        let arguments = arguments.into_iter().map(str::to_owned);
        Self { words: [name.to_owned()].into_iter().chain(arguments).collect() }
    }

    pub fn name(&self) -> &str {
        &self.words[0]
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    pub fn arguments(&self) -> &[String] {
        &self.words[1..]
    }
}

impl FromStr for CommandLine {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match Shell::NATIVE.split(text) {
            Some(words) if words.first().is_some_and(|name| !name.is_empty()) => Ok(Self { words }),
            Some(_) => Err(Expected::new("a command, such as python3 mouse.py, or a folder")),
            None => Err(Expected::new("a command in which every quote is closed")),
        }
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Shell::NATIVE.join(&self.words))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Program {
    /// A command that is run as it is, in `dir` or else in the current folder.
    Command { line: CommandLine, dir: Option<PathBuf> },
    /// The program in this folder or zip is found, built, and run confined in a copy.
    Folder(PathBuf),
}

impl Program {
    /// Reads `text` as a folder, a zip or another file if one has that name, and else as a command.
    pub fn new(text: &str, dir: Option<&Path>) -> Result<Self, Expected> {
        let folder = |name: &str| {
            let path = dir.map_or(name.into(), |dir| dir.join(name));
            (!name.is_empty() && is_folder_or_zip(&path)).then_some(Self::Folder(path))
        };
        if let Some(folder) = folder(text) {
            return Ok(folder);
        }
        // A file's path is not split, as it may hold a space or an apostrophe.
        if dir.unwrap_or(Path::new("")).join(text).is_file() {
            let (line, dir) = (CommandLine::new(text, []), dir.map(Path::to_owned));
            return Ok(Self::Command { line, dir });
        }
        let line: CommandLine = text.parse()?;
        let quoted_folder = if line.arguments().is_empty() { folder(line.name()) } else { None };
        Ok(quoted_folder.unwrap_or(Self::Command { line, dir: dir.map(Path::to_owned) }))
    }

    /// Reads what was typed into the window's fields. Fails if the command cannot be parsed.
    pub fn from_typed(TypedProgram { command, dir, .. }: &TypedProgram) -> Result<Self, Expected> {
        let dir = (!dir.trim().is_empty()).then(|| typed_path(dir));
        match typed_path(command) {
            folder if folder.is_absolute() && is_folder_or_zip(&folder) => Ok(Self::Folder(folder)),
            _ => Self::new(command.trim(), dir.as_deref()),
        }
    }

    pub fn to_typed(&self, limits: Limits) -> TypedProgram {
        let dir = self.dir().map(|dir| dir.display().to_string()).unwrap_or_default();
        TypedProgram { command: self.text(), dir, limits }
    }

    /// What goes after `--program`.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Command { line, .. } => line.to_string(),
            Self::Folder(path) => path.display().to_string(),
        }
    }

    /// What goes after `--dir`.
    pub(super) fn dir(&self) -> Option<&Path> {
        match self {
            Self::Command { dir, .. } => dir.as_deref(),
            Self::Folder(_) => None,
        }
    }
}

fn is_folder_or_zip(path: &Path) -> bool {
    path.is_dir()
        || (path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")))
}
