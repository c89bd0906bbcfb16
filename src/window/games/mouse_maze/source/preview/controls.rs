//! The controls in the dialog that asks what a maze file's *signs*, or symbols, mean: a row for
//! each sign, the Open button, and a line on the maze that results.

use std::sync::Arc;

use bevy_egui::egui::vec2;

use super::{
    grid::MAX_SHOWN,
    reading::{Preview, Readable, colours_of},
};
use crate::window::prelude::*;
use crate::{formats::mazes::Meaning, rules::maze::Cost};

impl Preview {
    /// Shows a row for each sign. Returns a sign's index and its new meaning, if one was chosen.
    pub(super) fn legend(&self, ui: &mut Ui, height: f32) -> Option<(usize, Meaning)> {
        let mut chosen = None;
        widgets::note(ui, "Click a sign, here or in the grid, to change what it means.");
        egui::ScrollArea::vertical().id_salt("signs").max_height(height * 0.45).show(ui, |ui| {
            for index in 0..self.file.parsed.grid.signs.len() {
                if let Some(meaning) = ui.horizontal(|ui| self.sign_row(ui, index)).inner {
                    chosen = Some((index, meaning));
                }
            }
        });
        chosen
    }

    fn sign_row(&self, ui: &mut Ui, index: usize) -> Option<Meaning> {
        let sign = &self.file.parsed.grid.signs[index];
        let meaning = self.file.parsed.legend.meanings[index];
        let mut chosen = None;
        ui.spacing_mut().item_spacing.x = 2.0;
        let (fill, ink) = colours_of(meaning);
        let symbol = RichText::new(sign.symbol.to_string()).font(egui::FontId::monospace(16.0));
        let swatch = ui.add_sized([30.0, 26.0], egui::Button::new(symbol.color(ink)).fill(fill));
        if swatch.on_hover_text(format!("Seen {}", counted(sign.count, "time"))).clicked() {
            chosen = Some(self.meaning_after(index));
        }
        for option in [Meaning::Wall, Meaning::Floor, Meaning::Start, Meaning::Goal] {
            let button = egui::Button::new(option.to_string()).selected(meaning == Some(option));
            let is_possible = option != Meaning::Start || sign.count == 1;
            let size = vec2(if option == Meaning::Goal { 60.0 } else { 48.0 }, 26.0);
            let button = ui.add_enabled_ui(is_possible, |ui| widgets::button(ui, size, button));
            if button.inner.clicked() {
                chosen = Some(option);
            }
        }
        cost_box(ui, meaning).map(Meaning::of_cost).or(chosen)
    }

    /// Open, Cancel, and what the file reads as. Returns the maze once the player opens it.
    pub(super) fn buttons_and_result(
        &self,
        ui: &mut Ui,
        controls: &mut Controls,
    ) -> Option<Arc<Maze>> {
        let readable = self.readable();
        let size = widgets::share_of_row(ui, 2);
        let mut is_opened = false;
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let open = ui.add_enabled_ui(readable.is_some(), |ui| {
                widgets::button(ui, size, egui::Button::new("Open").selected(readable.is_some()))
            });
            let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter))
                && ui.memory(|memory| memory.focused().is_none());
            is_opened = open.inner.on_hover_text("Enter").clicked() || is_entered;
            controls
                .on_click(widgets::button(ui, size, egui::Button::new("Cancel")), AppAction::Back);
        });
        let whole = self.file.parsed.grid.cells.size();
        let (line, colour) = match &self.reading {
            None => ("Working it out...".to_owned(), palette::QUIET_TEXT),
            Some(Err(why)) => (why.clone(), palette::ALERT),
            Some(Ok(Readable { way: Some(way), .. })) => (
                format!("{whole}, with a way of {}.", counted(way.len() - 1, "step")),
                palette::GOLD,
            ),
            Some(Ok(_)) => (format!("{whole}, with no way through."), palette::COLD),
        };
        ui.add(egui::Label::new(RichText::new(line).color(colour)).wrap());
        for doubt in readable.iter().flat_map(|readable| &readable.doubts) {
            widgets::note(ui, format!("{}.", doubt.choice));
        }
        if whole.width > MAX_SHOWN.width || whole.height > MAX_SHOWN.height {
            widgets::note(ui, "The top left corner is shown.");
        }
        if is_opened { readable.map(|readable| readable.maze.clone()) } else { None }
    }
}

/// A box for the cost of a sign that means open ground. Returns the cost when it is changed.
fn cost_box(ui: &mut Ui, meaning: Option<Meaning>) -> Option<Cost> {
    let mut cost = match meaning? {
        Meaning::Floor => Cost::FLOOR.get(),
        Meaning::Cost(cost) => cost.get(),
        _ => return None,
    };
    let number = egui::DragValue::new(&mut cost).range(1..=99).speed(0.1).prefix("cost ");
    let is_changed = ui.add(number).on_hover_text("What a search pays to enter it").changed();
    if is_changed { Cost::new(cost) } else { None }
}
