//! The files that a command names, which a student may have spelled in another letter case, or
//! not handed in at all.

use std::path::{Path, PathBuf};

use super::files::{entries, has_extension, name_of, relative};
use super::sources::is_source_file;
use crate::arguments::CommandLine;

const OTHER_SCRIPTS: [&str; 9] = ["jar", "lua", "mjs", "php", "pl", "r", "rb", "sh", "ts"];
const CLASS_PATH_OPTIONS: [&str; 3] = ["-cp", "-classpath", "--class-path"];

/// Respells the files that `command` names as they are in `folder`. Returns the names of those that
/// are missing.
pub fn correct_file_names(command: &mut CommandLine, folder: &Path) -> Vec<String> {
    let mut words: Vec<_> = command.words().map(str::to_owned).collect();
    let main_class = main_class_among(&words);
    let mut missing = Vec::new();
    for (index, word) in words.iter_mut().enumerate() {
        let is_class = Some(index) == main_class;
        if !is_class && !names_a_file(word, index) {
            continue;
        }
        let ending = if is_class { ".class" } else { "" };
        let name = format!("{}{ending}", word.trim_start_matches("./"));
        match find_in_any_case(folder, &name) {
            Some(file) => {
                let start = if word.starts_with("./") { "./" } else { "" };
                *word = format!("{start}{}", relative(&file, folder).trim_end_matches(ending));
            }
            None => missing.push(name),
        }
    }
    *command = CommandLine::new(&words[0], words[1..].iter().map(String::as_str));
    missing
}

/// Whether the word at `index` of a command is surely a file in the program's folder.
fn names_a_file(word: &str, index: usize) -> bool {
    let path = Path::new(word);
    let is_script = is_source_file(path) || has_extension(path, &OTHER_SCRIPTS);
    let is_file = if index == 0 { word.starts_with("./") && cfg!(unix) } else { is_script };
    let may_be_code_or_a_pattern = word.contains([' ', '=', '*']);
    is_file && path.is_relative() && !may_be_code_or_a_pattern
}

/// The index of `Main` in `java -cp . Main`. A class in a package, or on another path, is left alone.
fn main_class_among(words: &[String]) -> Option<usize> {
    let is_class_path = |index: usize| CLASS_PATH_OPTIONS.contains(&&*words[index - 1]);
    let is_option = |index: usize| words[index].starts_with('-');
    let is_usual_class_path = |index| is_class_path(index) && words[index] == ".";
    let index = (1..words.len()).find(|&at| !is_option(at) && !is_usual_class_path(at))?;
    let is_plain_class = !is_class_path(index) && !words[index].contains(['.', '/']);
    (words[0] == "java" && is_plain_class).then_some(index)
}

fn find_in_any_case(folder: &Path, name: &str) -> Option<PathBuf> {
    name.split('/').try_fold(folder.to_owned(), |folder, part| {
        if folder.join(part).exists() {
            return Some(folder.join(part));
        }
        let is_alike = |entry: &PathBuf| name_of(entry).to_lowercase() == part.to_lowercase();
        entries(&folder).ok()?.into_iter().find(is_alike)
    })
}
