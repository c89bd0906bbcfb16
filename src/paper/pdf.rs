//! Writes pages as a PDF. Its text is in Helvetica, which every viewer has, so no font is embedded.

use std::io::{self, Write};

use encoding_rs::WINDOWS_1252;
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, writers::ExtGraphicsState};
use rayon::prelude::*;

use super::{Page, geometry::Point};

const FONT: Name = Name(b"F");

pub fn write(pages: &[Page]) -> io::Result<Vec<u8>> {
    let streams: Vec<_> = pages.par_iter().map(stream_of).collect::<io::Result<_>>()?;
    let mut ids = Ref::new(1);
    let mut next = || ids.bump();
    let (catalog, tree, font) = (next(), next(), next());
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));
    let mut kids = Vec::new();
    for (page, stream) in pages.iter().zip(streams) {
        let (id, contents) = (next(), next());
        let mut written = pdf.page(id);
        written
            .media_box(Rect::new(0.0, 0.0, page.size[0], page.size[1]))
            .parent(tree)
            .contents(contents);
        let mut resources = written.resources();
        resources.fonts().pair(FONT, font);
        let mut states = resources.ext_g_states();
        for (index, shape) in page.shapes.iter().enumerate() {
            if shape.colour.alpha() < u8::MAX {
                states
                    .insert(Name(state_name(index).as_bytes()))
                    .start::<ExtGraphicsState>()
                    .non_stroking_alpha(f32::from(shape.colour.alpha()) / 255.0);
            }
        }
        states.finish();
        resources.finish();
        written.finish();
        pdf.stream(contents, &stream).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    Ok(pdf.finish())
}

/// The name of the graphics state that holds the opacity of a page's shape.
fn state_name(shape: usize) -> String {
    format!("S{shape}")
}

/// The compressed drawing commands for one page.
fn stream_of(page: &Page) -> io::Result<Vec<u8>> {
    let mut content = Content::new();
    let height = page.size[1];
    for (index, shape) in page.shapes.iter().enumerate() {
        let [red, green, blue, alpha] = shape.colour.0.map(|level| f32::from(level) / 255.0);
        // PDF's y axis points up, and a page's points down.
        let flip_vertically = [1.0, 0.0, 0.0, -1.0, 0.0, height];
        content.save_state().transform(flip_vertically);
        if alpha < 1.0 {
            content.set_parameters(Name(state_name(index).as_bytes()));
        }
        // A printer may mix its colours to make a grey that is given as a colour.
        if red == green && green == blue {
            content.set_fill_gray(red);
        } else {
            content.set_fill_rgb(red, green, blue);
        }
        shape.polygons.iter().for_each(|polygon| outline(&mut content, polygon));
        content.fill_nonzero().restore_state();
    }
    for text in page.texts_in(built_in_font_has) {
        content
            .begin_text()
            .set_font(FONT, rounded(text.size))
            .next_line(rounded(text.at[0]), rounded(height - text.at[1]))
            .show(Str(&WINDOWS_1252.encode(&text.words).0))
            .end_text();
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&content.finish())?;
    encoder.finish()
}

fn built_in_font_has(letter: char) -> bool {
    let (_, _, is_unmappable) = WINDOWS_1252.encode(&letter.to_string());
    !is_unmappable
}

/// Rounds to two decimal places, as more would only make the file larger.
fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}

fn outline(content: &mut Content, polygon: &[Point]) {
    let corners: Vec<_> = polygon.iter().map(|corner| corner.map(rounded)).collect();
    // PDF has a shorter way to write an upright rectangle, whichever way it winds.
    if let [[x1, y1], second, [x2, y2], fourth] = corners[..]
        && [[second, fourth], [fourth, second]].contains(&[[x2, y1], [x1, y2]])
    {
        content.rect(x1.min(x2), y1.min(y2), rounded((x2 - x1).abs()), rounded((y2 - y1).abs()));
        return;
    }
    content.move_to(corners[0][0], corners[0][1]);
    for &[x, y] in &corners[1..] {
        content.line_to(x, y);
    }
    content.close_path();
}
