//! Tells a maze's rows from prose and numbers, by the few characters that make up most of a maze.
//!
//! *Filler* is punctuation between cells, and any other character is a *sign*. A sign is *ground*
//! if it is a wall or a floor, and *unknown* if it has no usual or given meaning.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::formats::mazes::{
    GivenSigns,
    legend::conventions::{FLOORS, WALLS, is_end_letter},
    lines::Line,
};
use crate::rules::parse::pair;

pub const SEPARATORS: [char; 4] = [';', ',', '\t', '|'];
/// The commonest signs show well within this many lines.
const SAMPLE_LINES: usize = 200;
/// Prose shows well within this many characters of a line.
const SAMPLE_CHARACTERS: usize = 400;
/// A row has no more different letters than a wall, a floor and two ends.
const MAX_LETTERS_IN_A_ROW: usize = 4;
/// A sign is not common if the commonest outnumbers it more than this many times.
const MAX_RARITY: usize = 8;

/// Spaces, separators, and the quotes and brackets of spreadsheets and programs.
#[inline]
pub fn is_filler(symbol: char) -> bool {
    matches!(symbol, ' ' | '\n' | ';' | ',' | '\t' | '|' | '"' | '\'' | '[' | ']' | '{' | '}')
}

pub fn count_non_filler(text: &str) -> usize {
    text.chars().filter(|&symbol| !is_filler(symbol)).count()
}

pub struct Alphabet<'a> {
    pub given: &'a GivenSigns,
    /// The file's one or two commonest signs, the commoner first.
    pub common: Vec<char>,
}

impl<'a> Alphabet<'a> {
    /// Finds the commonest signs in a sample of `lines`.
    pub fn of(lines: &[Line], given: &'a GivenSigns) -> Self {
        let mut alphabet = Self { given, common: Vec::new() };
        let sample: Vec<_> =
            lines.iter().filter(|line| !is_prose(line)).take(SAMPLE_LINES).collect();
        let ranked = alphabet.ranked_signs(&sample);
        let Some(&(top_count, commonest)) = ranked.first() else { return alphabet };
        // A floor shares rows with the walls. A letter that only recurs in titles does not.
        let shares_rows = |symbol: char| {
            let has_both = |text: &str| text.contains(symbol) && text.contains(commonest);
            sample.iter().filter(|line| has_both(line.text)).count() > 1
        };
        let top_two = ranked.iter().take(2).filter(|(count, _)| MAX_RARITY * count >= top_count);
        alphabet.common =
            top_two.map(|&(_, sign)| sign).filter(|&sign| shares_rows(sign)).collect();
        alphabet
    }

    /// The signs that recur across lines, each after its count, the commonest first.
    fn ranked_signs(&self, sample: &[&Line]) -> Vec<(usize, char)> {
        let first_of = |line: &Line| line.text.trim().chars().next().unwrap_or_default();
        let is_mixed =
            |line: &Line| line.text.trim().chars().any(|symbol| symbol != first_of(line));
        let is_in_mixed_line =
            |symbol: char| sample.iter().any(|line| is_mixed(line) && line.text.contains(symbol));
        // A line of one sign that is seen nowhere else only underlines a title.
        let is_underline = |line: &Line| !is_mixed(line) && !is_in_mixed_line(first_of(line));
        // For each sign, how often it is seen and in how many lines.
        let mut tallies: FxHashMap<char, (usize, usize)> = FxHashMap::default();
        for &&line in sample.iter().filter(|line| !is_underline(line)) {
            let mut signs: Vec<_> = self.signs(line).collect();
            signs.sort_unstable();
            for same in signs.chunk_by(PartialEq::eq) {
                let (count, lines) = tallies.entry(same[0]).or_default();
                *count += same.len();
                *lines += 1;
            }
        }
        tallies.retain(|_, &mut (count, lines)| lines > 1 && count > 2);
        let mut ranked: Vec<_> = tallies.iter().map(|(&sign, &(count, _))| (count, sign)).collect();
        ranked.sort_unstable_by(|one, other| other.cmp(one));
        ranked
    }

    /// A character that the user has given a meaning is not filler, unless it is a space.
    #[inline]
    pub fn is_filler(&self, symbol: char) -> bool {
        is_filler(symbol) && (symbol == ' ' || !self.given.contains(symbol))
    }

    pub fn signs<'b>(&'b self, line: Line<'b>) -> impl Iterator<Item = char> + Clone + 'b {
        line.text.chars().filter(|&symbol| !self.is_filler(symbol))
    }

