//! The rooms' systems with no window: actions go in, and entities and sounds come out.

use super::{
    input::{self, Preview},
    route::{self, Route},
    state::{self, HeistSession, RoomEditor},
    view::{self, Role},
};
use crate::rules::{
    grid::Direction::*,
    heist::{Editor, RoomId, RoomNumber, Session},
};
use crate::window::games::headless::{Headless, headless_app};
use crate::window::prelude::*;

fn first_room() -> App {
    headless_app((input::plugin, state::plugin, view::plugin, route::plugin), |world| {
        world.insert_resource(HeistSession(Session::new(default(), None, default())));
        world.insert_resource(RoomEditor(Editor::new(default(), Vec::new())));
        Screen::Room
    })
}

fn route_passes(app: &mut App, cell: Cell) -> bool {
    let world = app.world_mut();
    world.query_filtered::<&Decal, With<Route>>().iter(world).any(|decal| decal.cell == cell)
}

#[test]
fn a_preview_redraws_the_route_and_plays_nothing() {
    let (mut app, pocket) = (first_room(), Cell::new(1, 1));
    assert!(!route_passes(&mut app, pocket));
    app.world_mut().write_message(ActionEvent {
        with_shift: true,
        ..Action::from(RoomAction::Walk(West)).into()
    });
    app.update();
    assert!(route_passes(&mut app, pocket));
    assert_eq!(app.character(Role::Hunter).cell, Cell::new(3, 3));

    app.act(RoomAction::Walk(West));
    assert!(app.world().resource::<Preview>().is_empty());
    assert_eq!(app.character(Role::Mouse(0)).cell, Cell::new(1, 2));
    assert_eq!(app.cues(), [Cue::Squeak]);
    app.act(RoomAction::Undo);
    assert_eq!(app.character(Role::Mouse(0)).cell, Cell::new(1, 3));
}

#[test]
fn going_on_from_a_win_opens_the_next_room() {
    let mut app = first_room();
    for direction in [West, East, South, East, East, North, East] {
        app.act(RoomAction::Walk(direction));
    }
    assert_eq!(app.cues().last(), Some(&Cue::Escape));
    app.act(RoomAction::Continue);
    let second = RoomNumber::new(2).unwrap();
    assert_eq!(app.world().resource::<HeistSession>().id(), RoomId::Campaign(second));
    assert_eq!(app.character(Role::Hunter).cell, second.puzzle().room.start);
}

#[test]
fn nothing_is_drawn_on_the_hunters_cell_but_its_floor() {
    let mut app = first_room();
    for action in [RoomAction::Wait, RoomAction::Walk(South), RoomAction::Walk(North)] {
        app.act(action);
        let hunter = app.character(Role::Hunter).cell;
        let world = app.world_mut();
        for decal in world.query::<&Decal>().iter(world).filter(|decal| decal.cell == hunter) {
            assert_eq!(decal.layer, Layer::Overview, "{decal:?}");
        }
    }
}

#[test]
fn a_newcomer_who_opens_todays_room_can_go_on_to_room_one() {
    let mut app = first_room();
    app.act(RoomAction::Daily);
    assert_eq!(app.world().resource::<HeistSession>().id(), RoomId::Daily(today()));
    app.act(RoomAction::Continue);
    assert_eq!(app.world().resource::<HeistSession>().id(), RoomNumber::FIRST.into());
}
