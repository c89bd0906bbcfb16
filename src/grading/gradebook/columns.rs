//! Finds where a course's table has its ids, its marks and its scale.

use super::sheet::{Sheet, number_in};
use crate::{arguments::flag::COLUMN, grading::Layout};

/// A spreadsheet may put a title or a `sep=` line above the headings.
const MAX_ROWS_ABOVE: usize = 5;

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

pub struct Ids {
    pub heading_row: usize,
    pub column: usize,
    /// Moodle's worksheet, whose ids follow a word, and whose headings are in the site's language.
    pub is_moodle: bool,
}

impl Ids {
    pub fn find(sheet: &Sheet, layout: Layout) -> Option<Self> {
        let is_moodle = layout == Layout::Moodle;
        (0..sheet.rows.len().min(MAX_ROWS_ABOVE)).find_map(|heading_row| {
            let headings = Some(&sheet.rows[heading_row]).filter(|headings| headings.len() > 1)?;
            let named = |wanted: &&str| {
                headings.iter().position(|heading| heading.trim().eq_ignore_ascii_case(wanted))
            };
            // Blackboard numbers its columns of marks, and has the ids third in any language.
            let is_blackboard = headings.iter().skip(3).any(|heading| heading.contains("] |"));
            let is_above_an_id = heading_row + 1 < sheet.rows.len()
                && number_after_word(sheet.cell(heading_row + 1, 0)).is_some();
            let column = match layout {
                Layout::Moodle => (is_above_an_id && headings.len() > 3).then_some(0),
                Layout::Blackboard if is_blackboard => {
                    id_headings(layout).iter().find_map(named).or(Some(2))
                }
                _ => id_headings(layout).iter().find_map(named),
            };
            Some(Self { heading_row, column: column?, is_moodle })
        })
    }

    /// Each row below the headings, with its id, which may be empty.
    pub fn rows<'s>(&self, sheet: &'s Sheet) -> impl Iterator<Item = (usize, &'s str)> + Clone {
        (self.heading_row + 1..sheet.rows.len()).map(move |row| {
            let cell = sheet.cell(row, self.column);
            (row, if self.is_moodle { number_after_word(cell).unwrap_or_default() } else { cell })
        })
    }

    fn students_cells<'s>(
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
        let headings: Vec<_> =
            sheet.rows[self.heading_row].iter().map(|heading| heading.trim()).collect();
        let listed = |columns: &[usize]| {
            columns
                .iter()
                .map(|&column| format!("'{}'", headings[column]))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let others: Vec<_> = (0..headings.len()).filter(|&column| column != self.column).collect();
        let Some(wanted) = wanted.map(|wanted| wanted.trim().to_lowercase()) else {
            // `Grade` is the column before `Maximum Grade`, which has the same number in every row.
            let is_before_scale = |&column: &usize| {
                self.moodle_scale(sheet, column).is_some()
                    && self
                        .students_cells(sheet, column)
                        .all(|cell| cell.is_empty() || number_in(cell).is_some())
            };
            let found = others.iter().copied().rfind(is_before_scale);
            return found.ok_or_else(|| {
                format!("say with {COLUMN} which column takes the marks: {}", listed(&others))
            });
        };
        // "Lab 3" means that very heading, or else "Lab 3 (5551)" sooner than "Lab 30".
        let closeness = |column: usize| {
            let heading = headings[column].to_lowercase();
            let rest = heading.strip_prefix(&wanted)?;
            Some((
                rest.is_empty(),
                rest.trim_start().starts_with(['(', '[']),
                !rest.starts_with(char::is_alphanumeric),
            ))
        };
        let closest = others.iter().filter_map(|&column| closeness(column)).max();
        let found: Vec<_> = others
            .iter()
            .copied()
            .filter(|&column| closest.is_some() && closeness(column) == closest)
            .collect();
        match found[..] {
            [column] => Ok(column),
            [] => Err(format!(
                "no heading starts as {COLUMN} does; the columns are {}",
                listed(&others)
            )),
            _ => Err(format!("{COLUMN} fits more than one heading: {}", listed(&found))),
        }
    }

    fn moodle_scale<'s>(&self, sheet: &'s Sheet, column: usize) -> Option<&'s str> {
        let mut cells = self.students_cells(sheet, column + 1);
        let first = cells.next()?;
        (self.is_moodle && number_in(first)? > 0.0 && cells.all(|cell| cell == first))
            .then_some(first)
    }

    /// The text of the most that a mark in `column` can be, if the table says.
    pub fn scale_of<'s>(&self, sheet: &'s Sheet, column: usize) -> Option<&'s str> {
        let is_number = |text: &&str| number_in(text).is_some_and(|points| points > 0.0);
        // Blackboard: "Lab 3 [Total Pts: 20 Score] |123456".
        let in_heading = || {
            sheet
                .cell(self.heading_row, column)
                .rsplit_once('[')?
                .1
                .split([' ', ']'])
                .find(is_number)
        };
        // Canvas: the row "Points Possible", which comes before the students.
        let before_students = self.rows(sheet).take_while(|(_, id)| id.is_empty());
        let in_row = || before_students.map(|(row, _)| sheet.cell(row, column)).find(is_number);
        self.moodle_scale(sheet, column).or_else(in_heading).or_else(in_row)
    }

    /// Moodle has it last, if comments are turned on. Otherwise the last column is a date or `-`.
    pub fn column_of_comments(&self, sheet: &Sheet, marks: usize) -> Option<usize> {
        let headings = &sheet.rows[self.heading_row];
        let last = headings.len() - 1;
        let is_last = last > marks + 2 && self.students_cells(sheet, last).any(str::is_empty);
        let in_english = headings.iter().position(|heading| heading.trim() == "Feedback comments");
        if self.is_moodle { in_english.or(is_last.then_some(last)) } else { None }
    }
}

/// As in "Participant 501".
fn number_after_word(cell: &str) -> Option<&str> {
    let (word, number) =
        cell.split_at(cell.trim_end_matches(|symbol: char| symbol.is_ascii_digit()).len());
    (!word.is_empty() && !number.is_empty()).then_some(number)
}
