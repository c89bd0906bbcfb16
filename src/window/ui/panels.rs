//! The three containers for egui controls: the whole window, the side panel, and a dialog.

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Rect, RichText, Ui, vec2},
};

use super::{areas::PANEL_WIDTH, widgets::Controls};
use crate::{
    art::palette,
    window::{
        input::{ActionEvent, AppAction},
        prefs::Prefs,
        screen::{Screen, ScreenAreas},
    },
};

/// The width of the wooden post that is drawn between the board and the panel.
const POST_WIDTH: f32 = 8.0;
const FOOTER_HEIGHT: f32 = 38.0;
/// The part of the window's size that a dialog's contents may not use.
const DIALOG_MARGINS: egui::Vec2 = vec2(70.0, 104.0);
const MIN_DIALOG_SIZE: egui::Vec2 = vec2(200.0, 200.0);
const MAX_DIALOG_WIDTH: f32 = 820.0;
const FOOTER: [(&str, AppAction); 3] =
    [("Back", AppAction::Back), ("Help", AppAction::Help), ("Settings", AppAction::Settings)];

/// The order in which egui's interfaces are laid down.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EguiPass {
    Screen,
    /// What is laid over the board.
    Notes,
    Dialog,
}

/// Adds the system that lays out `screen`'s own controls.
pub fn add_panel<M>(
    app: &mut App,
    screen: Screen,
    show: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(EguiPass::Screen).run_if(in_state(screen)));
}

/// What a system needs to show a panel and pass on what was clicked.
#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    prefs: Res<'w, Prefs>,
    areas: Res<'w, ScreenAreas>,
    actions: MessageWriter<'w, ActionEvent>,
}

impl Panels<'_, '_> {
    /// Gives `show` the whole window.
    pub fn window(&mut self, show: impl FnOnce(&mut Ui, &mut Controls)) {
        let Ok(context) = self.contexts.ctx_mut() else { return };
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        let mut controls = Controls::new(&self.prefs);
        show(&mut Ui::new(context.clone(), "window".into(), builder), &mut controls);
        self.actions.write_batch(controls.chosen.into_iter().map(ActionEvent::from));
    }

    /// Gives `show` the side panel, unless the player has hidden it.
    pub fn docked(&mut self, title: &str, show: impl FnOnce(&mut Ui, &mut Controls)) {
        if self.areas.hides_panel {
            return;
        }
        self.window(|ui, controls| {
            let margin = egui::Margin { left: 18, right: 10, top: 8, bottom: 6 };
            let frame = egui::Frame::new().fill(ui.visuals().panel_fill).inner_margin(margin);
            let panel = egui::Panel::right("dock").exact_size(PANEL_WIDTH).resizable(false);
            let shown = panel.frame(frame).show(ui, |ui| {
                ui.label(RichText::new(title).heading().color(palette::GOLD));
                let space = (ui.available_height() - FOOTER_HEIGHT).max(1.0);
                let area = egui::ScrollArea::vertical().id_salt(title).auto_shrink(false);
                area.max_height(space).show(ui, |ui| {
                    show(ui, controls);
                    scroll_to_focus(ui);
                });
                controls.buttons(ui, &FOOTER);
            });
            paint_post(ui, shown.response.rect);
        });
    }

    /// Gives `show` a dialog over the screen.
    pub fn dialog(&mut self, title: &str, show: impl FnOnce(&mut Ui, &mut Controls)) {
        self.window(|ui, controls| {
            let context = ui.ctx();
            let space = (context.viewport_rect().size() - DIALOG_MARGINS).max(MIN_DIALOG_SIZE);
            let modal = egui::Modal::new(egui::Id::new(title))
                .frame(egui::Frame::popup(&context.global_style()).inner_margin(18))
                .backdrop_color(palette::INK.with_alpha(200).into());
            let shown = modal.show(context, |ui| {
                ui.set_width(space.x.min(MAX_DIALOG_WIDTH));
                dialog_heading(ui, controls, title);
                let area = egui::ScrollArea::vertical().max_height(space.y);
                area.min_scrolled_height(space.y).show(ui, |ui| {
                    scroll_by_page_keys(ui, space.y * 0.8);
                    show(ui, controls);
                    scroll_to_focus(ui);
                });
            });
            if shown.backdrop_response.clicked() {
                controls.chosen.push(AppAction::Back.into());
            }
        });
    }
}

fn dialog_heading(ui: &mut Ui, controls: &mut Controls, title: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).heading().color(palette::GOLD));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            controls.on_click(ui.button("Close"), AppAction::Back);
        });
    });
}

fn paint_post(ui: &Ui, panel: Rect) {
    const FIRST_NAIL: u32 = 40;
    const NAIL_SPACING: usize = 96;
    let strip = |left: f32, width: f32| {
        Rect::from_min_size(panel.min + vec2(left, 0.0), vec2(width, panel.height()))
    };
    ui.painter().rect_filled(strip(0.0, POST_WIDTH), 0, palette::CONTROL_LIT);
    ui.painter().rect_filled(strip(0.0, 2.0), 0, palette::BORDER);
    ui.painter().rect_filled(strip(POST_WIDTH, 2.0), 0, palette::INK);
    for down in (FIRST_NAIL..panel.height() as u32).step_by(NAIL_SPACING) {
        let nail = Rect::from_min_size(panel.min + vec2(3.0, down as f32), vec2(3.0, 3.0));
        ui.painter().rect_filled(nail, 0, palette::QUIET_TEXT);
    }
}

fn scroll_by_page_keys(ui: &Ui, page_height: f32) {
    for (key, distance) in [(egui::Key::PageUp, page_height), (egui::Key::PageDown, -page_height)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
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
