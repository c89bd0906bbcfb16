//! Decodes a PNG, and sorts its pixels into its two colours.

use std::io::Cursor;

use super::printed::PrintedBoard;
use crate::formats::mazes::ReadError;

/// Six thousand pixels square, which decodes to 144 MB at most.
const MAX_PIXELS: u64 = 36_000_000;
/// A picture is of two colours if they cover this many tenths of it.
const MIN_TENTHS: usize = 8;
/// The distance from dark to light, divided by this, is how far a colour may be from either.
const TOLERANCE_DIVISOR: u16 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
    /// A mark, or the soft edge of a wall.
    Other,
}

pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    shades: Vec<Shade>,
    /// The note of the maze's position, if the game printed this PNG.
    pub printed: Option<PrintedBoard>,
}

/// Four bits each of red, green and blue, so that nearly equal colours are equal.
type Colour = u16;
const COLOURS: usize = 1 << 12;
const BLACK: Colour = 0x000;
const WHITE: Colour = 0xfff;

fn channels(colour: Colour) -> [u16; 3] {
    [colour >> 8, colour >> 4 & 15, colour & 15]
}

impl Bitmap {
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let damaged = |error| ReadError::Unreadable(format!("this PNG is damaged: {error}"));
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            let most = MAX_PIXELS / 1_000_000;
            return Err(ReadError::Unreadable(format!(
                "the picture is {width}x{height}, which is over the limit of {most} million pixels"
            )));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let colours: Vec<_> = pixels.map(colour_on_white).collect();
        drop(samples);

        // Sort every colour into dark, light or other, by its distance from the two main ones.
        let printed = PrintedBoard::find_in(reader.info());
        let (dark, light) =
            if printed.is_some() { (BLACK, WHITE) } else { two_main_colours(&colours)? };
        let distance = |one, other| {
            channels(one).into_iter().zip(channels(other)).map(|(a, b)| a.abs_diff(b)).sum::<u16>()
        };
        let tolerance = distance(dark, light) / TOLERANCE_DIVISOR;
        let shade_of = |colour| match colour {
            _ if distance(colour, dark) <= tolerance => Shade::Dark,
            _ if distance(colour, light) <= tolerance => Shade::Light,
            _ => Shade::Other,
        };
        let table: Vec<_> = (BLACK..=WHITE).map(shade_of).collect();
        let shades = colours.into_iter().map(|colour| table[usize::from(colour)]).collect();
        Ok(Self { width: frame.width as usize, height: frame.height as usize, shades, printed })
    }

    /// Whether the walls blur into the floor, as after smooth scaling.
    pub fn has_soft_edges(&self) -> bool {
        let beside_dark =
            |shade| self.shades.windows(2).filter(|pair| *pair == [Shade::Dark, shade]).count();
        beside_dark(Shade::Other) > beside_dark(Shade::Light)
    }

    /// The pixel's shade, which is light outside the picture.
    pub fn shade(&self, x: usize, y: usize) -> Shade {
        let is_inside = x < self.width && y < self.height;
        if is_inside { self.shades[y * self.width + x] } else { Shade::Light }
    }

    #[inline]
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.shade(x, y) == Shade::Dark
    }
}

fn colour_on_white(pixel: &[u8]) -> Colour {
    let (rgb, alpha) = match *pixel {
        [grey] => ([grey; 3], 255),
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, alpha, ..] => ([red, green, blue], alpha),
        [] => ([255; 3], 255),
    };
    let level = |channel: u8| (255 - u16::from(255 - channel) * u16::from(alpha) / 255) >> 4;
    rgb.into_iter().fold(0, |colour, channel| colour << 4 | level(channel))
}

/// The two commonest colours, the darker first. Fails unless they cover most of the picture.
fn two_main_colours(pixels: &[Colour]) -> Result<(Colour, Colour), ReadError> {
    let mut counts = vec![0; COLOURS];
    pixels.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    let mut ranked: Vec<(usize, Colour)> =
        counts.into_iter().zip(0..).filter(|&(count, _)| count > 0).collect();
    ranked.sort_unstable_by(|one, other| other.cmp(one));
    let brightness = |colour| {
        let [red, green, blue] = channels(colour);
        3 * red + 6 * green + blue
    };
    let seen = match ranked[..] {
        [(most, one), (next, other), ..] if 10 * (most + next) >= MIN_TENTHS * pixels.len() => {
            let is_darker = brightness(one) <= brightness(other);
            return Ok(if is_darker { (one, other) } else { (other, one) });
        }
        [] | [_] => "is all of one colour".to_owned(),
        _ => format!(
            "has {} or more colours, like a photograph or a drawing with shading",
            ranked.len()
        ),
    };
    Err(ReadError::Unreadable(format!(
        "this picture {seen}, and only mazes in two flat colours are read"
    )))
}
