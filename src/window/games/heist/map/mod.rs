//! The map on which a Heist room is chosen. It has three pages: the campaign's chapters, the daily
//! rooms, and the shelf, which holds the rooms that the player made or pasted.

mod grid;
mod pages;
mod panel;

use super::{
    files,
    name_box::name_box,
    state::{Apply, HeistSession, RoomEditor},
};
use crate::rules::heist::{Command, Draft, EditorCommand, RoomId, RoomNumber, SessionEvent};
use crate::window::input::RoomPage;
use crate::window::prelude::*;
use pages::{Map, can_enter};

pub fn plugin(app: &mut App) {
    let systems = (
        read_input.in_set(Phase::Rules).before(Apply),
        (follow_shelf, write_hud).chain().in_set(Phase::View),
    );
    app.init_resource::<Map>()
        .add_systems(OnExit(Screen::Title), turn_to_chapters)
        .add_systems(OnExit(Screen::Room), turn_to_open_room)
        .add_systems(OnExit(Screen::RoomEditor), turn_to_draft)
        .add_systems(OnEnter(Screen::RoomMap), select_room)
        .add_systems(Update, systems.run_if(in_state(Screen::RoomMap)));
    add_panel(app, Screen::RoomMap, show_map);
}

fn turn_to_chapters(mut map: ResMut<Map>) {
    *map = Map::default();
}

fn turn_to_open_room(mut map: ResMut<Map>, session: Res<HeistSession>) {
    let id = session.id();
    // A campaign room is left unselected, so that `select_room` picks the next one to win.
    *map = Map { page: RoomPage::of(id), selected: id.number().is_none().then_some(id) };
}

fn turn_to_draft(mut map: ResMut<Map>, session: Res<HeistSession>, editor: Res<RoomEditor>) {
    let kept = editor.draft().room().ok().and_then(|room| session.shelf().find(&room));
    *map = Map { page: RoomPage::Shelf, selected: kept.map(RoomId::Shelved) };
}

fn select_room(mut map: ResMut<Map>, session: Res<HeistSession>, records: Res<PlayerRecords>) {
    map.ensure_selection(&session, &records);
}

/// Selects a room that has just been put on the shelf, and keeps the selection valid otherwise.
fn follow_shelf(
    mut events: MessageReader<SessionEvent>,
    mut map: ResMut<Map>,
    session: Res<HeistSession>,
    records: Res<PlayerRecords>,
) {
    for event in events.read() {
        if let SessionEvent::Shelved(id) = *event {
            *map = Map { page: RoomPage::Shelf, selected: Some(RoomId::Shelved(id)) };
        }
        map.ensure_selection(&session, &records);
    }
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut map: ResMut<Map>,
    mut commands: MessageWriter<Command>,
    mut edits: MessageWriter<EditorCommand>,
    mut copies: MessageWriter<CopyText>,
    mut next: ResMut<NextState<Screen>>,
    session: Res<HeistSession>,
    records: Res<PlayerRecords>,
) {
    for event in actions.read() {
        let Action::RoomMap(action) = event.action else { continue };
        let playable = map.selected.filter(|&id| can_enter(id, &session, &records));
        let room = playable.and_then(|id| session.named_room(id));
        match (action, playable, room) {
            (RoomMapAction::Select(direction), ..) => map.step(direction, &session),
            (RoomMapAction::Show(page), ..) => {
                *map = Map { page, selected: None };
                map.ensure_selection(&session, &records);
            }
            (RoomMapAction::Blackout, ..) => next.set(Screen::Levels),
            (RoomMapAction::Make, ..) => next.set(Screen::RoomEditor),
            (RoomMapAction::PutBack, ..) => {
                commands.write(Command::Reshelve);
            }
            (RoomMapAction::Play, Some(id), _) => {
                commands.write(Command::Open(id));
                next.set(Screen::Room);
            }
            (RoomMapAction::Remove, Some(RoomId::Shelved(id)), _) => {
                commands.write(Command::Unshelve(id));
                // The selection moves to the next room, or else to the previous one.
                for side in [Direction::East, Direction::West] {
                    if map.selected == playable {
                        map.step(side, &session);
                    }
                }
            }
            (RoomMapAction::Edit, _, Some(room)) => {
                edits.write(EditorCommand::Open(Draft::of(room)));
                next.set(Screen::RoomEditor);
            }
            (RoomMapAction::Copy, Some(RoomId::Daily(day)), _)
                if let Some(result) = records.daily_room_result(day, None) =>
            {
                copies.write(CopyText::result(result));
            }
            (RoomMapAction::Copy, _, Some(room)) => {
                copies.write(files::copy_of(&room));
            }
            _ => {}
        }
    }
}

