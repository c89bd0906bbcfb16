//! What is drawn on each search's board: its shading, its tree, and the mouse that runs its way.

use super::state::{SearchRun, Searches};
use crate::window::games::maze::{schedule::MazeSet, source::Boards, state::MazeSession};
use crate::window::prelude::*;

/// Examined cells run from the first colour to the last, by their order.
pub const EARLY: Colour = Colour([36, 52, 104, 255]);
pub const LATE: Colour = Colour([52, 124, 168, 255]);
pub const FRONTIER: Colour = palette::GOOD;
pub const TREE: Colour = palette::FROST.with_alpha(90);
/// Below this many pixels a cell, the tree would be only a haze.
const TREE_FROM: f32 = 11.0;
/// From here a broad trail would hide the cells' numbers.
const THIN_TRAIL_FROM: f32 = 24.0;

pub fn plugin(app: &mut App) {
    let has_changed = || {
        resource_exists_and_changed::<Searches>
            .or_eager(resource_changed::<View>)
            .or_eager(state_changed::<Screen>)
    };
    app.add_systems(
        Update,
        (
            (draw_walls, move_mice.run_if(has_changed())).in_set(MazeSet::View),
            (shade_cells, draw_marks.run_if(has_changed())).in_set(MazeSet::Detail),
        ),
    );
}

#[derive(Component, Default)]
struct SearchMark;

/// The mouse on this board.
#[derive(Component, Debug, PartialEq)]
struct Runner(usize);

fn draw_walls(searches: If<Res<Searches>>, mut terrain: ResMut<Terrain>) {
    if !terrain.shows(&searches.terrain) {
        // Its walls are like none of the shades.
        let scenery = Scenery::Cellar;
        *terrain =
            Terrain { maze: Some(searches.terrain.clone()), scenery, is_bare: true, ..default() };
    }
}

fn shade_cells(
    mut overlay: CellOverlay,
    searches: If<Res<Searches>>,
    boards: Res<Boards>,
    view: Res<View>,
) {
    if searches.is_changed() {
        overlay.invalidate_all();
    }
    // One scale for every board, so that the same colour is the same moment.
    let share_per_cell = 255.0 / searches.most_examined() as f32;
    let moments: Vec<_> = (0..searches.runs.len()).map(|board| searches.moment(board)).collect();
    let is_far = !view.is_detailed();
    overlay.paint(|place| {
        let Some((board, cell)) = boards.locate(place) else { return palette::CLEAR };
        match moments[board].order(cell) {
            None => palette::CLEAR,
            Some(None) => FRONTIER.with_alpha(if is_far { 255 } else { 80 }),
            Some(_)
                if is_far
                    && moments[board].is_finished()
                    && searches.runs[board].is_on_way[cell] =>
            {
                palette::WARM
            }
            Some(Some(order)) => EARLY.mix(LATE, (order as f32 * share_per_cell) as u8),
        }
    });
}

fn draw_marks(
    mut marks: Decals<SearchMark>,
    searches: If<Res<Searches>>,
    boards: Res<Boards>,
    view: Res<View>,
) {
    let mut decals = Vec::new();
    for place in view.detailed_cells() {
        let Some((board, cell)) = boards.locate(place) else { continue };
        let stamps = stamps_on(&searches, board, cell, view.cell_pixels());
        decals.extend(stamps.into_iter().map(|(stamp, layer)| -> Decal { stamp.on(place, layer) }));
    }
    marks.show(decals);
}

fn stamps_on(
    searches: &Searches,
    board: usize,
    cell: Cell,
    cell_pixels: f32,
) -> Vec<(Stamp, Layer)> {
    let (run, moment) = (&searches.runs[board], searches.moment(board));
    let steps = run.steps_at(searches.tick);
    let mut stamps = Vec::new();
    if searches.maze.is_goal(cell) && run.way[steps] != cell {
        stamps.push((Art::Cheese.stamp().shifted(0, 2), Layer::Items));
    }
    if cell == searches.maze.start() {
        stamps.push((Art::StartMarker.stamp().pointing(run.heading(0).left()), Layer::Labels));
    }
    let Some(node) = moment.node(cell) else { return stamps };
    if cell_pixels >= TREE_FROM
        && let Some(back) = node.parent.and_then(|parent| cell.heading_to(parent))
    {
        stamps.push((Stamp::line(LineStyle::Fine, back, TREE), Layer::Prints));
    }
    let index = node.g as usize;
    if !moment.is_finished() {
        if node.order == Some(moment.examined() as u32) {
            stamps.push((Art::Cursor.stamp().tinted(palette::GOLD), Layer::Top));
        }
    } else if run.is_on_way[cell] && index < steps && cell_pixels < THIN_TRAIL_FROM {
        stamps.push((Stamp::band(cell, run.heading(index), palette::WARM), Layer::Lines));
    } else if run.is_on_way[cell] && index + 1 < run.way.len() {
        let style = if index < steps { LineStyle::Arrow } else { LineStyle::Fine };
        stamps.push((Stamp::line(style, run.heading(index), palette::WARM), Layer::Lines));
    }
    stamps
}

fn move_mice(
    mut mice: Characters<Runner>,
    searches: If<Res<Searches>>,
    boards: Res<Boards>,
    session: Res<MazeSession>,
) {
    let character = |(board, run): (usize, &SearchRun)| {
        let steps = run.steps_at(searches.tick);
        let pose = match run.search.way() {
            _ if !searches.moment(board).is_finished() => Pose::MouseSitting,
            None => Pose::MouseSitting,
            Some(way) if steps == way.len() => Pose::MouseEating,
            Some(_) => Pose::Mouse,
        };
        let mouse = Character::new(pose, boards.place(board, run.way[steps]), run.heading(steps));
        (Runner(board), Character { step_time: session.delay.duration(), glows: false, ..mouse })
    };
    mice.show(searches.runs.iter().enumerate().map(character));
}
