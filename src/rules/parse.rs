//! Reads the values that a user types, and handles lists of named choices.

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

/// `number` in thousandths, or `None` if it is negative or has more than three decimals.
pub fn whole_thousandths(number: f64) -> Option<u32> {
    const ROUNDING_ERROR: f64 = 1e-6;
    let thousandths = number * 1000.0;
    let is_whole = (thousandths - thousandths.round()).abs() < ROUNDING_ERROR;
    (number >= 0.0 && is_whole).then_some(thousandths.round() as u32)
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
    let mut distinct = Vec::new();
    for &choice in choices {
        if !distinct.contains(&choice) {
            distinct.push(choice);
        }
    }
    distinct
}

/// The choice after `current`, wrapping round to the first. `all` must not be empty.
pub fn next_of<T: Clone + PartialEq>(all: &[T], current: &T) -> T {
    all.iter().skip_while(|&each| each != current).nth(1).unwrap_or(&all[0]).clone()
}
