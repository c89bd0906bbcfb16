//! The controls that panels are built from. Each explains itself on hover.

use std::fmt::Display;

use bevy_egui::egui::{self, Color32, Response, RichText, Ui};

pub use super::entry::{NumberSlider, field, focus_field};
use super::{areas::PANEL_WIDTH, theme};
use crate::{
    art::{Art, Canvas, Colour, palette},
    store::saves::Preferences,
    window::input::{Action, AppAction},
};

/// Makes controls that stand for actions, and collects the ones that were used.
pub struct Controls<'a> {
    pub prefs: &'a Preferences,
    pub chosen: Vec<Action>,
}

impl<'a> Controls<'a> {
    pub fn new(prefs: &'a Preferences) -> Self {
        Self { prefs, chosen: Vec::new() }
    }

    /// What an action does, and its key.
    pub fn tip(&self, action: Action) -> String {
        let meaning = action.binding().map_or("", |binding| binding.meaning);
        format!("{meaning} ({})", action.key(self.prefs))
    }

    pub fn on_click(&mut self, response: Response, action: impl Into<Action>) {
        let action = action.into();
        if response.on_hover_text(self.tip(action)).clicked() {
            self.chosen.push(action);
        }
    }

    /// A row of equally wide buttons.
    pub fn buttons<A: Into<Action> + Copy>(&mut self, ui: &mut Ui, buttons: &[(&str, A)]) {
        let size = share_of_row(ui, buttons.len());
        ui.horizontal(|ui| {
            for &(label, action) in buttons {
                self.on_click(ui.add_sized(size, egui::Button::new(label).truncate()), action);
            }
        });
    }

    pub fn toggle(&mut self, ui: &mut Ui, mut is_on: bool, label: &str, action: impl Into<Action>) {
        self.on_click(ui.checkbox(&mut is_on, label), action);
    }
}

pub fn share_of_row(ui: &Ui, count: usize) -> egui::Vec2 {
    let gaps = ui.spacing().item_spacing.x * (count - 1) as f32;
    egui::vec2(((ui.available_width() - gaps) / count as f32).floor().max(1.0), 28.0)
}

pub fn dock(
    ui: &mut Ui,
    controls: &mut Controls,
    title: &str,
    show: impl FnOnce(&mut Ui, &mut Controls),
) {
    let frame = egui::Frame::new()
        .fill(ui.visuals().panel_fill)
        .inner_margin(egui::Margin::symmetric(14, 10));
    egui::Panel::right("dock").exact_size(PANEL_WIDTH).resizable(false).frame(frame).show(
        ui,
        |ui| {
            heading(ui, controls, title, &[("Back", AppAction::Back), ("Help", AppAction::Help)]);
            egui::ScrollArea::vertical().id_salt(title).auto_shrink(false).show(ui, |ui| {
                show(ui, controls);
                ui.add_space(4.0);
                controls.buttons(ui, &[("Settings", AppAction::Settings)]);
                scroll_to_focus(ui);
            });
        },
    );
}

pub fn dialog(
    context: &egui::Context,
    controls: &mut Controls,
    title: &str,
    show: impl FnOnce(&mut Ui, &mut Controls),
) {
    let room =
        (context.viewport_rect().size() - egui::vec2(80.0, 130.0)).max(egui::Vec2::splat(200.0));
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(20);
    let modal = egui::Modal::new(egui::Id::new(title))
        .frame(frame)
        .backdrop_color(palette::INK.with_alpha(200).into());
    let response = modal.show(context, |ui| {
        ui.set_width(room.x.min(760.0));
        heading(ui, controls, title, &[("Close", AppAction::Back)]);
        egui::ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(
            ui,
            |ui| {
                let page = |key| f32::from(u8::from(ui.input(|input| input.key_pressed(key))));
                let pages = page(egui::Key::PageUp) - page(egui::Key::PageDown);
                if pages != 0.0 {
                    ui.scroll_with_delta(egui::vec2(0.0, pages * room.y * 0.8));
                }
                show(ui, controls);
                scroll_to_focus(ui);
            },
        );
    });
    if response.backdrop_response.clicked() {
        controls.chosen.push(AppAction::Back.into());
    }
}

