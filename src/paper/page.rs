//! A page as shapes and text, before it is written as PDF, SVG or PNG.
//! Lengths are in points, 72 to the inch, from the top left corner.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

use super::geometry::{Point, Polygon, segment};
use crate::arguments::{Paper, spelled_with};
use crate::art::Colour;
use crate::formats::mazes::PrintedBoard;

impl Paper {
    pub(super) const fn upright(self) -> Point {
        match self {
            Self::A4 => [595.0, 842.0],
            Self::Letter => [612.0, 792.0],
        }
    }

    pub(super) const fn sideways(self) -> Point {
        let [short, long] = self.upright();
        [long, short]
    }
}

/// A grey whose `level` runs from 0 for black to 255 for white.
pub const fn grey(level: u8) -> Colour {
    Colour([level, level, level, 255])
}

pub const BLACK: Colour = grey(0);
/// The colour of text and icons. Only walls are black, so that a PNG can be read back as a maze.
pub const CHARCOAL: Colour = grey(48);
pub const WHITE: Colour = grey(255);
pub const THIN_LINE: f32 = 0.5;

/// Polygons that are filled as one, so that no seam shows where they meet.
pub struct Shape {
    pub polygons: Vec<Polygon>,
    pub colour: Colour,
}

#[derive(Clone)]
pub struct Text {
    /// The left end of the text's baseline.
    pub at: Point,
    pub size: f32,
    pub words: String,
}

/// Shapes in the order in which they are drawn, and text over them.
pub struct Page {
    pub(super) size: Point,
    pub(super) shapes: Vec<Shape>,
    texts: Vec<Text>,
    /// The command line that makes what the page shows.
    command: Option<Text>,
    /// Where the maze lies, which a PNG records so that it can be opened again.
    pub(super) board: Option<PrintedBoard>,
}

/// The font that draws a PNG's text and measures all text. PDF and SVG use the viewer's sans-serif.
#[expect(clippy::expect_used, reason = "the font is built in, and the tests read it")]
pub static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Inter-Medium.otf"))
        .expect("the font is valid")
});

pub fn font_has(letter: char) -> bool {
    FONT.glyph_id(letter).0 != 0
}

pub fn width_of(words: &str, size: f32) -> f32 {
    let units: f32 =
        words.chars().map(|letter| FONT.h_advance_unscaled(FONT.glyph_id(letter))).sum();
    units * size / FONT.units_per_em().unwrap_or(1.0)
}

/// Breaks `words` into lines no wider than `max_width`.
pub fn wrapped(words: &str, size: f32, max_width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if width_of(&format!("{line} {word}"), size) <= max_width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Page {
    pub(super) const MARGIN: f32 = 42.0;
    /// The width of the label and the line for a name.
    pub(super) const NAME_WIDTH: f32 = 210.0;

    pub(super) fn new(size: Point) -> Self {
        Self { size, shapes: Vec::new(), texts: Vec::new(), command: None, board: None }
    }

    pub(super) fn fill(&mut self, polygons: impl IntoIterator<Item = Polygon>, colour: Colour) {
        let polygons: Vec<_> = polygons.into_iter().collect();
        if !polygons.is_empty() {
            self.shapes.push(Shape { polygons, colour });
        }
    }

    pub(super) fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.fill(points.windows(2).map(|ends| segment(ends[0], ends[1], width)), colour);
    }

    /// Adds text whose baseline starts at `at`, and returns the x of its right end.
    pub(super) fn text(&mut self, at: Point, size: f32, words: impl Into<String>) -> f32 {
        let text = self.fitted(at, size, words.into());
        let right = at[0] + width_of(&text.words, text.size);
        self.texts.push(text);
        right
    }

    /// Adds text with the middle of its digits and capitals at `[x, y]`.
    pub(super) fn centred(&mut self, [x, y]: Point, size: f32, words: impl Into<String>) {
        let words = words.into();
        let half_capital_height = size * 0.36;
        let at = [x - width_of(&words, size) / 2.0, y + half_capital_height];
        self.texts.push(Text { at, size, words });
    }

    /// Adds a label and a line to write on. Returns the x at which the line ends.
    pub(super) fn blank(&mut self, at: Point, label: &str, length: f32) -> f32 {
        const LABEL_SIZE: f32 = 10.0;
        let (left, y) = (self.text(at, LABEL_SIZE, label) + 4.0, at[1] + 1.5);
        self.line(&[[left, y], [left + length, y]], THIN_LINE, CHARCOAL);
        left + length
    }

    /// Adds a line for a name, against the right margin.
    pub(super) fn name_line(&mut self, baseline: f32) {
        const LENGTH: f32 = 175.0;
        self.blank([self.size[0] - Self::MARGIN - Self::NAME_WIDTH, baseline], "Name", LENGTH);
    }

    pub(super) fn set_command(&mut self, at: Point, size: f32, words: String) {
        self.command = Some(Text { at, size, words });
    }

    /// All the page's text. In the command, placeholders replace whatever the font cannot spell.
    pub(super) fn texts_in(&self, has_letter: fn(char) -> bool) -> impl Iterator<Item = Text> {
        let command = self.command.as_ref().map(|Text { at, size, words }| {
            self.fitted(*at, *size, spelled_with(words, has_letter))
        });
        self.texts.iter().cloned().chain(command)
    }

    /// Text of the given `size`, or smaller if it would run too far into the right margin.
    fn fitted(&self, at: Point, size: f32, words: String) -> Text {
        let max_width = self.size[0] - Self::MARGIN / 2.0 - at[0];
        Text { at, size: size.min(max_width / width_of(&words, 1.0)), words }
    }
}
