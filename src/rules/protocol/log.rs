//! The lines of a user's program and of its build that were not requests, each with the step at
//! which it came. The log also picks out the line that best explains a failure.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    path::{MAIN_SEPARATOR, Path},
};

use crate::rules::wording::shortened;

/// Only this many of the latest lines are kept, as they say most about how a program ended.
const MAX_LINES: usize = 20_000;
const MAX_CHARACTERS: usize = 300;
const END_OF_BUILD: &str = "(The build's output ends here.)";
/// The words by which compilers mark an error.
const COMPILER_ERRORS: [&str; 4] = ["error:", "error[", "Error:", "error "];
const LINKER_ERRORS: [&str; 5] = [
    "undefined reference",
    "multiple definition",
    "cannot find -l",
    "Undefined symbols",
    "duplicate symbol",
];
/// How the languages report a file or a network that they were denied.
const DENIALS: [&str; 7] = [
    "Permission denied",
    "Operation not permitted",
    "EACCES",
    "AccessDeniedException",
    "gaierror",
    "EAI_AGAIN",
    "UnknownHostException",
];
/// A line of a build's output that has one of these does not name the cause of its failure.
const ASIDES: [&str; 4] = ["warning:", "note:", "ld returned", "linker command failed"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    StandardError,
    /// A line of standard output that is not in the protocol.
    Ignored,
    /// A move that met a wall.
    Crash,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LogLine {
    pub step: u64,
    /// How many lines were logged before it.
    pub number: u64,
    pub kind: LineKind,
    pub text: String,
}

#[derive(Default)]
pub struct Log {
    /// In the order of their steps.
    lines: VecDeque<LogLine>,
    count: u64,
    /// How many of the first lines came from the build.
    build_lines: u64,
    hidden_folder: Option<String>,
}

impl Log {
    /// Leaves `folder` out of the paths in later lines, so that a traceback from a temporary copy
    /// names the user's own files.
    pub fn hide_folder(&mut self, folder: &Path) {
        self.hidden_folder = Some(format!("{}{MAIN_SEPARATOR}", folder.display()));
    }

    pub fn push(&mut self, step: u64, kind: LineKind, text: &str) {
        // Standard error is read apart from standard output, and may lag behind it.
        let index = self.lines.partition_point(|line| line.step <= step);
        let text = match &self.hidden_folder {
            Some(folder) => shortened(&text.replace(folder, ""), MAX_CHARACTERS),
            None => shortened(text, MAX_CHARACTERS),
        };
        self.lines.insert(index, LogLine { step, number: self.count, kind, text });
        self.count += 1;
        if self.lines.len() > MAX_LINES {
            self.lines.pop_front();
        }
    }

    /// How many lines were ever logged, kept or not.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn up_to(&self, step: u64) -> impl DoubleEndedIterator<Item = &LogLine> {
        self.lines.range(..self.lines.partition_point(|line| line.step <= step))
    }

    pub fn after(&self, step: u64) -> impl Iterator<Item = &LogLine> {
        self.lines.range(self.lines.partition_point(|line| line.step <= step)..)
    }

    /// The lines that were logged after the first `count`.
    pub fn since(&self, count: u64) -> impl Iterator<Item = &LogLine> {
        // This is asked often, so the search is skipped when nothing is new.
        let searched = if count < self.count { self.lines.len() } else { 0 };
        self.lines.range(..searched).filter(move |line| line.number >= count)
    }

    /// Marks all lines so far as the build's, so that none is taken for an error of the program.
    pub fn end_build(&mut self) {
        if self.count > 0 {
            self.push(0, LineKind::StandardError, END_OF_BUILD);
            self.build_lines = self.count;
        }
    }

    /// The build's lines. Use this only on a log that holds nothing else.
    pub fn build_output(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.lines.iter().map(|line| line.text.as_str()).filter(|&text| text != END_OF_BUILD)
    }

    /// The build's first error, or failing that its last line. Later errors often follow from the
    /// first.
    pub fn first_build_error(&self) -> Option<&str> {
        let mut lines = self.build_output().map(str::trim).filter(|text| {
            let quotes_source = text.trim_start_matches(char::is_numeric).trim().starts_with('|');
            !text.is_empty() && !quotes_source && !contains_any(text, &ASIDES)
        });
        for text in lines.clone() {
            // A linker's message is cut out of its line, which also names temporary files.
            if let Some(start) = LINKER_ERRORS.iter().find_map(|words| text.find(words)) {
                return text[start..].split(';').next();
            } else if contains_any(text, &COMPILER_ERRORS) {
                return Some(text);
            }
        }
        lines.next_back()
    }

    /// At most `most` of the latest lines, as a student should read them. A line that comes again
    /// and again is given once, with its count.
    pub fn last_lines(&self, most: usize) -> Vec<String> {
        const MOST_REPEATS: usize = 3;
        let mut counts = HashMap::<_, usize>::new();
        self.lines.iter().for_each(|line| *counts.entry(&line.text).or_default() += 1);
        let mut already_given = HashSet::new();
        let latest = self.lines.iter().rev().filter_map(|line| {
            let note = match line.kind {
                LineKind::StandardError => "",
                LineKind::Ignored => "(not a request) ",
                LineKind::Crash => "(ran into a wall) ",
            };
            let (text, count) = (&line.text, counts[&line.text]);
            match count {
                ..=MOST_REPEATS => Some(format!("{note}{text}")),
                _ => already_given.insert(text).then(|| format!("{note}{text} ({count} times)")),
            }
        });
        let mut lines: Vec<_> = latest.take(most).collect();
        lines.reverse();
        lines
    }

    pub fn tells_of_a_denial(&self) -> bool {
        self.lines.iter().any(|line| contains_any(&line.text, &DENIALS))
    }

    /// The line of standard error that best says why a program failed.
    pub fn last_error(&self) -> Option<&str> {
        const LINES_SEARCHED: usize = 20;
        let is_from_program = |line: &&LogLine| {
            line.kind == LineKind::StandardError && line.number >= self.build_lines
        };
        let texts = self.lines.iter().rev().filter(is_from_program).map(|line| line.text.trim());
        let mut latest = texts.filter(|text| !text.is_empty()).take(LINES_SEARCHED);
        // Java and Node follow the cause with a stack trace, where Python ends on it.
        let names_a_cause =
            |text: &&str| !text.starts_with("at ") && contains_any(text, &["Error", "Exception"]);
        latest.clone().find(names_a_cause).or(latest.next())
    }
}

fn contains_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}