/// The line under the headline, which says where the player stands with a room.
fn detail_of(id: RoomId, session: &HeistSession, records: &Records) -> &'static str {
    match (id, records.stars_in_room(id)) {
        _ if session.is_under_way(id) => "Carry on where you left off.",
        (RoomId::Daily(day), 0) if day > today() => "It opens on its day.",
        (RoomId::Daily(day), 0) if day == today() => "Win today's room to add to your streak.",
        (RoomId::Daily(_), 0) => "An earlier day's room earns stars, but adds nothing to a streak.",
        _ if !can_enter(id, session, records) => "Locked: each room that you win opens another.",
        (_, 0) => "Herd the mouse with your hot trail, and take the gold.",
        (_, MAX_STARS) => "You have won all three stars.",
        _ => "Win in the fewest turns, without a paid hint, to earn all three stars.",
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    map: Res<Map>,
    session: Res<HeistSession>,
    records: Res<PlayerRecords>,
) {
    use RoomMapAction::{Make, Play, Show};
    let (headline, detail) = match map.selected {
        Some(id) => (super::hud::headline_of(id, &session), detail_of(id, &session, &records)),
        None => ("YOUR SHELF".to_owned(), "It keeps the rooms that you make, and those you paste."),
    };
    let all_stars = RoomNumber::LAST.get() * MAX_STARS;
    let counter = match map.page {
        RoomPage::Chapters => format!("{} of {all_stars} stars", records.room_stars()),
        RoomPage::Days => format!("Streak: {}", counted(records.room_streak(today()), "day")),
        RoomPage::Shelf => counted(session.shelf().rooms().count(), "room"),
    };
    let mut keys = vec![KeyHint::Group(KeyGroup::Arrows, "choose")];
    let mut actions = vec![
        (Play, "play"),
        (Show(RoomPage::Chapters), "chapters"),
        (Show(RoomPage::Days), "daily"),
        (Show(RoomPage::Shelf), "shelf"),
        (Make, "make a room"),
    ];
    actions.retain(|&(action, _)| action != Show(map.page));
    keys.extend(KeyHint::all(&actions));
    hud.set_if_neq(Hud { counter, keys, ..Hud::saying(headline, palette::TEXT, detail) });
}

fn show_map(
    mut actions_and_panels: ParamSet<(MessageReader<ActionEvent>, Panels)>,
    mut commands: MessageWriter<Command>,
    mut typed_name: Local<String>,
    mut map: ResMut<Map>,
    session: Res<HeistSession>,
    records: Res<PlayerRecords>,
    areas: Res<ScreenAreas>,
) {
    let has_moved = map.is_changed();
    let rename = [RoomMapAction::Rename.into()];
    let wants_name = any_action(&mut actions_and_panels.p0(), &rename);
    let mut panels = actions_and_panels.p1();
    panels.window(|ui, controls| {
        let board = areas.board_in_points().shrink(10.0);
        let Some(id) = grid::show(ui, board, &map, has_moved, &session, &records) else { return };
        let was_selected = map.selected == Some(id);
        map.selected = Some(id);
        // On the shelf a first click only selects, so that the panel's buttons can be reached.
        if was_selected || map.page != RoomPage::Shelf {
            controls.chosen.push(RoomMapAction::Play.into());
        }
    });
    panels.docked("Heist", |ui, controls| {
        panel::show(ui, controls, &map, &session, &records, |ui, controls, id, name| {
            let renamed = name_box(ui, controls, &mut typed_name, name, wants_name);
            commands.write_batch(renamed.map(|name| Command::Rename(id, name)));
        });
    });
}
