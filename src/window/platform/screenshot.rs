//! Takes a picture of the board as it is on screen.

use std::{io, sync::mpsc};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::art::{Canvas, Colour};
use crate::window::screen::{LEGEND_HEIGHT, ScreenAreas};

/// Asks for a picture of the board with its banner and legend, and returns a function that waits
/// for the picture. That takes some frames, so the function must be called on another thread.
pub fn capture_board(
    commands: &mut Commands,
    areas: &ScreenAreas,
) -> impl FnOnce() -> io::Result<Canvas> + use<> {
    let (sender, captured) = mpsc::channel();
    commands.spawn(Screenshot::primary_window()).observe(move |shot: On<ScreenshotCaptured>| {
        // It fails only if the picture is no longer wanted.
        _ = sender.send(shot.image.clone());
    });
    let corner = (areas.board.max + Vec2::Y * LEGEND_HEIGHT * areas.pixels_per_point).as_uvec2();
    move || {
        let image = captured.recv().map_err(io::Error::other)?;
        let pixels = image.try_into_dynamic().map_err(io::Error::other)?.to_rgba8();
        let size = corner.min(pixels.dimensions().into());
        let colour = |x, y| Colour(pixels.get_pixel(x as u32, y as u32).0).with_alpha(u8::MAX);
        Ok(Canvas::from_fn(size.x as usize, size.y as usize, colour))
    }
}
