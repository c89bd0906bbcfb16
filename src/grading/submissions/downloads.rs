//! Reads a class from the download of a course's website, in which a file's name says whose it is.
//! A *stray* is a file or folder that belongs to no student.

use std::{collections::BTreeMap, io};

use super::{
    Class, Layout, Student, TeachersInputs, ambiguous, blackboard, canvas, gradescope, plain,
    upload::{Upload, readings_of, sortable_time},
};
use crate::programs::build::{Item, Submission};

/// Files of the website's that lie beside the students'.
const KNOWN_FILES: [(Layout, &str); 2] =
    [(Layout::Brightspace, "index.html"), (Layout::Gradescope, gradescope::METADATA)];

/// `None` if `items` are not a download.
pub fn read(items: &[Item], teachers: &TeachersInputs) -> io::Result<Option<Class>> {
    let uploads = canvas::choose_readings(items.iter().map(readings_of).collect());
    let mut strays: Vec<_> = items.iter().filter(|item| readings_of(item).is_empty()).collect();
    let Some(layout) = layout_of(&uploads, &strays)? else { return Ok(None) };

    let mut by_id = BTreeMap::<_, Vec<_>>::new();
    for upload in uploads {
        if upload.layout == layout {
            by_id.entry(upload.id).or_default().push(upload);
        } else {
            strays.push(upload.item);
        }
    }
    let assignment = blackboard::assignment_of(by_id.keys().copied());
    let students = by_id.into_values().map(|uploads| student_of(uploads, assignment, teachers));
    let mut students = students.collect::<io::Result<Vec<_>>>()?;
    match (layout, &students[..]) {
        (Layout::Gradescope, _) => gradescope::name_students(&mut students, items),
        (Layout::Canvas, [only]) if plain::are_separate_programs(&only.submission) => {
            let one_student = "one student's files from Canvas";
            return Err(ambiguous(one_student, "plain files, one for each student"));
        }
        _ => {}
    }
    students.sort_by_cached_key(|student| student.name.to_lowercase());
    strays.retain(|item| !KNOWN_FILES.contains(&(layout, &item.name)));
    let strays = strays.iter().map(|item| item.name.clone()).collect();
    Ok(Some(Class { layout, students, strays }))
}

/// Which website the `uploads` came from, if any. `strays` are the items whose names fit none.
fn layout_of(uploads: &[Upload], strays: &[&Item]) -> io::Result<Option<Layout>> {
    let mut by_layout = BTreeMap::<_, Vec<_>>::new();
    for upload in uploads {
        by_layout.entry(upload.layout).or_default().push(upload);
    }
    // The names of Canvas and Gradescope are so plain that a teacher's own may fit by chance.
    let other_programs = strays.iter().filter(|item| plain::may_be_a_program(item)).count();
    by_layout.retain(|layout, own| match layout {
        Layout::Canvas => own.len() > other_programs && canvas::are_numbered_as_canvas(own),
        Layout::Gradescope => own.len() > other_programs,
        _ => true,
    });
    let mut layouts = by_layout.into_keys();
    match (layouts.next(), layouts.next()) {
        (Some(one), Some(other)) => {
            Err(ambiguous(&format!("a download from {one}"), &format!("one from {other}")))
        }
        (only, _) => Ok(only),
    }
}

/// Keeps only the uploads of the latest attempt. If there were several attempts, returns a phrase
/// that says which was kept.
fn keep_latest_attempt(uploads: &mut Vec<Upload>) -> io::Result<Option<String>> {
    let mut times: Vec<_> =
        uploads.iter().map(|upload| (sortable_time(upload.time), upload.time)).collect();
    times.sort();
    times.dedup();
    match times[..] {
        // Dates that cannot be read sort first.
        [(None, unread), _, ..] => Err(io::Error::other(format!(
            "the date '{unread}' cannot be read, so the latest attempt is not known; delete the earlier ones"
        ))),
        [_, .., (_, latest)] => {
            uploads.retain(|upload| upload.time == latest);
            Ok(Some(format!("the last of {} attempts, from {latest}", times.len())))
        }
        _ => Ok(None),
    }
}

fn student_of(
    mut uploads: Vec<Upload>,
    assignment: &str,
    teachers: &TeachersInputs,
) -> io::Result<Student> {
    let attempt = keep_latest_attempt(&mut uploads)?;
    let (name, id) = match uploads[0] {
        Upload { layout: Layout::Blackboard, .. } => blackboard::name_and_id(&uploads, assignment),
        Upload { name, id, .. } => (name.trim().to_owned(), id.to_owned()),
    };
    uploads.retain(|upload| !upload.is_receipt);
    // A note counts only where it is all that was handed in.
    if uploads.iter().any(|upload| !upload.is_note) {
        uploads.retain(|upload| !upload.is_note);
    }
    // Of two files with one name, the later is copied last.
    uploads.sort_by_key(|upload| (upload.number.len(), upload.number));
    let mut parts = Vec::new();
    for upload in &uploads {
        let names = if upload.file.is_empty() && !upload.item.is_folder {
            // The student gave the file no name, so it takes the end of the website's.
            Vec::from_iter(upload.item.name.rsplit('_').next().map(str::to_owned))
        } else if upload.layout == Layout::Canvas {
            canvas::names_for(upload, &teachers.words)
        } else {
            vec![upload.file.to_owned()]
        };
        parts.extend(names.into_iter().map(|name| (upload.item.clone(), name)));
    }
    Ok(Student { name, id, attempt, submission: Submission { parts } })
}
