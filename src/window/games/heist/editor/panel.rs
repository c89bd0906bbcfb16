//! The editor's panel: the room's name, the tiles, and what can be done with the room.

use bevy_egui::egui::{Rect, vec2};

use crate::rules::heist::{EditorCommand, Tile};
use crate::window::games::heist::{look, name_box::name_box, state::RoomEditor};
use crate::window::input::RoomEditorAction::{Choose, Copy, Keep, New, Redo, Rename, Try, Undo};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::RoomEditor, show_panel);
}

fn show_panel(
    mut actions_and_panels: ParamSet<(MessageReader<ActionEvent>, Panels)>,
    mut edits: MessageWriter<EditorCommand>,
    mut typed: Local<String>,
    editor: Res<RoomEditor>,
) {
    let wants_name = any_action(&mut actions_and_panels.p0(), &[Rename.into()]);
    actions_and_panels.p1().docked("Room editor", |ui, controls| {
        let name = name_box(ui, controls, &mut typed, &editor.draft().name, wants_name);
        edits.write_batch(name.map(EditorCommand::Rename));
        for row in Tile::ALL.chunks(4) {
            let size = vec2(widgets::share_of_row(ui, row.len()).x, 66.0);
            ui.horizontal(|ui| {
                for &tile in row {
                    tile_button(ui, controls, tile, size, tile == editor.brush());
                }
            });
        }
        widgets::note(
            ui,
            "Click or drag to paint, and drag a piece to move it. The right button paints floor. Shift with an arrow draws a line.",
        );
        controls.buttons(ui, &[("Undo", Undo), ("Redo", Redo), ("New", New)]);
        ui.separator();
        controls.buttons(ui, &[("Try it", Try)]);
        controls.buttons(ui, &[("Keep on shelf", Keep), ("Copy to send", Copy)]);
    });
}

fn tile_button(
    ui: &mut Ui,
    controls: &mut Controls,
    tile: Tile,
    size: egui::Vec2,
    is_chosen: bool,
) {
    let action = Action::from(Choose(tile));
    let response = widgets::button(ui, size, egui::Button::new("").selected(is_chosen));
    let rect = response.rect;
    let picture = Rect::from_center_size(rect.center() - vec2(0.0, 10.0), egui::Vec2::splat(32.0));
    widgets::paint_stamp(ui, look::stamp_of(tile), picture);
    let label = match tile {
        Tile::Start => "you",
        Tile::Gold => "gold",
        _ => tile.name(),
    };
    let [ink, key_ink] = if is_chosen { [palette::INK; 2] } else { [palette::TEXT, palette::GOLD] };
    widgets::paint_centred(ui, rect.center_bottom() - vec2(0.0, 14.0), label, 1.0, ink);
    let key = action.key(controls.prefs);
    widgets::paint_centred(ui, rect.left_top() + vec2(8.0, 11.0), key, 1.0, key_ink);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, label));
    controls.on_click(response, action);
}
