//! The panel beside Blackout's map: the daily and custom games, and the choice of real time.

use std::ops::RangeInclusive;

use crate::rules::{
    blackout::{BlackoutId, Choices, Custom, Pace},
    maze::Density,
    mouse::Delay,
    records::stars_as_text,
};
use crate::window::prelude::*;

pub fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    choices: &mut Choices,
    unfinished: Option<BlackoutId>,
    records: &Records,
) {
    ui.label("An extra game, with rules of its own: the maze is dark, the gold is hidden, and the mouse ignores your trail.");
    controls.buttons(ui, &[("Back to the rooms", LevelsAction::TurnPage)]);
    ui.separator();
    if let Some(id) = unfinished {
        controls.buttons(ui, &[(&format!("Resume {}", id.title()), LevelsAction::Resume)]);
    }
    let won = records.stars_in(BlackoutId::Daily(today()));
    controls.buttons(ui, &[(&format!("Daily heist {}", stars_as_text(won)), LevelsAction::Daily)]);

    let mut is_unfolded = ui.data(|data| data.get_temp(ui.id())).unwrap_or(false);
    let label =
        if choices.real_time { "Custom and real time (on)" } else { "Custom and real time" };
    let button = egui::Button::new(label).selected(is_unfolded);
    if widgets::button(ui, widgets::share_of_row(ui, 1), button).clicked() {
        is_unfolded = !is_unfolded;
        ui.data_mut(|data| data.insert_temp(ui.id(), is_unfolded));
    }
    if is_unfolded {
        custom_blackout(ui, controls, &mut choices.custom);
        real_time(ui, choices);
    }
}

/// Shows a slider, and returns its value whether or not the player has changed it.
fn slider<T: Into<i64>>(
    ui: &mut Ui,
    [name, tip, unit]: [&'static str; 3],
    range: RangeInclusive<T>,
    value: impl Into<i64>,
) -> i64 {
    let (value, (least, most)) = (value.into(), range.into_inner());
    let range = least.into()..=most.into();
    NumberSlider { name, tip, unit, range, is_logarithmic: false }.show(ui, value).unwrap_or(value)
}

fn custom_blackout(ui: &mut Ui, controls: &mut Controls, custom: &mut Custom) {
    custom.width = slider(ui, ["Width", "Columns", ""], Custom::WIDTHS, custom.width) as u16;
    custom.height = slider(ui, ["Height", "Rows", ""], Custom::HEIGHTS, custom.height) as u16;
    let words = ["Density", "The share of the maze that is wall", "%"];
    let percent = slider(ui, words, Custom::DENSITIES, custom.density.percent());
    custom.density = Density::clamped(percent);
    widgets::note(ui, "The mouse's pace:");
    let tip = |pace: Pace| format!("Leaves you {}% of the moves that the bot needs", pace.slack());
    custom.pace = widgets::choice(ui, Some(custom.pace), &Pace::ALL, tip).unwrap_or(custom.pace);
    controls.buttons(ui, &[("Play a custom heist", LevelsAction::Custom)]);
}

fn real_time(ui: &mut Ui, choices: &mut Choices) {
    ui.checkbox(&mut choices.real_time, "Real time: the mouse never waits")
        .on_hover_text("In your next game, the mouse moves by the clock instead of when you do");
    if choices.real_time {
        let words = ["Delay", "The mouse's pause between steps", " ms"];
        choices.delay = Delay::clamped(slider(ui, words, 100..=2000, choices.delay.millis()));
    }
}
