//! The rooms' systems with no window: actions go in, and entities and sounds come out.

use bevy::prelude::*;

use super::{
    input::Preview,
    route::Route,
    state::{RoomEditor, RoomSession},
    view::Role,
    *,
};
use crate::{
    rules::{
        grid::{Cell, Direction::*},
        heist::{Editor, RoomId, RoomNumber, Session},
    },
    window::{
        board::{Character, Decal},
        games::headless::{Headless, headless_app},
        input::{Action, ActionEvent, RoomAction},
        platform::sound::Cue,
        screen::Screen,
    },
};

fn first_room() -> App {
    headless_app((input::plugin, state::plugin, view::plugin, route::plugin), |world| {
        world.insert_resource(RoomSession(Session::new(default(), None, default())));
        world.insert_resource(RoomEditor(Editor::new(default(), Vec::new())));
        Screen::Room
    })
}

fn cell_of(app: &mut App, wanted: Role) -> Cell {
    let world = app.world_mut();
    let mut characters = world.query::<(&Role, &Character)>();
    characters.iter(world).find(|&(&role, _)| role == wanted).unwrap().1.cell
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
    assert_eq!(cell_of(&mut app, Role::Hunter), Cell::new(3, 3));

    app.act(RoomAction::Walk(West));
    assert!(app.world().resource::<Preview>().is_empty());
    assert_eq!(
        (cell_of(&mut app, Role::Mouse(0)), app.cues()),
        (Cell::new(1, 2), &[Cue::Squeak][..])
    );
    app.act(RoomAction::Undo);
    assert_eq!(cell_of(&mut app, Role::Mouse(0)), Cell::new(1, 3));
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
    assert_eq!(app.world().resource::<RoomSession>().id(), RoomId::Campaign(second));
    assert_eq!(cell_of(&mut app, Role::Hunter), second.puzzle().room.start);
}
