//! Pages for printing, black on white, as PDF, SVG or PNG.

mod board;
mod maze;
mod pdf;
mod plot;
mod png;
mod svg;
#[cfg(test)]
mod tests;

use std::{io, path::Path, sync::LazyLock};

use ab_glyph::{Font, FontRef};

pub use board::PrintedBoard;
pub use maze::{MAX_PAGES, Printout};
pub use plot::plots_page;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Format {
    #[default]
    Pdf,
    Svg,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> io::Result<Self> {
        let ending = path.extension().unwrap_or_default();
        let mut formats = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        let found = formats.find(|format| ending.eq_ignore_ascii_case(format.to_string()));
        found.ok_or_else(|| io::Error::other("its name must end in .pdf, .svg or .png"))
    }

    /// `stem` with this format's ending.
    pub fn file_name(self, stem: &str) -> String {
        format!("{stem}.{}", self.to_string().to_lowercase())
    }

    pub fn write(self, pages: &[Page]) -> io::Result<Vec<u8>> {
        match (self, pages) {
            (Self::Pdf, _) => Ok(pdf::write(pages)),
            (Self::Svg, [page]) => Ok(svg::write(page).into_bytes()),
            (Self::Png, [page]) => png::write(page),
            _ => Err(io::Error::other("only a PDF can hold more than one page")),
        }
    }
}

/// In points from the top left.
type Point = [f32; 2];

/// From 0, which is black, to 255.
type Grey = u8;
const BLACK: Grey = 0;
/// For text and marks. Only walls are black, so that a PNG can be read back.
const CHARCOAL: Grey = 48;
const WHITE: Grey = 255;

/// Polygons that are filled as one, so that no seam shows where they meet. All wind the same way.
struct Shape {
    polygons: Vec<Vec<Point>>,
    grey: Grey,
}

struct Text {
    /// The left end of its baseline.
    at: Point,
    size: f32,
    words: String,
}

/// Shapes in the order in which they are drawn, and text over them.
pub struct Page {
    size: Point,
    shapes: Vec<Shape>,
    texts: Vec<Text>,
    board: Option<PrintedBoard>,
}

/// It sets a PNG's text, and measures every page's. PDF and SVG use the reader's own sans-serif.
#[expect(clippy::expect_used, reason = "the font is built in, and the tests read it")]
static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/Inter-Medium.otf"))
        .expect("the font is valid")
});

fn width_of(words: &str, size: f32) -> f32 {
    let units: f32 =
        words.chars().map(|letter| FONT.h_advance_unscaled(FONT.glyph_id(letter))).sum();
    units * size / FONT.units_per_em().unwrap_or(1.0)
}

fn rectangle([left, top]: Point, [right, bottom]: Point) -> Vec<Point> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// With its first corner at the top.
fn regular_polygon([x, y]: Point, radius: f32, corners: u8) -> Vec<Point> {
    let angle = |corner| std::f32::consts::TAU * f32::from(corner) / f32::from(corners);
    (0..corners)
        .map(|corner| [x + radius * angle(corner).sin(), y - radius * angle(corner).cos()])
        .collect()
}

/// A line with square ends, so that two join without a notch.
fn segment([x1, y1]: Point, [x2, y2]: Point, width: f32) -> Vec<Point> {
    let scale = width / 2.0 / (x2 - x1).hypot(y2 - y1).max(f32::EPSILON);
    let (dx, dy) = ((x2 - x1) * scale, (y2 - y1) * scale);
    vec![
        [x1 - dx + dy, y1 - dy - dx],
        [x2 + dx + dy, y2 + dy - dx],
        [x2 + dx - dy, y2 + dy + dx],
        [x1 - dx - dy, y1 - dy + dx],
    ]
}

impl Page {
    const A4: Point = [595.0, 842.0];
    const MARGIN: f32 = 42.0;

    fn new(size: Point) -> Self {
        Self { size, shapes: Vec::new(), texts: Vec::new(), board: None }
    }

    fn fill(&mut self, polygons: impl IntoIterator<Item = Vec<Point>>, grey: Grey) {
        let polygons: Vec<_> = polygons.into_iter().collect();
        if !polygons.is_empty() {
            self.shapes.push(Shape { polygons, grey });
        }
    }

    fn line(&mut self, points: &[Point], width: f32, grey: Grey) {
        self.fill(points.windows(2).map(|ends| segment(ends[0], ends[1], width)), grey);
    }

    /// Set smaller if it would run into the margin.
    fn text(&mut self, at: Point, size: f32, words: impl Into<String>) {
        let words = words.into();
        let room = self.size[0] - Self::MARGIN / 2.0 - at[0];
        self.texts.push(Text { at, size: size.min(room / width_of(&words, 1.0)), words });
    }
}
