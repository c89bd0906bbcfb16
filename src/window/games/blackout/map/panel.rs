//! The heists outside the campaign, and the choice of real time.

use crate::rules::{
    blackout::{BlackoutId, Choices, Custom, Pace, stars_as_text},
    maze::Density,
    mouse::Delay,
    records::Records,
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
    if widgets::button(
        ui,
        widgets::share_of_row(ui, 1),
        egui::Button::new(label).selected(is_unfolded),
    )
    .clicked()
    {
        is_unfolded = !is_unfolded;
        ui.data_mut(|data| data.insert_temp(ui.id(), is_unfolded));
    }
    if is_unfolded {
        custom_blackout(ui, controls, choices);
        real_time(ui, choices);
    }
}

fn custom_blackout(ui: &mut Ui, controls: &mut Controls, choices: &mut Choices) {
    let custom = &mut choices.custom;
    let mut slider = |name, tip, unit, range: (i64, i64), value: i64| {
        NumberSlider { name, tip, unit, range: range.0..=range.1, is_logarithmic: false }
            .show(ui, value)
            .unwrap_or(value)
    };
    let ends =
        |range: std::ops::RangeInclusive<u16>| ((*range.start()).into(), (*range.end()).into());
    custom.width = slider("Width", "Columns", "", ends(Custom::WIDTHS), custom.width.into()) as u16;
    custom.height =
        slider("Height", "Rows", "", ends(Custom::HEIGHTS), custom.height.into()) as u16;
    let densities = ((*Custom::DENSITIES.start()).into(), (*Custom::DENSITIES.end()).into());
    custom.density = Density::clamped(slider(
        "Density",
        "The share of the maze that is wall",
        "%",
        densities,
        custom.density.percent().into(),
    ));
    widgets::note(ui, "The mouse's pace:");
    let tip = |pace: Pace| format!("Leaves you {}% of the moves that the bot needs", pace.slack());
    custom.pace = widgets::choice(ui, Some(custom.pace), &Pace::ALL, tip).unwrap_or(custom.pace);
    controls.buttons(ui, &[("Play a custom heist", LevelsAction::Custom)]);
}

fn real_time(ui: &mut Ui, choices: &mut Choices) {
    ui.checkbox(&mut choices.real_time, "Real time: it does not wait")
        .on_hover_text("From the next heist on, it runs by the clock and not by your moves");
    if choices.real_time {
        let delay = NumberSlider {
            name: "Delay",
            tip: "The mouse's pause between steps",
            unit: " ms",
            range: 100..=2000,
            is_logarithmic: false,
        };
        choices.delay =
            delay.show(ui, choices.delay.millis().into()).map_or(choices.delay, Delay::clamped);
    }
}
