//! What every screen's interface is made of. bevy_egui is set up here and nowhere else.

mod areas;
mod bars;
mod board_notes;
mod busy;
mod card;
mod clipboard;
mod entry;
mod fade;
mod hud;
mod legend;
mod panels;
mod system_fonts;
pub mod theme;
mod toast;
pub mod widgets;

use bevy::{a11y::AccessibilityRequested, prelude::*};
use bevy_egui::{
    EguiContext, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
};

pub use clipboard::CopyText;
pub use hud::{Callout, Card, CellLabel, Hud, KeyHint, LegendEntry};
pub use panels::{EguiPass, Panels, add_panel};

use super::{
    input::{ActionEvent, FocusedControl, KeyboardState},
    platform::wake::Wake,
    screen::Dialog,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None, ..default() })
        .init_resource::<Hud>()
        .add_plugins((
            theme::plugin,
            system_fonts::plugin,
            areas::plugin,
            bars::plugin,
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
            (filter_input, spread_taps)
                .chain()
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, describe_controls_on_request)
        .add_systems(EguiPrimaryContextPass, track_focus.after(EguiPass::Dialog));
}

/// Hides from egui the events that are meant for the game, or that would keep the loop awake.
fn filter_input(
    mut inputs: Query<&mut EguiInput>,
    keyboard: Res<KeyboardState>,
    dialog: Res<State<Dialog>>,
    mut modifiers: Local<egui::Modifiers>,
) {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let game_takes_arrows = keyboard.focused == FocusedControl::Button && *dialog == Dialog::None;
    for mut input in &mut inputs {
        if dialog.is_changed() {
            // Without this, the tooltip under a resting pointer would stay on top of the dialog.
            input.events.push(egui::Event::PointerGone);
        }
        input.events.retain(|event| match event {
            // bevy_egui repeats this every frame, which would never let the loop sleep.
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
            egui::Event::Key { pressed: true, .. } if keyboard.is_capturing => false,
            egui::Event::Key { key: ArrowUp | ArrowDown | ArrowLeft | ArrowRight, .. } => {
                !game_takes_arrows
            }
            _ => true,
        });
    }
}

/// Holds back whatever follows a button's press until the next frame. A slider ignores a press that
/// is released in the same frame.
fn spread_taps(
    mut input: Single<&mut EguiInput>,
    mut held_back: Local<Vec<egui::Event>>,
    mut wake: ResMut<Wake>,
) {
    let events = &mut input.events;
    events.splice(..0, held_back.drain(..));
    let is_press = |event: &_| matches!(event, egui::Event::PointerButton { pressed: true, .. });
    if let Some(press) = events.iter().position(is_press) {
        *held_back = events.split_off(press + 1);
        wake.now();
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
    // A step takes the focus off the panel, so that Enter goes to the game again.
    let has_stepped =
        actions.read().filter(|event| event.action.gives_arrows_to_the_game()).count() > 0;
    let focused =
        context.memory(|memory| memory.focused()).and_then(|id| context.read_response(id));
    keyboard.focused = match focused {
        None => FocusedControl::None,
        Some(_) if context.text_edit_focused() => FocusedControl::TextBox,
        Some(control) if has_stepped => {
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
