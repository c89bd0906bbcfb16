//! Fills the marks into the table that a teacher has downloaded, and changes nothing else in it.
//!
//! `sheet` reads and writes the CSV, and `columns` finds the ids, the marks and what they are out
//! of. A new format whose columns have fixed headings needs only its line in [`id_headings`]. One
//! with rules of its own gets a file like `moodle.rs`, which `columns` calls by the class's layout.

mod columns;
mod moodle;
mod sheet;

use std::{collections::HashMap, fs, io, path::Path};

use columns::{Ids, id_headings};
use sheet::{DELIMITERS, NUMBER_PUNCTUATION, Sheet, decimal_separator_in, number_in};

use super::{Class, Graded, Layout, marks::FULL_MARKS};
use crate::{arguments::flag::POINTS, programs::run::MEGABYTE};

const MAX_BYTES: u64 = 20 * MEGABYTE;
/// Canvas's mark for a student who is excused.
const EXCUSED: &str = "EX";

pub struct Gradebook {
    sheet: Sheet,
    marks_column: usize,
    comments_column: Option<usize>,
    /// What the marks are out of.
    scale: f64,
    has_decimal_comma: bool,
    /// The rows of each student, in the order of the class.
    rows: Vec<Vec<usize>>,
}

impl Gradebook {
    /// `column` is the start of the marks' heading. `points` is what they are out of, for a table
    /// that does not say.
    pub fn open(
        path: &Path,
        class: &Class,
        column: Option<&str>,
        points: Option<f64>,
    ) -> io::Result<Self> {
        let (ids, sheet) = read_sheet(path, class.layout)?;
        let marks_column = ids.column_of_marks(&sheet, column).map_err(io::Error::other)?;
        let stated_scale = ids.scale_of(&sheet, marks_column);
        let rows = rows_of_students(&sheet, &ids, class);
        if rows.iter().all(Vec::is_empty) {
            let (heading, id) = (sheet.cell(ids.heading_row, ids.column), &class.students[0].id);
            return Err(io::Error::other(format!(
                "its column '{heading}' has none of the class's ids, such as {id}"
            )));
        }
        let comments_column = match class.layout {
            Layout::Moodle => moodle::column_of_comments(&sheet, &ids, marks_column),
            _ => None,
        };
        let heading = sheet.cell(ids.heading_row, marks_column);
        Ok(Self {
            marks_column,
            comments_column,
            scale: agreed_scale(heading, stated_scale, points).map_err(io::Error::other)?,
            has_decimal_comma: has_decimal_comma(&sheet, stated_scale),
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

    pub fn filled(&self, results: &[Graded]) -> io::Result<Vec<u8>> {
        let mut sheet = self.sheet.clone();
        for (graded, rows) in results.iter().zip(&self.rows) {
            let Some(mark) = graded.mark() else { continue };
            let points = format!("{:.2}", mark * self.scale / FULL_MARKS);
            let points = if self.has_decimal_comma { points.replace('.', ",") } else { points };
            for &row in rows.iter().filter(|&&row| !self.is_excused(row)) {
                sheet.set(row, self.marks_column, points.clone());
                if let Some(column) = self.comments_column {
                    sheet.set(row, column, moodle::comment(self.sheet.cell(row, column), graded));
                }
            }
        }
        sheet.to_bytes()
    }
}

/// The scale of the column `heading`, from what the table has `stated` and the teacher has `given`.
fn agreed_scale(heading: &str, stated: Option<&str>, given: Option<f64>) -> Result<f64, String> {
    let is_unclear =
        |text: &&str| text.contains(NUMBER_PUNCTUATION) && decimal_separator_in(text).is_none();
    if let Some(scale) = stated.filter(is_unclear) {
        return given.ok_or(format!(
            "'{heading}' is out of {scale}, which could be thousands or decimals; give {POINTS}"
        ));
    }
    match (stated.and_then(number_in), given) {
        (Some(stated), Some(given)) if stated != given => {
            Err(format!("it says that '{heading}' is out of {stated}, and {POINTS} says {given}"))
        }
        (Some(scale), _) | (None, Some(scale)) => Ok(scale),
        (None, None) => Err(format!("it does not say what '{heading}' is out of; give {POINTS}")),
    }
}

/// Reads the table with the first delimiter that gives it a column of ids.
fn read_sheet(path: &Path, layout: Layout) -> io::Result<(Ids, Sheet)> {
    if path.metadata()?.len() > MAX_BYTES {
        return Err(io::Error::other(format!("it is over {} MB", MAX_BYTES / MEGABYTE)));
    }
    let bytes = fs::read(path)?;
    for sheet in DELIMITERS.iter().flat_map(|&delimiter| Sheet::read(&bytes, delimiter)) {
        if let Some(ids) = Ids::find(&sheet, layout) {
            return Ok((ids, sheet));
        }
    }
    let headings = id_headings(layout).join(" or ");
    Err(io::Error::other(format!(
        "the class's layout is {layout}, so this must be a CSV with the students' ids in a column {headings}"
    )))
}

/// Goes by the first decimal number in the `scale` or the table, or else by the delimiter.
fn has_decimal_comma(sheet: &Sheet, scale: Option<&str>) -> bool {
    let cells = scale.into_iter().chain(sheet.rows.iter().flatten().map(|cell| cell.trim()));
    let separator = cells.filter(|cell| number_in(cell).is_some()).find_map(decimal_separator_in);
    separator.map_or(sheet.delimiter == b';', |separator| separator == ",")
}

/// The rows of each student. Ids are matched loosely, unless that gives a student several rows.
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
