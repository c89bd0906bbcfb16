//! What the games played on foot share: the hunter, the footprints, the compass and the messages.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{self, RichText, Ui};

use crate::window::{
    board::{Character, Decal, Effect, Lantern, Layer, Pose, View},
    input::{Action, Gesture},
    ui::{
        KeyHint, theme,
        widgets::{self, Controls},
    },
};
use crate::{
    art::{Art, Colour, palette},
    rules::{
        grid::{Cell, Direction},
        hunt::{Answer, Move},
    },
    store::saves::Preferences,
};

const MESSAGES_SHOWN: usize = 4;

/// The cell of the board that `gesture` clicks on, if it is a click.
pub fn clicked_cell(gesture: &Gesture, view: &View) -> Option<Cell> {
    match *gesture {
        Gesture::Press { button: MouseButton::Left, at } => view.cell_at(at),
        _ => None,
    }
}

/// The overlay on a cell where the gold can still be.
pub const CANDIDATE_TINT: Colour = palette::WARM.with_alpha(13);

/// A message with its colour and its shape, so that colour never carries the meaning alone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LogLine {
    pub text: String,
    pub colour: Colour,
    pub icon: Art,
}

impl LogLine {
    pub fn of(answer: Answer) -> Self {
        let (colour, icon) = match answer {
            Answer::Warmer => (palette::WARM, Art::Flame),
            Answer::Colder => (palette::COLD, Art::Snowflake),
            Answer::Ouch => (palette::ALERT, Art::Bump),
            Answer::Hooray => (palette::GOLD, Art::Pot),
        };
        Self { text: answer.message().to_owned(), colour, icon }
    }
}

/// The hunter on `cell`, as `moves` have left them.
pub fn hunter(cell: Cell, moves: &[Move]) -> Character {
    let lantern = match moves.iter().map(|step| step.answer).rfind(|&answer| answer != Answer::Ouch)
    {
        Some(Answer::Colder) => Lantern::Frosted,
        Some(_) => Lantern::Flaring,
        None => Lantern::Steady,
    };
    let facing = moves.last().map_or(Direction::South, |step| step.direction);
    let bumps = moves.iter().filter(|step| step.answer == Answer::Ouch).count();
    Character { bumps, ..Character::new(Pose::Hunter(lantern), cell, facing) }
}

/// The print of the latest of `steps` onto each cell. `place` says where a cell of the game is drawn.
pub fn footprints<'a>(
    steps: impl Iterator<Item = &'a Move>,
    place: fn(Cell) -> Cell,
) -> impl Iterator<Item = Decal> {
    let latest: HashMap<_, _> = steps.map(|&step| (place(step.to()), step)).collect();
    latest.into_iter().flat_map(|(cell, step)| footprint(cell, step))
}

fn footprint(cell: Cell, step: Move) -> [Decal; 2] {
    let LogLine { colour, icon, .. } = LogLine::of(step.answer);
    // A pot would look as if it were still there for the taking.
    let icon = if step.answer == Answer::Hooray { Art::Coin } else { icon };
    let boots = Decal::new(Art::Boots, cell, Layer::Prints)
        .pointing(step.direction)
        .tinted(colour.with_alpha(200));
    [
        Decal { offset: (-3, -1), ..boots },
        Decal { offset: (3, 3), ..Decal::new(icon, cell, Layer::Labels) },
    ]
}

/// The shape that goes with [`CANDIDATE_TINT`].
pub fn candidate_marker(cell: Cell) -> Decal {
    Decal::new(Art::Coin, cell, Layer::Prints).tinted(palette::UNTINTED.with_alpha(150)).small()
}

/// `place` says where a cell of the game is drawn.
pub fn effect(step: Move, place: fn(Cell) -> Cell) -> Effect {
    match step.answer {
        Answer::Ouch => Effect::Bump(place(step.from), step.direction),
        Answer::Hooray => Effect::Coins(place(step.to())),
        answer => Effect::Dust(place(step.from), LogLine::of(answer).colour),
    }
}

pub fn walking_keys(walk: fn(Direction) -> Action, prefs: &Preferences) -> KeyHint {
    use Direction::*;
    let keys = [North, South, East, West].map(|direction| walk(direction).key(prefs));
    KeyHint::new(keys.join(" "), "or arrows: step")
}

/// A compass rose whose four letters can be clicked.
pub fn compass(ui: &mut Ui, controls: &mut Controls, walk: fn(Direction) -> Action) {
    let (rect, _) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), 144.0), egui::Sense::hover());
    let rose = egui::Rect::from_center_size(rect.center(), egui::Vec2::splat(64.0));
    ui.painter().circle(
        rect.center(),
        54.0,
        palette::BACKDROP,
        egui::Stroke::new(2.0, palette::CONTROL),
    );
    widgets::icon(ui, Art::Compass, 0, 64.0, palette::UNTINTED).paint_at(ui, rose);
    for direction in Direction::ALL {
        let (dx, dy) = direction.offset();
        let centre = rect.center() + egui::vec2(dx.into(), dy.into()) * 54.0;
        let letter =
            RichText::new(direction.letter().to_ascii_uppercase()).font(theme::display(1.5));
        let place = egui::Rect::from_center_size(centre, egui::Vec2::splat(36.0));
        controls.on_click(ui.place(place, egui::Button::new(letter)), walk(direction));
    }
}

/// The last few messages, given the latest first.
pub fn messages(ui: &mut Ui, latest_first: impl Iterator<Item = LogLine>) {
    const ROW: f32 = 26.0;
    egui::Frame::new().fill(palette::BACKDROP.into()).corner_radius(3).inner_margin(6).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_min_size(egui::vec2(ui.available_width(), ROW * MESSAGES_SHOWN as f32));
            let mut messages = latest_first.take(MESSAGES_SHOWN).enumerate().peekable();
            if messages.peek().is_none() {
                widgets::note(
                    ui,
                    "Take a step, and the lantern will tell you if you are warmer or colder.",
                );
            }
            for (age, line) in messages {
                ui.horizontal(|ui| {
                    ui.add(widgets::icon(ui, line.icon, 0, ROW, palette::UNTINTED));
                    ui.label(RichText::new(line.text).color(line.colour).size(if age == 0 {
                        15.0
                    } else {
                        13.0
                    }));
                });
            }
        },
    );
}
