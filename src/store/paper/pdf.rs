//! Pages as PDF.

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};

use super::Page;

const FONT: Name = Name(b"F");

pub fn write(pages: &[Page]) -> Vec<u8> {
    let mut ids = Ref::new(1);
    let mut next = || ids.bump();
    let (catalog, tree, font) = (next(), next(), next());
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));
    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (next(), next());
        let mut written = pdf.page(id);
        written
            .media_box(Rect::new(0.0, 0.0, page.size[0], page.size[1]))
            .parent(tree)
            .contents(contents);
        written.resources().fonts().pair(FONT, font);
        written.finish();
        pdf.stream(contents, &content_of(page).finish());
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

fn content_of(page: &Page) -> Content {
    let (mut content, height) = (Content::new(), page.size[1]);
    for shape in &page.shapes {
        content.set_fill_gray(f32::from(shape.grey) / 255.0);
        for polygon in &shape.polygons {
            content.move_to(polygon[0][0], height - polygon[0][1]);
            for &[x, y] in &polygon[1..] {
                content.line_to(x, height - y);
            }
            content.close_path();
        }
        content.fill_nonzero();
    }
    content.set_fill_gray(0.0);
    for text in &page.texts {
        // The built-in font has only Latin-1.
        let bytes: Vec<_> =
            text.words.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect();
        content
            .begin_text()
            .set_font(FONT, text.size)
            .next_line(text.at[0], height - text.at[1])
            .show(Str(&bytes))
            .end_text();
    }
    content
}
