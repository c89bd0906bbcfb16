//! A class that a teacher has laid out by hand, with a folder or a file for each student. One
//! program's own folder looks much like that, and must be told from it.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    path::Path,
};

use super::{Class, Layout, Student, ambiguous, contents_of};
use crate::{
    programs::build::{
        Item, Submission,
        archive::{is_archive, stem_of_archive},
        files::{has_extension, stem_of},
        is_named_as_entry, is_settings,
        sources::{has_main, imports_of, is_interpreted, is_source_file, method_called},
    },
    rules::wording::shortened,
};

/// In a program's own folder, these are parts of it.
const PROJECT_FOLDERS: [&str; 16] = [
    "bin",
    "build",
    "data",
    "doc",
    "docs",
    "env",
    "examples",
    "include",
    "lib",
    "logs",
    "node_modules",
    "out",
    "src",
    "test",
    "tests",
    "venv",
];
const MAX_DEPTH: usize = 4;
const MAX_NAMES_LENGTH: usize = 100;
/// How much of a source file is read, which is enough to see what it imports.
const MAX_SOURCE_BYTES: u64 = 200_000;

fn path_of(item: &Item) -> &Path {
    Path::new(&item.name)
}

fn is_source(item: &Item) -> bool {
    !item.is_folder && is_source_file(path_of(item))
}

fn is_entry(item: &Item) -> bool {
    if item.is_folder {
        method_called(&item.name).is_some()
    } else {
        is_named_as_entry(path_of(item))
    }
}

pub fn may_be_a_program(item: &Item) -> bool {
    holds_a_program(item, MAX_DEPTH)
}

fn holds_a_program(item: &Item, depth: usize) -> bool {
    if !item.is_folder {
        return is_source(item) || is_settings(path_of(item)) || is_archive(&item.name);
    }
    let holds_one = |items: Vec<Item>| items.iter().any(|item| holds_a_program(item, depth - 1));
    depth > 0 && contents_of(item).is_ok_and(holds_one)
}

/// The one folder of `items`, if no program lies beside it.
pub fn only_folder(items: &[Item]) -> Option<&Item> {
    let mut candidates = items.iter().filter(|item| item.is_folder || may_be_a_program(item));
    let (first, second) = (candidates.next()?, candidates.next());
    let is_a_part = PROJECT_FOLDERS.contains(&first.name.as_str());
    (first.is_folder && second.is_none() && !is_a_part).then_some(first)
}

/// Whether the files of a supposed student look more like the programs of several.
pub fn are_separate_programs(submission: &Submission) -> bool {
    let (mut items, names): (Vec<_>, Vec<_>) = submission.parts.iter().cloned().unzip();
    items.iter_mut().zip(names).for_each(|(item, name)| item.name = name);
    let programs = Programs::among(&items);
    programs.entries.is_empty() && programs.files.len() > 1
}

/// The items of one folder that could each be run alone.
struct Programs<'a> {
    /// The items whose names say that a program starts there: `main.py`, `bfs.py` or `bfs/`.
    entries: Vec<&'a Item>,
    /// The other sources that nothing imports, and the archives.
    files: Vec<&'a Item>,
    /// The folders that hold code, and are no part of another program.
    folders: Vec<&'a Item>,
    /// Whether the folder also holds parts of a program, such as an imported module or `src/`.
    has_parts: bool,
}

