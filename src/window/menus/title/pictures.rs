//! The little scene on each game's card.

use crate::{
    art::{
        Art, Canvas, Colour, TILE, palette,
        tiles::{self, Stone},
    },
    rules::grid::{
        Direction::{self, *},
        Grid, Size,
    },
};

struct Scene(Canvas);

impl Scene {
    fn new(stone: Stone, rows: [&[u8; 8]; 5]) -> Self {
        let size = Size::new(8, 5);
        let walls =
            Grid::from_fn(size, |cell| rows[usize::from(cell.y)][usize::from(cell.x)] == b'X');
        Self(tiles::picture(&walls, stone))
    }

    fn with(mut self, art: Art, x: usize, y: usize) -> Self {
        self.0.stamp(art.frame(0), x * TILE, y * TILE, palette::UNTINTED);
        self
    }

    fn with_hunter(self, x: usize, y: usize) -> Self {
        let mut scene = self.with(Art::HunterEast, x, y);
        scene.0.stamp(Art::Lantern.frame(1), x * TILE + 6, y * TILE + 4, palette::UNTINTED);
        scene
    }

    fn with_prints(mut self, art: Art, tint: Colour, prints: &[(usize, usize, Direction)]) -> Self {
        for &(x, y, direction) in prints {
            self.0.stamp(&art.frame(0).turned(direction), x * TILE, y * TILE, tint);
        }
        self
    }
}

pub fn hunt() -> Canvas {
    Scene::new(Stone::Sand, [b"XXXXXXXX", b"X       ", b"X       ", b"X       ", b"X       "])
        .with_prints(Art::Boots, palette::COLD, &[(1, 4, West)])
        .with_prints(
            Art::Boots,
            palette::WARM,
            &[(1, 3, North), (2, 3, East), (2, 2, North), (3, 2, East)],
        )
        .with_hunter(4, 2)
        .with(Art::Pot, 6, 2)
        .with(Art::Torch, 5, 0)
        .0
}

pub fn maze() -> Canvas {
    let trail = [
        (0, 1, East),
        (1, 1, South),
        (1, 2, South),
        (1, 3, East),
        (2, 3, East),
        (3, 3, North),
        (3, 2, North),
        (3, 1, East),
    ];
    Scene::new(Stone::Sand, [b"XXXXXXXX", b"  X    X", b"X X XX X", b"X    X  ", b"XXXXXXXX"])
        .with_prints(Art::Paw, palette::WARM, &trail)
        .with(Art::MouseEast, 4, 1)
        .with(Art::Cheese, 7, 3)
        .0
}

pub fn heist() -> Canvas {
    let mut scene =
        Scene::new(Stone::Slate, [b"XXXXXXXX", b"X   X  X", b"X X   XX", b"X XXX   ", b"XXXXXXXX"]);
    let darkness = Canvas::from_fn(8 * TILE, 5 * TILE, |x, y| {
        let from_lantern = (x / TILE).abs_diff(2) + (y / TILE).abs_diff(1);
        palette::INK.with_alpha([0, 0, 70, 140, 190][from_lantern.min(4)])
    });
    scene.0.stamp(&darkness, 0, 0, palette::UNTINTED);
    scene
        .with_prints(Art::Paw, palette::GOOD, &[(3, 2, East), (4, 2, East), (5, 2, South)])
        .with_hunter(2, 1)
        .with(Art::MouseEast, 5, 3)
        .with(Art::Cheese, 7, 3)
        .with(Art::Pot, 1, 3)
        .0
}
