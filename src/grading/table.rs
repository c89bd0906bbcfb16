//! Writes the marks as a CSV table of our own, in which no text can act as a formula.

use std::io;

use super::{
    Graded, Grading,
    marks::{Run, first_failure, grade_of, status_of},
};
use crate::rules::{
    protocol::{Grade, Measure},
    search::Strategy,
    wording::escape_controls,
};

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// Put before text that a spreadsheet would take for a formula.
pub(super) const GUARD: &str = "'";
/// The guard for a command. Within a quoted word, a shell reads two apostrophes as nothing.
const COMMAND_GUARD: &str = "''";

/// Each cell with the heading of its column.
type Row = Vec<(String, String)>;

/// A row for each student, or with `by_maze` for each student and maze.
pub fn to_csv(grading: &Grading, results: &[Graded], by_maze: bool) -> io::Result<Vec<u8>> {
    // With `;` as the comment character, the writer quotes any cell that holds one.
    let mut csv = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    let runs_in_a_row = if by_maze { 1 } else { grading.trials.len() };
    for (student, graded) in results.iter().enumerate() {
        for (index, runs) in graded.runs.chunks(runs_in_a_row).enumerate() {
            let mut row = row(grading, graded, runs);
            if by_maze {
                row.push(("maze".to_owned(), as_text_cell(&runs[0].trial.name, GUARD)));
            }
            if student == 0 && index == 0 {
                csv.write_record(row.iter().map(|(heading, _)| heading))?;
            }
            csv.write_record(row.iter().map(|(_, cell)| cell))?;
        }
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn row(grading: &Grading, graded: &Graded, runs: &[Run]) -> Row {
    let grade = grade_of(runs);
    // The cell of a figure is empty if the student has no grade.
    let figure =
        |of: &dyn Fn(&Grade) -> Option<String>| grade.as_ref().and_then(of).unwrap_or_default();
    let count = |of: fn(&Grade) -> u64| figure(&|grade| Some(of(grade).to_string()));
    let best_run = |measure| figure(&|grade| Some(format!("{:.1}", grade.mean_best_run(measure)?)));
    let failure = first_failure(runs).map(|run| {
        let folder = graded.folders.iter().find(|(strategy, _)| *strategy == run.trial.strategy);
        (graded.describe(run), grading.command(run.trial, folder.map(|(_, folder)| &**folder)))
    });
    let (what_happened, command) = failure.unwrap_or_default();
    let is_mouse = runs[0].trial.strategy.is_none();

    let first = [
        ("name", as_text_cell(&graded.student.name, GUARD)),
        ("id", as_text_cell(&graded.student.id, GUARD)),
        ("mark", figure(&|grade| Some(grade.mark().to_string()))),
    ];
    let strategies = grading.strategies().flatten();
    let strategy_marks = strategies.map(|name| (format!("{name}_mark"), mark_for(name, runs)));
    let rest = [
        ("mazes", runs.len().to_string()),
        ("right", count(|grade| grade.right as u64)),
        ("steps", count(|grade| grade.steps)),
        // With costs or diagonals, a right search need not take a mouse's shortest way.
        ("shortest", figure(&|grade| is_mouse.then(|| grade.shortest.to_string()))),
        ("times_shortest", figure(&|grade| Some(format!("{:.2}", grade.times_shortest()?)))),
        ("crashes", count(|grade| grade.crashes)),
        ("score", figure(&|grade| Some(format!("{:.1}", grade.mean_score()?)))),
        ("first_failure", as_text_cell(&what_happened, GUARD)),
        ("command", as_text_cell(&command, COMMAND_GUARD)),
        ("status", status_of(runs).to_string()),
        ("cut_off", count(|grade| grade.cut_off as u64)),
        ("best_run_distance", best_run(Measure::Distance)),
        ("best_run_turns", best_run(Measure::Turns)),
        ("best_run_effective_distance", best_run(Measure::EffectiveDistance)),
    ];
    let owned = |(heading, cell): (&str, String)| (heading.to_owned(), cell);
    first.map(owned).into_iter().chain(strategy_marks).chain(rest.map(owned)).collect()
}

/// The cell with the mark for the runs of one `strategy`, which is empty if there is no mark.
fn mark_for(strategy: Strategy, runs: &[Run]) -> String {
    let mut by_strategy = runs.chunk_by(|one, next| one.trial.strategy == next.trial.strategy);
    let grade =
        by_strategy.find(|runs| runs[0].trial.strategy == Some(strategy)).and_then(grade_of);
    grade.map(|grade| grade.mark().to_string()).unwrap_or_default()
}

/// Puts `guard` before text that a spreadsheet would take for a formula. A spreadsheet may start a
/// new cell at any `;`, so each piece between them is guarded.
pub(super) fn as_text_cell(text: &str, guard: &str) -> String {
    let guarded = |piece: &str| {
        let start =
            piece.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '"');
        format!("{}{piece}", if start.starts_with(FORMULA_STARTS) { guard } else { "" })
    };
    escape_controls(text).split(';').map(guarded).collect::<Vec<_>>().join(";")
}
