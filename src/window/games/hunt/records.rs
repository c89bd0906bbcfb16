//! The Records tab for one size of board. Par is the mean number of moves that perfect play takes.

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
    histogram(ui, records, board, par);
    let aided = hunts.len() - unaided.len();
    let note = format!(
        "These are your hunts on {board}. Par, the dashed line, is the best average. Blue is for hunts with help ({aided}), which are left out of your mean."
    );
    widgets::note(ui, note);
}

/// Plots how many hunts took each number of moves, with the aided ones stacked on the others.
fn histogram(ui: &mut Ui, records: &Records, board: BoardSize, par: f64) {
    let hunts: Vec<_> = records.hunts.values().filter(|hunt| hunt.size == board).collect();
    // A hunt that took longer than this is counted in the last bar.
    let longest = (3.0 * par) as u32;
    let chart = |name: &str, aided: bool| {
        let mut bars: Vec<_> = (1..=longest).map(|x| Bar::new(x.into(), 0.0).width(0.8)).collect();
        for hunt in hunts.iter().filter(|hunt| hunt.aided == aided && hunt.moves > 0) {
            bars[hunt.moves.min(longest) as usize - 1].value += 1.0;
        }
        BarChart::new(name, bars)
    };
    let unaided = chart("unaided", false).color(palette::GOLD);
    let aided = chart("with aids", true).color(palette::COLD).stack_on(&[&unaided]);
    let par_line = VLine::new("par", par).color(palette::TEXT).style(LineStyle::dashed_dense());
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
        .x_grid_spacer(round_ticks)
        .y_grid_spacer(round_ticks)
        .show(ui, |plot| {
            plot.bar_chart(unaided);
            plot.bar_chart(aided);
            plot.vline(par_line);
        });
}

/// A few ticks for an axis, at steps of 1, 2 or 5 times a power of ten.
fn round_ticks(input: GridInput) -> Vec<GridMark> {
    const MAX_TICKS: u8 = 6;
    let (least, most) = input.bounds;
    let mut steps =
        (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|times| times * 10_f64.powi(power)));
    let step_size = steps.find(|step| most / step < f64::from(MAX_TICKS)).unwrap_or(1.0);
    let ticks =
        (0..MAX_TICKS).map(|count| GridMark { value: f64::from(count) * step_size, step_size });
    ticks.filter(|tick| (least..=most).contains(&tick.value)).collect()
}
