//! Helpers for parsing typed values and for wording counts.

use std::str::FromStr;

/// A parse error. Displays as a description of the valid values.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Expected(pub(crate) String);

impl Expected {
    pub(crate) fn new(what: impl Into<String>) -> Self {
        Self(what.into())
    }
}

/// Two numbers either side of one of `separators`, with any spaces round them.
pub fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// The choice called `text`, in any case and with `_` or a space for `-`.
pub fn choice<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, Expected> {
    let wanted = text.trim().to_lowercase().replace(['_', ' '], "-");
    all.iter().copied().find(|&choice| name(choice) == wanted).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&choice| name(choice)).collect();
        Expected(format!("one of {}", names.join(", ")))
    })
}

/// Each choice once, in the order first given.
pub fn distinct<T: Copy + PartialEq>(choices: &[T]) -> Vec<T> {
    let firsts = (0..choices.len()).filter(|&index| !choices[..index].contains(&choices[index]));
    firsts.map(|index| choices[index]).collect()
}

/// The one after `current`, or else the first.
pub fn next_of<T: Clone + PartialEq>(all: &[T], current: &T) -> T {
    all.iter().skip_while(|&each| each != current).nth(1).unwrap_or(&all[0]).clone()
}

/// At most `most` characters of `text`, and then dots.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Whether it would control a terminal, or reorder the text round it.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text`, with each character that a terminal would act on written as an escape, such as `\u{1b}`.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        if is_control(symbol) {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// "1 step", "2 steps".
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[impl std::borrow::Borrow<str>]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} and {}", most.join(", "), last.borrow())
        }
        _ => items.concat(),
    }
}
