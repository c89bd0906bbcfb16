//! What holds only for Moodle's grading worksheet. Its headings are in the site's language, so its
//! columns are found by their position and their contents.

use super::{
    columns::Ids,
    sheet::{Sheet, number_in},
};
use crate::grading::{
    Graded,
    marks::first_failure,
    table::{GUARD, as_text_cell},
};

const ID_COLUMN: usize = 0;
const FEWEST_COLUMNS: usize = 4;
/// The maximum grade, and one more column, always follow the marks.
const COLUMNS_AFTER_MARKS: usize = 2;
/// Begins our comment, so that a later grading replaces it, and not what the teacher wrote.
const COMMENT_START: &str = "[First failure] ";

/// The column of ids, if `heading_row` holds the headings of a worksheet.
pub fn column_of_ids(sheet: &Sheet, heading_row: usize) -> Option<usize> {
    let is_above_an_id = heading_row + 1 < sheet.rows.len()
        && id_in(sheet.cell(heading_row + 1, ID_COLUMN)).is_some();
    (is_above_an_id && sheet.rows[heading_row].len() >= FEWEST_COLUMNS).then_some(ID_COLUMN)
}

/// The number in a cell such as "Participant 501".
pub fn id_in(cell: &str) -> Option<&str> {
    let (word, number) =
        cell.split_at(cell.trim_end_matches(|symbol: char| symbol.is_ascii_digit()).len());
    (!word.is_empty() && !number.is_empty()).then_some(number)
}

/// Whether `column` is like `Grade`, which holds only numbers and comes before `Maximum Grade`.
pub fn may_hold_marks(sheet: &Sheet, ids: &Ids, column: usize) -> bool {
    let is_mark = |cell: &str| cell.is_empty() || number_in(cell).is_some();
    scale_of(sheet, ids, column).is_some() && ids.students_cells(sheet, column).all(is_mark)
}

/// The text of `Maximum Grade`, which follows the marks and has the same number in every row.
pub fn scale_of<'s>(sheet: &'s Sheet, ids: &Ids, marks_column: usize) -> Option<&'s str> {
    let mut cells = ids.students_cells(sheet, marks_column + 1);
    let first = cells.next()?;
    (number_in(first)? > 0.0 && cells.all(|cell| cell == first)).then_some(first)
}

/// Comments have the last column, if they are turned on. Otherwise that column is never empty, as
/// it holds a date or `-`.
pub fn column_of_comments(sheet: &Sheet, ids: &Ids, marks_column: usize) -> Option<usize> {
    let headings = &sheet.rows[ids.heading_row];
    let in_english = headings.iter().position(|heading| heading.trim() == "Feedback comments");
    let last = headings.len() - 1;
    let is_last = last > marks_column + COLUMNS_AFTER_MARKS
        && ids.students_cells(sheet, last).any(str::is_empty);
    in_english.or(is_last.then_some(last))
}

/// What the teacher wrote in the comment `before`, and then the student's first failure, as HTML.
pub fn comment(before: &str, graded: &Graded) -> String {
    let teachers = before.split(COMMENT_START).next().unwrap_or_default().trim_end();
    let Some(run) = first_failure(&graded.runs) else { return teachers.to_owned() };
    let text = graded.describe(run).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("{teachers} {COMMENT_START}{}", as_text_cell(&text, GUARD)).trim_start().to_owned()
}
