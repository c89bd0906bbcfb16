//! Finds the rows of a list of lists or of strings, as JSON and programs write them, whatever its
//! line breaks.

use std::ops::Range;

use super::{
    MAX_ROWS, MAX_SIDE,
    alphabet::{SEPARATORS, count_non_filler, is_filler},
};
use crate::formats::mazes::lines::Line;

/// The rows, and any text outside them that may matter. `None` unless rows are a third of it.
pub fn rows_of(text: &str) -> Option<Vec<Line<'_>>> {
    let count_in = |pieces: &[Range<usize>]| -> usize {
        pieces.iter().map(|piece| count_non_filler(&text[piece.clone()])).sum()
    };
    let lists = innermost_lists(text);
    let rows: Vec<_> = if lists.is_empty() {
        strings_in(text, 0..text.len())
    } else {
        let rows_in = |list: Range<usize>| {
            let strings = strings_in(text, list.clone());
            // A string among numbers is a faulty cell, not a row.
            if 2 * count_in(&strings) > count_non_filler(&text[list.clone()]) {
                strings
            } else {
                vec![list]
            }
        };
        lists.into_iter().flat_map(rows_in).take(MAX_ROWS).collect()
    };

    if rows.len() < 2 || 3 * count_in(&rows) < count_non_filler(text) {
        return None;
    }

    let mut pieces = Vec::new();
    let mut outside_from = 0;
    for row in rows {
        pieces.extend(lines_outside_rows(text, outside_from..row.start));
        outside_from = row.end;
        pieces.push(row);
    }
    pieces.extend(lines_outside_rows(text, outside_from..text.len()));
    Some(as_lines(text, pieces))
}

/// What is inside each pair of brackets that holds no other, if that is more than one item.
fn innermost_lists(text: &str) -> Vec<Range<usize>> {
    let mut opened_at = None;
    let brackets = text.match_indices(['[', ']', '(', ')', '{', '}']);
    let lists = brackets.filter_map(|(index, bracket)| {
        if "[({".contains(bracket) {
            opened_at = Some(index + 1);
            return None;
        }
        Some(opened_at.take()?..index)
    });
    let is_list = |list: &Range<usize>| {
        let items = text[list.clone()].trim();
        !items.contains(':') && (items.contains(SEPARATORS) || items.contains([' ', '"', '\'']))
    };
    lists.filter(is_list).take(MAX_ROWS).collect()
}

/// What is inside each pair of quotes, if they hold whole rows and not single cells.
fn strings_in(text: &str, within: Range<usize>) -> Vec<Range<usize>> {
    let part = &text[within.clone()];
    let Some(quote) = part.chars().find(|symbol| ['"', '\''].contains(symbol)) else {
        return Vec::new();
    };
    let quotes = part.match_indices(quote).map(|(index, _)| within.start + index);
    let quotes: Vec<_> = quotes.take(2 * MAX_ROWS).collect();
    let strings: Vec<_> = quotes.chunks_exact(2).map(|pair| pair[0] + 1..pair[1]).collect();
    let is_row = |string: &Range<usize>| {
        text[string.clone()].chars().nth(1).is_some() && !text[string.clone()].contains('\n')
    };
    if strings.iter().all(is_row) { strings } else { Vec::new() }
}

/// The lines of `part` that are more than punctuation. Between rows, a line with a word is
/// dropped too, as it is a key or a comment.
fn lines_outside_rows(text: &str, part: Range<usize>) -> Vec<Range<usize>> {
    let is_between_rows = part.start > 0 && part.end < text.len();
    let mut start = part.start;
    let lines = text[part].split_inclusive('\n').map(|line| {
        start += line.len();
        start - line.len()..start - usize::from(line.ends_with('\n'))
    });
    let matters = |line: &Range<usize>| {
        let line = &text[line.clone()];
        let has_word =
            line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.len() > 2);
        line.chars().any(|symbol| !is_filler(symbol) && !"():=".contains(symbol))
            && !(has_word && is_between_rows)
    };
    lines.filter(matters).take(MAX_SIDE).collect()
}

/// Gives each of `pieces`, which are byte ranges in order, its line and column in `text`.
fn as_lines(text: &str, pieces: Vec<Range<usize>>) -> Vec<Line<'_>> {
    let (mut number, mut column, mut counted) = (1, 0, 0);
    let line_of = |piece: Range<usize>| {
        for symbol in text[counted..piece.start].chars() {
            column += 1;
            if symbol == '\n' {
                number += 1;
                column = 0;
            }
        }
        counted = piece.start;
        Line { number, column, text: &text[piece] }
    };
    pieces.into_iter().map(line_of).collect()
}
