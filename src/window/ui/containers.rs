//! What controls are put in: the panel beside the board, its tabs, and a dialog.

use std::fmt::Display;

use bevy_egui::egui::{self, Rect, RichText, Ui, vec2};

use super::{
    areas::PANEL_WIDTH,
    theme,
    widgets::{self, Controls},
};
use crate::{art::palette, window::input::AppAction};

/// The wooden post between the board and the panel.
const POST_WIDTH: f32 = 8.0;

pub fn dock(
    ui: &mut Ui,
    controls: &mut Controls,
    title: &str,
    show: impl FnOnce(&mut Ui, &mut Controls),
) {
    const FOOTER_HEIGHT: f32 = 38.0;
    let margin = egui::Margin { left: 18, right: 10, top: 8, bottom: 6 };
    let frame = egui::Frame::new().fill(ui.visuals().panel_fill).inner_margin(margin);
    let panel = egui::Panel::right("dock").exact_size(PANEL_WIDTH).resizable(false).frame(frame);
    let shown = panel.show(ui, |ui| {
        ui.label(RichText::new(title).heading().color(palette::GOLD));
        let room = (ui.available_height() - FOOTER_HEIGHT).max(1.0);
        egui::ScrollArea::vertical().id_salt(title).auto_shrink(false).max_height(room).show(
            ui,
            |ui| {
                show(ui, controls);
                scroll_to_focus(ui);
            },
        );
        let footer = [
            ("Back", AppAction::Back),
            ("Help", AppAction::Help),
            ("Settings", AppAction::Settings),
        ];
        controls.buttons(ui, &footer);
    });
    paint_post(ui, shown.response.rect);
}

fn paint_post(ui: &Ui, panel: Rect) {
    let strip = |left: f32, width: f32| {
        Rect::from_min_size(panel.min + vec2(left, 0.0), vec2(width, panel.height()))
    };
    ui.painter().rect_filled(strip(0.0, POST_WIDTH), 0, palette::CONTROL_LIT);
    ui.painter().rect_filled(strip(0.0, 2.0), 0, palette::BORDER);
    ui.painter().rect_filled(strip(POST_WIDTH, 2.0), 0, palette::INK);
    for down in (40..panel.height() as u32).step_by(96) {
        let nail = Rect::from_min_size(panel.min + vec2(3.0, down as f32), vec2(3.0, 3.0));
        ui.painter().rect_filled(nail, 0, palette::QUIET_TEXT);
    }
}

/// A row of tabs, and under it the page that `show` fills for the current one.
pub fn tabs<T: Copy + PartialEq + Display>(
    ui: &mut Ui,
    current: &mut T,
    all: &[T],
    show: impl FnOnce(&mut Ui, T),
) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let size = widgets::share_of_row(ui, all.len());
        for &tab in all {
            let (text, fill) = if tab == *current {
                (palette::GOLD, palette::BACKDROP)
            } else {
                (palette::QUIET_TEXT, palette::CONTROL)
            };
            let rounded_top = egui::CornerRadius { nw: 4, ne: 4, sw: 0, se: 0 };
            let button = egui::Button::new(
                RichText::new(tab.to_string()).font(theme::display(1.0)).color(text),
            );
            let button = button.fill(fill).stroke(egui::Stroke::NONE).corner_radius(rounded_top);
            if ui.add_sized(size, button).clicked() {
                *current = tab;
            }
        }
    });
    ui.add_space(-ui.spacing().item_spacing.y);
    egui::Frame::new().fill(palette::BACKDROP.into()).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        show(ui, *current);
    });
}

pub fn dialog(
    context: &egui::Context,
    controls: &mut Controls,
    title: &str,
    show: impl FnOnce(&mut Ui, &mut Controls),
) {
    let room =
        (context.viewport_rect().size() - egui::vec2(70.0, 104.0)).max(egui::Vec2::splat(200.0));
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(18);
    let modal = egui::Modal::new(egui::Id::new(title))
        .frame(frame)
        .backdrop_color(palette::INK.with_alpha(200).into());
    let response = modal.show(context, |ui| {
        ui.set_width(room.x.min(820.0));
        ui.horizontal(|ui| {
            ui.label(RichText::new(title).heading().color(palette::GOLD));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                controls.on_click(ui.button("Close"), AppAction::Back);
            });
        });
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
