//! The map of the rooms: a row for each chapter, and each room as a small picture of itself.

use bevy_egui::egui::{Rect, vec2};

use super::{
    state::{self, RoomCommand, RoomSession},
    view::scenery_of,
};
use crate::art::scene;
use crate::rules::{
    heist::MAX_STARS,
    records::Records,
    rooms::{Command, RoomId, RoomNumber, chapters},
};
use crate::window::prelude::*;

/// Above each row of rooms, and below each picture, in points.
const HEADING_HEIGHT: f32 = 34.0;
const CAPTION_HEIGHT: f32 = 26.0;

pub fn plugin(app: &mut App) {
    let systems = (
        read_input.in_set(Phase::Rules).before(state::apply_commands),
        write_hud.in_set(Phase::View),
    );
    app.insert_resource(Selected(RoomNumber::FIRST))
        .add_systems(OnEnter(Screen::RoomMap), select_next_room.after(state::Load))
        .add_systems(Update, systems.run_if(in_state(Screen::RoomMap)));
    add_panel(app, Screen::RoomMap, show_map);
}

#[derive(Resource)]
struct Selected(RoomNumber);

/// A room that was begun from the command line stays open.
fn can_enter(number: RoomNumber, session: &RoomSession, records: &Records) -> bool {
    records.is_room_open(number) || session.is_under_way(RoomId::Campaign(number))
}

fn select_next_room(
    mut selected: ResMut<Selected>,
    session: Res<RoomSession>,
    records: Res<PlayerRecords>,
) {
    let last = session.id().number().unwrap_or(RoomNumber::FIRST);
    let is_unfinished =
        session.is_under_way(session.id()) || records.rooms_to_win().any(|open| open == last);
    selected.0 = if is_unfinished { last } else { records.room_after(last).unwrap_or(last) };
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut selected: ResMut<Selected>,
    mut commands: MessageWriter<RoomCommand>,
    mut next: ResMut<NextState<Screen>>,
    session: Res<RoomSession>,
    records: Res<PlayerRecords>,
) {
    for event in actions.read() {
        let Action::RoomMap(action) = event.action else { continue };
        let mut open = |id| {
            commands.write(RoomCommand(Command::Open(id)));
            next.set(Screen::Room);
        };
        match action {
            RoomMapAction::Select(direction) => selected.0 = selected.0.beside(direction),
            RoomMapAction::Play if can_enter(selected.0, &session, &records) => {
                open(RoomId::Campaign(selected.0))
            }
            RoomMapAction::PlayOwn if session.attempt_in(RoomId::Own).is_some() => {
                open(RoomId::Own)
            }
            RoomMapAction::TurnPage => next.set(Screen::Levels),
            RoomMapAction::Play | RoomMapAction::PlayOwn | RoomMapAction::Paste => {}
        }
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    selected: Res<Selected>,
    session: Res<RoomSession>,
    records: Res<PlayerRecords>,
) {
    let detail = match records.stars_in_room(selected.0) {
        _ if session.is_under_way(RoomId::Campaign(selected.0)) => "Carry on where you left off.",
        _ if !records.is_room_open(selected.0) => "Locked: each room that you win opens another.",
        0 => "Herd the mouse with your hot trail, and take the gold.",
        MAX_STARS => "Won at par, without a hint.",
        _ => "A star for winning, one for no hints, and one for par.",
    };
    let keys =
        KeyHint::all(&[(RoomMapAction::Play, "play"), (RoomMapAction::TurnPage, "in the dark")]);
    hud.set_if_neq(Hud {
        counter: format!(
            "{} of {} stars",
            records.room_stars(),
            RoomNumber::LAST.get() * MAX_STARS
        ),
        keys: [vec![KeyHint::Named("Arrows", "choose")], keys].concat(),
        ..Hud::saying(selected.0.title().to_uppercase(), palette::TEXT, detail)
    });
}

fn show_map(
    mut panels: Panels,
    mut selected: ResMut<Selected>,
    session: Res<RoomSession>,
    records: Res<PlayerRecords>,
    areas: Res<ScreenAreas>,
) {
    panels.window(|ui, controls| {
        let board = areas.board_in_points().shrink(10.0);
        for number in RoomNumber::all() {
            let look = Look {
                is_open: can_enter(number, &session, &records),
                is_selected: number == selected.0,
                stars: records.stars_in_room(number),
            };
            if show_room(ui, number, place_of(number, board), &look).clicked() {
                selected.0 = number;
                controls.chosen.push(RoomMapAction::Play.into());
            }
        }
    });
    panels.docked("Heist", |ui, controls| {
        widgets::pages(ui, controls, ["The rooms", "In the dark"], 0, RoomMapAction::TurnPage);
        ui.label(widgets::subtitle(&selected.0.title()));
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), 190.0), egui::Sense::hover());
        paint_room(ui, selected.0, rect, can_enter(selected.0, &session, &records));
        controls.buttons(ui, &[("Play", RoomMapAction::Play)]);
        ui.separator();
        widgets::note(ui, "To play a room of your own, drop its file here or paste its text.");
        let mut own = vec![("Paste a room", RoomMapAction::Paste)];
        own.extend(session.attempt_in(RoomId::Own).map(|_| ("Your last", RoomMapAction::PlayOwn)));
        controls.buttons(ui, &own);
    });
}

