//! Writes a page as SVG, with a path for each shape and its text kept as text.

use svg::{
    Document,
    node::element::{self, Path, Rectangle, path::Data},
};

use super::Page;

pub fn write(page: &Page) -> String {
    let [width, height] = page.size;
    let mut document = Document::new()
        .set("viewBox", (0.0, 0.0, width, height))
        .set("width", format!("{width}pt"))
        .set("height", format!("{height}pt"))
        .set("font-family", "Inter, Helvetica, Arial, sans-serif")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
    for shape in &page.shapes {
        let outline = shape.polygons.iter().fold(Data::new(), |data, polygon| {
            data.move_to(polygon[0].to_vec()).line_to(polygon[1..].concat()).close()
        });
        let [red, green, blue, alpha] = shape.colour.0;
        let mut path = Path::new().set("fill", format!("#{red:02x}{green:02x}{blue:02x}"));
        if alpha < u8::MAX {
            path = path.set("fill-opacity", f32::from(alpha) / 255.0);
        }
        document = document.add(path.set("d", outline));
    }
    // XML cannot hold these two code points.
    for text in page.texts_in(|letter| !matches!(letter, '\u{fffe}' | '\u{ffff}')) {
        let words = element::Text::new(&text.words);
        document = document
            .add(words.set("x", text.at[0]).set("y", text.at[1]).set("font-size", text.size));
    }
    document.to_string()
}
