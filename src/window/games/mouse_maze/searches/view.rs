//! What is drawn on each search's board: shading on the cells that it has reached, the tree of
//! steps that reached them, and a mouse that walks the way it found.

use std::sync::Arc;

use super::{
    run::{SearchRun, Searches},
    searcher::{PROGRAMS_BOARD, Practice},
};
use crate::art::tiles::Ground;
use crate::rules::{maze::Cost, search::CellState};
use crate::window::{board::scenery_in_force, games::mouse_maze::prelude::*};

/// Examined cells run from the first colour to the last, by their order.
const EARLY: Colour = Colour([44, 50, 112, 255]);
pub const LATE: Colour = Colour([72, 112, 190, 255]);
pub const FRONTIER: Colour = palette::GOOD;
pub const NEXT: Colour = palette::TEXT;
pub const WRONG: Colour = Colour([214, 48, 64, 255]);
pub const BETTER: Colour = palette::GOLD;
const TREE: Colour = palette::FROST.with_alpha(64);
/// Rough ground shows through the shading.
const ALPHA_OVER_ROUGH_GROUND: u8 = 55;
const ALPHA_UNDER_GOLD_NUMBERS: u8 = 70;
/// Below this many pixels a cell, the tree would be only a haze.
const TREE_MIN_PIXELS: f32 = 11.0;
/// In cells of this size a broad trail would hide the numbers.
const THIN_TRAIL_MIN_PIXELS: f32 = 18.0;

/// In points, round all the boards.
const MARGINS: Vec2 = Vec2::new(16.0, 6.0);

pub fn plugin(app: &mut App) {
    let has_changed = || {
        resource_exists_and_changed::<Searches>
            .or_eager(resource_changed::<Boards>)
            .or_eager(resource_changed::<View>)
            .or_eager(state_changed::<Screen>)
    };
    let view = (arrange_boards, move_mice.run_if(has_changed())).chain();
    let detail = (shade_cells, draw_marks.run_if(has_changed()));
    app.add_systems(Update, (view.in_set(MazeSet::View), detail.in_set(MazeSet::Detail)));
}

#[derive(Component, Default)]
struct SearchMark;

/// The mouse on the board with this index.
#[derive(Component, Debug, PartialEq)]
struct SearchMouse(usize);

/// Lays the boards out, and rebuilds the terrain if the layout or the maze has changed.
fn arrange_boards(
    searches: If<Res<Searches>>,
    areas: Res<ScreenAreas>,
    mut boards_view: ResMut<BoardsView>,
    mut boards: ResMut<Boards>,
    mut view: ResMut<View>,
    mut terrain: ResMut<Terrain>,
    mut last_maze: Local<Option<Arc<Maze>>>,
) {
    let maze = &searches.maze;
    let before = last_maze.replace(maze.clone());
    if before.as_ref().is_none_or(|before| before.size() != maze.size()) {
        *boards_view = BoardsView::default();
    }
    let scale = areas.pixels_per_point;
    let space = areas.board.size() - MARGINS * scale;
    let arranged = Boards::arrange(
        searches.runs.len(),
        maze.size(),
        space,
        scale,
        HeadingSize::of(&areas),
        &mut boards_view,
    );
    let has_moved = boards.set_if_neq(arranged);
    let is_same_maze = before.is_some_and(|before| Arc::ptr_eq(&before, maze));
    if has_moved || terrain.maze.is_none() || !is_same_maze {
        view.fix_cell_pixels(boards.cell_pixels);
        // Far out the shading is the whole picture, which saves copying a large maze to each board.
        let cells = if view.is_detailed() {
            boards.terrain(maze)
        } else {
            Maze::without_ends(Grid::filled(boards.size(), false))
        };
        // The cellar's walls cannot be mistaken for any of the shades.
        let scenery = Scenery::Cellar;
        *terrain = Terrain { maze: Some(cells.into()), scenery, is_bare: true, ..default() };
    }
}

fn shade_cells(
    mut overlay: CellOverlay,
    searches: If<Res<Searches>>,
    boards: Res<Boards>,
    view: Res<View>,
    terrain: Res<Terrain>,
    prefs: Res<Prefs>,
) {
    if searches.is_changed() {
        overlay.invalidate_all();
    }
    // One scale for every board, so that the same colour is the same moment.
    let mix_per_cell = 255.0 / searches.most_examined().max(1) as f32;
    let moments: Vec<_> = (0..searches.runs.len()).map(|board| searches.moment(board)).collect();
    let is_far = !view.is_detailed();
    let (maze, boards) = (&*searches.maze, *boards);
    let ground = scenery_in_force(&terrain, &prefs).overview();
    let verdict = searches.shown_verdict();
    let better_pick = searches.practice.as_ref().and_then(Practice::better_pick);
    overlay.paint(|terrain_cell| {
        let Some((board, cell)) = boards.locate(terrain_cell) else { return palette::CLEAR };
        match verdict.filter(|_| board == PROGRAMS_BOARD) {
            Some(verdict) if verdict.wrong_cell == Some(cell) => return WRONG,
            Some(verdict) if verdict.better_cell == Some(cell) => return BETTER,
            _ => {}
        }
        if Some(cell) == better_pick {
            return BETTER.with_alpha(ALPHA_UNDER_GOLD_NUMBERS);
        }
        let run = &searches.runs[board];
        let is_on_found_way =
            || run.index_in_way(cell).is_some() && run.has_ended_by(searches.tick);
        let shade = match moments[board].state_of(cell) {
            CellState::Unreached => palette::CLEAR,
            CellState::Waiting => FRONTIER.with_alpha(if is_far { 255 } else { 80 }),
            CellState::Examined { .. } if is_far && is_on_found_way() => palette::WARM,
            CellState::Examined { order } => {
                let alpha =
                    if maze.cost_of(cell) > Cost::FLOOR { ALPHA_OVER_ROUGH_GROUND } else { 255 };
                EARLY.mix(LATE, (order as f32 * mix_per_cell) as u8).with_alpha(alpha)
            }
        };
        if is_far { shade.over(ground.colour_of(maze, cell)) } else { shade }
    });
}

