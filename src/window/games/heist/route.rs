//! The mice's coming route, drawn as lines with the turn on which each cell is reached.

use super::{input::Preview, look::MOUSE_COLOURS, state::HeistSession};
use crate::rules::heist::{Forecast, MouseAct, RoomAttempt, SessionEvent};
use crate::window::prelude::*;
use crate::window::ui::CellLabel;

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
    route.show(routes(&forecast).into_iter().chain(planned_walk(attempt, &forecast)));
}

/// One step of a route, which fills the corner where it starts.
fn step_towards(direction: Direction, tint: Colour) -> Stamp {
    Art::Route.stamp().towards(direction, 7).tinted(tint)
}

/// One forward step of a mouse's route.
pub fn onward_line(mouse: usize, direction: Direction) -> Stamp {
    step_towards(direction, MOUSE_COLOURS[mouse])
}

/// One step of backing up. It is drawn to one side, so as not to cover the line that led there.
pub fn backing_line(mouse: usize, direction: Direction) -> Stamp {
    step_towards(direction, MOUSE_COLOURS[mouse].mix(palette::PANEL, 90)).frame(1).shifted(4, 4)
}

pub fn routes(forecast: &Forecast) -> Vec<Decal> {
    (0..MOUSE_COLOURS.len()).flat_map(|mouse| route_of(forecast, mouse)).collect()
}

fn route_of(forecast: &Forecast, mouse: usize) -> Vec<Decal> {
    let mut decals = Vec::new();
    for (_, step) in forecast.moves_of(mouse) {
        let line = if step.act == MouseAct::BackedUp { backing_line } else { onward_line };
        if let Some(direction) = step.from.heading_to(step.to) {
            decals.push(line(mouse, direction).on(step.from, Layer::Lines));
        }
        if let Some(direction) = step.wanted.and_then(|hot| step.from.heading_to(hot)) {
            decals.push(Art::Barred.stamp().towards(direction, 8).on(step.from, Layer::Top));
        }
    }
    decals
}

/// Labels each cell with the turns on which a mouse reaches it: at the top left for going forward,
/// and at the bottom right for backing up.
pub fn turn_numbers(forecast: &Forecast) -> Vec<CellLabel> {
    let mut labels: Vec<CellLabel> = Vec::new();
    for (mouse, colour) in MOUSE_COLOURS.into_iter().enumerate() {
        for (turn, step) in forecast.moves_of(mouse).filter(|(_, step)| step.from != step.to) {
            let (corner, colour) = if step.is_onward() {
                (Align2::LEFT_TOP, colour)
            } else {
                (Align2::RIGHT_BOTTOM, colour.mix(palette::SPENT, 150))
            };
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

/// The steps that are being pointed at, and the hunter's outline where they end.
fn planned_walk(attempt: &RoomAttempt, forecast: &Forecast) -> Vec<Decal> {
    let mut ahead = attempt.position().player;
    let mut decals = Vec::new();
    for result in forecast.turns.iter().take(forecast.planned) {
        let to = result.position.player;
        if let Some(direction) = ahead.heading_to(to) {
            let step = step_towards(direction, palette::GOLD).frame(2).shifted(-3, -3);
            decals.push(step.on(ahead, Layer::Lines));
        }
        ahead = to;
    }
    if forecast.planned > 0 {
        let outline = Art::HunterSouth.stamp().tinted(palette::UNTINTED.with_alpha(110));
        decals.push(outline.on(ahead, Layer::Items));
        decals.push(Art::Cursor.stamp().tinted(palette::GOLD).on(ahead, Layer::Top));
    }
    decals
}
