//! What the lines above and below the searches say.

use super::{
    state::Searches,
    view::{EARLY, FRONTIER, LATE},
};
use crate::rules::mouse_maze::Mode;
use crate::window::games::maze::{
    hud::MazeHud, playback::Playback, schedule::MazeSet, state::is_showing,
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(MazeSet::View).run_if(is_showing(Mode::Searches)));
}

fn write_hud(mut hud: MazeHud, searches: Option<Res<Searches>>) {
    match searches {
        Some(searches) if searches.id == hud.session.run() => {
            hud.show(report(&hud.playback, &searches), Some((searches.density, searches.shortest)));
        }
        _ => hud.show_building(),
    }
}

fn report(playback: &Playback, searches: &Searches) -> Hud {
    let (headline, colour) = match searches.shortest {
        None if searches.is_over() => ("NO WAY", palette::COLD),
        Some(_) if searches.tick >= searches.most_examined() => ("FOUND", palette::GOLD),
        _ if playback.is_paused => ("PAUSED", palette::TEXT),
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
