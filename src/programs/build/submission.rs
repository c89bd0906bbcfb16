//! Gathers what a student handed in, and what the teacher adds, into one folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Instructions,
    archive::{UnpackLimits, is_zip},
    files::{files_under, folder_of, name_of, top_of},
    instructions::{entry_point, is_code},
};
use crate::programs::{CommandLine, Fault};

/// How many zips may lie one inside another.
const MAX_NESTING: usize = 3;

pub enum Submission {
    Folder(PathBuf),
    /// Each with the name that the student gave it.
    Files(Vec<(PathBuf, String)>),
}

/// What a teacher sets for the whole class.
#[derive(Default)]
pub struct Setup {
    pub build: Option<CommandLine>,
    pub run: Option<CommandLine>,
    /// Put beside each program, in place of any of the same name.
    pub files: Vec<PathBuf>,
}

impl Submission {
    /// `path` is a folder or a single file.
    pub fn at(path: &Path) -> Self {
        match path.canonicalize() {
            Ok(file) if file.is_file() => Self::Files(vec![(file, name_of(path))]),
            _ => Self::Folder(path.to_owned()),
        }
    }

    pub(super) fn gather(&self, into: &Path) -> Result<(), Fault> {
        let mut limits = UnpackLimits::for_a_program();
        let copied = match self {
            Self::Folder(folder) => limits.copy_folder(folder, into),
            Self::Files(files) => files.iter().try_for_each(|(file, name)| {
                if file.is_symlink() || !file.is_file() {
                    return Err(io::Error::other(format!("{name} is a link or a device")));
                }
                limits.copy_file(file, &into.join(name))
            }),
        };
        copied.map_err(|error| Fault::of_files("its folder cannot be copied", &error))?;
        for _ in 0..MAX_NESTING {
            let files = files_under(into);
            // A zip beside the sources is data, or an old version.
            if files.iter().any(|path| is_code(path)) {
                break;
            }
            for zip in files.iter().filter(|path| is_zip(path)) {
                limits.unpack(zip, folder_of(zip)).and_then(|()| fs::remove_file(zip)).map_err(
                    |error| {
                        Fault::of_files(&format!("{} cannot be unpacked", name_of(zip)), &error)
                    },
                )?;
            }
        }
        Ok(())
    }
}

impl Setup {
    pub fn is_empty(&self) -> bool {
        self.build.is_none() && self.run.is_none() && self.files.is_empty()
    }

    pub fn commands(&self) -> impl Iterator<Item = &CommandLine> {
        self.build.iter().chain(&self.run)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.commands()
            .flat_map(|line| line.arguments().iter().map(String::as_str).chain([line.name()]))
    }

    /// What the commands name outside the submission, such as a harness or a venv's Python.
    pub fn paths_named(&self) -> Vec<PathBuf> {
        let parts = self.words().flat_map(|word| word.trim_start_matches("-I").split([':', '=']));
        let is_named = |path: &PathBuf| path.is_absolute() && path.parent().is_some();
        parts.map(PathBuf::from).filter(is_named).collect()
    }

    /// Adds the teacher's files to a gathered submission, and is otherwise as
    /// [`Instructions::find`].
    pub(super) fn apply(&self, copy: &Path) -> Result<(PathBuf, Instructions), Fault> {
        let given: Vec<_> = self.files.iter().map(|file| name_of(file)).collect();
        if !given.is_empty() {
            let beside_entry = entry_point(copy, &given).map(|entry| folder_of(&entry).to_owned());
            let folder = self.folder_named(copy).or(beside_entry.ok());
            self.give_files(&folder.unwrap_or_else(|| top_of(copy)))
                .map_err(|error| Fault::of_files("the class's files cannot be copied", &error))?;
        }
        let found =
            entry_point(copy, &given).and_then(|entry| Instructions::starting_at(&entry, copy));
        let (folder, build, run) = match (self.build.clone(), self.run.clone(), found) {
            (build, None, found) => {
                let (folder, found) = found.map_err(Fault::Submission)?;
                (folder, build.or(found.build), found.run)
            }
            (None, Some(run), Ok((folder, Instructions { build: Some(build), .. }))) => {
                (folder, Some(build), run)
            }
            (build, Some(run), _) => {
                (self.folder_named(copy).unwrap_or_else(|| top_of(copy)), build, run)
            }
        };
        Ok((folder, Instructions { build, run }))
    }

    fn give_files(&self, folder: &Path) -> io::Result<()> {
        let mut limits = UnpackLimits::for_a_program();
        let mut files = self.files.iter();
        files.try_for_each(|file| limits.copy_file(file, &folder.join(name_of(file))))
    }

    /// The shallowest folder from which a word of the commands names one of the student's files.
    fn folder_named(&self, copy: &Path) -> Option<PathBuf> {
        let words: Vec<_> = self
            .words()
            .map(|word| Path::new(word).strip_prefix(".").unwrap_or(Path::new(word)))
            .collect();
        files_under(copy).iter().find_map(|file| {
            let word = words.iter().find(|word| file.ends_with(word))?;
            let folder = file.ancestors().nth(word.components().count())?;
            (folder != file && folder.starts_with(copy)).then(|| folder.to_owned())
        })
    }
}