impl<'a> Programs<'a> {
    fn among(items: &'a [Item]) -> Self {
        let (mut imported, mut without_main) = (HashSet::new(), HashSet::new());
        for item in items.iter().filter(|item| is_source(item)) {
            let text = item.text(MAX_SOURCE_BYTES);
            imported.extend(imports_of(&text, &stem_of(path_of(item))));
            if !is_interpreted(path_of(item)) && !has_main(&text) {
                without_main.insert(&item.name);
            }
        }
        let is_a_part = |item: &&Item| {
            if item.is_folder {
                return PROJECT_FOLDERS.contains(&&*item.name) || imported.contains(&item.name);
            }
            let stem = stem_of(path_of(item));
            imported.contains(&stem)
                || without_main.contains(&item.name)
                || stem.starts_with("test")
        };
        let (entries, rest): (Vec<_>, Vec<_>) =
            items.iter().filter(|item| may_be_a_program(item)).partition(|item| is_entry(item));
        let (parts, others): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_a_part);
        let (folders, files) = others.into_iter().partition(|item| item.is_folder);
        Self { entries, files, folders, has_parts: !parts.is_empty() }
    }

    /// Whether the items make up one program, and not a class. Fails if they could be either.
    fn are_one_program(&self) -> io::Result<bool> {
        let others: Vec<_> =
            self.folders.iter().chain(&self.files).map(|item| &*item.name).collect();
        let has_settings = self.entries.iter().any(|item| is_settings(path_of(item)));
        let has_archive = self.files.iter().any(|item| is_archive(&item.name));
        match self.entries[..] {
            // A starter may lie beside the students' folders.
            _ if self.folders.len() > 1 => Ok(false),
            // With no entry file, one program is at most one source together with its parts.
            [] => Ok(self.has_parts && self.folders.is_empty() && others.len() < 2 && !has_archive),
            _ if has_settings || others.is_empty() => Ok(true),
            [entry, ..] => Err(ambiguous(
                &format!("one program that starts from {}", entry.name),
                &format!(
                    "a class with the students {}. For one program, take those out, or add a mouse.toml; for a class, take {} out",
                    shortened(&others.join(", "), MAX_NAMES_LENGTH),
                    entry.name
                ),
            )),
        }
    }
}

/// Whether a program starts among `items`, and one other could be run alone.
pub fn are_an_entry_and_a_spare(items: &[Item]) -> bool {
    let programs = Programs::among(items);
    !programs.entries.is_empty() && programs.folders.len() + programs.files.len() == 1
}

pub fn one_program(folder: &Item) -> Class {
    Class { layout: Layout::OneProgram, students: vec![whole(folder)], strays: Vec::new() }
}

fn student(name: &str, parts: Vec<(Item, String)>) -> Student {
    let submission = Submission { parts };
    Student { name: name.to_owned(), id: name.to_owned(), attempt: None, submission }
}

fn whole(folder: &Item) -> Student {
    student(&folder.name, vec![(folder.clone(), String::new())])
}

/// Reads the `items` of `folder` as one program, a folder for each student, or a file for each.
pub fn read(folder: &Item, items: Vec<Item>) -> io::Result<Class> {
    if Programs::among(&items).are_one_program()? {
        return Ok(one_program(folder));
    }
    let (folders, files): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| item.is_folder);
    let layout = layout_of(&folders, &files)?;
    let (mut by_stem, mut strays) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for file in files {
        let stem = stem_of_archive(&file.name).map_or(stem_of(path_of(&file)), str::to_owned);
        let is_submitted = if layout == Layout::Folders {
            // An archive counts, unless it has been unpacked beside itself.
            is_archive(&file.name) && folders.iter().all(|folder| folder.name != stem)
        } else {
            may_be_a_program(&file) || !is_no_students(&file, &stem)
        };
        if is_submitted {
            by_stem.entry(stem).or_default().push((file.clone(), file.name));
        } else {
            strays.push(file.name);
        }
    }
    let mut students: Vec<_> = folders.iter().map(whole).collect();
    students.extend(by_stem.into_iter().map(|(stem, parts)| student(&stem, parts)));
    students.sort_by_cached_key(|student| student.name.to_lowercase());
    Ok(Class { layout, students, strays })
}

/// Whether the students have a folder each, or a file each. Fails if it could be either.
fn layout_of(folders: &[Item], files: &[Item]) -> io::Result<Layout> {
    let has_program = |items: &[Item]| items.iter().any(may_be_a_program);
    if folders.is_empty() || (!has_program(folders) && has_program(files)) {
        return Ok(Layout::Files);
    }
    let sources: Vec<_> = files.iter().filter(|file| is_source(file) && !is_entry(file)).collect();
    if sources.len() <= folders.len() {
        return Ok(Layout::Folders);
    }
    let (file, folder) = (&sources[0].name, &folders[0].name);
    Err(ambiguous(
        &format!("a file for each student, such as {file}"),
        &format!(
            "a folder for each student, such as {folder}. Make them all files, or all folders"
        ),
    ))
}

/// Whether `file` is hidden, or looks like a teacher's table or notes.
fn is_no_students(file: &Item, stem: &str) -> bool {
    has_extension(path_of(file), &["csv", "tsv", "xlsx"])
        || ["readme", "index"].contains(&&*stem.to_lowercase())
        || stem.starts_with('.')
}
