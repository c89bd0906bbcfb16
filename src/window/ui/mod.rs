//! What every screen's interface is made of. bevy_egui is set up here and nowhere else.

mod areas;
mod board_notes;
mod busy;
mod card;
mod clipboard;
mod containers;
mod entry;
mod fade;
mod hud;
mod legend;
pub mod theme;
mod toast;
pub mod widgets;

use bevy::{
    a11y::AccessibilityRequested,
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiContexts, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui,
};

pub use board_notes::{Callout, CellLabel};
pub use card::Card;
pub use clipboard::CopyText;
pub use hud::{Hud, KeyHint};
pub use legend::LegendEntry;

use super::{
    input::{ActionEvent, FocusedControl, KeyboardState},
    prefs::Prefs,
    screen::{Dialog, Screen, ScreenAreas},
};
use widgets::Controls;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None, ..default() })
        .add_plugins((
            theme::plugin,
            areas::plugin,
            hud::plugin,
            toast::plugin,
            clipboard::plugin,
            busy::plugin,
            board_notes::plugin,
            legend::plugin,
            card::plugin,
            fade::plugin,
        ))
        .configure_sets(
            EguiPrimaryContextPass,
            (EguiPass::Screen, EguiPass::Notes, EguiPass::Dialog)
                .chain()
                .run_if(theme::fonts_are_ready),
        )
        .add_systems(
            PreUpdate,
            filter_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, describe_controls_on_request)
        .add_systems(EguiPrimaryContextPass, track_focus.after(EguiPass::Dialog));
}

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
    pub fn window(&mut self, show: impl FnOnce(&mut egui::Ui, &mut Controls)) {
        let Ok(context) = self.contexts.ctx_mut() else { return };
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        let mut controls = Controls::new(&self.prefs);
        show(&mut egui::Ui::new(context.clone(), "window".into(), builder), &mut controls);
        self.actions.write_batch(controls.chosen.into_iter().map(ActionEvent::from));
    }

    /// Gives `show` the panel beside the board.
    pub fn docked(&mut self, title: &str, show: impl FnOnce(&mut egui::Ui, &mut Controls)) {
        if !self.areas.hides_panel {
            self.window(|ui, controls| containers::dock(ui, controls, title, show));
        }
    }

    /// Gives `show` a dialog over the screen.
    pub fn dialog(&mut self, title: &str, show: impl FnOnce(&mut egui::Ui, &mut Controls)) {
        self.window(|ui, controls| containers::dialog(ui.ctx(), controls, title, show));
    }
}

fn filter_input(
    mut inputs: Query<&mut EguiInput>,
    keyboard: Res<KeyboardState>,
    dialog: Res<State<Dialog>>,
    mut modifiers: Local<egui::Modifiers>,
) {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let arrows_are_the_games =
        keyboard.focused == FocusedControl::Button && *dialog == Dialog::None;
    for mut input in &mut inputs {
        if dialog.is_changed() {
            // Or the tooltip under a resting pointer would stay on top of the dialog.
            input.events.push(egui::Event::PointerGone);
        }
        input.events.retain(|event| match event {
            // bevy_egui repeats this every frame, which would never let the loop sleep.
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
            egui::Event::Key { pressed: true, .. } if keyboard.is_capturing => false,
            egui::Event::Key { key: ArrowUp | ArrowDown | ArrowLeft | ArrowRight, .. } => {
                !arrows_are_the_games
            }
            _ => true,
        });
    }
}

/// Outlines the focused control, and tells the keyboard which keys that control takes.
fn track_focus(
    mut context: Single<&mut EguiContext>,
    mut keyboard: ResMut<KeyboardState>,
    mut actions: MessageReader<ActionEvent>,
) {
    let context = context.get_mut();
    keyboard.is_list_open = egui::Popup::is_any_open(context);
    // Walking hands Enter back to the game.
    let walked = actions.read().filter(|event| event.action.is_directional()).count() > 0;
    let focused =
        context.memory(|memory| memory.focused()).and_then(|id| context.read_response(id));
    keyboard.focused = match focused {
        None => FocusedControl::None,
        Some(_) if context.text_edit_focused() => FocusedControl::TextBox,
        Some(control) if walked => {
            control.surrender_focus();
            FocusedControl::None
        }
        Some(control) => {
            widgets::draw_focus_ring(&control);
            if control.sense.senses_drag() {
                FocusedControl::Slider
            } else {
                FocusedControl::Button
            }
        }
    };
}

/// Describing every control takes time in each frame, so it is done only for a screen reader.
fn describe_controls_on_request(
    mut context: Single<&mut EguiContext>,
    requested: Res<AccessibilityRequested>,
) {
    if requested.get() {
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
    }
}
