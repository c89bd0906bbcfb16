//! Writes the text that a student is sent: their mark, and what happened in each maze.

use super::{
    Graded, Grading,
    marks::{Run, Status, grade_of},
};
use crate::rules::{
    protocol::{ALLOWED_EXCESS, Grade},
    wording::{counted, escape_controls},
};

/// Whether `text` begins as feedback does, in this release or an earlier one.
pub fn is_feedback(text: &str) -> bool {
    let first = text.lines().next().unwrap_or_default();
    first.contains(": no mark. ") || (first.contains(": right in ") && first.contains(" maze"))
}

pub fn feedback(grading: &Grading, graded: &Graded) -> String {
    let name = &graded.student.name;
    let Some(grade) = grade_of(&graded.runs) else {
        let why = graded.why_not_run().unwrap_or_default();
        return escape_controls(&format!("{name}: no mark. It could not be run here: {why}."))
            + "\n";
    };
    let mut lines =
        vec![format!("{name}: {}. The mark is {} of 100.", share_of(&grade), grade.mark())];
    lines.push(explain_mark(graded, &grade));
    lines.extend(graded.student.attempt.iter().map(|attempt| format!("This is {attempt}.")));
    lines.extend(quotation("The build said:", &graded.build_output));
    for runs in graded.by_strategy() {
        let strategy = runs[0].trial.strategy;
        if let (Some(strategy), Some(grade)) = (strategy, grade_of(runs)) {
            let (share, mark) = (share_of(&grade), grade.mark());
            lines.push(String::new());
            lines.push(format!("== {strategy}: {share}, for a mark of {mark}."));
        }
        let commands = graded.commands.iter().filter(|(other, _)| *other == strategy);
        lines.extend(commands.map(|(_, command)| format!("It was run as: {command}")));
        if runs.iter().all(|run| run.status == Status::NotBuilt) {
            lines.extend([String::new(), graded.describe(&runs[0])]);
            continue;
        }
        for (index, run) in runs.iter().enumerate() {
            lines.extend(paragraph_on_run(grading, run, &runs[..index]));
        }
    }
    lines.iter().map(|line| escape_controls(line) + "\n").collect()
}

fn share_of(grade: &Grade) -> String {
    format!("right in {} of {}", grade.right, counted(grade.mazes, "maze"))
}

fn explain_mark(graded: &Graded, grade: &Grade) -> String {
    const SHARE: &str = "The mark is the share of mazes that were right";
    if graded.by_strategy().count() > 1 {
        return "The mark is the mean of the methods' marks, each of which is the share of its mazes that were right.".to_owned();
    }
    if grade.effort == 0 {
        return format!("{SHARE}.");
    }
    format!(
        "{SHARE}, times a directness of {:.2}. On its ways to the cheese it took {} steps and crashes, where the brain flood takes {} steps. Directness is 1 up to {:.0}, and falls in proportion beyond that.",
        grade.directness(),
        grade.effort,
        grade.flood_steps,
        (ALLOWED_EXCESS * grade.flood_steps as f64).floor()
    )
}

/// The paragraph on one maze. A log that ends as in an `earlier` run is not quoted again.
fn paragraph_on_run(grading: &Grading, run: &Run, earlier: &[Run]) -> Vec<String> {
    let verdict = if run.report.is_right() { "Right." } else { "Wrong." };
    let mut lines = vec![
        String::new(),
        format!("Maze {}: {}", run.number, run.trial.name),
        format!("{verdict} {}", run.what_happened),
    ];
    if !run.report.is_right() {
        let command = grading.command(run.trial, None);
        lines.push(format!("To watch it, with your files in FOLDER: {command}"));
    }
    match earlier.iter().find(|other| other.last_lines == run.last_lines) {
        Some(same) if !run.last_lines.is_empty() => {
            lines.push(format!("Its log ends as in maze {}.", same.number));
        }
        _ => lines.extend(quotation("The end of its log:", &run.last_lines)),
    }
    lines
}

fn quotation(heading: &str, lines: &[String]) -> impl Iterator<Item = String> {
    let heading = (!lines.is_empty()).then(|| heading.to_owned());
    heading.into_iter().chain(lines.iter().map(|line| format!("    {line}")))
}
