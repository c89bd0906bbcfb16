//! Gradescope's folders are only numbered, and the students' names are in a file beside them.

use yaml_rust2::YamlLoader;

use super::Student;
use crate::programs::build::Item;

pub const METADATA: &str = "submission_metadata.yml";
const MAX_METADATA_BYTES: u64 = 50_000_000;

/// A student whom the file does not name keeps the name of their folder.
pub fn name_students(students: &mut [Student], items: &[Item]) {
    let Some(file) = items.iter().find(|item| item.name == METADATA) else { return };
    let documents = YamlLoader::load_from_str(&file.text(MAX_METADATA_BYTES)).unwrap_or_default();
    let Some(metadata) = documents.first() else { return };
    for student in students {
        let submitters = metadata[student.name.as_str()][":submitters"].as_vec();
        let names = submitters.into_iter().flatten().filter_map(|person| person[":name"].as_str());
        let names: Vec<_> = names.collect();
        if !names.is_empty() {
            student.name = names.join(" & ");
        }
    }
}
