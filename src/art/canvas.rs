//! An RGBA image in memory, and the few drawing operations the art needs.

use super::{Colour, palette};
use crate::rules::grid::Direction;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> Colour,
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    pub fn transparent(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![palette::CLEAR; width * height] }
    }

    /// The pixel's colour, which is transparent outside the canvas.
    pub fn pixel(&self, x: usize, y: usize) -> Colour {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x]
        } else {
            palette::CLEAR
        }
    }

    /// Draws `other` over this canvas. Its top left corner, `left` and `top`, may be outside.
    pub fn draw(&mut self, other: &Self, left: isize, top: isize, tint: Colour) {
        let span = |start: isize, length: usize, limit: usize| {
            start.max(0)..(start + length as isize).min(limit as isize)
        };
        for y in span(top, other.height, self.height) {
            for x in span(left, other.width, self.width) {
                let below = &mut self.pixels[y as usize * self.width + x as usize];
                *below =
                    other.pixel((x - left) as usize, (y - top) as usize).tinted(tint).over(*below);
            }
        }
    }

    /// Replaces the pixels under `other`, which must fit.
    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in other.pixels.chunks(other.width).enumerate() {
            self.pixels[(top + y) * self.width + left..][..other.width].copy_from_slice(row);
        }
    }

    /// A copy at any size, with crisp and even pixels. Each new pixel is the mean of the old
    /// pixels that it covers, so colours blend only at the seams.
    pub fn resampled(&self, width: usize, height: usize) -> Self {
        let (columns, rows) = (coverage(self.width, width), coverage(self.height, height));
        Self::from_fn(width, height, |x, y| {
            if let ([(column, _)], [(row, _)]) = (&columns[x][..], &rows[y][..]) {
                return self.pixel(*column, *row);
            }
            let (mut sum, mut opacity) = ([0; 3], 0);
            for &(row, row_share) in &rows[y] {
                for &(column, column_share) in &columns[x] {
                    let Colour([red, green, blue, alpha]) = self.pixel(column, row);
                    let weight = column_share * row_share * usize::from(alpha);
                    opacity += weight;
                    for (sum, channel) in sum.iter_mut().zip([red, green, blue]) {
                        *sum += weight * usize::from(channel);
                    }
                }
            }
            let [red, green, blue] = sum.map(|sum| (sum / opacity.max(1)) as u8);
            Colour([red, green, blue, (opacity / (self.width * self.height)) as u8])
        })
    }

    /// A square picture that points north, turned to point `direction`.
    pub fn turned(&self, direction: Direction) -> Self {
        let last = self.width - 1;
        Self::from_fn(self.width, self.height, |x, y| match direction {
            Direction::North => self.pixel(x, y),
            Direction::East => self.pixel(y, last - x),
            Direction::South => self.pixel(last - x, last - y),
            Direction::West => self.pixel(last - y, x),
        })
    }

    pub fn enlarged(&self, times: usize) -> Self {
        Self::from_fn(self.width * times, self.height * times, |x, y| {
            self.pixel(x / times, y / times)
        })
    }

    /// A copy with a dark outline on every transparent pixel that touches the shape.
    pub fn outlined(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            let touches = beside.into_iter().any(|(x, y)| self.pixel(x, y).alpha() > 0);
            self.pixel(x, y).over(if touches { palette::INK } else { palette::CLEAR })
        })
    }

    pub fn into_png(self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.into_bytes())?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Red, green, blue and alpha, row by row.
    pub fn into_bytes(self) -> Vec<u8> {
        self.pixels.into_iter().map(|colour| colour.0).collect::<Vec<_>>().into_flattened()
    }
}

/// For each of the `new` pixels along a line, lists the old pixels that it covers as
/// `(index, share)`. The shares of one new pixel sum to `old`.
fn coverage(old: usize, new: usize) -> Vec<Vec<(usize, usize)>> {
    let covered_by = |pixel: usize| {
        let (start, end) = (pixel * old, (pixel + 1) * old);
        let share = |source: usize| end.min((source + 1) * new) - start.max(source * new);
        (start / new..end.div_ceil(new)).map(|source| (source, share(source))).collect()
    };
    (0..new).map(covered_by).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resampling_gives_every_old_pixel_the_same_share_and_blends_only_at_seams() {
        let grey = |level: u8| Colour([level, level, level, 255]);
        let stripes = Canvas::from_fn(2, 1, |x, _| grey(200 * x as u8));
        assert_eq!(stripes.resampled(5, 1).pixels, [0, 0, 100, 200, 200].map(grey));
        assert_eq!(stripes.resampled(6, 3), stripes.enlarged(3));
        let half_clear = Canvas::from_fn(2, 1, |x, _| [grey(200), palette::CLEAR][x]);
        assert_eq!(half_clear.resampled(1, 1).pixels, [grey(200).with_alpha(127)]);
    }
}