    /// Whether `symbol` is a wall or a floor, as opposed to a mark such as the start.
    #[inline]
    pub fn is_ground(&self, symbol: char) -> bool {
        self.common.contains(&symbol)
            || WALLS.contains(symbol)
            || FLOORS.contains(symbol)
            || self.given.walls.contains(symbol)
            || self.given.gives_cost_to(symbol)
    }

    /// Whether `symbol` is neither ground, an end's letter nor a sign that the user has given.
    pub fn is_unknown(&self, symbol: char) -> bool {
        !self.is_ground(symbol) && !is_end_letter(symbol) && !self.given.contains(symbol)
    }

    /// Whether open cells have a sign of their own in `body`.
    pub fn has_floor_sign(&self, body: &[Line]) -> bool {
        let is_in_body = |symbol: char| body.iter().any(|line| line.text.contains(symbol));
        let mut common =
            self.common.iter().filter(|&&symbol| is_in_body(symbol) && !is_end_letter(symbol));
        let has_two_kinds =
            common.clone().count() == 2 && !common.all(|&symbol| WALLS.contains(symbol));
        let has_costs = self.given.are_numbers_costs() && ('1'..='9').any(is_in_body);
        has_two_kinds || has_costs || FLOORS.trim().chars().any(is_in_body)
    }

    /// Whether three letters come together that are not walls or floors, nor all marks of ends.
    pub fn has_word(&self, line: Line) -> bool {
        let mut runs =
            line.text.split(|symbol: char| !symbol.is_alphabetic() || self.is_ground(symbol));
        runs.any(|run| {
            run.chars().nth(2).is_some() && run.chars().any(|symbol| self.is_unknown(symbol))
        })
    }

    /// Whether over three quarters of `line` is ground, by its signs or by its fields.
    /// A row with a stray character or field still counts, so that the fault is reported later.
    pub fn is_row(&self, line: Line) -> bool {
        let (mut ground, mut unknown) = (0, 0);
        for symbol in self.signs(line) {
            if self.is_ground(symbol) {
                ground += 1;
            } else {
                unknown += usize::from(self.is_unknown(symbol));
            }
        }
        let fields = || line.text.split(SEPARATORS).map(|field| field.trim_matches(is_filler));
        let is_ground_field =
            |field: &&str| field.parse().is_ok_and(|symbol| self.is_ground(symbol));
        let is_row_by_signs = ground > 3 * unknown && (unknown == 0 || !self.has_word(line));
        is_row_by_signs || 4 * fields().filter(is_ground_field).count() > 3 * fields().count()
    }

    /// Whether a line that was passed over is enough like the row `typical` to be one.
    pub fn could_be_row(&self, line: Line, typical: Line) -> bool {
        let common = self.signs(line).filter(|symbol| self.common.contains(symbol)).count();
        let is_as_long = line.length() == typical.length() && (common > 0 || !self.has_word(line));
        let has_many_common =
            (common >= 3 && !is_prose(&line)) || 3 * common > self.signs(line).count();
        !is_heading_of_columns(line) && (is_as_long || has_many_common)
    }
}

pub fn is_prose(line: &Line) -> bool {
    let letters = line.text.chars().take(SAMPLE_CHARACTERS).filter(|symbol| symbol.is_alphabetic());
    letters.collect::<FxHashSet<_>>().len() > MAX_LETTERS_IN_A_ROW
}

/// Whether `line` counts up, as `0,1,2,3` and `A B C` do.
pub fn is_heading_of_columns(line: Line) -> bool {
    let signs: Vec<_> =
        line.text.chars().filter(|&symbol| !is_filler(symbol)).take(5).map(u32::from).collect();
    signs.len() >= 3 && signs.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// Whether `numbers` are the width and the height, in either order.
pub fn states_size(numbers: &[usize], width: usize, height: usize) -> bool {
    numbers == [width, height] || numbers == [height, width]
}

/// The numbers on a line that has nothing else, such as `7 9` or `10x10`. Digits that start with 0
/// or number more than four are a row of cells, as are `1x1` and `1x0`.
pub fn numbers_on(line: Line) -> Option<Vec<usize>> {
    let text = line.text.trim_matches(is_filler);
    if let Some((width, height)) = pair::<usize>(text, &['x', 'X', '×']) {
        let has_leading_zero = line.text.trim().starts_with('0') || line.text.contains("x0");
        let is_size = width.max(height) > 1 && !has_leading_zero;
        return is_size.then(|| vec![width, height]);
    }
    let words = line.text.split(|symbol| is_filler(symbol) || "()".contains(symbol));
    let numbers = words.filter(|word| !word.is_empty()).map(|word| {
        let is_plain = word.len() <= 4 && (word == "0" || !word.starts_with('0'));
        if is_plain { word.parse().ok() } else { None }
    });
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}
