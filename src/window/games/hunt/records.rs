//! The records of one board: hunts, the mean against par, a histogram and the streak.

use bevy_egui::egui::Ui;
use egui_plot::{Bar, BarChart, LineStyle, Plot, VLine};

use crate::{
    art::palette,
    rules::{hunt::BoardSize, records::Records},
    window::{platform::calendar::today, ui::widgets},
};

pub fn show(ui: &mut Ui, records: &Records, board: BoardSize, par: f64) {
    let hunts: Vec<_> = records.hunts.values().filter(|hunt| hunt.size == board).collect();
    let unaided: Vec<_> =
        hunts.iter().filter(|hunt| !hunt.aided).map(|hunt| f64::from(hunt.moves)).collect();
    let mean = if unaided.is_empty() {
        "-".to_owned()
    } else {
        format!("{:.1}", unaided.iter().sum::<f64>() / unaided.len() as f64)
    };
    let streak = records.streak(today()).to_string();
    widgets::stats(
        ui,
        &[
            ("Hunts", hunts.len().to_string()),
            ("Mean", mean),
            ("Par", format!("{par:.1}")),
            ("Streak", streak),
        ],
    );

    // Anything longer goes in the last bar.
    let longest = (3.0 * par) as u32;
    let chart = |name: &str, aided: bool| {
        let count = |moves| {
            hunts
                .iter()
                .filter(|hunt| hunt.aided == aided && hunt.moves.min(longest) == moves)
                .count()
        };
        BarChart::new(
            name,
            (1..=longest)
                .map(|moves| Bar::new(moves.into(), count(moves) as f64).width(0.8))
                .collect(),
        )
    };
    let alone = chart("unaided", false).color(palette::GOLD);
    let helped = chart("with aids", true).color(palette::COLD).stack_on(&[&alone]);
    let plot =
        Plot::new("moves").height(84.0).show_axes([true, false]).show_grid(false).include_y(1.0);
    plot.sense(bevy_egui::egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .grid_spacing(30.0..=60.0)
        .show(ui, |plot| {
            plot.bar_chart(alone);
            plot.bar_chart(helped);
            plot.vline(
                VLine::new("par", par).color(palette::TEXT).style(LineStyle::dashed_dense()),
            );
        });
    let aided = hunts.len() - unaided.len();
    widgets::note(
        ui,
        format!(
            "Moves per hunt on {board}. With aids: {aided} (blue, and not in the mean). The streak counts daily hunts."
        ),
    );
}
