//! What the lines above and below the searches say.

use super::{
    run::Searches,
    view::{EARLY, FRONTIER, LATE, NEXT},
};
use crate::art::tiles::Ground;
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
        Some(_) if searches.have_ended() => ("FOUND", palette::GOLD),
        _ if playback.is_paused => ("PAUSED", palette::TEXT),
        _ => ("SEARCHING...", palette::TEXT),
    };
    let detail = match &searches.runs[..] {
        [only] => only.record.strategy.method().profile().summary,
        _ => "The same maze, a cell at a time. Each cell shows the number that its search goes by.",
    };
    let legend = legend(searches);
    Hud { legend, ..Hud::saying(headline, colour, detail) }
}

fn legend(searches: &Searches) -> Vec<LegendEntry> {
    let mut legend = vec![
        LegendEntry::colour(EARLY, "examined early"),
        LegendEntry::colour(LATE, "late"),
        LegendEntry::colour(FRONTIER, "frontier"),
        LegendEntry::new(Art::Cursor.stamp().tinted(palette::GOLD), "in hand"),
        LegendEntry::new(Art::Ring.stamp().tinted(NEXT), "next"),
    ];
    let names = ["costs 2 to 4", "mud: 5, or as marked", "9 or more"];
    for (ground, name) in
        Ground::ALL.into_iter().zip(names).filter(|(ground, _)| searches.grounds.contains(ground))
    {
        legend.push(LegendEntry::new(Art::Ground.stamp().frame(ground as u8), name));
    }
    legend
}
