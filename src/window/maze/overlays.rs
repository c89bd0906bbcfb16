//! Seeing the mouse think: what it knows, what it plans, where it has been, and what it missed.

use bevy::prelude::*;

use super::{Lab, Overlays, Stage, Step};
use crate::{
    art::{Colour, far_colour, palette},
    rules::{
        grid::Cell,
        mouse::{Lane, Outcome},
    },
    window::board::{Decal, Decals, View, Wash},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_thoughts, wash_cells).in_set(Step::Detail));
}

#[derive(Component, Default)]
struct Thought;

/// The overlays asked for; a run that has ended also shows the truth about its maze.
fn in_force(lab: &Lab, stage: &Stage) -> Overlays {
    let has_ended = stage.race().lanes().all(|lane| lane.outcome.is_some());
    Overlays { shortest: lab.shown.shortest || has_ended, ..lab.shown }
}

fn draw_thoughts(
    mut thoughts: Decals<Thought>,
    stage: If<Res<Stage>>,
    lab: Res<Lab>,
    view: Res<View>,
) {
    if !stage.is_changed() && !lab.is_changed() && !view.is_changed() {
        return;
    }
    let (shown, mouse) = (in_force(&lab, &stage), &stage.race().mice()[0]);
    let mut decals = Vec::new();
    if let Some(way) = stage
        .survey
        .as_ref()
        .and_then(|survey| survey.way.as_ref())
        .filter(|_| shown.shortest && view.is_detailed())
    {
        decals.extend(Decal::thread(stage.maze.start(), way, palette::GOOD.with_alpha(170), &view));
    }
    if shown.mind && view.is_detailed() && mouse.outcome() != Some(Outcome::NoWay) {
        decals.extend(Decal::thread(mouse.walker().at(), &mouse.plan(), palette::THOUGHT, &view));
        // Half-size digits need two pixels of the screen to each of the art's.
        let may_shrink = view.cell_pixels() >= 32.0;
        for cell in view.detailed_cells().filter(|_| view.cell_pixels() >= 16.0) {
            let is_hidden = !shown.known && !stage.maze.is_open(cell);
            if let Some(steps) =
                mouse.estimate(cell).filter(|&steps| !is_hidden && (may_shrink || steps < 1000))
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
    thoughts.show(decals);
}

fn heat(lanes: &[Lane], cell: Cell) -> Option<Colour> {
    const RAMP: [Colour; 5] =
        [palette::DEEP, palette::lettered(b'r'), palette::HOT, palette::GOLD, palette::TEXT];
    let visits: u32 = lanes
        .iter()
        .filter_map(|lane| lane.walker.mark(cell))
        .map(|mark| u32::from(mark.visits))
        .sum();
    let step = [1, 2, 3, 8, 32].iter().rposition(|&least| visits >= least)?;
    Some(RAMP[step].with_alpha(200))
}

fn wash_cells(
    mut wash: Wash,
    mut stage: If<ResMut<Stage>>,
    lab: Res<Lab>,
    view: Res<View>,
    mut washed_for: Local<Option<(Overlays, bool)>>,
) {
    let shown = in_force(&lab, &stage);
    if washed_for.replace((shown, stage.survey.is_some())) != Some((shown, stage.survey.is_some()))
    {
        wash.smudge_all();
    }
    if let Some(area) = stage.bypass_change_detection().touched.take() {
        wash.smudge(area.grown(2));
    }

    let is_far = !view.is_detailed();
    let highlight =
        stage.survey.as_ref().filter(|_| shown.shortest).and_then(|survey| match survey.way {
            Some(_) => is_far.then_some((&survey.highlight, palette::GOOD)),
            None => {
                Some((&survey.highlight, palette::COLD.with_alpha(if is_far { 150 } else { 60 })))
            }
        });
    if !is_far && !shown.known && !shown.heat && highlight.is_none() {
        return wash.clear();
    }
    let (lanes, mouse): (Vec<_>, _) = (stage.race().lanes().collect(), &stage.race().mice()[0]);
    wash.paint(|cell| {
        if shown.known && !mouse.knows(cell) {
            return palette::INK.with_alpha(if is_far { 225 } else { 251 });
        }
        let trail = match (shown.heat, is_far) {
            (true, _) => heat(&lanes, cell),
            (false, true) => far_colour(&lanes, cell),
            (false, false) => None,
        };
        let trail = trail.filter(|_| stage.maze.is_open(cell)).unwrap_or(palette::CLEAR);
        highlight.filter(|(cells, _)| cells[cell]).map_or(trail, |(_, colour)| colour.over(trail))
    });
}
