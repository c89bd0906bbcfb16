//! An RGBA image in memory, and the few drawing operations the art needs.

use super::{Colour, palette};
use crate::rules::grid::Direction;

/// A picture in memory.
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

    /// Transparent outside the canvas.
    pub fn pixel(&self, x: usize, y: usize) -> Colour {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x]
        } else {
            palette::CLEAR
        }
    }

    /// Draws `other` over this canvas with its top-left corner at `left`, `top`.
    pub fn stamp(&mut self, other: &Self, left: usize, top: usize, tint: Colour) {
        for y in top..(top + other.height).min(self.height) {
            for x in left..(left + other.width).min(self.width) {
                let below = &mut self.pixels[y * self.width + x];
                *below = other.pixel(x - left, y - top).tinted(tint).over(*below);
            }
        }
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

    /// Red, green, blue and alpha, row by row.
    pub fn into_bytes(self) -> Vec<u8> {
        self.pixels.into_iter().map(|colour| colour.0).collect::<Vec<_>>().into_flattened()
    }
}
