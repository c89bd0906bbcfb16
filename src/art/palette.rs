//! The game's palette, read at compile time, with its colours named by role.

use std::sync::LazyLock;

use crate::rules::mouse::Racer;

/// Red, green, blue and alpha, in sRGB. The colours are not multiplied by the alpha.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

const PALETTE_FILE: &[u8] = include_bytes!("../../assets/art/palette.txt");

pub const CLEAR: Colour = Colour([0; 4]);
/// Leaves a sprite as it was drawn.
pub const UNTINTED: Colour = Colour([255; 4]);
pub const INK: Colour = by_letter(b'k');
pub const BACKDROP: Colour = by_letter(b'n');
pub const PANEL: Colour = by_letter(b'd');
pub const CONTROL: Colour = by_letter(b'g');
pub const CONTROL_LIT: Colour = by_letter(b'f');
pub const BORDER: Colour = by_letter(b'h');
pub const TEXT: Colour = by_letter(b'w');
pub const QUIET_TEXT: Colour = by_letter(b's');
pub const GOLD: Colour = by_letter(b'y');
pub const WARM: Colour = by_letter(b'o');
pub const HOT: Colour = by_letter(b'e');
pub const COLD: Colour = by_letter(b'j');
pub const FROST: Colour = by_letter(b'i');
pub const DEEP: Colour = by_letter(b'l');
pub const ALERT: Colour = by_letter(b'p');
pub const GOOD: Colour = by_letter(b'q');
/// The colour of paw prints in a dead end that the mouse has left.
pub const SPENT: Colour = by_letter(b'm');
pub const PLAN: Colour = by_letter(b'z');

pub fn racer_colour(racer: Racer) -> Colour {
    // Looked up once, as an overview asks for every cell.
    static COLOURS: LazyLock<Vec<Colour>> =
        LazyLock::new(|| Racer::all().map(|racer| by_letter(racer.profile().colour)).collect());
    COLOURS[racer.index()]
}

/// The colour that `letter` stands for in the drawings; clear when there is none.
pub const fn by_letter(letter: u8) -> Colour {
    // Looks for a line that starts `L RRGGBB`, where `L` is the letter.
    let mut offset = 1;
    while offset + 8 <= PALETTE_FILE.len() {
        if PALETTE_FILE[offset - 1] == b'\n' && PALETTE_FILE[offset] == letter {
            return Colour([hex_byte(offset + 2), hex_byte(offset + 4), hex_byte(offset + 6), 255]);
        }
        offset += 1;
    }
    CLEAR
}

const fn hex_byte(offset: usize) -> u8 {
    const fn digit(byte: u8) -> u8 {
        if let Some(value) = (byte as char).to_digit(16) { value as u8 } else { 0 }
    }
    digit(PALETTE_FILE[offset]) * 16 + digit(PALETTE_FILE[offset + 1])
}

impl Colour {
    pub const fn alpha(self) -> u8 {
        self.0[3]
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    /// Blends towards `other`: a `share` of 0 gives this colour, and 255 gives `other`.
    #[inline]
    pub fn mix(self, other: Self, share: u8) -> Self {
        let share = u16::from(share);
        let channel =
            |i: usize| (u16::from(self.0[i]) * (255 - share) + u16::from(other.0[i]) * share) / 255;
        Self(std::array::from_fn(|i| channel(i) as u8))
    }

    /// This colour alpha-blended over `below`.
    #[inline]
    pub fn over(self, below: Self) -> Self {
        match (self.alpha(), below.alpha()) {
            (0, _) => below,
            (255, _) | (_, 0) => self,
            (top, under) => {
                let total = u16::from(top) + u16::from(under) * u16::from(255 - top) / 255;
                below.mix(self, (u16::from(top) * 255 / total) as u8).with_alpha(total as u8)
            }
        }
    }

    /// Multiplies each channel by that of `tint`.
    pub fn tinted(self, tint: Self) -> Self {
        Self(std::array::from_fn(|i| (u16::from(self.0[i]) * u16::from(tint.0[i]) / 255) as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(colour: Colour) -> f64 {
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(colour.0[0]) + 0.7152 * linear(colour.0[1]) + 0.0722 * linear(colour.0[2])
    }

    #[test]
    fn text_stands_out_from_what_it_is_written_on() {
        let contrast = |light, dark| (luminance(light) + 0.05) / (luminance(dark) + 0.05);
        for text in [TEXT, QUIET_TEXT, GOLD, WARM, COLD, FROST, ALERT, GOOD, PLAN] {
            for background in [INK, BACKDROP, PANEL, CONTROL] {
                assert!(contrast(text, background) >= 4.5, "{text:?} on {background:?}");
            }
        }
        assert!(contrast(TEXT, CONTROL_LIT) >= 4.5);
        assert!(contrast(WARM, INK) >= 4.5);
    }
}
