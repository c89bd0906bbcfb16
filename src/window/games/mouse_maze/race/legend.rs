//! What the marks and colours on the maze mean.

use super::{
    overlays::{self, HEAT_RAMP},
    program::snapshot::Snapshot,
    run::RaceRun,
};
use crate::rules::mouse::{Mark, Racer, Run};
use crate::window::games::mouse_maze::prelude::*;

pub fn badge_of(racer: Racer) -> Stamp {
    Art::Badge.stamp().frame(racer.index() as u8).tinted(racer_colour(racer))
}

pub fn legend(session: &MazeSession, run: &RaceRun, snapshot: &Snapshot) -> Vec<LegendEntry> {
    let line = |style, colour| Stamp::line(style, Direction::East, colour);
    let racer = session.lineup.first_racer();
    let shown = overlays::shown_overlays(session, run);
    let mut entries = Vec::new();
    if shown.heat {
        entries.extend(HEAT_RAMP.map(|(_, colour, visits)| LegendEntry::colour(colour, visits)));
    }
    if session.lineup.is_race() {
        for racer in run.race().entrants().map(|entrant| entrant.racer) {
            entries.push(LegendEntry::new(badge_of(racer), racer.name()));
        }
        entries.push(LegendEntry::new(line(LineStyle::Dotted, palette::SPENT), "backed out"));
    } else {
        for (is_live, text) in [(true, "its trail"), (false, "dead end")] {
            let mark = Mark { heading: Direction::East.into(), visits: 1, is_live };
            let stamp_for =
                if snapshot.has_paint_on_floor() { Stamp::race_mark } else { Stamp::solo_mark };
            entries.push(LegendEntry::new(stamp_for(racer, Cell::new(0, 1), mark), text));
        }
    }
    if !snapshot.walls.is_empty() {
        entries.push(LegendEntry::new(Art::DrawnWall.stamp().tinted(palette::PLAN), "drawn walls"));
    }
    if shown.known {
        entries.push(LegendEntry::colour(palette::INK, format!("unknown to {}", racer.name())));
    }
    if shown.plan {
        let arrow = line(LineStyle::Arrow, palette::PLAN);
        entries.push(LegendEntry::new(arrow, racer.profile().plan_legend));
        let has_estimates = |mouse: &Run| mouse.estimate(run.maze.start()).is_some();
        if run.race().first_mouse().is_some_and(has_estimates) {
            let digit = Art::Digit.stamp().frame(7).tinted(palette::FROST);
            entries.push(LegendEntry::new(digit, "steps it expects to the cheese"));
        }
    }
    if shown.shortest
        && let Some(analysis) = &run.analysis
    {
        let way = line(LineStyle::Plain, overlays::SHORTEST_WAY);
        entries.push(match analysis.shortest_way {
            Some(_) => LegendEntry::new(way, "a shortest way"),
            None => LegendEntry::colour(overlays::REACHABLE, "all that the mouse can reach"),
        });
    }
    entries
}
