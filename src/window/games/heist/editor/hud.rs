//! The editor's text, which gives the solver's verdict on the room that is being painted.

use super::view;
use crate::rules::{
    heist::{Draft, NamedRoom, Review, Tile},
    wording::listed,
};
use crate::window::games::heist::{route, state::RoomEditor};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let is_due = view::has_changed().and_eager(in_state(Screen::RoomEditor));
    app.add_systems(Update, write_hud.in_set(Phase::View).run_if(is_due));
}

pub fn what_is_missing(draft: &Draft) -> String {
    let missing: Vec<_> = draft.missing().map(|tile| format!("a {}", tile.name())).collect();
    format!("It needs {}.", listed(&missing))
}

fn verdict(editor: &RoomEditor) -> Hud {
    let draft = editor.draft();
    let has_any = |tile| draft.cells_of(tile).next().is_some();
    let Ok(NamedRoom { room, .. }) = draft.room() else {
        return Hud::saying("NOT A ROOM YET", palette::TEXT, what_is_missing(draft));
    };
    match editor.review() {
        None => Hud::saying("SOLVING...", palette::QUIET_TEXT, ""),
        Some(Review::Winnable { par, shortfall: None }) => Hud::saying(
            format!("PAR {par}"),
            palette::GOOD,
            "A good puzzle: it can be won, but only by getting in the way of a mouse.",
        ),
        Some(Review::Winnable { par, shortfall: Some(shortfall) }) => Hud::saying(
            format!("PAR {par}"),
            palette::WARM,
            format!("It can be won, but {shortfall}."),
        ),
        Some(Review::Unwinnable) => {
            let why = if room.steps_to_gold(&room.first_position()).is_none() {
                "There is no way to walk to all the gold."
            } else if has_any(Tile::Gate) && !has_any(Tile::Latch) {
                "It has a gate, but no latch to open it."
            } else {
                "Move the cheese further away, or add a dead end to steer the mouse into."
            };
            Hud::saying("CANNOT BE WON", palette::ALERT, why)
        }
        Some(Review::TooManyPositions) => Hud::saying(
            "TOO BIG TO SOLVE",
            palette::WARM,
            "The solver gave up, so the room has no par. Try adding walls.",
        ),
    }
}

fn write_hud(mut hud: ResMut<Hud>, editor: Res<RoomEditor>) {
    use RoomEditorAction::{Keep, Paint, Try, Undo};
    let forecast = view::forecast_of(editor.draft());
    let mut keys =
        vec![KeyHint::Group(KeyGroup::Tiles, "tile"), KeyHint::Group(KeyGroup::Arrows, "move")];
    keys.extend(KeyHint::all(&[(Paint, "paint"), (Try, "try it"), (Undo, "undo"), (Keep, "keep")]));
    let is_cheese = |cell| editor.draft().tiles[cell] == Tile::Cheese;
    hud.set_if_neq(Hud {
        labels: forecast
            .iter()
            .flat_map(|forecast| route::turn_numbers(forecast, is_cheese))
            .collect(),
        counter: forecast.map(|forecast| forecast.summary()).unwrap_or_default(),
        keys,
        ..verdict(&editor)
    });
}
