//! Controls that take a typed value, and say why when they refuse one.

use std::{cell::Cell, fmt::Display, ops::RangeInclusive};

use bevy_egui::egui::{self, Response, RichText, Ui};

use crate::art::palette;

/// A named slider with a box for typing. Returns the value when the player changes it.
pub struct NumberSlider<'a> {
    pub name: &'a str,
    pub tip: &'a str,
    pub unit: &'a str,
    pub range: RangeInclusive<i64>,
    /// Gives the low end of the range more of the slider.
    pub is_logarithmic: bool,
}

impl NumberSlider<'_> {
    pub fn show(self, ui: &mut Ui, value: i64) -> Option<i64> {
        self.show_parsing(ui, value, |text| text.trim().trim_end_matches('%').parse().ok())
    }

    pub fn show_parsing(
        self,
        ui: &mut Ui,
        value: i64,
        parse: fn(&str) -> Option<i64>,
    ) -> Option<i64> {
        let mut edited = value;
        let was_refused = Cell::new(false);
        ui.horizontal(|ui| {
            let label = caption(ui, self.name);
            ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(10.0);
            let slider = egui::Slider::new(&mut edited, self.range.clone()).show_value(false);
            let slider = slider
                .logarithmic(self.is_logarithmic)
                .smallest_positive(5.0)
                .smart_aim(self.is_logarithmic);
            show_tip_beside(&ui.add(slider).labelled_by(label.id), &label, self.tip);
            let typed = egui::DragValue::new(&mut edited)
                .range(self.range.clone())
                .suffix(self.unit)
                .update_while_editing(false);
            let typed = typed.custom_parser(|text| {
                let number = parse(text).filter(|number| self.range.contains(number));
                was_refused.set(number.is_none());
                number.map(|number| number as f64)
            });
            let typed = ui.add_sized([ui.available_width().max(1.0), 24.0], typed);
            show_tip_beside(&typed, &label, "Click to type a number");
        });
        // The refusal is shown until the value changes.
        let id = ui.id().with(self.name);
        let mut refused_at = ui.data(|data| data.get_temp::<Option<i64>>(id)).flatten();
        if was_refused.get() {
            refused_at = Some(value);
        }
        refused_at.take_if(|refused| *refused != edited);
        ui.data_mut(|data| data.insert_temp(id, refused_at));
        if refused_at.is_some() {
            let (least, most) = self.range.into_inner();
            let expected = format!("a whole number from {least} to {most}{}", self.unit);
            show_refusal(ui, self.name, expected);
        }
        (edited != value).then_some(edited)
    }
}

/// To the left of the row, as below it the tip would cover the next slider.
fn show_tip_beside(control: &Response, label: &Response, tip: &str) {
    let mut tooltip = egui::Tooltip::for_enabled(control);
    tooltip.popup = tooltip.popup.anchor(label.rect).align(egui::RectAlign::LEFT).gap(20.0);
    tooltip.show(|ui| ui.label(tip));
}

/// A name at the start of a row, as wide as the others.
fn caption(ui: &mut Ui, name: &str) -> Response {
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let label = ui.allocate_ui_with_layout(egui::vec2(56.0, 24.0), layout, |ui| {
        ui.set_min_width(56.0);
        ui.label(name)
    });
    label.inner
}

/// A row that starts with the name of the control that `add` puts in it.
pub fn labelled_row(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> Response) {
    ui.horizontal(|ui| {
        let label = caption(ui, name);
        add(ui).labelled_by(label.id);
    });
}

fn show_refusal(ui: &mut Ui, name: &str, expected: impl Display) {
    ui.label(RichText::new(format!("{name} takes {expected}.")).small().color(palette::ALERT));
}

/// Gives the keyboard to the [`field`] of that name.
pub fn focus_field(ui: &Ui, name: &str) {
    ui.memory_mut(|memory| memory.request_focus(ui.id().with(name)));
}

/// A box for a typed value, taken on Enter or on leaving it. What is refused is explained beneath.
pub fn field<T: Display + std::str::FromStr<Err: Display>>(
    ui: &mut Ui,
    name: &str,
    tip: &str,
    value: &T,
) -> Option<T> {
    let id = ui.id().with(name);
    let shown = value.to_string();
    // A draft is kept with the value it began from, and is dropped if that value changes.
    let kept = ui.data(|data| data.get_temp::<(String, String)>(id)).filter(|(_, of)| *of == shown);
    let mut draft = kept.map_or(shown.clone(), |(draft, _)| draft);
    let row = ui.horizontal(|ui| {
        let label = caption(ui, name);
        let edit = egui::TextEdit::singleline(&mut draft)
            .id(id)
            .char_limit(1000)
            .desired_width(f32::INFINITY);
        ui.add(edit).labelled_by(label.id).on_hover_text(tip)
    });
    let response = row.inner;
    let parsed = draft.parse::<T>();
    if let Err(expected) = &parsed {
        show_refusal(ui, name, expected);
    }
    let is_escaped = ui.input(|input| input.key_pressed(egui::Key::Escape));
    if response.has_focus() || (parsed.is_err() && !is_escaped) {
        ui.data_mut(|data| data.insert_temp(id, (draft, shown)));
        return None;
    }
    ui.data_mut(|data| data.remove::<(String, String)>(id));
    if response.lost_focus() && draft != shown && !is_escaped { parsed.ok() } else { None }
}
