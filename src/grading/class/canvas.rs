//! The rules that hold only for a download from Canvas.

use std::{collections::BTreeMap, sync::LazyLock};

use regex::Regex;

use super::{
    plain::may_be_a_program,
    upload::{Upload, compiled},
};

/// In Canvas a group's name or a file's may hold numbers too. The true ones are about as long as
/// in the names that can be read in one way only, and are otherwise taken to be the longest.
pub fn choose_readings(readings: Vec<Vec<Upload>>) -> Vec<Upload> {
    const LONG: usize = 20;
    let sure = readings.iter().find(|ways| ways.len() == 1 && !ways[0].number.is_empty());
    let usual = sure.map_or((LONG, LONG), |ways| (ways[0].id.len(), ways[0].number.len()));
    let oddness = |upload: &Upload| {
        let of_number = if upload.is_note { 0 } else { upload.number.len().abs_diff(usual.1) };
        upload.id.len().abs_diff(usual.0) + of_number
    };
    readings.into_iter().filter_map(|ways| ways.into_iter().min_by_key(oddness)).collect()
}

/// Each file has a number of its own, and each id has one name.
pub fn are_numbered_as_canvas(uploads: &[&Upload]) -> bool {
    let (mut files, mut names) = (BTreeMap::new(), BTreeMap::new());
    uploads.iter().all(|upload| {
        *names.entry(upload.id).or_insert(upload.name) == upload.name
            && (upload.is_note || *files.entry(upload.number).or_insert(upload.file) == upload.file)
    })
}

/// The names that a student's file is given in their copy. One that the teacher's commands have
/// among their `words` keeps its name.
pub fn names_for(upload: &Upload, words: &[String]) -> Vec<String> {
    let given = upload.file.to_owned();
    let is_named = words.iter().any(|word| word.eq_ignore_ascii_case(&given));
    match name_before_canvas(&given) {
        Some(original) if !is_named && may_be_a_program(upload.item) => vec![original],
        // A file of data may really end in a number, and does no harm under both names.
        Some(original) if !is_named => vec![given, original],
        _ => vec![given],
    }
}

/// Canvas adds `-1` or a UUID to a file that is handed in again, which would break an import.
fn name_before_canvas(file: &str) -> Option<String> {
    static RENAMED: LazyLock<Regex> = LazyLock::new(|| {
        compiled(
            r"^(.+?)-(?:\d{1,2}|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.\w+|\.tar\.gz)?$",
        )
    });
    RENAMED.is_match(file).then(|| RENAMED.replace(file, "$1$2").into_owned())
}
