//! Fills the marks into the table that a teacher has downloaded, and changes nothing else in it.

mod columns;
mod sheet;

use std::{collections::HashMap, fs, io, path::Path};

use columns::{Ids, id_headings};
use sheet::{SEPARATORS, Sheet, number_in};

use super::{Class, Graded, marks::first_failure, table::as_text_cell};
use crate::arguments::flag::POINTS;

const MAX_BYTES: u64 = 20_000_000;
/// Canvas's mark for a student who is excused.
const EXCUSED: &str = "EX";
/// Begins our comment, so that a later grading replaces it, and not what the teacher wrote.
const COMMENT_START: &str = "[First failure] ";

pub struct Gradebook {
    sheet: Sheet,
    marks_column: usize,
    comments_column: Option<usize>,
    points: f64,
    has_decimal_comma: bool,
    /// For each student of the class.
    rows: Vec<Vec<usize>>,
}

impl Gradebook {
    /// `column` is the start of a heading, and `points` the scale if the table has none.
    pub fn open(
        path: &Path,
        class: &Class,
        column: Option<&str>,
        points: Option<f64>,
    ) -> io::Result<Self> {
        if path.metadata()?.len() > MAX_BYTES {
            return Err(io::Error::other(format!("it is over {} MB", MAX_BYTES / 1_000_000)));
        }
        let bytes = fs::read(path)?;
        let mut sheets = SEPARATORS.iter().flat_map(|&separator| Sheet::read(&bytes, separator));
        let (ids, sheet) = sheets.find_map(|sheet| Some((Ids::find(&sheet, class.layout)?, sheet))).ok_or_else(|| {
            let (layout, headings) = (class.layout, id_headings(class.layout).join(" or "));
 io::Error::other(format!("the class's layout is {layout}, so this must be a CSV with the students' ids in a column {headings}"))
        })?;
        let marks_column = ids.column_of_marks(&sheet, column).map_err(io::Error::other)?;
        let scale = ids.scale_of(&sheet, marks_column);
        let heading = sheet.cell(ids.heading_row, marks_column);
        let points = match (scale.and_then(number_in), points) {
            (Some(stated), Some(given)) if stated != given => Err(format!(
                "it says that '{heading}' is out of {stated}, and {POINTS} says {given}"
            )),
            (stated, given) => stated
                .or(given)
                .ok_or(format!("it does not say what '{heading}' is out of; give {POINTS}")),
        };
        let rows = rows_of_students(&sheet, &ids, class);
        if rows.iter().all(Vec::is_empty) {
            let (heading, id) = (sheet.cell(ids.heading_row, ids.column), &class.students[0].id);
            return Err(io::Error::other(format!(
                "its column '{heading}' has none of the class's ids, such as {id}"
            )));
        }
        let cells = scale.into_iter().chain(sheet.rows.iter().flatten().map(|cell| cell.trim()));
        let decimal =
            cells.into_iter().find(|cell| cell.contains([',', '.']) && number_in(cell).is_some());
        Ok(Self {
            marks_column,
            comments_column: ids.column_of_comments(&sheet, marks_column),
            points: points.map_err(io::Error::other)?,
            has_decimal_comma: decimal.map_or(sheet.separator == b';', |cell| !cell.contains('.')),
            rows,
            sheet,
        })
    }

    /// A line on each student whose mark will not be filled in.
    pub fn remarks(&self, class: &Class) -> Vec<String> {
        let remarks = class.students.iter().zip(&self.rows).filter_map(|(student, rows)| {
            let why = match rows[..] {
                [] => "has no row in the gradebook",
                [row, ..] if self.is_excused(row) => "is excused in the gradebook, and stays so",
                _ => return None,
            };
            Some(format!("{} ({}) {why}", student.name, student.id))
        });
        remarks.collect()
    }

    fn is_excused(&self, row: usize) -> bool {
        self.sheet.cell(row, self.marks_column) == EXCUSED
    }

    pub fn filled(&self, class: &[Graded]) -> io::Result<Vec<u8>> {
        let mut sheet = self.sheet.clone();
        for (graded, rows) in class.iter().zip(&self.rows) {
            let Some(mark) = graded.mark() else { continue };
            let points = format!("{:.2}", mark * self.points / 100.0);
            let points = if self.has_decimal_comma { points.replace('.', ",") } else { points };
            for &row in rows.iter().filter(|&&row| !self.is_excused(row)) {
                sheet.set(row, self.marks_column, points.clone());
                if let Some(column) = self.comments_column {
                    sheet.set(row, column, comment(self.sheet.cell(row, column), graded));
                }
            }
        }
        sheet.to_bytes()
    }
}

fn rows_of_students(sheet: &Sheet, ids: &Ids, class: &Class) -> Vec<Vec<usize>> {
    // A spreadsheet may drop the zeros at the start of a number, or add decimals to it.
    let key = |id: &str| match id.trim_end_matches(".0").parse::<u128>() {
        Ok(number) => number.to_string(),
        Err(_) => id.to_lowercase(),
    };
    let mut rows_by_key = HashMap::<_, Vec<_>>::new();
    for (row, id) in ids.rows(sheet).filter(|(_, id)| !id.is_empty()) {
        rows_by_key.entry(key(id)).or_default().push((row, id));
    }
    let rows_of = |id: &str| match rows_by_key.get(&key(id)).map_or(&[][..], Vec::as_slice) {
        &[(row, _)] => vec![row],
        alike => alike.iter().filter(|(_, other)| *other == id).map(|&(row, _)| row).collect(),
    };
    class.students.iter().map(|student| rows_of(&student.id)).collect()
}

/// Moodle shows a comment as HTML.
fn comment(before: &str, graded: &Graded) -> String {
    let teachers = before.split(COMMENT_START).next().unwrap_or_default().trim_end();
    let Some(run) = first_failure(&graded.runs) else { return teachers.to_owned() };
    let text = graded.describe(run).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("{teachers} {COMMENT_START}{}", as_text_cell(&text, "'")).trim_start().to_owned()
}
