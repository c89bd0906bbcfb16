//! What the marks and colours on the maze mean.

use super::{
    overlays::{self, HEAT_RAMP},
    simulation::Simulation,
    state::MazeConfig,
};
use crate::{
    art::{Art, LineStyle, Stamp, palette, racer_colour},
    rules::{
        grid::{Cell, Direction},
        mouse::{Mark, Racer},
    },
    window::ui::LegendEntry,
};

pub fn legend(config: &MazeConfig, simulation: &Simulation) -> Vec<LegendEntry> {
    let line = |style, colour| Stamp::line(style, Direction::East, colour);
    let (brain, shown) = (config.brains[0], overlays::shown_overlays(config, simulation));
    let mut entries = Vec::new();
    if shown.heat {
        entries.extend(HEAT_RAMP.map(|(_, colour, visits)| LegendEntry::colour(colour, visits)));
    }
    if config.is_race() {
        for racer in simulation.race().entrants().map(|entrant| entrant.racer) {
            let badge = Art::Badge.stamp().frame(racer.index() as u8).tinted(racer_colour(racer));
            entries.push(LegendEntry::new(badge, racer.name()));
        }
        entries.push(LegendEntry::new(line(LineStyle::Dotted, palette::SPENT), "backed out"));
    } else {
        for (is_live, text) in [(true, "its way from the start"), (false, "tried and left")] {
            let mark = Mark { direction: Direction::East, visits: 1, is_live };
            entries.push(LegendEntry::new(
                Stamp::solo_mark(Racer::Mouse(brain), Cell::new(0, 1), mark),
                text,
            ));
        }
    }
    if shown.known {
        entries.push(LegendEntry::colour(palette::INK, format!("unknown to {brain}")));
    }
    if shown.plan {
        entries.push(LegendEntry::new(
            line(LineStyle::Arrow, palette::PLAN),
            brain.profile().plan_legend,
        ));
        if simulation.race().mice()[0].estimate(simulation.maze.start()).is_some() {
            entries.push(LegendEntry::new(
                Art::Digit.stamp().frame(7).tinted(palette::FROST),
                "fewest steps it hopes for",
            ));
        }
    }
    match &simulation.analysis {
        Some(analysis) if shown.shortest && analysis.shortest_way.is_some() => {
            entries.push(LegendEntry::new(
                line(LineStyle::Plain, overlays::SHORTEST_WAY),
                "a shortest way",
            ));
        }
        Some(_) if shown.shortest => {
            entries.push(LegendEntry::colour(palette::COLD, "all that can be reached"))
        }
        _ => {}
    }
    entries
}