fn draw_marks(
    mut marks: Decals<SearchMark>,
    searches: If<Res<Searches>>,
    boards: Res<Boards>,
    view: Res<View>,
) {
    let mut decals = Vec::new();
    for terrain_cell in view.detailed_cells() {
        let Some((board, cell)) = boards.locate(terrain_cell) else { continue };
        let mut stamps = landmark_stamps(&searches, board, cell);
        stamps.extend(progress_stamps(&searches, board, cell, view.cell_pixels()));
        decals.extend(stamps.into_iter().map(|(stamp, layer)| stamp.on(terrain_cell, layer)));
    }
    marks.show(decals);
}

/// The cheese, the start and the player's cursor.
fn landmark_stamps(searches: &Searches, board: usize, cell: Cell) -> Vec<(Stamp, Layer)> {
    let (run, maze) = (&searches.runs[board], &searches.maze);
    let mut stamps = Vec::new();
    if maze.is_goal(cell) && run.way[run.steps_at(searches.tick)] != cell {
        stamps.push((Art::Cheese.stamp().shifted(0, 2), Layer::Items));
    }
    if cell == maze.start() {
        let marker = Art::StartMarker.stamp().pointing(run.heading(0).direction().left());
        stamps.push((marker, Layer::Labels));
    }
    if let Some(practice) = searches.practice.as_ref().filter(|practice| !practice.round.is_over())
        && practice.cursor == cell
        && searches.moment(board).latest() != Some(cell)
    {
        stamps.push((Art::Ring.stamp().tinted(NEXT), Layer::Top));
    }
    stamps
}

/// The search's tree, with its latest and next cells while it runs, and its way once it has ended.
fn progress_stamps(
    searches: &Searches,
    board: usize,
    cell: Cell,
    cell_pixels: f32,
) -> Vec<(Stamp, Layer)> {
    let (run, maze) = (&searches.runs[board], &searches.maze);
    let moment = searches.moment(board);
    let mut stamps = Vec::new();
    let Some(node) = moment.node(cell) else { return stamps };
    if cell_pixels >= TREE_MIN_PIXELS
        && let Some((_, from_parent)) = node.queued
    {
        stamps.push((Stamp::step(LineStyle::Fine, from_parent.opposite(), TREE), Layer::Prints));
    }
    if !run.has_ended_by(searches.tick) {
        if moment.latest() == Some(cell) {
            stamps.push((Art::Cursor.stamp().tinted(palette::GOLD), Layer::Top));
        } else if moment.next_cell() == Some(cell) {
            stamps.push((Art::Ring.stamp().tinted(NEXT), Layer::Top));
        }
    } else if let Some(index) = run.index_in_way(cell) {
        let steps = run.steps_at(searches.tick);
        let heading = run.heading(index);
        let is_walked = index < steps;
        let line = match (is_walked, cell_pixels) {
            (true, ..THIN_TRAIL_MIN_PIXELS) => Stamp::broad_step(cell, heading, palette::WARM),
            (true, _) => Stamp::step(LineStyle::Arrow, heading, palette::WARM),
            (false, _) => Stamp::step(LineStyle::Fine, heading, palette::WARM),
        };
        stamps.push((line, Layer::Lines));
        if index == steps && steps > 0 && maze.cost_of(cell) > Cost::FLOOR {
            let ripple = Art::Ripple.stamp().frame(searches.tick as u8 % 2);
            stamps.push((ripple.tinted(Ground::of(maze.cost_of(cell)).splash()), Layer::Top));
        }
    }
    stamps
}

fn move_mice(
    mut mice: Characters<SearchMouse>,
    searches: If<Res<Searches>>,
    boards: Res<Boards>,
    session: Res<MazeSession>,
) {
    let character = |(board, run): (usize, &SearchRun)| {
        let steps = run.steps_at(searches.tick);
        let cell = run.way[steps];
        let found_no_way = run.way.len() == 1 && run.has_ended_by(searches.tick);
        let pose = match (searches.maze.is_goal(cell), found_no_way) {
            (true, _) => Pose::MouseEating,
            (false, true) => Pose::MouseSitting,
            (false, false) => Pose::Mouse,
        };
        // The mouse sinks a little in rough ground.
        let is_wading =
            steps > 0 && pose == Pose::Mouse && searches.maze.cost_of(cell) > Cost::FLOOR;
        let offset = if is_wading { Vec2::new(0.0, -2.0) } else { Vec2::ZERO };
        let mouse =
            Character::new(pose, boards.terrain_cell(board, cell)?, run.heading(steps).direction());
        let step_time = session.delay.duration();
        Some((SearchMouse(board), Character { step_time, glows: false, offset, ..mouse }))
    };
    mice.show(searches.runs.iter().enumerate().filter_map(character));
}
