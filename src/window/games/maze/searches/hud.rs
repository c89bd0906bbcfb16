//! What the lines above and below the searches say.

use bevy::prelude::*;

use super::{
    Searches,
    view::{EARLY, FRONTIER, LATE},
};
use crate::{
    art::{Art, LineStyle, Stamp, palette},
    rules::grid::Direction,
    window::{
        games::maze::state::MazeConfig,
        ui::{Hud, LegendEntry},
    },
};

pub fn report(config: &MazeConfig, searches: &Searches) -> Hud {
    let (headline, colour) = match searches.shortest {
        None if searches.is_over() => ("NO WAY", palette::COLD),
        Some(_) if searches.tick >= searches.most_examined() => ("FOUND", palette::GOLD),
        _ if config.is_paused => ("PAUSED", palette::TEXT),
        _ => ("SEARCHING...", palette::TEXT),
    };
    let detail = match &searches.runs[..] {
        [only] => only.search.method().profile().summary,
        _ => "The same maze, a cell at a time. Zoom in for each cell's numbers.",
    };
    let line = |style, colour| Stamp::line(style, Direction::East, colour);
    let legend = vec![
        LegendEntry::colour(EARLY, "examined early"),
        LegendEntry::colour(LATE, "late"),
        LegendEntry::colour(FRONTIER, "frontier"),
        LegendEntry::new(Art::Cursor.stamp().tinted(palette::GOLD), "in hand"),
        LegendEntry::new(line(LineStyle::Fine, palette::FROST), "came from"),
        LegendEntry::new(Art::Digit.stamp().frame(7), "g: steps so far; h: distance to go"),
    ];
    Hud { legend, ..Hud::saying(headline, colour, detail) }
}
