//! The egui controls that panels are built from, and functions that paint the game's art in egui.
//! A `Stamp` is one frame of a sprite, with its tint and direction.

use std::fmt::Display;

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Response, RichText, Ui, vec2};

pub use super::entry::{NumberSlider, field, focus_field, labelled_row};
use super::theme;
use crate::{
    art::{Art, Canvas, Colour, Stamp, palette},
    rules::records::MAX_STARS,
    saves::Preferences,
    window::input::Action,
};

const BUTTON_HEIGHT: f32 = 30.0;
const ICON_SIDE: f32 = 32.0;
const CHOICES_PER_ROW: usize = 3;

/// Makes controls that stand for actions, and collects the ones that were used.
pub struct Controls<'a> {
    pub prefs: &'a Preferences,
    pub chosen: Vec<Action>,
}

impl<'a> Controls<'a> {
    pub fn new(prefs: &'a Preferences) -> Self {
        Self { prefs, chosen: Vec::new() }
    }

    /// The tooltip for an action: what it does, and its key.
    pub fn tip(&self, action: Action) -> String {
        let meaning = action.binding().map_or("", |binding| binding.meaning);
        format!("{meaning} ({})", action.key(self.prefs))
    }

    /// Gives a control the tooltip of `action`, and chooses the action if the control was clicked.
    pub fn on_click(&mut self, response: Response, action: impl Into<Action>) {
        let action = action.into();
        if response.on_hover_text(self.tip(action)).clicked() {
            self.chosen.push(action);
        }
    }

    /// A row of equally wide buttons.
    pub fn buttons<A: Into<Action> + Copy>(&mut self, ui: &mut Ui, buttons: &[(&str, A)]) {
        self.row(ui, buttons, None, BUTTON_HEIGHT);
    }

    /// A row of buttons for pages, of which the one at `open` is on show.
    pub fn pages<A: Into<Action> + Copy>(&mut self, ui: &mut Ui, pages: &[(&str, A)], open: usize) {
        self.row(ui, pages, Some(open), BUTTON_HEIGHT);
    }

    pub(super) fn row<A: Into<Action> + Copy>(
        &mut self,
        ui: &mut Ui,
        buttons: &[(&str, A)],
        selected: Option<usize>,
        height: f32,
    ) {
        let size = vec2(share_of_row(ui, buttons.len()).x, height);
        ui.horizontal(|ui| {
            for (index, &(label, action)) in buttons.iter().enumerate() {
                let mut widget = egui::Button::new(label);
                if let Some(selected) = selected {
                    widget = widget.selected(index == selected);
                }
                self.on_click(button(ui, size, widget), action);
            }
        });
    }

    pub fn icon_buttons<A: Into<Action> + Copy>(&mut self, ui: &mut Ui, buttons: &[(Stamp, A)]) {
        let size = share_of_row(ui, buttons.len());
        ui.horizontal(|ui| {
            for &(stamp, action) in buttons {
                let response = button(ui, size, egui::Button::new(""));
                paint_icon(ui, stamp, response.rect.center() - vec2(0.0, 1.0), ICON_SIDE);
                name_for_screen_readers(&response, &self.tip(action.into()));
                self.on_click(response, action);
            }
        });
    }

    pub fn toggle(&mut self, ui: &mut Ui, mut is_on: bool, label: &str, action: impl Into<Action>) {
        let action = action.into();
        let tip = format!("Key: {}", action.key(self.prefs));
        if ui.checkbox(&mut is_on, label).on_hover_text(tip).clicked() {
            self.chosen.push(action);
        }
    }
}

/// A button with a lit top and a shaded foot, like the walls.
pub fn button(ui: &mut Ui, size: egui::Vec2, button: egui::Button) -> Response {
    let in_pixel_font = |ui: &mut Ui| {
        ui.style_mut().override_font_id = Some(theme::display(1.0));
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        ui.add_sized(size, button.truncate())
    };
    let response = ui.scope(in_pixel_font).inner;
    let face = response.rect.shrink(1.0);
    if !response.is_pointer_button_down_on() {
        let top = face.with_max_y(face.top() + 2.0);
        let foot = face.with_min_y(face.bottom() - 3.0);
        ui.painter().rect_filled(top, 0, palette::TEXT.with_alpha(22));
        ui.painter().rect_filled(foot, 0, palette::INK.with_alpha(120));
    }
    response
}

