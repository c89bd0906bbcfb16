//! Writes a page as a PNG, which is grey unless the page has colour.

use std::io;

use ab_glyph::{Font, point};
use ab_glyph_rasterizer::Rasterizer;

use super::{
    geometry::Point,
    page::{CHARCOAL, FONT, Page, Text, font_has, width_of},
};
use crate::art::Colour;

/// This gives 288 pixels to the inch.
pub const PIXELS_PER_POINT: f32 = 4.0;
const POINTS_PER_INCH: f32 = 72.0;
const METRES_PER_INCH: f32 = 0.0254;

struct Raster {
    width: u32,
    height: u32,
    /// 1 for grey, or 3 for red, green and blue.
    channels: usize,
    samples: Vec<u8>,
}

pub fn write(page: &Page) -> io::Result<Vec<u8>> {
    let [width, height] = page.size.map(|side| (side * PIXELS_PER_POINT) as u32);
    let is_grey = page.shapes.iter().all(|shape| shape.colour.0[..2] == shape.colour.0[1..3]);
    let kind = if is_grey { png::ColorType::Grayscale } else { png::ColorType::Rgb };
    let channels = kind.samples();
    let samples = vec![u8::MAX; (width * height) as usize * channels];
    let mut raster = Raster { width, height, channels, samples };
    for shape in &page.shapes {
        shape.polygons.iter().for_each(|polygon| raster.fill(polygon, shape.colour));
    }
    page.texts_in(font_has).for_each(|text| raster.draw_text(&text));

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(kind);
    let per_metre = (PIXELS_PER_POINT * POINTS_PER_INCH / METRES_PER_INCH) as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    if let Some(board) = &page.board {
        board.note_in(&mut encoder)?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&raster.samples)?;
    writer.finish()?;
    Ok(bytes)
}

impl Raster {
    fn blend(&mut self, x: u32, y: u32, colour: Colour, coverage: f32) {
        if x < self.width && y < self.height && coverage > 0.001 {
            let share = coverage.min(1.0) * f32::from(colour.alpha()) / 255.0;
            let pixel = &mut self.samples[(y * self.width + x) as usize * self.channels..];
            for (sample, level) in pixel[..self.channels].iter_mut().zip(colour.0) {
                let before = f32::from(*sample);
                *sample = (before + (f32::from(level) - before) * share).round() as u8;
            }
        }
    }

    fn fill(&mut self, polygon: &[Point], colour: Colour) {
        let along = |axis: usize| polygon.iter().map(move |corner| corner[axis] * PIXELS_PER_POINT);
        let [left, top] = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min).floor());
        let [right, bottom] = [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max).ceil());
        let mut rasterizer =
            Rasterizer::new((right - left) as usize + 1, (bottom - top) as usize + 1);
        let corners: Vec<_> =
            along(0).zip(along(1)).map(|(x, y)| point(x - left, y - top)).collect();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            rasterizer.draw_line(from, to);
        }
        rasterizer.for_each_pixel_2d(|x, y, coverage| {
            self.blend(left as u32 + x, top as u32 + y, colour, coverage)
        });
    }

    fn draw_text(&mut self, text: &Text) {
        let size = text.size * PIXELS_PER_POINT;
        let scale = size * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1.0);
        let [mut x, baseline] = text.at.map(|points| points * PIXELS_PER_POINT);
        for letter in text.words.chars() {
            let glyph = FONT.glyph_id(letter).with_scale_and_position(scale, point(x, baseline));
            if let Some(outline) = FONT.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, coverage| {
                    self.blend(corner.x as u32 + x, corner.y as u32 + y, CHARCOAL, coverage)
                });
            }
            x += width_of(&letter.to_string(), size);
        }
    }
}
