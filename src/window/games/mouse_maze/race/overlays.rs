//! The overlays: what the mouse knows, what it plans, where it has been, and what it missed.

use super::{
    mice::Stepped,
    program::snapshot::Snapshot,
    run::{Analysis, MazeChanged, RaceRun},
};
use crate::art::overview_colour;
use crate::rules::{
    mouse::{Entrant, Outcome},
    mouse_maze::Overlays,
};
use crate::window::games::mouse_maze::prelude::*;

pub const SHORTEST_WAY: Colour = palette::FROST;
/// No scenery has walls of this colour.
pub const REACHABLE: Colour = palette::PLAN;
/// The heat map, from dark to bright: the least visits, the colour, and the legend's text.
pub const HEAT_RAMP: [(u32, Colour, &str); 5] = [
    (1, palette::DEEP, "1 visit"),
    (2, palette::by_letter(b'x'), "2"),
    (3, palette::HOT, "3 to 7"),
    (8, palette::GOLD, "8 to 31"),
    (32, palette::TEXT, "32 or more"),
];
/// A mouse's estimates are shown in cells of at least this many pixels.
const ESTIMATE_MIN_PIXELS: f32 = 16.0;
/// A cell has room for four digits.
const LARGEST_ESTIMATE: u32 = 9_999;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_lines_and_numbers, invalidate_tints, tint_cells).chain().in_set(MazeSet::Detail),
    );
}

#[derive(Component, Default)]
struct Annotation;

/// The overlays that are turned on. A shortest way also shows after a lone run, and in the lesson on
/// density. With no way, that overlay shows what can be reached, unless one wall is to blame.
pub fn shown_overlays(session: &MazeSession, run: &RaceRun) -> Overlays {
    let has_ended_alone = run.race().is_over() && !session.lineup.is_race();
    let is_density_lesson = session.lesson().is_some_and(|lesson| lesson.recipe().is_some());
    let is_wanted = session.overlays.shortest || has_ended_alone || is_density_lesson;
    let shortest = match &run.analysis {
        Some(Analysis { shortest_way: Some(_), .. }) => is_wanted,
        Some(closed) => closed.blocking_wall.is_none(),
        None => false,
    };
    Overlays { shortest, ..session.overlays }
}

fn draw_lines_and_numbers(
    mut annotations: Decals<Annotation>,
    run: If<Res<RaceRun>>,
    session: Res<MazeSession>,
    view: Res<View>,
) {
    if !run.is_changed() && !session.is_changed() && !view.is_changed() {
        return;
    }

    let shown = shown_overlays(&session, &run);
    let mut decals = Vec::new();
    if shown.shortest
        && view.is_detailed()
        && let Some(way) = run.analysis.as_ref().and_then(|solved| solved.shortest_way.as_ref())
    {
        decals.extend(Decal::line(run.maze.start(), way, LineStyle::Plain, SHORTEST_WAY, &view));
    }
    if let Some(wall) = run.analysis.as_ref().and_then(|solved| solved.blocking_wall) {
        decals.push(Art::Swatch.stamp().tinted(palette::ALERT).on(wall, Layer::Lines));
    }
    if shown.plan
        && view.is_detailed()
        && let Some(mouse) = run.race().first_mouse()
        && mouse.outcome() != Some(Outcome::NoWay)
    {
        let at = mouse.walker().at();
        for decal in Decal::line(at, &mouse.plan(), LineStyle::Arrow, palette::PLAN, &view) {
            // Off the middle of the cells, where the trail and the shortest way run.
            decals.push(Decal { stamp: decal.stamp.shifted(-5, -5), ..decal });
        }
        for cell in view.detailed_cells() {
            if view.cell_pixels() >= ESTIMATE_MIN_PIXELS
                && (shown.known || run.maze.is_open(cell))
                && let Some(steps) = mouse.estimate(cell)
                && steps <= LARGEST_ESTIMATE
            {
                decals.extend(Decal::number(steps, cell, palette::FROST));
            }
        }
    }
    annotations.show(decals);
}

fn heat(entrants: &[Entrant], cell: Cell) -> Option<Colour> {
    let marks = entrants.iter().filter_map(|entrant| entrant.walker.mark(cell));
    let visits: u32 = marks.map(|mark| u32::from(mark.visits)).sum();
    let (_, colour, _) = HEAT_RAMP.iter().rfind(|(least, ..)| visits >= *least)?;
    Some(colour.with_alpha(200))
}

/// Marks the cells whose tint is out of date, so that `tint_cells` paints only those.
fn invalidate_tints(
    mut overlay: CellOverlay,
    mut steps: MessageReader<Stepped>,
    mut changes: MessageReader<MazeChanged>,
    run: If<Res<RaceRun>>,
    session: Res<MazeSession>,
    snapshot: Res<Snapshot>,
    mut painted_for: Local<Option<Overlays>>,
) {
    let wanted = shown_overlays(&session, &run);
    let new_races = changes.read().filter(|change| matches!(change, MazeChanged::NewRace)).count();
    if painted_for.replace(wanted) != Some(wanted) || new_races > 0 || snapshot.is_changed() {
        overlay.invalidate_all();
    }
    // A mouse also learns of the cells beside those it has been on.
    steps.read().for_each(|stepped| overlay.invalidate(stepped.area.grown(2)));
}

/// Colours whole cells: darkness over the unknown, then heat, trails or a program's colours.
fn tint_cells(
    mut overlay: CellOverlay,
    run: If<Res<RaceRun>>,
    session: Res<MazeSession>,
    view: Res<View>,
    snapshot: Res<Snapshot>,
) {
    let shown = shown_overlays(&session, &run);
    let is_far = !view.is_detailed();
    // With no way through, all that can be reached is highlighted. A shortest way is highlighted
    // only from far off, where its line is not drawn.
    let highlight = match &run.analysis {
        Some(analysis) if shown.shortest && analysis.shortest_way.is_none() => {
            Some((&analysis.highlight, REACHABLE.with_alpha(if is_far { 150 } else { 36 })))
        }
        Some(analysis) if shown.shortest && is_far => Some((&analysis.highlight, SHORTEST_WAY)),
        _ => None,
    };
    let has_colours = !snapshot.colours.is_empty();
    if !(is_far || shown.known || shown.heat || highlight.is_some() || has_colours) {
        return overlay.clear();
    }
    let race = run.race();
    let entrants: Vec<_> = race.entrants().collect();
    let knows = |cell| match race.first_mouse() {
        Some(mouse) => mouse.knows(cell),
        None => race.first().walker.has_sensed(cell),
    };
    let program = run.program.as_ref().filter(|_| has_colours);
    overlay.paint(|cell| {
        if shown.known && !knows(cell) {
            return palette::INK.with_alpha(if is_far { 225 } else { 251 });
        }
        let trail = match (shown.heat, is_far) {
            _ if !run.maze.is_open(cell) => None,
            (true, _) => heat(&entrants, cell),
            (false, true) => overview_colour(&entrants, cell),
            (false, false) => None,
        };
        let programs_colour = || snapshot.tint_of(cell, &program?.task);
        let tint = trail.or_else(programs_colour).unwrap_or(palette::CLEAR);
        highlight.filter(|(cells, _)| cells[cell]).map_or(tint, |(_, colour)| colour.over(tint))
    });
}
