//! The Settings dialog, and the settings that act on the window itself.

use bevy::window::WindowMode;
use strum::VariantArray;

use crate::saves::Preferences;
use crate::window::prelude::*;
use crate::window::{
    input::{self, BINDINGS, Binding, KeyboardState, WalkingPreset},
    platform::sound,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_systems(
            Update,
            (rebind_captured_key, apply_full_screen.run_if(resource_changed::<Prefs>))
                .chain()
                .in_set(Phase::Rules),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_settings
                .pipe(apply_settings)
                .in_set(EguiPass::Dialog)
                .run_if(in_state(Dialog::Settings)),
        );
}

/// The binding for which the player is about to press a new key, if any.
#[derive(Resource, Default)]
struct Rebinding(Option<&'static Binding>);

fn apply_full_screen(prefs: Res<Prefs>, mut window: Single<&mut Window>) {
    let mode = if prefs.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn rebind_captured_key(
    mut rebinding: ResMut<Rebinding>,
    mut keyboard: ResMut<KeyboardState>,
    mut prefs: ResMut<Prefs>,
    dialog: Res<State<Dialog>>,
    mut notices: MessageWriter<Notice>,
) {
    if *dialog != Dialog::Settings {
        rebinding.0 = None;
    }
    if let Some(key) = keyboard.captured.take()
        && let Some(binding) = rebinding.0.take()
        && key != "Esc"
        && let Err(refusal) = input::rebind(&mut prefs, binding, &key)
    {
        notices.write(Notice::Warning(refusal));
    }
    keyboard.is_capturing = rebinding.0.is_some();
}

/// Shows the dialog and returns an edited copy of the settings, as [`Panels`] borrows the original.
fn show_settings(
    mut panels: Panels,
    mut rebinding: ResMut<Rebinding>,
    mut notices: MessageWriter<Notice>,
) -> Option<Preferences> {
    let mut edited = None;
    panels.dialog("Settings", |ui, controls| {
        let prefs = edited.insert(controls.prefs.clone());
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| {
                ui.set_max_width((ui.available_width() - 24.0).max(1.0));
                show_picture_settings(ui, controls, prefs);
            });
            right.vertical(|ui| show_sound_settings(ui, controls, prefs));
        });
        ui.label(widgets::subtitle("Keys"));
        show_presets(ui, prefs, &mut notices);
        show_bindings(ui, prefs, &mut rebinding);
    });
    edited
}

fn apply_settings(
    In(edited): In<Option<Preferences>>,
    mut prefs: ResMut<Prefs>,
    mut cues: MessageWriter<Cue>,
) {
    if let Some(edited) = edited.filter(|edited| *edited != prefs.0) {
        // A sound lets the player hear the new volume.
        cues.write_batch((edited.volume != prefs.volume).then_some(Cue::Warmer));
        prefs.0 = edited;
    }
}

fn show_picture_settings(ui: &mut Ui, controls: &mut Controls, prefs: &mut Preferences) {
    ui.label(widgets::subtitle("Picture"));
    widgets::note(ui, "Interface scale in percent, as far as the window has room:");
    let tip = |percent| format!("Text and controls at {percent}% of their usual size");
    prefs.interface_scale =
        widgets::choice(ui, Some(prefs.interface_scale), &[85, 100, 115, 130, 150, 200], tip)
            .unwrap_or(prefs.interface_scale);
    controls.toggle(ui, prefs.full_screen, "Full screen", AppAction::FullScreen);
    ui.checkbox(&mut prefs.reduced_motion, "Reduced motion")
        .on_hover_text("No gliding, flicker, fades or flying coins");
    ui.checkbox(&mut prefs.high_contrast, "High contrast")
        .on_hover_text("Pale walls on a black floor, and brighter text");
}

fn show_sound_settings(ui: &mut Ui, controls: &mut Controls, prefs: &mut Preferences) {
    ui.label(widgets::subtitle("Sound"));
    if !sound::IS_BUILT_IN {
        widgets::note(
            ui,
            "This build is silent. For sound, start the game with scripts/play, or install ALSA's headers and build with --features sound.",
        );
    }
    let volume = NumberSlider::percent("Volume", "How loud every sound is");
    prefs.volume =
        volume.show(ui, prefs.volume.into()).map_or(prefs.volume, |percent| percent as u8);
    controls.toggle(ui, prefs.muted, "Mute", AppAction::Mute);
}

fn show_presets(ui: &mut Ui, prefs: &mut Preferences, notices: &mut MessageWriter<Notice>) {
    ui.horizontal(|ui| {
        for &preset in WalkingPreset::VARIANTS {
            let tip = match preset {
                WalkingPreset::Compass => "Step with the initials of north, south, east and west",
                WalkingPreset::Wasd => {
                    "Step with the keys in those places, whatever is printed on them"
                }
            };
            let is_chosen = WalkingPreset::in_force(prefs) == Some(preset);
            let button = egui::Button::new(preset.to_string()).selected(is_chosen);
            if ui.add(button).on_hover_text(tip).clicked()
                && let Err(refusal) = preset.apply(prefs)
            {
                notices.write(Notice::Warning(refusal));
            }
        }
        if ui.button("Reset all keys").on_hover_text("Put every key back as it was").clicked() {
            prefs.keys.clear();
        }
    });
}

/// Lists every binding in two columns, each with a button that waits for a new key.
fn show_bindings(ui: &mut Ui, prefs: &Preferences, rebinding: &mut Rebinding) {
    let groups: Vec<_> = BINDINGS.chunk_by(|first, second| first.group == second.group).collect();
    ui.columns(2, |columns| {
        for (ui, half) in columns.iter_mut().zip(groups.chunks(groups.len().div_ceil(2))) {
            half.iter().for_each(|group| show_group(ui, group, prefs, rebinding));
        }
    });
}

fn show_group(
    ui: &mut Ui,
    group: &'static [Binding],
    prefs: &Preferences,
    rebinding: &mut Rebinding,
) {
    ui.label(RichText::new(group[0].group).font(theme::display(1.0)).color(palette::WARM));
    egui::Grid::new(group[0].group).spacing([12.0, 3.0]).show(ui, |ui| {
        // Esc cancels a rebinding, so its own binding is fixed.
        for binding in group.iter().filter(|row| row.actions != [Action::App(AppAction::Back)]) {
            let is_waiting = rebinding.0 == Some(binding);
            let label =
                if is_waiting { "Press a key".to_owned() } else { binding.shown_keys(prefs) };
            let button = ui.add_sized([110.0, 24.0], egui::Button::new(label).selected(is_waiting));
            let tip = "Click, then press the new key; Esc keeps the old one";
            if button.on_hover_text(tip).clicked() {
                rebinding.0 = Some(binding);
            }
            ui.label(binding.meaning);
            ui.end_row();
        }
    });
}
