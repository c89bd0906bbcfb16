//! The rules that hold only for a download from Canvas, whose files are named
//! `student_id_number_file`, as in `ada_120_8801_main.py`.

use std::{collections::BTreeMap, sync::LazyLock};

use regex::Regex;

use super::{
    plain::may_be_a_program,
    upload::{Upload, compiled},
};

/// Chooses one reading of each file's name. `team_2_121_8803_a.py` has two, as the id may be 2 or
/// 121. The one chosen has an id and a number about as long as in a name that has only one reading.
/// With no such name, the longest are chosen.
pub fn choose_readings(readings: Vec<Vec<Upload>>) -> Vec<Upload> {
    const LONGER_THAN_ANY: usize = 20;
    let certain =
        readings.iter().find(|choices| choices.len() == 1 && !choices[0].number.is_empty());
    let id_length = certain.map_or(LONGER_THAN_ANY, |choices| choices[0].id.len());
    let number_length = certain.map_or(LONGER_THAN_ANY, |choices| choices[0].number.len());
    let misfit = |upload: &Upload| {
        let number_misfit = upload.number.len().abs_diff(number_length);
        // A note has no number.
        upload.id.len().abs_diff(id_length) + if upload.is_note { 0 } else { number_misfit }
    };
    readings.into_iter().filter_map(|choices| choices.into_iter().min_by_key(misfit)).collect()
}

/// Whether each file has a number of its own, and each id has one name, as in a true download.
pub fn are_numbered_as_canvas(uploads: &[&Upload]) -> bool {
    let (mut files, mut names) = (BTreeMap::new(), BTreeMap::new());
    uploads.iter().all(|upload| {
        let name_of_id = *names.entry(upload.id).or_insert(upload.name);
        let mut file_of_number = || *files.entry(upload.number).or_insert(upload.file);
        name_of_id == upload.name && (upload.is_note || file_of_number() == upload.file)
    })
}

/// The names under which a student's file is copied. Canvas's suffix is taken off, unless the
/// `words` of the teacher's commands name the file as it is.
pub fn names_for(upload: &Upload, words: &[String]) -> Vec<String> {
    let uploaded = upload.file.to_owned();
    let is_named = words.iter().any(|word| word.eq_ignore_ascii_case(&uploaded));
    match name_before_canvas(&uploaded) {
        Some(original) if !is_named && may_be_a_program(upload.item) => vec![original],
        // A file of data may really end in a number, and does no harm under both names.
        Some(original) if !is_named => vec![uploaded, original],
        _ => vec![uploaded],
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
