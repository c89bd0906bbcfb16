//! The sprites, by name.

use std::sync::LazyLock;

use super::{Canvas, TILE, palette};

const SOURCE: &str = concat!(
    include_str!("../../assets/art/sprites.txt"),
    "\n",
    include_str!("../../assets/art/stone.txt")
);

macro_rules! drawings {
    ($($name:ident)+) => {
        /// A drawing in `assets/art`, under the name it has there.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Art { $($name),+ }

        impl Art {
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

drawings! {
    MouseEast MouseNorth MouseSouth MouseSitting MouseEating Cheese Paw Badge
    HunterEast HunterNorth HunterSouth Lantern Boots Flame Snowflake Bump Pot Coin
    Crumb Pick Gate Lock Star Dust Torch Mat Plate Digit Compass Frame Arrow Thread
    Floor WallTop WallFace
}

static FRAMES: LazyLock<Vec<Vec<Canvas>>> =
    LazyLock::new(|| Art::ALL.iter().map(|art| read(&format!("{art:?}"))).collect());

impl Art {
    /// No drawing has more frames than this.
    pub const MOST_FRAMES: usize = 10;

    pub fn frames(self) -> &'static [Canvas] {
        &FRAMES[self as usize]
    }

    /// Frames repeat, so any number will do.
    pub fn frame(self, number: usize) -> &'static Canvas {
        &self.frames()[number % self.frames().len()]
    }

    /// Every drawing in one picture: a row each, a column for each frame.
    pub fn sheet() -> Canvas {
        let mut sheet = Canvas::clear(Self::MOST_FRAMES * TILE, Self::ALL.len() * TILE);
        for (row, art) in Self::ALL.iter().enumerate() {
            for (column, frame) in art.frames().iter().enumerate() {
                sheet.stamp(frame, column * TILE, row * TILE, palette::UNTINTED);
            }
        }
        sheet
    }
}

fn read(name: &str) -> Vec<Canvas> {
    let mut lines = SOURCE.lines().skip_while(|line| !line.split(' ').take(2).eq(["@", name]));
    let outlined = lines.next().is_some_and(|heading| heading.ends_with("outlined"));
    let rows: Vec<_> = lines.take_while(|line| !line.is_empty()).map(str::as_bytes).collect();
    let frame = |number: usize| {
        let canvas = Canvas::from_fn(TILE, TILE, |x, y| {
            let letter = rows.get(y).and_then(|row| row.get(number * (TILE + 1) + x));
            letter
                .filter(|&&letter| letter != b'.')
                .map_or(palette::CLEAR, |&letter| palette::lettered(letter))
        });
        if outlined { canvas.outlined() } else { canvas }
    };
    (0..rows.first().map_or(0, |row| row.len().div_ceil(TILE + 1))).map(frame).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_there_and_uses_only_the_palette() {
        for art in Art::ALL {
            assert!((1..=Art::MOST_FRAMES).contains(&art.frames().len()), "{art:?}");
        }
        assert_eq!(SOURCE.lines().filter(|line| line.starts_with('@')).count(), Art::ALL.len());
        for row in SOURCE.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '@'])) {
            assert!(row.split(' ').all(|frame| frame.len() == TILE), "{row}");
            assert!(
                row.bytes()
                    .all(|letter| b". ".contains(&letter) || palette::lettered(letter).alpha() > 0)
            );
        }
    }
}
