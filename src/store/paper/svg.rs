//! A page as SVG.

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
        let fill = format!("#{0:02x}{0:02x}{0:02x}", shape.grey);
        document = document.add(Path::new().set("fill", fill).set("d", outline));
    }
    for text in &page.texts {
        let words = element::Text::new(&text.words);
        document = document
            .add(words.set("x", text.at[0]).set("y", text.at[1]).set("font-size", text.size));
    }
    document.to_string()
}
