//! Tests of pictures, and of the drawings that are not read.

use super::*;

fn png_of(width: u32, height: u32, grey: impl Fn(u32, u32) -> u8) -> Vec<u8> {
    let pixels: Vec<_> =
        (0..width * height).map(|index| grey(index % width, index / width)).collect();
    let mut bytes = Vec::new();
    let encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn what_is_out_of_scope_is_named_and_nothing_else_is_blamed() {
    let mut header_alone = Vec::new();
    drop(png::Encoder::new(&mut header_alone, 60_000, 60_000).write_header());
    for (bytes, seen) in [
        ("┌─┬─┐\n│ ╵ │\n└───┘".into(), "box-drawing"),
        (" _ _\n|  _|\n|_ _|".into(), "a drawing in _ and |"),
        (png_of(64, 64, |x, y| (x * 3 + y) as u8), "photograph"),
        (png_of(64, 64, |x, y| (x * 3 + y) as u8)[..60].to_vec(), "damaged"),
        (header_alone, "60000x60000"),
    ] {
        let error = opened(bytes).unwrap_err();
        assert!(
            error.contains(seen) && !error.contains("--") && !error.contains("start"),
            "{error}"
        );
    }
}

#[test]
fn a_picture_opens_at_any_block_size() {
    let maze = Recipe::new(Seed(3)).generate();
    for (block, margin, wall, floor) in
        [(1.0, 0, 0, 255), (8.0, 13, 40, 220), (7.3, 2, 0, 255), (3.0, 0, 255, 0)]
    {
        let side = |blocks: u16| (f64::from(blocks) * block).ceil() as u32 + 2 * margin;
        let index = |pixel: u32| {
            pixel.checked_sub(margin).map_or(u16::MAX, |pixel| (f64::from(pixel) / block) as u16)
        };
        let is_wall = |x, y| maze.walls().get(Cell::new(index(x), index(y))) == Some(&true);
        let bytes = png_of(side(maze.width()), side(maze.height()), |x, y| {
            if is_wall(x, y) { wall } else { floor }
        });
        let (read, remark) = opened(bytes).unwrap();
        assert_eq!((&read, remark.is_empty()), (&maze, wall < floor), "{block}");
    }
}
