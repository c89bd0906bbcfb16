//! Controls that take a typed value, and say why when they refuse one.

use std::{cell::Cell, fmt::Display, ops::RangeInclusive};

use bevy_egui::egui::{self, Response, RichText, Ui};

use crate::art::palette;

const ROW_HEIGHT: f32 = 24.0;
const CAPTION_WIDTH: f32 = 56.0;
const NUMBER_BOX_WIDTH: f32 = 80.0;

/// A named slider, with a box beside it for typing the number.
pub struct NumberSlider<'a> {
    pub name: &'a str,
    pub tip: &'a str,
    pub unit: &'a str,
    pub range: RangeInclusive<i64>,
    /// Gives the low end of the range more of the slider.
    pub is_logarithmic: bool,
}

impl<'a> NumberSlider<'a> {
    pub fn percent(name: &'a str, tip: &'a str) -> Self {
        Self { name, tip, unit: "%", range: 0..=100, is_logarithmic: false }
    }

    /// Returns the new value when the player changes it.
    pub fn show(self, ui: &mut Ui, value: i64) -> Option<i64> {
        self.show_parsing(ui, value, |text| text.trim().trim_end_matches('%').parse().ok())
    }

    /// Like [`Self::show`], but `parse` reads what is typed.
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
            ui.spacing_mut().slider_width = (ui.available_width() - NUMBER_BOX_WIDTH).max(10.0);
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
            let typed = ui.add_sized([ui.available_width().max(1.0), ROW_HEIGHT], typed);
            show_tip_beside(&typed, &label, "Click to type a number");
        });
        self.explain_refusal(ui, was_refused.get(), value, edited);
        (edited != value).then_some(edited)
    }

    /// Says what the slider takes, from when a typed number is refused until the value changes.
    fn explain_refusal(self, ui: &mut Ui, was_refused: bool, value: i64, edited: i64) {
        let id = ui.id().with(self.name);
        let remembered = ui.data(|data| data.get_temp::<Option<i64>>(id)).flatten();
        let value_at_refusal = if was_refused { Some(value) } else { remembered };
        let is_unchanged = value_at_refusal == Some(edited);
        ui.data_mut(|data| data.insert_temp(id, is_unchanged.then_some(edited)));
        if is_unchanged {
            let (least, most) = self.range.into_inner();
            let expected = format!("a whole number from {least} to {most}{}", self.unit);
            show_refusal(ui, self.name, expected);
        }
    }
}

/// Shows `tip` to the left of the row, as below the row it would cover the next slider.
fn show_tip_beside(control: &Response, label: &Response, tip: &str) {
    let mut tooltip = egui::Tooltip::for_enabled(control);
    tooltip.popup = tooltip.popup.anchor(label.rect).align(egui::RectAlign::LEFT).gap(20.0);
    tooltip.show(|ui| ui.label(tip));
}

/// Shows the name that starts a row. All names take one width, so that the controls line up.
fn caption(ui: &mut Ui, name: &str) -> Response {
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let label = ui.allocate_ui_with_layout(egui::vec2(CAPTION_WIDTH, ROW_HEIGHT), layout, |ui| {
        ui.set_min_width(CAPTION_WIDTH);
        ui.label(name)
    });
    label.inner
}

/// A row that starts with the name of the control that `add` puts in it.
pub fn labelled_row(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    let row = ui.horizontal(|ui| {
        let label = caption(ui, name);
        add(ui).labelled_by(label.id)
    });
    row.inner
}

fn show_refusal(ui: &mut Ui, name: &str, expected: impl Display) {
    ui.label(RichText::new(format!("{name} takes {expected}.")).small().color(palette::ALERT));
}

/// Gives the keyboard to the [`field`] of that name.
pub fn focus_field(ui: &Ui, name: &str) {
    ui.memory_mut(|memory| memory.request_focus(ui.id().with(name)));
}

/// A text box that returns its parsed value when the player presses Enter or leaves the box.
/// Text that does not parse stays in the box, with the reason beneath it.
pub fn field<T: Display + std::str::FromStr<Err: Display>>(
    ui: &mut Ui,
    name: &str,
    tip: &str,
    value: &T,
) -> Option<T> {
    let id = ui.id().with(name);
    let shown = value.to_string();
    // A draft is kept with the value it began from, and is dropped if that value changes.
    let mut draft = match ui.data(|data| data.get_temp::<(String, String)>(id)) {
        Some((draft, began_from)) if began_from == shown => draft,
        _ => shown.clone(),
    };
    let edit = egui::TextEdit::singleline(&mut draft).id(id).char_limit(1000);
    let response = labelled_row(ui, name, |ui| ui.add(edit.desired_width(f32::INFINITY)));
    let response = response.on_hover_text(tip);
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
