//! The fonts, and egui styled in the game's palette.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle},
};

use crate::{
    art::{Colour, palette},
    window::prefs::Prefs,
};

pub(super) const BODY_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Medium.otf");
const DISPLAY_FONT: &[u8] = include_bytes!("../../../assets/fonts/Jersey10.ttf");
const DISPLAY: &str = "display";
/// The display font's pixels are whole at multiples of this size.
pub const DISPLAY_STEP: f32 = 56.0 / 3.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::BACKDROP.into()))
        .init_resource::<Fonts>()
        .add_systems(Update, apply_theme);
}

#[derive(Resource)]
pub struct Fonts {
    pub body: Handle<Font>,
    pub display: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut load = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
        Self { body: load(BODY_FONT), display: load(DISPLAY_FONT) }
    }
}

impl From<Colour> for Color {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::srgba_u8(red, green, blue, alpha)
    }
}

impl From<Colour> for Color32 {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

/// The pixel font, with each of its pixels `steps` points wide.
pub fn display(steps: f32) -> FontId {
    FontId::new(steps * DISPLAY_STEP, FontFamily::Name(DISPLAY.into()))
}

/// A run condition that skips the first pass, as egui loads new fonts only in the pass after it.
pub fn fonts_are_ready(mut has_run: Local<bool>) -> bool {
    std::mem::replace(&mut *has_run, true)
}

fn apply_theme(
    mut context: Single<&mut EguiContext>,
    prefs: Res<Prefs>,
    mut applied_contrast: Local<Option<bool>>,
) {
    let context = context.get_mut();
    match applied_contrast.replace(prefs.high_contrast) {
        None => apply(context, prefs.high_contrast),
        // The fonts stay as they are, as the system's may have been added to them.
        Some(applied) if applied != prefs.high_contrast => {
            context.all_styles_mut(|style| restyle(style, prefs.high_contrast));
        }
        Some(_) => {}
    }
}

pub fn apply(context: &egui::Context, high_contrast: bool) {
    let mut fonts = egui::FontDefinitions::default();
    fonts.font_data.insert("body".into(), Arc::new(egui::FontData::from_static(BODY_FONT)));
    fonts.font_data.insert(DISPLAY.into(), Arc::new(egui::FontData::from_static(DISPLAY_FONT)));
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, "body".into());
    fonts.families.insert(FontFamily::Name(DISPLAY.into()), vec![DISPLAY.into(), "body".into()]);
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| restyle(style, high_contrast));
}

fn restyle(style: &mut egui::Style, high_contrast: bool) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, display(2.0)),
    ]);
    style.drag_value_text_style = TextStyle::Body;
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_visuals(&mut style.visuals, high_contrast);
}

fn set_spacing(spacing: &mut egui::Spacing) {
    spacing.item_spacing = egui::vec2(6.0, 6.0);
    spacing.button_padding = egui::vec2(8.0, 4.0);
    spacing.interact_size = egui::vec2(56.0, 24.0);
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.indent = 16.0;
    spacing.tooltip_width = 280.0;
    spacing.scroll =
        egui::style::ScrollStyle { bar_width: 6.0, ..egui::style::ScrollStyle::solid() };
}

fn set_visuals(visuals: &mut egui::Visuals, high_contrast: bool) {
    let (ground, edge, quiet) = if high_contrast {
        (palette::INK, palette::TEXT, palette::TEXT)
    } else {
        (palette::PANEL, palette::BORDER, palette::QUIET_TEXT)
    };
    visuals.panel_fill = ground.into();
    visuals.window_fill = ground.into();
    visuals.extreme_bg_color = palette::INK.into();
    visuals.faint_bg_color = palette::BACKDROP.into();
    visuals.window_stroke = Stroke::new(2.0, edge);
    visuals.window_corner_radius = 3.into();
    visuals.menu_corner_radius = 3.into();
    visuals.weak_text_color = Some(quiet.into());
    visuals.selection.bg_fill = palette::WARM.into();
    visuals.selection.stroke = Stroke::new(1.0, palette::INK);
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.indent_has_left_vline = false;
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.6 };
    let widgets = &mut visuals.widgets;
    for (look, fill, border) in [
        (&mut widgets.noninteractive, ground, palette::CONTROL),
        (&mut widgets.inactive, palette::CONTROL, edge),
        (&mut widgets.hovered, palette::CONTROL_LIT, palette::WARM),
        (&mut widgets.active, palette::CONTROL_LIT, palette::GOLD),
        (&mut widgets.open, palette::CONTROL_LIT, palette::WARM),
    ] {
        look.bg_fill = fill.into();
        look.weak_bg_fill = fill.into();
        look.bg_stroke = Stroke::new(1.0, border);
        look.fg_stroke = Stroke::new(1.5, palette::TEXT);
        look.corner_radius = 2.into();
        look.expansion = 0.0;
    }
}
