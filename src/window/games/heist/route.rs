//! The mice's coming route as lines, the turns on which they reach a cell, and the previewed walk.

use super::{
    input::Preview,
    look::{self, MOUSE_COLOURS},
    state::HeistSession,
};
use crate::rules::heist::{Forecast, MouseAct, RoomAttempt, SessionEvent};
use crate::window::prelude::*;
use crate::window::ui::CellLabel;

// Frames of `Art::Route`, each half of a step.
const OUT_OF_CELL: u8 = 0;
const INTO_CELL: u8 = 1;
const DOTTED_OUT_OF_CELL: u8 = 2;
const DOTTED_INTO_CELL: u8 = 3;
// In pixels of the art, right and down. These lines lie to the sides of a forward route.
const BACKING_OFFSET: i8 = 4;
const WALK_OFFSET: i8 = -3;
const GHOST_ALPHA: u8 = 110;

pub fn plugin(app: &mut App) {
    let is_stale = needs_redraw::<SessionEvent>().or_eager(resource_changed::<Preview>);
    app.add_systems(
        Update,
        draw_route.in_set(Phase::View).run_if(is_stale).run_if(in_state(Screen::Room)),
    );
}

#[derive(Component, Default)]
pub struct Route;

fn draw_route(mut route: Decals<Route>, session: Res<HeistSession>, preview: Res<Preview>) {
    let attempt = session.shown();
    let forecast = Forecast::after(attempt, &preview);
    let decals = [routes(&forecast), planned_walk(attempt, &forecast)].concat();
    route.show(look::clear_of_characters(decals, attempt));
}

/// The two halves of a step of a mouse's route: out of one cell, and into the next.
pub fn onward_line(mouse: usize) -> [Stamp; 2] {
    [OUT_OF_CELL, INTO_CELL].map(|half| Art::Route.stamp().frame(half).tinted(MOUSE_COLOURS[mouse]))
}

/// The same for a step of backing up.
pub fn backing_line(mouse: usize) -> [Stamp; 2] {
    let line =
        Art::Route.stamp().tinted(MOUSE_COLOURS[mouse]).shifted(BACKING_OFFSET, BACKING_OFFSET);
    [line.frame(DOTTED_OUT_OF_CELL), line.frame(DOTTED_INTO_CELL)]
}

/// Lays the two halves of a line on their cells. A turn without a step has no line.
fn line_between(from: Cell, to: Cell, halves: [Stamp; 2]) -> Vec<Decal> {
    let Some(direction) = from.heading_to(to) else { return Vec::new() };
    let on_cells = halves.into_iter().zip([from, to]);
    on_cells.map(|(half, cell)| half.pointing(direction).on(cell, Layer::Lines)).collect()
}

pub fn routes(forecast: &Forecast) -> Vec<Decal> {
    let mut decals = Vec::new();
    for mouse in 0..MOUSE_COLOURS.len() {
        for (_, step) in forecast.moves_of(mouse) {
            let line = if step.act == MouseAct::BackedUp { backing_line } else { onward_line };
            decals.extend(line_between(step.from, step.to, line(mouse)));
        }
    }
    decals
}

/// Labels each cell that `is_numbered` with the turns on which a mouse steps onto it.
pub fn turn_numbers(forecast: &Forecast, is_numbered: impl Fn(Cell) -> bool) -> Vec<CellLabel> {
    let mut labels: Vec<CellLabel> = Vec::new();
    let corners = [Align2::LEFT_TOP, Align2::RIGHT_TOP];
    for (mouse, (colour, corner)) in MOUSE_COLOURS.into_iter().zip(corners).enumerate() {
        let steps = forecast.moves_of(mouse).filter(|(_, step)| step.from != step.to);
        for (turn, step) in steps.filter(|(_, step)| is_numbered(step.to)) {
            match labels.iter_mut().find(|label| (label.cell, label.corner) == (step.to, corner)) {
                Some(label) => label.text += &format!(",{turn}"),
                None => {
                    labels.push(CellLabel { cell: step.to, corner, text: turn.to_string(), colour })
                }
            }
        }
    }
    labels
}

/// The steps that are being previewed, and a faint hunter where they end.
fn planned_walk(attempt: &RoomAttempt, forecast: &Forecast) -> Vec<Decal> {
    let line = Art::Route.stamp().tinted(palette::GOLD).shifted(WALK_OFFSET, WALK_OFFSET);
    let mut ahead = attempt.position().player;
    let mut decals = Vec::new();
    for to in forecast.planned_cells() {
        decals.extend(line_between(ahead, to, [line.frame(OUT_OF_CELL), line.frame(INTO_CELL)]));
        ahead = to;
    }
    if forecast.planned > 0 {
        let ghost = Art::HunterSouth.stamp().tinted(palette::UNTINTED.with_alpha(GHOST_ALPHA));
        decals.push(ghost.on(ahead, Layer::Items));
    }
    decals
}
