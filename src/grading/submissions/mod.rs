//! Finds each student's submission in a teacher's folder, or in a course website's download.

mod blackboard;
mod canvas;
mod downloads;
mod gradescope;
mod plain;
#[cfg(test)]
mod tests;
mod upload;

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use crate::programs::build::{Item, Submission};

/// What archivers, editors and version control leave lying about.
const CLUTTER: [&str; 12] = [
    "__MACOSX",
    "__pycache__",
    ".DS_Store",
    ".git",
    ".gitattributes",
    ".github",
    ".gitignore",
    ".idea",
    ".venv",
    ".vscode",
    "desktop.ini",
    "Thumbs.db",
];
/// How many folders may be wrapped round a class.
const MAX_WRAPPERS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Layout {
    Moodle,
    Blackboard,
    Brightspace,
    Gradescope,
    Canvas,
    #[strum(to_string = "Plain folders")]
    Folders,
    #[strum(to_string = "Plain files")]
    Files,
    /// What was named is itself a program, as when students check their own.
    #[strum(to_string = "One program")]
    OneProgram,
}

pub struct Student {
    pub name: String,
    /// What the course's gradebook knows them by. No two in a class are the same.
    pub id: String,
    /// If there were several, as in "the last of 2 attempts, from Oct 12, 2026 222 PM".
    pub attempt: Option<String>,
    pub submission: Submission,
}

pub struct Class {
    pub layout: Layout,
    pub students: Vec<Student>,
    /// The names of the files and folders that are no student's.
    pub strays: Vec<String>,
}

/// The files that the teacher's command names, some of which may lie among the students'.
#[derive(Default)]
pub struct TeachersInputs {
    /// The command's other inputs and outputs, which are no student's.
    pub own_files: Vec<PathBuf>,
    /// The words of `--build` and `--run`. A file that is named there is never renamed.
    pub words: Vec<String>,
}

impl Class {
    /// Finds the students in the folder or zip at `path`.
    pub fn open(path: &Path, teachers: &TeachersInputs) -> io::Result<Self> {
        let top = if path.is_file() {
            Item::of_zip(path).map_err(|error| {
                io::Error::other(format!("it is no folder, and cannot be unpacked as a zip ({error}); name the folder that holds the programs"))
            })?
        } else {
            let mut top = Item::on_disk(path.to_owned());
            // A path such as `.` has no name until it is resolved.
            top.name = Item::on_disk(path.canonicalize()?).name;
            top
        };
        let mut class = Self::read(&top, teachers, MAX_WRAPPERS)?;
        // An id that repeats an earlier one is made unique.
        let mut ids = HashSet::new();
        for student in &mut class.students {
            while !ids.insert(student.id.clone()) {
                student.id.push('+');
            }
        }
        Ok(class)
    }

    /// Reads `folder` as a download or as a plain class, looking through up to `wrappers` levels of
    /// folders that only wrap the class.
    fn read(folder: &Item, teachers: &TeachersInputs, wrappers: usize) -> io::Result<Self> {
        let is_teachers = |path: &Path| {
            let is_same = |own| same_file::is_same_file(path, own).unwrap_or(false);
            path.is_file() && teachers.own_files.iter().any(is_same)
        };
        let mut items = contents_of(folder)?;
        items.retain(|item| !item.path().is_some_and(is_teachers));
        if let Some(class) = downloads::read(&items, teachers)? {
            return Ok(class);
        }
        // Zipping or unpacking a class adds a level, which must not be taken for a lone student.
        if wrappers > 0
            && let Some(wrapper) = plain::only_folder(&items)
        {
            let mut inner = Self::read(wrapper, teachers, wrappers - 1)?;
            if inner.layout.is_a_download() || inner.students.len() > 1 {
                let beside = items.iter().filter(|item| !item.is_folder);
                inner.strays.extend(beside.map(|item| item.name.clone()));
                return Ok(inner);
            }
        }
        // In a lone folder, this is one student however it is read, so it need not be refused.
        if wrappers < MAX_WRAPPERS && plain::are_an_entry_and_a_spare(&items) {
            return Ok(plain::one_program(folder));
        }
        plain::read(folder, items)
    }
}

impl Layout {
    fn is_a_download(self) -> bool {
        !matches!(self, Self::Folders | Self::Files | Self::OneProgram)
    }
}

fn contents_of(folder: &Item) -> io::Result<Vec<Item>> {
    let mut items = folder.children()?;
    items.retain(|item| !CLUTTER.contains(&item.name.as_str()) && !item.name.starts_with("._"));
    Ok(items)
}

fn ambiguous(one: &str, other: &str) -> io::Error {
    io::Error::other(format!("it could be read in two ways: as {one}, or as {other}"))
}
