//! Seeing the mouse think: what it knows, what it plans, where it has been, and what it missed.

use bevy::prelude::*;

use super::{
    MazeSet,
    mice::Stepped,
    simulation::{MazeChanged, Simulation},
    state::MazeConfig,
};
use crate::{
    art::{Colour, overview_colour, palette},
    rules::{
        grid::Cell,
        mouse::{Entrant, Outcome},
    },
    store::saves::Overlays,
    window::board::{CellOverlay, Decal, Decals, View},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_lines_and_numbers, invalidate_tints, tint_cells).chain().in_set(MazeSet::Detail),
    );
}

#[derive(Component, Default)]
struct Annotation;

/// The overlays asked for; a run that has ended also shows the truth about its maze.
fn shown_overlays(config: &MazeConfig, simulation: &Simulation) -> Overlays {
    Overlays { shortest: config.shown.shortest || simulation.race().is_over(), ..config.shown }
}

fn draw_lines_and_numbers(
    mut annotations: Decals<Annotation>,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    view: Res<View>,
) {
    if !simulation.is_changed() && !config.is_changed() && !view.is_changed() {
        return;
    }
    let (shown, mouse) = (shown_overlays(&config, &simulation), &simulation.race().mice()[0]);
    let mut decals = Vec::new();
    if shown.shortest
        && view.is_detailed()
        && let Some(way) =
            simulation.analysis.as_ref().and_then(|known| known.shortest_way.as_ref())
    {
        decals.extend(Decal::line(
            simulation.maze.start(),
            way,
            palette::GOOD.with_alpha(170),
            &view,
        ));
    }
    if shown.plan && view.is_detailed() && mouse.outcome() != Some(Outcome::NoWay) {
        decals.extend(Decal::line(mouse.walker().at(), &mouse.plan(), palette::PLAN, &view));
        // Half-size digits need two pixels of the screen to each of the art's.
        let may_shrink = view.cell_pixels() >= 32.0;
        let has_room = view.cell_pixels() >= 16.0;
        for cell in view.detailed_cells() {
            let is_hidden = !shown.known && !simulation.maze.is_open(cell);
            if has_room
                && !is_hidden
                && let Some(steps) = mouse.estimate(cell)
                && (may_shrink || steps < 1000)
            {
                decals.extend(Decal::number(
                    steps,
                    cell,
                    palette::FROST.with_alpha(150),
                    may_shrink && (steps >= 100 || view.cell_pixels() > 48.0),
                ));
            }
        }
    }
    annotations.show(decals);
}

fn heat(entrants: &[Entrant], cell: Cell) -> Option<Colour> {
    const RAMP: [Colour; 5] =
        [palette::DEEP, palette::by_letter(b'r'), palette::HOT, palette::GOLD, palette::TEXT];
    let visits: u32 = entrants
        .iter()
        .filter_map(|entrant| entrant.walker.mark(cell))
        .map(|mark| u32::from(mark.visits))
        .sum();
    let step = [1, 2, 3, 8, 32].iter().rposition(|&least| visits >= least)?;
    Some(RAMP[step].with_alpha(200))
}

fn invalidate_tints(
    mut overlay: CellOverlay,
    mut steps: MessageReader<Stepped>,
    mut changes: MessageReader<MazeChanged>,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    mut painted_for: Local<Option<(Overlays, bool)>>,
) {
    let wanted = (shown_overlays(&config, &simulation), simulation.analysis.is_some());
    let new_races = changes.read().filter(|change| matches!(change, MazeChanged::NewRace)).count();
    if painted_for.replace(wanted) != Some(wanted) || new_races > 0 {
        overlay.invalidate_all();
    }
    // A mouse also learns of the cells beside those it has been on.
    steps.read().for_each(|stepped| overlay.invalidate(stepped.area.grown(2)));
}

fn tint_cells(
    mut overlay: CellOverlay,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    view: Res<View>,
) {
    let shown = shown_overlays(&config, &simulation);
    let is_far = !view.is_detailed();
    let highlight = match &simulation.analysis {
        Some(analysis) if shown.shortest && analysis.shortest_way.is_none() => {
            Some((&analysis.highlight, palette::COLD.with_alpha(if is_far { 150 } else { 60 })))
        }
        Some(analysis) if shown.shortest && is_far => Some((&analysis.highlight, palette::GOOD)),
        _ => None,
    };
    if !is_far && !shown.known && !shown.heat && highlight.is_none() {
        return overlay.clear();
    }
    let (entrants, mouse): (Vec<_>, _) =
        (simulation.race().entrants().collect(), &simulation.race().mice()[0]);
    overlay.paint(|cell| {
        if shown.known && !mouse.knows(cell) {
            return palette::INK.with_alpha(if is_far { 225 } else { 251 });
        }
        let trail = match (shown.heat, is_far) {
            _ if !simulation.maze.is_open(cell) => None,
            (true, _) => heat(&entrants, cell),
            (false, true) => overview_colour(&entrants, cell),
            (false, false) => None,
        };
        let trail = trail.unwrap_or(palette::CLEAR);
        highlight.filter(|(cells, _)| cells[cell]).map_or(trail, |(_, colour)| colour.over(trail))
    });
}
