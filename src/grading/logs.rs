//! The folder that `--logs` names. It gets each student's feedback, and a copy of each program that
//! could not otherwise be run again, such as one that came in a zip.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    Class, Graded, Grading, Layout,
    feedback::{feedback, is_feedback},
};
use crate::{
    files::{check_writable, unused_name},
    programs::build::Item,
    rules::wording::is_control,
};

const PROGRAMS: &str = "programs";
const MOODLE_ZIP: &str = "feedback-for-moodle.zip";
/// File systems allow 255 bytes. An id and an extension may follow the name.
const MAX_NAME_BYTES: usize = 100;
/// This much of a file is enough to tell whether it is feedback.
const FIRST_LINE_BYTES: u64 = 2000;

pub struct Logs {
    folder: PathBuf,
    /// For each student, what their file and their folder are called.
    names: Vec<String>,
}

impl Logs {
    /// Makes the folder, and fails if writing into it would harm one of the `others`, which are the
    /// command's inputs and its other output.
    pub fn check(folder: &Path, class: &Class, others: &[PathBuf]) -> io::Result<Self> {
        let logs = Self { folder: folder.to_owned(), names: file_names(class) };
        let others: Vec<_> = others.iter().map(|path| real_path(path)).collect();
        let real_folder = real_path(folder);
        if others.iter().any(|other| real_folder.starts_with(other)) {
            return Err(io::Error::other(
                "logs inside the class would be taken for a student; name a folder outside it",
            ));
        }
        for name in logs.names_written() {
            if others.iter().any(|other| other.starts_with(real_folder.join(&name))) {
                return Err(io::Error::other(format!(
                    "the logs would replace {name} there, which this command also uses"
                )));
            }
        }
        if folder.is_file() {
            return Err(io::Error::other("it is a file, and the logs need a folder"));
        }
        fs::create_dir_all(folder)?;
        check_writable(&unused_name(&folder.join("feedback.txt")))?;
        Ok(logs)
    }

    fn names_written(&self) -> impl Iterator<Item = String> {
        let feedback = self.names.iter().map(|name| format!("{name}.txt"));
        feedback.chain([PROGRAMS, MOODLE_ZIP].map(str::to_owned))
    }

    /// Moves what an earlier grading left, and whatever else is in the way, into a numbered folder.
    /// Returns that folder, if anything was moved.
    pub fn move_earlier_aside(&self) -> io::Result<Option<PathBuf>> {
        let written: HashSet<_> = self.names_written().map(|name| name.to_lowercase()).collect();
        let mut earlier = Item::on_disk(self.folder.clone()).children()?;
        earlier.retain(|item| {
            written.contains(&item.name.to_lowercase())
                || (item.name.ends_with(".txt") && is_feedback(&item.text(FIRST_LINE_BYTES)))
        });
        if earlier.is_empty() {
            return Ok(None);
        }
        let aside = self.numbered_folder("earlier")?;
        for path in earlier.iter().filter_map(Item::path) {
            fs::rename(path, aside.join(path.file_name().unwrap_or_default()))?;
        }
        Ok(Some(aside))
    }

    /// Leaves the folder as it is, and writes into a new one inside it from now on.
    pub fn set_apart_as_partial(&mut self) -> io::Result<&Path> {
        self.folder = self.numbered_folder("partial")?;
        Ok(&self.folder)
    }

    fn numbered_folder(&self, name: &str) -> io::Result<PathBuf> {
        let mut folders = (1..).map(|number| self.folder.join(format!("{name}-{number}")));
        let folder = folders.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_default();
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// Writes the feedback of each student who has a mark, and notes where their program is kept.
    pub fn write(&self, grading: &Grading, results: &mut [Graded]) -> io::Result<()> {
        let mut for_moodle = match grading.class.layout {
            Layout::Moodle => Some(ZipWriter::new(File::create_new(self.folder.join(MOODLE_ZIP))?)),
            _ => None,
        };
        let students = results.iter_mut().zip(&self.names);
        let marked: Vec<_> = students.filter(|(graded, _)| graded.mark().is_some()).collect();
        for (graded, name) in &marked {
            let (student, text) = (graded.student, feedback(grading, graded));
            File::create_new(self.folder.join(format!("{name}.txt")))?
                .write_all(text.as_bytes())?;
            if let Some(zip) = &mut for_moodle {
                let path =
                    format!("{}_{}_assignsubmission_file/feedback.txt", student.name, student.id);
                zip.start_file(path, SimpleFileOptions::default())?;
                zip.write_all(text.as_bytes())?;
            }
        }
        for_moodle.map(ZipWriter::finish).transpose()?;
        for (graded, name) in marked.into_iter().filter(|(graded, _)| graded.folders.is_empty()) {
            self.keep_programs(grading, graded, name)?;
        }
        Ok(())
    }

    fn keep_programs(&self, grading: &Grading, graded: &mut Graded, name: &str) -> io::Result<()> {
        let has_several = grading.strategies().count() > 1;
        for strategy in grading.strategies() {
            // If no program is found, there is none to keep.
            let Ok(workspace) = grading.workspace(graded.student, strategy) else { continue };
            let mut target = self.folder.join(PROGRAMS).join(name);
            if has_several && let Some(strategy) = strategy {
                target.push(as_file_name(&strategy.to_string()));
            }
            match workspace.copy_for_rerun(&target) {
                Ok(folder) => graded.folders.push((strategy, folder)),
                // The paths are too long for this folder, so the printed command will say FOLDER.
                Err(error) if error.kind() == io::ErrorKind::InvalidFilename => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

/// The absolute path, with links resolved in the part of it that exists.
fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_default();
    let resolved =
        |above: &Path| Some(above.canonicalize().ok()?.join(path.strip_prefix(above).ok()?));
    path.ancestors().find_map(resolved).unwrap_or_default()
}

/// A file name for each student. No two are the same, even where letter case is ignored: students
/// who share a name get their id after it.
fn file_names(class: &Class) -> Vec<String> {
    let mut counts = HashMap::<_, usize>::new();
    for student in &class.students {
        *counts.entry(as_file_name(&student.name).to_lowercase()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    let names = class.students.iter().map(|student| {
        let mut name = as_file_name(&student.name);
        if counts[&name.to_lowercase()] > 1 && student.id != student.name {
            name = format!("{name}_{}", as_file_name(&student.id));
        }
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        let mut variants = [name.clone()].into_iter().chain(numbered);
        variants.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    });
    names.collect()
}

/// Makes `text` a name that any system allows, and that is not a hidden file's.
fn as_file_name(text: &str) -> String {
    let is_unfit = |symbol: char| "/\\:*?\"<>|".contains(symbol) || is_control(symbol);
    let name = text[..text.floor_char_boundary(MAX_NAME_BYTES)].replace(is_unfit, "_");
    if name.is_empty() || name.starts_with('.') { format!("_{name}") } else { name }
}
