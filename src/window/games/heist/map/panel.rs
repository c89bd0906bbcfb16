//! The panel beside Heist's map: its pages, the selected room, and buttons to make or paste a room.

use super::pages::{Map, can_enter};
use crate::rules::heist::{RoomId, RoomName, ShelfId};
use crate::window::games::heist::{look, state::HeistSession};
use crate::window::input::{
    RoomMapAction::{Blackout, Copy, Edit, Make, Paste, Play, PutBack, Remove, Show},
    RoomPage,
};
use crate::window::prelude::*;

pub fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    map: &Map,
    session: &HeistSession,
    records: &Records,
    edit_name: impl FnOnce(&mut Ui, &Controls, ShelfId, &RoomName),
) {
    let pages = [
        ("Chapters", Show(RoomPage::Chapters)),
        ("Daily", Show(RoomPage::Days)),
        ("Shelf", Show(RoomPage::Shelf)),
    ];
    controls.pages(ui, &pages, map.page as usize);
    if let Some(id) = map.selected {
        match id {
            RoomId::Shelved(id) if let Some(kept) = session.shelf().get(id) => {
                edit_name(ui, controls, id, &kept.name)
            }
            _ => {
                ui.add(egui::Label::new(widgets::subtitle(&session.title_of(id))).truncate());
            }
        }
        selected_room(ui, controls, id, session, records);
    }
    match map.page {
        RoomPage::Days => {
            let streaks = [
                ("Streak", records.room_streak(today())),
                ("Best", records.best_room_streak()),
                ("Days won", records.daily_rooms.len()),
            ];
            widgets::stats(ui, &streaks.map(|(name, days)| (name, days.to_string())));
            widgets::note(
                ui,
                "Everyone gets the same room each day. Monday is the easiest, and Sunday the hardest.",
            );
        }
        RoomPage::Shelf if session.can_reshelve() => controls.buttons(ui, &[("Put back", PutBack)]),
        RoomPage::Chapters | RoomPage::Shelf => {}
    }
    ui.separator();
    controls.buttons(ui, &[("Make a room", Make), ("Paste a room", Paste)]);
    if map.page == RoomPage::Chapters {
        ui.separator();
        controls.buttons(ui, &[("Extra: Blackout", Blackout)]);
        widgets::note(ui, "A race through dark mazes, in which the mouse ignores your trail.");
    }
}

fn selected_room(
    ui: &mut Ui,
    controls: &mut Controls,
    id: RoomId,
    session: &HeistSession,
    records: &Records,
) {
    let Some(named) = session.named_room(id) else { return };
    let is_unlocked = can_enter(id, session, records);
    let (rect, _) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), 170.0), egui::Sense::hover());
    look::paint_room(ui, &named.room, look::scenery_of(id), rect, is_unlocked);
    ui.add_enabled_ui(is_unlocked, |ui| {
        controls.buttons(ui, &[("Play", Play)]);
        let copy = match id {
            RoomId::Daily(_) if records.stars_in_room(id) > 0 => "Copy result",
            _ => "Copy to send",
        };
        controls.buttons(ui, &[(copy, Copy), ("Edit a copy", Edit)]);
        if let RoomId::Shelved(_) = id {
            controls.buttons(ui, &[("Take off the shelf", Remove)]);
        }
    });
}
