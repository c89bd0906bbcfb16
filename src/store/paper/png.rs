//! A page as a grey PNG.

use std::io;

use ab_glyph::{Font, point};
use ab_glyph_rasterizer::Rasterizer;

use super::{CHARCOAL, FONT, Grey, Page, Point, Text, WHITE, width_of};

/// 288 to the inch.
pub const PIXELS_PER_POINT: f32 = 4.0;

struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<Grey>,
}

pub fn write(page: &Page) -> io::Result<Vec<u8>> {
    let [width, height] = page.size.map(|side| (side * PIXELS_PER_POINT) as u32);
    let mut picture = Picture { width, height, pixels: vec![WHITE; (width * height) as usize] };
    for shape in &page.shapes {
        shape.polygons.iter().for_each(|polygon| picture.fill(polygon, shape.grey));
    }
    page.texts.iter().for_each(|text| picture.set(text));

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    let per_metre = (PIXELS_PER_POINT * 72.0 / 0.0254) as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    if let Some(board) = &page.board {
        board.note_in(&mut encoder)?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(bytes)
}

impl Picture {
    fn blend(&mut self, x: u32, y: u32, grey: Grey, coverage: f32) {
        if x < self.width && y < self.height {
            let pixel = &mut self.pixels[(y * self.width + x) as usize];
            let before = f32::from(*pixel);
            *pixel = (before + (f32::from(grey) - before) * coverage.min(1.0)).round() as u8;
        }
    }

    fn fill(&mut self, polygon: &[Point], grey: Grey) {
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
            self.blend(left as u32 + x, top as u32 + y, grey, coverage)
        });
    }

    fn set(&mut self, text: &Text) {
        let size = text.size * PIXELS_PER_POINT;
        let scale = size * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1.0);
        let [mut x, baseline] = text.at.map(|place| place * PIXELS_PER_POINT);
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
