//! The sprites by name, parsed on first use from the text drawings in `assets/art`.

use std::sync::LazyLock;

use super::{Canvas, TILE, palette};
use crate::rules::mouse::Racer;

const SOURCE: &str = concat!(
    include_str!("../../assets/art/sprites.txt"),
    "\n",
    include_str!("../../assets/art/stone.txt")
);

/// A drawing in `assets/art`, under the name it has there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray, strum::IntoStaticStr)]
pub enum Art {
    MouseEast,
    MouseNorth,
    MouseSouth,
    MouseSitting,
    MouseEating,
    Cheese,
    Paw,
    Badge,
    HunterEast,
    HunterNorth,
    HunterSouth,
    Lantern,
    Trail,
    Diagonal,
    DrawnWall,
    Door,
    Doorstep,
    Sack,
    Flag,
    Sparkle,
    Transport,
    Swatch,
    Flame,
    Snowflake,
    Bump,
    Pot,
    Coin,
    Crumb,
    Pick,
    Gate,
    Latch,
    Paving,
    Shade,
    Route,
    Embers,
    Marked,
    Bubble,
    Lock,
    Star,
    Dust,
    Torch,
    StartMarker,
    Digit,
    Compass,
    Cursor,
    Ring,
    Ripple,
    Arrow,
    Line,
    CellarProps,
    PantryProps,
    CaveProps,
    CryptProps,
    VaultProps,
    Floor,
    Ground,
    WallTop,
    WallFace,
}

static FRAMES: LazyLock<Vec<Vec<Canvas>>> = LazyLock::new(|| {
    let frames_of = |&art: &Art| {
        let drawn = read_frames(art.into());
        match art {
            Art::Badge => Racer::all().map(|racer| badge_for(racer, &drawn[0])).collect(),
            _ => drawn,
        }
    };
    Art::ALL.iter().map(frames_of).collect()
});

impl Art {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn frames(self) -> &'static [Canvas] {
        &FRAMES[self as usize]
    }

    /// The frame `number`, which wraps round to the first after the last.
    pub fn frame(self, number: usize) -> &'static Canvas {
        &self.frames()[number % self.frames().len()]
    }
}

/// The blank badge with the racer's initial on it.
fn badge_for(racer: Racer, blank: &Canvas) -> Canvas {
    const INITIAL_WIDTH: usize = 3;
    const INITIAL_LEFT: isize = 6;
    const INITIAL_TOP: isize = 5;
    let rows = racer.profile().badge;
    let initial =
        Canvas::from_fn(INITIAL_WIDTH, rows.len(), |x, y| match rows[y].as_bytes().get(x) {
            Some(b'#') => palette::INK,
            _ => palette::CLEAR,
        });
    let mut badge = blank.clone();
    badge.draw(&initial, INITIAL_LEFT, INITIAL_TOP, palette::UNTINTED);
    badge
}

/// A drawing starts with a line `@ Name`, and its frames stand side by side, a space apart.
fn read_frames(name: &str) -> Vec<Canvas> {
    let mut lines = SOURCE.lines().skip_while(|line| !line.split(' ').take(2).eq(["@", name]));
    let outlined = lines.next().is_some_and(|heading| heading.ends_with("outlined"));
    let rows: Vec<_> = lines.take_while(|line| !line.is_empty()).map(str::as_bytes).collect();
    let frame = |number: usize| {
        let canvas = Canvas::from_fn(TILE, TILE, |x, y| {
            match rows.get(y).and_then(|row| row.get(number * (TILE + 1) + x)) {
                None | Some(b'.') => palette::CLEAR,
                Some(&letter) => palette::by_letter(letter),
            }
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
            assert!(!art.frames().is_empty(), "{art:?}");
        }
        assert!(Racer::all().all(|racer| palette::racer_colour(racer).alpha() > 0));
        assert_eq!(SOURCE.lines().filter(|line| line.starts_with('@')).count(), Art::ALL.len());
        for row in SOURCE.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '@'])) {
            assert!(row.split(' ').all(|frame| frame.len() == TILE), "{row}");
            let mut letters = row.bytes().filter(|letter| !b". ".contains(letter));
            assert!(letters.all(|letter| palette::by_letter(letter).alpha() > 0), "{row}");
        }
    }
}
