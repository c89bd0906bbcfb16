//! The Classroom's panel: the selected lesson, practice on fresh mazes, and worksheets to print.

use strum::VariantArray;

use super::Classroom;
use crate::paper::{MAX_PAGES, Paper};
use crate::rules::search::Method;
use crate::window::prelude::*;

pub fn show(ui: &mut Ui, controls: &mut Controls, classroom: &mut Classroom) {
    use ClassroomAction::{
        OpenExperiment, OpenPrinting, OpenProgram, PractiseFresh, PractiseLesson, SaveKey,
        SaveSheets, Watch,
    };
    ui.label(widgets::subtitle(&format!("Lesson {}", classroom.selected + 1)));
    controls.buttons(ui, &[("Watch", Watch), ("You pick", PractiseLesson)]);
    widgets::note(
        ui,
        "In You pick, you choose each cell that the search examines. Get every pick right to earn three stars.",
    );

    ui.label(widgets::subtitle("Practice"));
    let summary = |method: Method| method.profile().summary.to_owned();
    let chosen = widgets::choice(ui, Some(classroom.method), Method::ALL, summary);
    classroom.method = chosen.unwrap_or(classroom.method);
    let title = classroom.method.profile().title;
    controls.buttons(ui, &[(&format!("{title} on a fresh maze"), PractiseFresh)]);

    ui.label(widgets::subtitle("Printing"));
    widgets::note(ui, format!("Sheets for tracing {title} by hand, each with its own maze."));
    ui.horizontal(|ui| {
        let count = egui::DragValue::new(&mut classroom.sheet_count).range(1..=MAX_PAGES);
        ui.add(count.prefix("Sheets: ")).on_hover_text("Drag, or click to type");
        for &paper in Paper::VARIANTS {
            ui.radio_value(&mut classroom.paper, paper, paper.to_string());
        }
    });
    controls.buttons(ui, &[("Save sheets", SaveSheets), ("Save answers", SaveKey)]);
    controls.buttons(ui, &[("Print any other maze", OpenPrinting)]);

    ui.label(widgets::subtitle("More"));
    controls.buttons(ui, &[("Experiment", OpenExperiment), ("Your program", OpenProgram)]);
}
