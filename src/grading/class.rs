//! Finds the students of a class, as a teacher or a course's website lays them out.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use crate::programs::{
    build::{
        Submission,
        archive::{UnpackLimits, is_zip},
        files::{entries, is_source_file, name_of, stem_of},
        is_code,
    },
    run::TemporaryFolder,
};

/// Moodle puts it after a student's name and number.
const MOODLE_SIGN: &str = "assignsubmission";

pub struct Student {
    /// No two in a class are the same.
    pub name: String,
    pub(super) submission: Submission,
}

pub struct Class {
    pub students: Vec<Student>,
    /// Source files and zips that are no student's, as the teacher would name them.
    pub ungraded: Vec<PathBuf>,
    unpacked: Option<TemporaryFolder>,
}

impl Class {
    /// `path` is a folder or a zip.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut unpacked = None;
        let mut folder = path.to_owned();
        if path.is_file() {
            let copy = &unpacked.insert(TemporaryFolder::new()?).files();
            UnpackLimits::for_a_class().unpack(path, copy).map_err(|error| {
                io::Error::other(format!("it is no folder, and cannot be unpacked: {error}"))
            })?;
            folder = without_wrapper(copy)?;
        }
        let (folders, files): (Vec<_>, Vec<_>) =
            entries(&folder)?.into_iter().partition(|path| path.is_dir());
        let (students, mut ungraded) = if folders.is_empty() {
            from_flat_files(files)
        } else {
            let student = |path: PathBuf| Student {
                name: name_of(&path),
                submission: Submission::Folder(path),
            };
            (folders.into_iter().map(student).collect(), files)
        };
        ungraded.retain(|file| could_be_a_program(file));
        let ungraded = ungraded.iter().map(|file| path.join(name_of(file))).collect();
        Ok(Self { students, ungraded, unpacked })
    }

    /// The student's folder, if there is one that outlasts the grading.
    pub(super) fn folder_of<'a>(&self, student: &'a Student) -> Option<&'a Path> {
        match &student.submission {
            Submission::Folder(folder) if self.unpacked.is_none() => Some(folder),
            _ => None,
        }
    }
}

fn could_be_a_program(file: &Path) -> bool {
    is_source_file(file) || is_zip(file)
}

/// Zipping a class's folder adds a level, which must not be taken for a lone student.
fn without_wrapper(unpacked: &Path) -> io::Result<PathBuf> {
    if let [only] = &entries(unpacked)?[..]
        && only.is_dir()
        && !name_of(only).contains(MOODLE_SIGN)
    {
        let is_main = |path: &PathBuf| {
            is_code(path) && (!is_source_file(path) || stem_of(path).eq_ignore_ascii_case("main"))
        };
        if !entries(only)?.iter().any(is_main) {
            return Ok(only.clone());
        }
    }
    Ok(unpacked.to_owned())
}

/// The students, and the files left over.
fn from_flat_files(files: Vec<PathBuf>) -> (Vec<Student>, Vec<PathBuf>) {
    let (mut groups, mut others) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for file in files {
        match split_download_name(&name_of(&file)) {
            Some((owner, name)) => groups.entry(owner).or_default().push((file, name)),
            None => others.push(file),
        }
    }
    if groups.is_empty() {
        for file in others.extract_if(.., |file| could_be_a_program(file)) {
            let id = file.extension().unwrap_or_default().to_string_lossy().into_owned();
            groups.insert(Owner { name: stem_of(&file), id }, vec![(file.clone(), name_of(&file))]);
        }
    }
    let student = |(Owner { name, id }, files): (&Owner, &Vec<_>)| {
        let has_namesake = groups.keys().any(|other| other.name == *name && other.id != *id);
        let name = if has_namesake { format!("{name}_{id}") } else { name.clone() };
        Student { name, submission: Submission::Files(latest_versions(files)) }
    };
    (groups.iter().map(student).collect(), others)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Owner {
    name: String,
    id: String,
}

/// Canvas's `name_123_456_file.py` and `name_LATE_123_456_file.py`, or Moodle's
/// `name_123_assignsubmission_file_file.py`, as the student and the file's own name.
fn split_download_name(text: &str) -> Option<(Owner, String)> {
    let parts: Vec<_> = text.split('_').collect();
    (1..parts.len()).find_map(|at| {
        let (id, file) = match &parts[at..] {
            [id, MOODLE_SIGN, "file", file @ ..] => (id, file.join("_")),
            [id, upload, file @ ..] if is_number(upload) => (id, file.join("_")),
            _ => return None,
        };
        let name = match &parts[..at] {
            [name @ .., "LATE" | "late"] if !name.is_empty() => name.join("_"),
            name => name.join("_"),
        };
        let is_whole = is_number(id) && !name.is_empty() && Path::new(&file).file_name().is_some();
        is_whole.then(|| (Owner { name, id: (*id).to_owned() }, file))
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Canvas renames `API.py` to `API-1.py` when it is handed in again, which would break an import.
fn latest_versions(files: &[(PathBuf, String)]) -> Vec<(PathBuf, String)> {
    let versioned = |name: &str| {
        let (stem, extension) = name.rsplit_once('.')?;
        let (stem, version) = stem.rsplit_once('-').filter(|(stem, _)| !stem.is_empty())?;
        Some((version.parse::<u8>().ok()?, format!("{stem}.{extension}")))
    };
    let mut files: Vec<_> = files
        .iter()
        .map(|(file, name)| (versioned(name).unwrap_or((0, name.clone())), file))
        .collect();
    files.sort();
    let latest: BTreeMap<_, _> = files.into_iter().map(|((_, name), file)| (name, file)).collect();
    latest.into_iter().map(|(name, file)| (file.clone(), name)).collect()
}
