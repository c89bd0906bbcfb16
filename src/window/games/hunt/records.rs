//! The records of one board: hunts, the mean against par, a histogram and the streak.

use egui_plot::{AxisHints, Bar, BarChart, GridInput, GridMark, LineStyle, Plot, VLine};

use crate::rules::hunt::BoardSize;
use crate::window::prelude::*;

pub fn show(ui: &mut Ui, records: &Records, board: BoardSize, par: f64) {
    let hunts: Vec<_> = records.hunts.values().filter(|hunt| hunt.size == board).collect();
    let unaided: Vec<_> =
        hunts.iter().filter(|hunt| !hunt.aided).map(|hunt| f64::from(hunt.moves)).collect();
    let mean = if unaided.is_empty() {
        "-".to_owned()
    } else {
        format!("{:.1}", unaided.iter().sum::<f64>() / unaided.len() as f64)
    };
    let stats = [
        ("Hunts", hunts.len().to_string()),
        ("Mean", mean),
        ("Par", format!("{par:.1}")),
        ("Streak", records.streak(today()).to_string()),
    ];
    widgets::stats(ui, &stats);

    // Anything longer goes in the last bar.
    let longest = (3.0 * par) as u32;
    let chart = |name: &str, aided: bool| {
        let mut bars: Vec<_> = (1..=longest).map(|x| Bar::new(x.into(), 0.0).width(0.8)).collect();
        for hunt in hunts.iter().filter(|hunt| hunt.aided == aided && hunt.moves > 0) {
            bars[hunt.moves.min(longest) as usize - 1].value += 1.0;
        }
        BarChart::new(name, bars)
    };
    let alone = chart("unaided", false).color(palette::GOLD);
    let helped = chart("with aids", true).color(palette::COLD).stack_on(&[&alone]);
    Plot::new("moves")
        .height(140.0)
        .sense(bevy_egui::egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .include_y(0.0)
        .include_y(2.0)
        .grid_color(palette::CONTROL.into())
        .grid_spacing(4.0..=8.0)
        .custom_x_axes(vec![AxisHints::new_x().label("moves").label_spacing(10.0..=12.0)])
        .custom_y_axes(vec![
            AxisHints::new_y().label("hunts").label_spacing(8.0..=10.0).min_thickness(16.0),
        ])
        .x_grid_spacer(whole_number_marks)
        .y_grid_spacer(whole_number_marks)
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
            "On {board}. The dashed line is par. With aids: {aided} (blue, and not in the mean). The streak counts daily hunts."
        ),
    );
}

/// At most six marks, at round numbers.
fn whole_number_marks(input: GridInput) -> Vec<GridMark> {
    let steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|times| times * 10_f64.powi(power)));
    let step_size = steps.into_iter().find(|step| input.bounds.1 / step < 6.0).unwrap_or(1.0);
    let marks = (0..6).map(|count| GridMark { value: f64::from(count) * step_size, step_size });
    marks.filter(|mark| (input.bounds.0..=input.bounds.1).contains(&mark.value)).collect()
}
