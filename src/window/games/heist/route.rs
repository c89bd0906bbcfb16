//! The mice's coming route as arrows, the turns on which they reach a cell, and the previewed walk.

use super::{
    input::Preview,
    look::{self, MOUSE_COLOURS},
    state::HeistSession,
};
use crate::rules::heist::{Forecast, MouseAct, RoomAttempt, SessionEvent};
use crate::window::prelude::*;
use crate::window::ui::CellLabel;

/// The frame of `Art::Route` for a step of backing up.
const BACKING_FRAME: u8 = 1;
/// A mouse's arrows after this many turns are faint, so that its next few steps stand out.
const BOLD_TURNS: u32 = 4;
const FAINT_ALPHA: u8 = 120;
/// The previewed walk lies this many pixels of the art to its left, beside any mouse's route.
const WALK_OFFSET: i8 = 4;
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
    let mut decals = [routes(&forecast), planned_walk(attempt, &forecast)].concat();
    if let Some(end) = forecast.planned_cells().last() {
        // A faint hunter stands where the previewed walk ends, in place of any arrows.
        decals.retain(|decal| decal.cell != end);
        let ghost = Art::HunterSouth.stamp().tinted(palette::UNTINTED.with_alpha(GHOST_ALPHA));
        decals.push(ghost.on(end, Layer::Items));
    }
    route.show(look::clear_of_characters(decals, attempt));
}

pub fn onward_arrow(mouse: usize) -> Stamp {
    Art::Route.stamp().tinted(MOUSE_COLOURS[mouse])
}

pub fn backing_arrow(mouse: usize) -> Stamp {
    onward_arrow(mouse).frame(BACKING_FRAME)
}

/// An arrow into each cell that a mouse will step onto.
pub fn routes(forecast: &Forecast) -> Vec<Decal> {
    let mut decals = Vec::new();
    for (mouse, colour) in MOUSE_COLOURS.into_iter().enumerate() {
        for (turn, step) in forecast.moves_of(mouse) {
            let Some(direction) = step.from.heading_to(step.to) else { continue };
            let arrow = if step.act == MouseAct::BackedUp {
                backing_arrow(mouse)
            } else {
                onward_arrow(mouse)
            };
            let tint = if turn > BOLD_TURNS { colour.with_alpha(FAINT_ALPHA) } else { colour };
            decals.push(arrow.tinted(tint).pointing(direction).on(step.to, Layer::Lines));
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
                Some(label) => label.text += &format!(" & {turn}"),
                None => {
                    labels.push(CellLabel { cell: step.to, corner, text: turn.to_string(), colour })
                }
            }
        }
    }
    labels
}

/// The steps that are being previewed.
fn planned_walk(attempt: &RoomAttempt, forecast: &Forecast) -> Vec<Decal> {
    let mut ahead = attempt.position().player;
    let mut decals = Vec::new();
    for to in forecast.planned_cells() {
        if let Some(direction) = ahead.heading_to(to) {
            let arrow =
                Art::Route.stamp().tinted(palette::GOLD).towards(direction.left(), WALK_OFFSET);
            decals.push(arrow.pointing(direction).on(to, Layer::Glow));
        }
        ahead = to;
    }
    decals
}
