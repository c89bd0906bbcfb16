//! What the games played on foot share: the hunter, the marks for warmer and colder, and the
//! compass. Where a function takes `to_board`, that maps a cell of the game to its cell on the board.

use bevy::platform::collections::HashMap;

use crate::rules::walking::Move;
use crate::window::prelude::*;

// The compass's sizes, in points.
const COMPASS_RADIUS: f32 = 54.0;
const ROSE_SIDE: f32 = 64.0;
const LETTER_SIDE: f32 = 36.0;
const COMPASS_HEIGHT: f32 = 2.0 * COMPASS_RADIUS + LETTER_SIDE;

pub fn colour_of(answer: Answer) -> Colour {
    match answer {
        Answer::Warmer => palette::WARM,
        Answer::Colder => palette::COLD,
        Answer::Bump => palette::ALERT,
        Answer::Gold => palette::GOLD,
    }
}

pub fn legend() -> Vec<LegendEntry> {
    vec![LegendEntry::new(Art::Flame, "warmer"), LegendEntry::new(Art::Snowflake, "colder")]
}

/// The hunter on `cell`, facing the way of the last move. The lantern shows the latest answer.
pub fn hunter(cell: Cell, moves: &[Move]) -> Character {
    let lantern = match moves.iter().rfind(|step| !step.is_bump()).map(|step| step.answer) {
        Some(Answer::Colder) => Lantern::Frosted,
        Some(_) => Lantern::Flaring,
        None => Lantern::Steady,
    };
    let facing = moves.last().map_or(Direction::South, |step| step.direction);
    let bumps = moves.iter().filter(|step| step.is_bump()).count();
    Character { bumps, ..Character::new(Pose::Hunter(lantern), cell, facing) }
}

/// A flame or a snowflake on each cell, for the latest of `steps` onto that cell.
pub fn answer_marks<'a>(
    steps: impl Iterator<Item = &'a Move>,
    to_board: fn(Cell) -> Cell,
) -> HashMap<Cell, Decal> {
    let mark = |step: &Move| {
        let art = match step.answer {
            Answer::Warmer => Art::Flame,
            Answer::Colder => Art::Snowflake,
            Answer::Bump | Answer::Gold => return None,
        };
        let cell = to_board(step.to());
        Some((cell, art.stamp().on(cell, Layer::Labels)))
    };
    steps.filter_map(mark).collect()
}

/// Marks a cell where the gold can still be.
pub fn candidate_marker(cell: Cell) -> Decal {
    Art::Sparkle.stamp().tinted(palette::UNTINTED.with_alpha(170)).on(cell, Layer::Prints)
}

/// The bump, coins or dust that a step causes.
pub fn effect(step: Move, to_board: fn(Cell) -> Cell) -> Effect {
    match step.answer {
        Answer::Bump => Effect::Bump(to_board(step.from), step.direction),
        Answer::Gold => Effect::Coins(to_board(step.to())),
        answer => Effect::Dust(to_board(step.from), colour_of(answer)),
    }
}

/// A compass rose whose four letters can be clicked. `walk` gives the action for each.
pub fn compass(ui: &mut Ui, controls: &mut Controls, walk: fn(Direction) -> Action) {
    let (rect, _) = ui.allocate_exact_size(
        egui::vec2(ui.available_width(), COMPASS_HEIGHT),
        egui::Sense::hover(),
    );
    let rose = egui::Rect::from_center_size(rect.center(), egui::Vec2::splat(ROSE_SIDE));
    let rim = egui::Stroke::new(2.0, palette::CONTROL);
    ui.painter().circle(rect.center(), COMPASS_RADIUS, palette::BACKDROP, rim);
    widgets::paint_stamp(ui, Art::Compass.stamp(), rose);
    for direction in Direction::ALL {
        let (dx, dy) = direction.offset();
        let centre = rect.center() + egui::vec2(dx.into(), dy.into()) * COMPASS_RADIUS;
        // A key with a longer name would not fit, so the direction's letter stands in for it.
        let (key, letter) = (walk(direction).key(controls.prefs), direction.letter());
        let text = if key.chars().count() == 1 { key } else { letter.to_uppercase().to_string() };
        let letter = RichText::new(text).font(theme::display(1.5));
        let button = egui::Rect::from_center_size(centre, egui::Vec2::splat(LETTER_SIDE));
        controls.on_click(ui.place(button, egui::Button::new(letter)), walk(direction));
    }
}
