//! The files that a command names, which a student may have spelled in another letter case, or
//! not handed in at all.

use std::path::{Path, PathBuf};

use super::files::{entries, has_extension, name_of, relative};
use super::sources::is_source_file;
use crate::arguments::CommandLine;

const OTHER_SCRIPTS: [&str; 9] = ["jar", "lua", "mjs", "php", "pl", "r", "rb", "sh", "ts"];
const JAVA_OPTIONS_WITH_A_VALUE: [&str; 3] = ["-cp", "-classpath", "--class-path"];

/// Respells the files that `command` names as they are in `folder`. Returns the names of those that
/// are missing.
pub fn correct_file_names(command: &mut CommandLine, folder: &Path) -> Vec<String> {
    let mut words: Vec<_> = command.words().map(str::to_owned).collect();
    let main_class = main_class_among(&words);
    let mut missing = Vec::new();
    for (index, word) in words.iter_mut().enumerate() {
        let path = Path::new(&word);
        let is_script = is_source_file(path) || has_extension(path, &OTHER_SCRIPTS);
        let is_file = if index == 0 { word.starts_with("./") && cfg!(unix) } else { is_script };
        let ending = if Some(index) == main_class {
            ".class"
        } else if is_file && path.is_relative() && !word.contains([' ', '=', '*']) {
            ""
        } else {
            continue;
        };
        let name = format!("{}{ending}", word.trim_start_matches("./"));
        match find(folder, &name) {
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

/// The index of `Main` in `java -cp . Main`. A class in a package, or on another path, is left alone.
fn main_class_among(words: &[String]) -> Option<usize> {
    let is_value = |index: usize| {
        JAVA_OPTIONS_WITH_A_VALUE.contains(&&*words[index - 1]) && words[index] == "."
    };
    let index =
        (1..words.len()).find(|&index| !words[index].starts_with('-') && !is_value(index))?;
    let is_plain = !words[index].contains(['.', '/'])
        && !JAVA_OPTIONS_WITH_A_VALUE.contains(&&*words[index - 1]);
    (words[0] == "java" && is_plain).then_some(index)
}

/// Follows the relative path `name` from `folder`, in any letter case.
fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    name.split('/').try_fold(folder.to_owned(), |folder, part| {
        if folder.join(part).exists() {
            return Some(folder.join(part));
        }
        let is_alike = |entry: &PathBuf| name_of(entry).to_lowercase() == part.to_lowercase();
        entries(&folder).ok()?.into_iter().find(is_alike)
    })
}
