//! The marks as CSV.

use std::io;

use super::{Graded, Grading, Status, grade_of};
use crate::rules::typed::escape_controls;

const COLUMNS: [&str; 15] = [
    "name",
    "mazes",
    "right",
    "steps",
    "shortest",
    "times_shortest",
    "crashes",
    "score",
    "first_failure",
    "command",
    "status",
    "cut_off",
    "best_run_distance",
    "best_run_turns",
    "best_run_effective_distance",
];
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A row for each student, or with `each` for each student and maze.
pub fn to_csv(grading: &Grading, class: &[Graded], each: bool) -> io::Result<String> {
    // Naming `;` as the sign of a comment has a cell that holds one quoted, so that it stays whole.
    let mut csv = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    csv.write_record(COLUMNS.into_iter().chain(each.then_some("maze")))?;
    for graded in class {
        if each {
            for (index, trial) in grading.trials.iter().enumerate() {
                let row = row(grading, graded, index..index + 1);
                csv.write_record(row.into_iter().chain([as_text_cell(&trial.name, "'")]))?;
            }
        } else {
            csv.write_record(row(grading, graded, 0..graded.runs.len()))?;
        }
    }
    csv.flush()?;
    Ok(String::from_utf8_lossy(csv.get_ref()).into_owned())
}

fn row(grading: &Grading, graded: &Graded, mazes: std::ops::Range<usize>) -> [String; 15] {
    let runs = &graded.runs[mazes.clone()];
    let grade = grade_of(runs);
    let status = runs.iter().map(|run| run.status).max().unwrap_or(Status::Judged);
    let failure = mazes.zip(runs).find(|(_, run)| match status {
        Status::NotRun => run.status == status,
        _ => !run.report.is_right(),
    });
    let failure = failure.map(|(index, run)| {
        let command = grading.command(&grading.trials[index], graded.folder.as_deref());
        (format!("Maze {}: {}", index + 1, run.what_happened), command)
    });
    let (what_happened, command) = failure.unwrap_or_default();
    let [distance, turns, effective_distance] = grade
        .mean_best_run()
        .map(|figures| figures.map(|figure| format!("{figure:.1}")))
        .unwrap_or_default();
    // What the machine failed to run has no figures, which could be taken for a mark.
    let figure = |text| if status == Status::NotRun { String::new() } else { text };
    // With costs or diagonals, a right search need not take a mouse's shortest way.
    let of_mice = |text| if grading.search.is_none() { figure(text) } else { String::new() };
    [
        as_text_cell(&graded.name, "'"),
        grade.mazes.to_string(),
        figure(grade.right.to_string()),
        figure(grade.steps.to_string()),
        of_mice(grade.shortest.to_string()),
        of_mice(grade.times_shortest().map(|times| format!("{times:.2}")).unwrap_or_default()),
        figure(grade.crashes.to_string()),
        of_mice(format!("{:.1}", grade.mean_score())),
        as_text_cell(&what_happened, "'"),
        // Within a quoted word, a shell reads two apostrophes as nothing.
        as_text_cell(&command, "''"),
        status.to_string(),
        figure(grade.cut_off.to_string()),
        figure(distance),
        figure(turns),
        figure(effective_distance),
    ]
}

/// A spreadsheet takes a cell that starts like a formula for one, unless an apostrophe comes first.
/// It may also start a cell at any `;`.
fn as_text_cell(text: &str, guard: &str) -> String {
    let guarded = |piece: &str| {
        let start =
            piece.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '"');
        format!("{}{piece}", if start.starts_with(FORMULA_SIGNS) { guard } else { "" })
    };
    escape_controls(text).split(';').map(guarded).collect::<Vec<_>>().join(";")
}