/// The size of each of `count` buttons that fill a row.
pub fn share_of_row(ui: &Ui, count: usize) -> egui::Vec2 {
    let gaps = ui.spacing().item_spacing.x * (count - 1) as f32;
    vec2(((ui.available_width() - gaps) / count as f32).floor().max(1.0), BUTTON_HEIGHT)
}

/// Marks the control that has the keyboard.
pub fn draw_focus_ring(control: &Response) {
    let painter =
        control.ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "focus".into()));
    let stroke = egui::Stroke::new(2.0, palette::GOLD);
    painter.rect_stroke(control.rect.expand(1.0), 3, stroke, egui::StrokeKind::Outside);
}

/// A part of a picture that can be clicked like a button.
pub fn hotspot(ui: &Ui, rect: Rect, name: &str) -> Response {
    let response = ui.interact(rect, egui::Id::new(("hotspot", name)), egui::Sense::CLICK);
    name_for_screen_readers(&response, name);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn name_for_screen_readers(button: &Response, name: &str) {
    button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
}

/// Paints text in the pixel font. `size` is a multiple of the font's own, as in [`theme::display`].
pub fn paint_centred(ui: &Ui, centre: Pos2, text: impl ToString, size: f32, colour: Colour) {
    ui.painter().text(centre, Align2::CENTER_CENTER, text, theme::display(size), colour.into());
}

/// Outlines a rectangle with round corners, and fills it.
pub fn paint_frame(ui: &Ui, rect: Rect, fill: impl Into<Color32>, width: f32, edge: Colour) {
    ui.painter().rect(rect, 4, fill, egui::Stroke::new(width, edge), egui::StrokeKind::Inside);
}

pub fn subtitle(text: &str) -> RichText {
    RichText::new(text).font(theme::display(1.5)).color(palette::WARM)
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap());
}

/// Shows large numbers side by side, each over its name.
pub fn stats(ui: &mut Ui, stats: &[(&str, String)]) {
    let frame = egui::Frame::new().fill(palette::BACKDROP.into()).corner_radius(3).inner_margin(6);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.columns(stats.len(), |columns| {
            for (column, (name, value)) in columns.iter_mut().zip(stats) {
                column.vertical_centered(|ui| {
                    let is_long = value.len() > 6;
                    let font = theme::display(if is_long { 1.0 } else { 1.5 });
                    ui.label(RichText::new(value).font(font).color(palette::GOLD));
                    ui.label(RichText::new(*name).small().weak());
                });
            }
        });
    });
}

/// Shows a button for each of `options`, and returns the option that was clicked.
pub fn choice<T: Copy + PartialEq + Display>(
    ui: &mut Ui,
    current: Option<T>,
    options: &[T],
    tip: impl Fn(T) -> String,
) -> Option<T> {
    let mut picked = None;
    let size = vec2(share_of_row(ui, options.len().min(CHOICES_PER_ROW)).x, 28.0);
    for row in options.chunks(CHOICES_PER_ROW) {
        ui.horizontal(|ui| {
            for &option in row {
                let text = RichText::new(option.to_string()).font(egui::FontId::proportional(14.0));
                let option_button = egui::Button::new(text).selected(current == Some(option));
                if button(ui, size, option_button).on_hover_text(tip(option)).clicked() {
                    picked = Some(option);
                }
            }
        });
    }
    picked
}

