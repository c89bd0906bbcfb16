//! Finds the columns of a gradebook that hold the ids and the marks, and the *scale*, which is what
//! the marks are out of.

use super::{
    moodle,
    sheet::{Sheet, number_in},
};
use crate::{arguments::flag::COLUMN, grading::Layout};

/// A spreadsheet may put a title or a `sep=` line above the headings.
const MAX_ROWS_ABOVE: usize = 5;
/// Blackboard has the usernames in its third column, in any language.
const BLACKBOARD_ID_COLUMN: usize = 2;

/// The headings of the columns that hold the ids of a class in `layout`. Any other column of
/// numbers could match a student by chance.
pub fn id_headings(layout: Layout) -> &'static [&'static str] {
    match layout {
        Layout::Moodle => &["Identifier"],
        Layout::Canvas => &["ID"],
        Layout::Blackboard => &["Username"],
        Layout::Brightspace => &["User ID", "ID"],
        Layout::Gradescope => &["Submission ID"],
        Layout::Folders | Layout::Files | Layout::OneProgram => &["Username", "ID"],
    }
}

/// Where a gradebook has its headings and the students' ids.
pub struct Ids {
    pub heading_row: usize,
    pub column: usize,
    layout: Layout,
}

/// How well a heading fits the start that the teacher gave, from worst to best. The examples are
/// for "Lab 3".
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// "Lab 30"
    WithinAWord,
    /// "Lab 3 resit"
    WholeWords,
    /// "Lab 3 (5551)"
    BeforeABracket,
    Exact,
}

impl Fit {
    fn of(heading: &str, wanted: &str) -> Option<Self> {
        Some(match heading.to_lowercase().strip_prefix(&wanted.trim().to_lowercase())? {
            "" => Self::Exact,
            rest if rest.trim_start().starts_with(['(', '[']) => Self::BeforeABracket,
            rest if rest.starts_with(char::is_alphanumeric) => Self::WithinAWord,
            _ => Self::WholeWords,
        })
    }
}

impl Ids {
    pub fn find(sheet: &Sheet, layout: Layout) -> Option<Self> {
        let rows = sheet.rows.iter().enumerate().take(MAX_ROWS_ABOVE);
        rows.filter(|(_, cells)| cells.len() > 1).find_map(|(heading_row, headings)| {
            let named = id_headings(layout).iter().find_map(|wanted| {
                headings.iter().position(|heading| heading.trim().eq_ignore_ascii_case(wanted))
            });
            let column = match layout {
                Layout::Moodle => moodle::column_of_ids(sheet, heading_row)?,
                Layout::Blackboard if are_blackboards(headings) => {
                    named.unwrap_or(BLACKBOARD_ID_COLUMN)
                }
                _ => named?,
            };
            Some(Self { heading_row, column, layout })
        })
    }

    /// The index of each row below the headings, with its id, which may be empty.
    pub fn rows<'s>(&self, sheet: &'s Sheet) -> impl Iterator<Item = (usize, &'s str)> + Clone {
        (self.heading_row + 1..sheet.rows.len()).map(move |row| {
            let cell = sheet.cell(row, self.column);
            match self.layout {
                Layout::Moodle => (row, moodle::id_in(cell).unwrap_or_default()),
                _ => (row, cell),
            }
        })
    }

    /// The cells of `column` in the rows that have an id.
    pub fn students_cells<'s>(
        &self,
        sheet: &'s Sheet,
        column: usize,
    ) -> impl Iterator<Item = &'s str> + Clone {
        self.rows(sheet)
            .filter(|(_, id)| !id.is_empty())
            .map(move |(row, _)| sheet.cell(row, column))
    }

    /// The column of marks. `wanted` is the start of its heading. The error is a phrase for the user.
    pub fn column_of_marks(&self, sheet: &Sheet, wanted: Option<&str>) -> Result<usize, String> {
        let heading = |column: usize| sheet.cell(self.heading_row, column);
        let listed = |columns: &[usize]| {
            let quoted = columns.iter().map(|&column| format!("'{}'", heading(column)));
            quoted.collect::<Vec<_>>().join(", ")
        };
        let width = sheet.rows[self.heading_row].len();
        let others: Vec<_> = (0..width).filter(|&column| column != self.column).collect();
        let Some(wanted) = wanted else {
            if self.layout == Layout::Moodle
                && let Some(&column) =
                    others.iter().rfind(|&&column| moodle::may_hold_marks(sheet, self, column))
            {
                return Ok(column);
            }
            return Err(format!(
                "say with {COLUMN} which column takes the marks: {}",
                listed(&others)
            ));
        };
        let fit = |&column: &usize| Fit::of(heading(column), wanted);
        let best = others.iter().filter_map(fit).max();
        let mut found = others.clone();
        found.retain(|column| best.is_some() && fit(column) == best);
        match found[..] {
            [column] => Ok(column),
            [] => Err(format!(
                "no heading starts as {COLUMN} does; the columns are {}",
                listed(&others)
            )),
            _ => Err(format!("{COLUMN} fits more than one heading: {}", listed(&found))),
        }
    }

    /// The text of the most that a mark in `column` can be, if the table says.
    pub fn scale_of<'s>(&self, sheet: &'s Sheet, column: usize) -> Option<&'s str> {
        if self.layout == Layout::Moodle
            && let Some(scale) = moodle::scale_of(sheet, self, column)
        {
            return Some(scale);
        }
        let is_number = |text: &&str| number_in(text).is_some_and(|points| points > 0.0);
        // Blackboard has it in the heading: "Lab 3 [Total Pts: 20 Score] |123456".
        let bracket = sheet.cell(self.heading_row, column).rsplit_once('[');
        let in_heading = bracket.and_then(|(_, inside)| inside.split([' ', ']']).find(is_number));
        // Canvas has it in the row "Points Possible", which comes before the students.
        let before_students = self.rows(sheet).take_while(|(_, id)| id.is_empty());
        in_heading.or(before_students.map(|(row, _)| sheet.cell(row, column)).find(is_number))
    }
}

/// Blackboard's headings of marks end in a number, as in "Lab 3 [Total Pts: 20 Score] |123456".
fn are_blackboards(headings: &[String]) -> bool {
    headings.iter().skip(BLACKBOARD_ID_COLUMN + 1).any(|heading| heading.contains("] |"))
}
