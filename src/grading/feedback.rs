//! What a student should be sent.

use super::{Graded, Grading, Status, grade_of};
use crate::rules::typed::{counted, escape_controls};

pub fn feedback(grading: &Grading, graded: &Graded) -> String {
    if let Some(why) = graded.why_not_run() {
        let name = &graded.name;
        return escape_controls(&format!("{name}: no mark, as it could not be run here: {why}."))
            + "\n";
    }
    let grade = grade_of(&graded.runs);
    let mut lines = vec![format!(
        "{}: right in {} of {}.",
        graded.name,
        grade.right,
        counted(grade.mazes, "maze")
    )];
    lines.extend(quotation("The build said:", &graded.build_output));
    for (number, (run, trial)) in (1..).zip(graded.runs.iter().zip(grading.trials)) {
        lines.push(String::new());
        if graded.runs.iter().all(|run| run.status != Status::Judged) {
            lines.push(run.what_happened.clone());
            break;
        }
        let verdict = if run.report.is_right() { "Right." } else { "Wrong." };
        lines.push(format!("Maze {number}: {}", trial.name));
        lines.push(format!("{verdict} {}", run.what_happened));
        if !run.report.is_right() {
            let command = grading.command(trial, None);
            lines.push(format!("To watch it, with your files in FOLDER: {command}"));
        }
        lines.extend(quotation("The end of its log:", &run.last_lines));
    }
    lines.iter().map(|line| escape_controls(line) + "\n").collect()
}

fn quotation(heading: &str, lines: &[String]) -> impl Iterator<Item = String> {
    let heading = (!lines.is_empty()).then(|| heading.to_owned());
    heading.into_iter().chain(lines.iter().map(|line| format!("    {line}")))
}