/// Shows `options` in a drop-down list, and returns the option that was clicked.
pub fn list<T: Copy + PartialEq + Display>(
    ui: &mut Ui,
    id: impl egui::AsIdSalt,
    width: f32,
    current: T,
    options: &[T],
    tip: fn(T) -> &'static str,
) -> Option<T> {
    let mut picked = None;
    let combo_box = egui::ComboBox::from_id_salt(id).width(width);
    combo_box.selected_text(current.to_string()).show_ui(ui, |ui| {
        for &option in options {
            let item = ui.selectable_label(option == current, option.to_string());
            if item.on_hover_text(tip(option)).clicked() {
                picked = Some(option);
            }
        }
    });
    picked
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
        let size = share_of_row(ui, all.len());
        for &tab in all {
            let (text, fill) = if tab == *current {
                (palette::GOLD, palette::BACKDROP)
            } else {
                (palette::QUIET_TEXT, palette::CONTROL)
            };
            let rounded_top = egui::CornerRadius { nw: 4, ne: 4, sw: 0, se: 0 };
            let label = RichText::new(tab.to_string()).font(theme::display(1.0)).color(text);
            let button = egui::Button::new(label).fill(fill).stroke(egui::Stroke::NONE);
            if ui.add_sized(size, button.corner_radius(rounded_top)).clicked() {
                *current = tab;
            }
        }
    });
    // The page touches the tabs, with no gap between them.
    ui.add_space(-ui.spacing().item_spacing.y);
    egui::Frame::new().fill(palette::BACKDROP.into()).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        show(ui, *current);
    });
}

/// The space that a panel leaves for a game's result card. The panel sets `top` and the card sets
/// `height`, and each reads the other's value from egui's memory.
#[derive(Clone, Copy, Default)]
pub(super) struct CardSlot {
    /// The middle of the top edge of that space, if the panel left any in this frame.
    pub top: Option<Pos2>,
    pub height: f32,
}

pub(super) fn with_card_slot<T>(ui: &Ui, change: impl FnOnce(&mut CardSlot) -> T) -> T {
    ui.data_mut(|data| change(data.get_temp_mut_or_default("card's slot".into())))
}

/// Leaves room for the card here, so that it covers no control.
pub fn place_for_card(ui: &mut Ui) {
    let size = vec2(ui.available_width(), with_card_slot(ui, |slot| slot.height));
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    with_card_slot(ui, |slot| slot.top = Some(rect.center_top()));
}

/// Art is enlarged this many times before egui filters it, which keeps it crisp at any size.
pub const TEXTURE_SCALE: usize = 4;

/// A picture for egui, made by `draw` the first time `name` is asked for.
pub fn texture(ui: &Ui, name: &str, draw: impl FnOnce() -> Canvas) -> egui::TextureHandle {
    let id = egui::Id::new(name);
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let canvas = draw().enlarged(TEXTURE_SCALE);
        let size = [canvas.width, canvas.height];
        let image = egui::ColorImage::from_rgba_unmultiplied(size, &canvas.into_bytes());
        let handle = ui.ctx().load_texture(name, image, egui::TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, handle.clone()));
        handle
    })
}

/// Paints a sprite to fill `rect`, whatever its offset.
pub fn paint_stamp(ui: &Ui, Stamp { art, frame, pointing, tint, .. }: Stamp, rect: Rect) {
    let name = format!("{art:?} {frame} {pointing:?}");
    let picture = texture(ui, &name, || art.frame(frame.into()).turned(pointing));
    paint_picture(ui, &picture, rect, tint.into());
}

/// Paints a sprite in a square.
pub fn paint_icon(ui: &Ui, stamp: Stamp, centre: Pos2, side: f32) {
    paint_stamp(ui, stamp, Rect::from_center_size(centre, vec2(side, side)));
}

pub fn paint_picture(ui: &Ui, picture: &egui::TextureHandle, rect: Rect, tint: Color32) {
    let whole = Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));
    ui.painter().image(picture.id(), rect, whole, tint);
}

/// A row of stars, each `side` wide, of which the first `won` are gold.
pub fn paint_stars(ui: &Ui, won: u8, centre: Pos2, side: f32) {
    for star in 0..MAX_STARS {
        let along = (f32::from(star) - f32::from(MAX_STARS - 1) / 2.0) * side * 0.9;
        let stamp = Art::Star.stamp().frame((star >= won).into());
        paint_icon(ui, stamp, centre + vec2(along, 0.0), side);
    }
}