struct Look {
    is_open: bool,
    is_selected: bool,
    stars: u8,
}

fn place_of(number: RoomNumber, board: Rect) -> Rect {
    let (row, column) = number.place();
    let counts = vec2(chapters()[row].puzzles.len() as f32, chapters().len() as f32);
    let width = board.width() / counts.x;
    let pitch =
        vec2(width, (board.height() / counts.y).min(width + HEADING_HEIGHT + CAPTION_HEIGHT));
    let corner = board.center() + (vec2(column as f32, row as f32) - counts / 2.0) * pitch;
    let slot = Rect::from_min_size(corner, pitch);
    slot.with_min_y(slot.top() + HEADING_HEIGHT).shrink(4.0)
}

fn show_room(ui: &Ui, number: RoomNumber, rect: Rect, look: &Look) -> egui::Response {
    let painter = ui.painter();
    if let (chapter, 0) = number.place() {
        let (place, name) = (rect.left_top() - vec2(0.0, 4.0), &chapters()[chapter].name);
        painter.text(place, Align2::LEFT_BOTTOM, name, theme::display(1.5), palette::WARM.into());
    }
    let response = widgets::hotspot(ui, rect, &number.title()).on_hover_text(number.title());
    let (width, edge) = if look.is_selected || response.hovered() {
        (3.0, palette::GOLD)
    } else {
        (2.0, palette::CONTROL)
    };
    widgets::paint_frame(ui, rect, palette::PANEL, width, edge);
    let (picture, caption) =
        rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT - 4.0);
    paint_room(ui, number, picture, look.is_open);
    let colour = if look.is_open { palette::TEXT } else { palette::SPENT };
    painter.text(
        caption.left_center() + vec2(2.0, 2.0),
        Align2::LEFT_CENTER,
        number.get(),
        theme::display(1.0),
        colour.into(),
    );
    if look.is_open {
        let side = (caption.width() / 4.5).min(22.0);
        widgets::paint_stars(ui, look.stars, caption.right_center() + vec2(-1.4 * side, 2.0), side);
    }
    response
}

/// The room at its start, as large as fits in `place`, or dimmed behind a lock.
fn paint_room(ui: &Ui, number: RoomNumber, place: Rect, is_open: bool) {
    let draw =
        || scene(scenery_of(RoomId::Campaign(number)), &number.puzzle().room.rows().join("|"));
    let picture = widgets::texture(ui, &number.title(), draw);
    let scale = (place.size() / picture.size_vec2()).min_elem().max(0.0);
    let fitted = Rect::from_center_size(place.center(), picture.size_vec2() * scale);
    widgets::paint_picture(
        ui,
        &picture,
        fitted,
        egui::Color32::from_gray(if is_open { 255 } else { 90 }),
    );
    if !is_open {
        widgets::paint_stamp(
            ui,
            Art::Lock.stamp(),
            Rect::from_center_size(place.center(), egui::Vec2::splat(48.0)),
        );
    }
}
