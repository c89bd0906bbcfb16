//! Draws the colours, texts and walls that a user's program has put on the maze. A program names
//! *cells*, and the window draws *blocks*. In most mazes they are the same, but in a micromouse
//! maze, a wall or a gap takes a block of its own between every two cells.

use super::snapshot::Snapshot;
use crate::art::TILE;
use crate::rules::protocol::{Arena, Ink};
use crate::window::games::mouse_maze::{
    prelude::*,
    race::{mice::Mouse, run::RaceRun},
};

/// Smaller text could not be read, and is left out until the player zooms in.
const MIN_FONT: f32 = 7.0;
const LARGEST_FONT: f32 = 20.0;
const HALF_TILE: i8 = (TILE / 2) as i8;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Snapshot>.or_eager(resource_changed::<View>);
    app.add_systems(Update, draw_walls.run_if(has_changed).in_set(MazeSet::Detail)).add_systems(
        EguiPrimaryContextPass,
        write_labels.in_set(EguiPass::Notes).run_if(in_state(Screen::Maze)),
    );
}

#[derive(Component, Default)]
struct DrawnWall;

impl Snapshot {
    /// The colour that the program gave `block`, or for a gap, gave the cells on both sides of it.
    pub fn tint_of(&self, block: Cell, arena: &Arena) -> Option<Colour> {
        let ink_on = |block| self.colours.get(&block).copied();
        let across = |side: Direction| {
            ink_on(block.step(side)).filter(|&ink| ink_on(block.step(side.opposite())) == Some(ink))
        };
        let is_gap = arena.is_micromouse && arena.maze.is_open(block);
        let ink = match ink_on(block) {
            None if is_gap => across(Direction::North).or_else(|| across(Direction::East)),
            ink => ink,
        };
        ink.map(|ink| colour_of(ink).with_alpha(170))
    }
}

/// The colour for a letter of the micromouse simulator mms. A capital letter is a darker shade.
fn colour_of(Ink(letter): Ink) -> Colour {
    let bright = match letter.to_ascii_lowercase() {
        b'k' => palette::INK,
        b'w' => palette::TEXT,
        b'a' => palette::SPENT,
        b'b' => palette::COLD.mix(palette::DEEP, 110),
        b'c' => palette::FROST,
        b'g' => palette::GOOD,
        b'o' => palette::WARM,
        b'r' => palette::by_letter(b'r'),
        b'y' => palette::GOLD,
        _ => palette::PLAN,
    };
    if letter.is_ascii_uppercase() { bright.mix(palette::INK, 100) } else { bright }
}

fn draw_walls(
    mut decals: Decals<DrawnWall>,
    snapshot: Res<Snapshot>,
    run: If<Res<RaceRun>>,
    view: Res<View>,
) {
    let is_micromouse = run.program.as_ref().is_some_and(|program| program.task.is_micromouse);
    let distance = if is_micromouse { TILE as i8 } else { HALF_TILE };
    let in_view = view.visible().grown(1);
    let walls =
        snapshot.walls.iter().filter(|(block, _)| view.is_detailed() && in_view.contains(*block));
    // In a micromouse maze it takes two pieces to reach from post to post.
    let pieces: &[i8] = if is_micromouse { &[-HALF_TILE, HALF_TILE] } else { &[0] };
    decals.show(walls.flat_map(|&(block, side)| {
        pieces.iter().map(move |&along| {
            let piece = Art::DrawnWall.stamp().towards(side.right(), along).towards(side, distance);
            piece.tinted(palette::PLAN).on(block, Layer::Lines)
        })
    }));
}

fn write_labels(
    mut panels: Panels,
    snapshot: Res<Snapshot>,
    run: If<Res<RaceRun>>,
    mice: Query<&Mouse>,
    view: Res<View>,
    areas: Res<ScreenAreas>,
) {
    let Some(program) = &run.program else { return };
    let blocks_per_cell = if program.task.is_micromouse { 2.0 } else { 1.0 };
    let block_width = view.cell_pixels() / areas.pixels_per_point;
    let is_shown = |block: Cell| {
        view.visible().contains(block) && mice.iter().all(|mouse| mouse.cell != block)
    };
    let labels: Vec<_> = snapshot.labels.iter().filter(|(block, _)| is_shown(*block)).collect();
    // One size for all, at which the longest fills 0.9 of its cell. A letter is 0.6 em wide.
    let widest = labels.iter().map(|(_, label)| label.width()).max().unwrap_or(1) as f32;
    let fitting = block_width * blocks_per_cell * 1.5 / widest;
    let size = fitting.min(block_width * 0.62).min(LARGEST_FONT).floor();
    if size < MIN_FONT {
        return;
    }
    panels.window(|ui, _| {
        let painter = ui.painter().with_clip_rect(areas.board_in_points());
        for (block, label) in labels {
            let font = egui::FontId::monospace(size);
            let text = painter.layout_no_wrap(label.rows(), font, palette::TEXT.into());
            let middle = areas.in_points(view.pixel_of(middle_of(*block)));
            let plate = egui::Rect::from_center_size(middle, text.size() + egui::vec2(2.0, -2.0));
            painter.rect_filled(plate, 2, palette::INK.with_alpha(190));
            painter.galley(middle - text.size() / 2.0, text, palette::TEXT.into());
        }
    });
}
