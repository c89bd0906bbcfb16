//! Gathers what a student handed in, and what the teacher adds, into one folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Instructions, Item,
    archive::{UnpackLimits, is_archive, is_zip},
    entry_point::{entry_point, is_code, method_folder},
    files::{files_under, folder_of, name_of, top_of},
};
use crate::{arguments::CommandLine, programs::Fault, rules::search::Method};

/// How many archives may lie one inside another.
const MAX_NESTING: usize = 3;

pub struct Submission {
    /// Each file or folder, with the name that the student gave it. The contents of a folder with
    /// an empty name go at the top.
    pub parts: Vec<(Item, String)>,
}

/// What a teacher sets for the whole class.
#[derive(Default)]
pub struct Setup {
    pub build: Option<CommandLine>,
    pub run: Option<CommandLine>,
    /// Files that are put beside each program, replacing any of the same name.
    pub files: Vec<PathBuf>,
}

impl Submission {
    /// `path` is a folder or a zip.
    pub fn at(path: &Path) -> io::Result<Self> {
        let item = if is_zip(path) { Item::of_zip(path)? } else { Item::on_disk(path.to_owned()) };
        Ok(Self { parts: vec![(item, String::new())] })
    }

    /// The submission's folder, if it is a single folder on disk.
    pub fn folder_on_disk(&self) -> Option<&Path> {
        match &self.parts[..] {
            [(item, name)] if name.is_empty() => item.path(),
            _ => None,
        }
    }

    /// The paths of the submission's files, apart from those inside a zip.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.parts.iter().filter_map(|(item, _)| item.path());
        paths.flat_map(|path| files_under(path).into_iter().chain([path.to_owned()]))
    }

    /// Copies the parts `into` one folder, and unpacks archives until some code is found.
    pub(super) fn gather(&self, into: &Path) -> Result<(), Fault> {
        let mut limits = UnpackLimits::for_a_program();
        for (item, name) in &self.parts {
            item.copy(into, name, &mut limits)
                .map_err(|error| Fault::of_files("its files cannot be copied", &error))?;
        }
        for _ in 0..MAX_NESTING {
            let files = files_under(into);
            // Once there is code other than tests, any archive is only data or an old version.
            let is_test = |path: &Path| name_of(path).to_lowercase().starts_with("test");
            if files.iter().any(|path| is_code(path) && !is_test(path)) {
                break;
            }
            for archive in files.iter().filter(|path| is_archive(&name_of(path))) {
                let what_failed = format!("{} cannot be unpacked", name_of(archive));
                let to_fault = |error| Fault::of_files(&what_failed, &error);
                limits.unpack(archive, folder_of(archive)).map_err(to_fault)?;
                fs::remove_file(archive).map_err(to_fault)?;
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

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.commands().flat_map(CommandLine::words)
    }

    /// What the commands name outside the submission, such as a harness or a venv's Python.
    pub fn paths_named(&self) -> Vec<PathBuf> {
        let parts = self.words().flat_map(|word| word.trim_start_matches("-I").split([':', '=']));
        let is_below_root = |path: &PathBuf| path.is_absolute() && path.parent().is_some();
        parts.map(PathBuf::from).filter(is_below_root).collect()
    }

    /// Adds the teacher's files to the submission in `root`, and gives the folder to work in and
    /// the commands. The teacher's commands replace those that are found.
    pub(super) fn apply(
        &self,
        root: &Path,
        method: Option<Method>,
    ) -> Result<(PathBuf, Instructions), Fault> {
        // The method's own folder is used, unless a command names only files outside it.
        let has_named_file = |folder: &Path| self.folder_for_commands(folder).is_some();
        let methods_folder = method.and_then(|method| method_folder(method, root));
        let methods_folder =
            methods_folder.filter(|own| has_named_file(own) || !has_named_file(root));
        let root = methods_folder.as_deref().unwrap_or(root);
        let teachers_files: Vec<_> = self.files.iter().map(|file| name_of(file)).collect();
        let find_entry = || entry_point(root, &teachers_files, method);
        if !teachers_files.is_empty() {
            // There may be no entry point until the teacher's files are there.
            let beside_entry = find_entry().ok().map(|entry| folder_of(&entry).to_owned());
            let folder = self.folder_for_commands(root).or(beside_entry);
            self.add_files(&folder.unwrap_or_else(|| top_of(root)))
                .map_err(|error| Fault::of_files("the class's files cannot be copied", &error))?;
        }
        let found = find_entry().and_then(|entry| Instructions::starting_at(&entry, root));
        let build = self.build.clone();
        let Some(run) = self.run.clone() else {
            let (folder, found) = found.map_err(Fault::Submission)?;
            return Ok((folder, Instructions { build: build.or(found.build), run: found.run }));
        };
        let (folder, build) = match found {
            // With only `--run`, a compiled program is still built in the usual way.
            Ok((folder, found)) if build.is_none() && found.build.is_some() => {
                (folder, found.build)
            }
            _ => (self.folder_for_commands(root).unwrap_or_else(|| top_of(root)), build),
        };
        Ok((folder, Instructions { build, run }))
    }

    fn add_files(&self, folder: &Path) -> io::Result<()> {
        let mut limits = UnpackLimits::for_a_program();
        self.files.iter().try_for_each(|file| limits.copy_file(file, &folder.join(name_of(file))))
    }

    /// The shallowest folder from which a word of the commands names one of the student's files.
    fn folder_for_commands(&self, root: &Path) -> Option<PathBuf> {
        let in_lower_case = |path: &str| PathBuf::from(path.to_lowercase());
        let words = self.words().map(|word| in_lower_case(word.trim_start_matches("./")));
        let words: Vec<_> = words.collect();
        files_under(root).iter().find_map(|file| {
            let lower = in_lower_case(&file.to_string_lossy());
            let word = words.iter().find(|word| lower.ends_with(word))?;
            let folder = file.ancestors().nth(word.components().count())?;
            (folder != file && folder.starts_with(root)).then(|| folder.to_owned())
        })
    }
}
