//! The few lines that tell a teacher what was found, and how the class did.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    Class, Graded,
    marks::{FULL_MARKS, first_failure},
    runner::Survey,
};
use crate::rules::wording::{counted, shortened};

const COMMONEST_SHOWN: usize = 3;
const MAX_FAILURE_LENGTH: usize = 400;
const MAX_NAMES_LENGTH: usize = 200;

/// As in "Blackboard: 118 students, 3 with no program".
pub fn of_class(class: &Class, survey: &Survey) -> String {
    let found = format!("{}: {}", class.layout, counted(class.students.len(), "student"));
    match survey.without_program {
        0 => found,
        count => format!("{found}, {count} with no program"),
    }
}

/// The mean mark, the commonest failures, and the programs that could not be run.
pub fn of_marks(results: &[Graded]) -> Vec<String> {
    let marks: Vec<_> = results.iter().filter_map(Graded::mark).collect();
    let mut lines = Vec::new();
    if !marks.is_empty() {
        let full = marks.iter().filter(|&&mark| mark == FULL_MARKS).count();
        let mean = marks.iter().sum::<f64>() / marks.len() as f64;
        let students = counted(marks.len(), "student");
        lines.push(format!("marked {students}: the mean is {mean:.1}, and {full} had full marks"));
    }
    let (mut failures, mut not_run) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for graded in results {
        if let Some(why) = graded.why_not_run() {
            not_run.entry(why).or_default().push(graded.student.name.as_str());
        } else if let Some(run) = first_failure(&graded.runs) {
            failures.entry(kind_of(&run.what_happened)).or_default().push(graded.describe(run));
        }
    }
    let mut failures: Vec<_> = failures.into_values().collect();
    failures.sort_by_key(|alike| Reverse(alike.len()));
    for alike in failures.iter().take(COMMONEST_SHOWN) {
        let example = shortened(&alike[0], MAX_FAILURE_LENGTH);
        lines.push(format!("{} first failed like this: {example}", alike.len()));
    }
    for (why, names) in not_run {
        let count = counted(names.len(), "program");
        let names = shortened(&names.join(", "), MAX_NAMES_LENGTH);
        lines.push(format!("{why}, so {count} could not be run here: {names}"));
    }
    lines
}

/// A key that is the same for two failures that differ only in their cells, numbers and details.
fn kind_of(what_happened: &str) -> String {
    let cause = what_happened.split([':', ';']).next().unwrap_or_default();
    let cause = cause.split(", only ").next().unwrap_or_default();
    cause.chars().filter(|symbol| symbol.is_alphabetic()).collect()
}