/// Keeps the control that Tab or an arrow has just reached in view.
fn scroll_to_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused));
    if focused != before
        && let Some(control) = focused.and_then(|id| ui.ctx().read_response(id))
        && control.layer_id == ui.layer_id()
    {
        ui.scroll_to_rect(control.rect.expand(8.0), None);
    }
}

fn heading(ui: &mut Ui, controls: &mut Controls, title: &str, buttons: &[(&str, AppAction)]) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).heading().color(palette::GOLD));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            for &(label, action) in buttons {
                controls.on_click(ui.button(RichText::new(label).small()), action);
            }
        });
    });
}

/// Marks the control that has the keyboard.
pub fn draw_focus_ring(control: &Response) {
    let painter =
        control.ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "focus".into()));
    let stroke = egui::Stroke::new(2.0, palette::GOLD);
    painter.rect_stroke(control.rect.expand(1.0), 3, stroke, egui::StrokeKind::Outside);
}

pub fn subtitle(text: &str) -> RichText {
    RichText::new(text).font(theme::display(1.5)).color(palette::WARM)
}

/// A part of a panel that starts folded away.
pub fn section(ui: &mut Ui, title: &str, tip: &str, show: impl FnOnce(&mut Ui)) {
    section_unfolding_if(ui, false, title, tip, show);
}

pub fn section_unfolding_if(
    ui: &mut Ui,
    unfolds: bool,
    title: &str,
    tip: &str,
    show: impl FnOnce(&mut Ui),
) {
    let section = egui::CollapsingHeader::new(subtitle(title))
        .open(unfolds.then_some(true))
        .show_unindented(ui, show);
    section.header_response.on_hover_text(tip);
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap());
}

/// Large numbers side by side, each over its name.
pub fn stats(ui: &mut Ui, stats: &[(&str, String)]) {
    egui::Frame::new().fill(palette::BACKDROP.into()).corner_radius(3).inner_margin(6).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.columns(stats.len(), |columns| {
                for (column, (name, value)) in columns.iter_mut().zip(stats) {
                    column.vertical_centered(|ui| {
                        let font = theme::display(if value.len() > 6 { 1.0 } else { 1.5 });
                        ui.label(RichText::new(value).font(font).color(palette::GOLD));
                        ui.label(RichText::new(*name).small().weak());
                    });
                }
            });
        },
    );
}

/// One of `options`, each a button; returns the one that was clicked.
pub fn choice<T: Copy + PartialEq + Display>(
    ui: &mut Ui,
    current: Option<T>,
    options: &[T],
    tip: impl Fn(T) -> String,
) -> Option<T> {
    let mut picked = None;
    let size = egui::vec2(share_of_row(ui, options.len().min(3)).x, 26.0);
    for row in options.chunks(3) {
        ui.horizontal(|ui| {
            for &option in row {
                let button =
                    egui::Button::new(option.to_string()).selected(current == Some(option));
                if ui.add_sized(size, button).on_hover_text(tip(option)).clicked() {
                    picked = Some(option);
                }
            }
        });
    }
    picked
}

/// A picture for egui, made by `draw` the first time `name` is asked for.
pub fn texture(ui: &Ui, name: &str, draw: impl FnOnce() -> Canvas) -> egui::TextureHandle {
    let id = egui::Id::new(name);
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let canvas = draw();
        let image = egui::ColorImage::from_rgba_unmultiplied(
            [canvas.width, canvas.height],
            &canvas.into_bytes(),
        );
        let handle = ui.ctx().load_texture(name, image, egui::TextureOptions::NEAREST);
        ui.data_mut(|data| data.insert_temp(id, handle.clone()));
        handle
    })
}

pub fn icon(ui: &Ui, art: Art, frame: usize, side: f32, tint: Colour) -> egui::Image<'static> {
    let texture = texture(ui, &format!("{art:?} {frame}"), || art.frame(frame).clone());
    egui::Image::new((texture.id(), egui::Vec2::splat(side))).tint(Color32::from(tint))
}
