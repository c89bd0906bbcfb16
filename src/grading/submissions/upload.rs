//! What the name of one file or folder in a course's download says.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::Layout;
use crate::programs::build::Item;

/// How each website names what it downloads. The first pattern that fits decides. The groups become
/// the fields of an [`Upload`]. In a pattern with no group `name`, the student's name is the text
/// before the match.
const PATTERNS: [(Layout, &str); 6] = [
    (Layout::Moodle, r"_(?<id>\d+)_assignsubmission_(?:file|(?<note>[a-z]+))(?:_(?<file>.*))?$"),
    (
        Layout::Blackboard,
        r"^(?<id>.+?_.+?)_\p{L}+_(?<time>\d{4}(?:-\d\d){5})(?:(?<receipt>\.txt)|_(?<file>.+))$",
    ),
    (
        Layout::Brightspace,
        r"^(?<id>\d+)-\d+ - (?<name>.+?) - (?<time>[^-]*\d{4}.*?)(?: - (?<file>.+))?$",
    ),
    (Layout::Gradescope, r"^(?<name>submission_(?<id>\d+))$"),
    (
        Layout::Canvas,
        r"^(?<name>anon)_(?:LATE_)?(?<id>[[:alnum:]]{5})_(?:LATE_)?(?:(?<note>text|link)\.html|(?<number>\d+)_(?<file>.+))$",
    ),
    (
        Layout::Canvas,
        r"_(?:LATE_|late_)?(?<id>\d+)_(?:(?<note>text|link)\.html|(?<number>\d+)_(?<file>.+))$",
    ),
];

static COMPILED: LazyLock<Vec<(Layout, Regex)>> =
    LazyLock::new(|| PATTERNS.iter().map(|&(layout, text)| (layout, compiled(text))).collect());

#[expect(clippy::expect_used, reason = "the tests use every pattern")]
pub fn compiled(pattern: &str) -> Regex {
    Regex::new(&format!("(?s){pattern}")).expect("it is a pattern")
}

/// One reading of an item's name. A field is empty if the name has no such part.
#[derive(Clone)]
pub struct Upload<'a> {
    pub item: &'a Item,
    pub layout: Layout,
    /// The student's name.
    pub name: &'a str,
    pub id: &'a str,
    pub time: &'a str,
    /// Canvas's number for the file, which rises with time.
    pub number: &'a str,
    /// The name that the student gave the file.
    pub file: &'a str,
    /// Whether this is text that the student typed into the website.
    pub is_note: bool,
    /// Whether this is the website's own record of the attempt.
    pub is_receipt: bool,
}

/// Every reading of the item's name, and none if it fits no layout. Only a name from Canvas can
/// have several.
pub fn readings_of(item: &Item) -> Vec<Upload<'_>> {
    let text = item.name.as_str();
    let Some((layout, pattern)) = COMPILED.iter().find(|(_, pattern)| pattern.is_match(text))
    else {
        return Vec::new();
    };
    let start_of = |found: &Captures| found.get(0).map_or(0, |all| all.start());
    let next_match = |found: &Captures| pattern.captures_at(text, start_of(found) + 1);
    let readings = std::iter::successors(pattern.captures(text), next_match).map(|found| {
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        Upload {
            item,
            layout: *layout,
            name: found.name("name").map_or(&text[..start_of(&found)], |name| name.as_str()),
            id: part("id"),
            time: part("time"),
            number: part("number"),
            file: part("file"),
            is_note: !part("note").is_empty(),
            is_receipt: !part("receipt").is_empty(),
        }
    });
    readings.take(if *layout == Layout::Canvas { usize::MAX } else { 1 }).collect()
}

/// Numbers that sort as the time does, for `2026-10-05-14-22-31` or `Oct 5, 2026 222 PM`.
pub fn sortable_time(time: &str) -> Option<Vec<u32>> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    // A time of day is one number, such as 1422 for 14:22.
    const NOON: u32 = 1200;
    const YEARS: std::ops::Range<u32> = 2000..3000;
    let time = time.to_lowercase();
    let digits = time.split(|symbol: char| !symbol.is_ascii_digit());
    let numbers: Vec<u32> = digits.filter_map(|digits| digits.parse().ok()).collect();
    match ((1..).zip(MONTHS).find(|(_, month)| time.contains(month)), &numbers[..]) {
        // With no month's name, the numbers are already in order from the year down.
        (None, [year, ..]) if YEARS.contains(year) => Some(numbers),
        (Some((month, _)), &[day, year, ref clock @ ..]) => {
            let clock = match *clock {
                [hour, minute, ..] => hour.checked_mul(100)?.checked_add(minute)?,
                [both] => both,
                [] => 0,
            };
            let clock = match clock {
                _ if time.ends_with("am") => clock % NOON,
                _ if time.ends_with("pm") => clock % NOON + NOON,
                _ => clock,
            };
            Some(vec![year, month, day, clock])
        }
        _ => None,
    }
}
