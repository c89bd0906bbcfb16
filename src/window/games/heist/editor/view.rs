//! Draws the draft (the room being edited): its tiles, the mice's routes and the cursor.

use crate::rules::heist::{Draft, Forecast, Room, RoomAttempt, Tile};
use crate::window::games::heist::{look, route, state::RoomEditor};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let draw = ((draw_draft, give_feedback).run_if(has_changed()), draw_brush);
    app.add_systems(Update, draw.in_set(Phase::View).run_if(in_state(Screen::RoomEditor)));
}

pub fn has_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(resource_changed::<RoomEditor>.or_eager(state_changed::<Screen>))
}

#[derive(Component, Default)]
struct Item;

#[derive(Component, Default)]
struct Brush;

/// The mice's routes, if the draft is a whole room. The draft is not cropped, so the cells match.
pub fn forecast_of(draft: &Draft) -> Option<Forecast> {
    Some(Forecast::of(&RoomAttempt::new(Room::from_tiles(&draft.tiles).ok()?)))
}

fn draw_draft(mut items: Decals<Item>, mut terrain: ResMut<Terrain>, editor: Res<RoomEditor>) {
    let draft = editor.draft();
    look::show_walls(&mut terrain, &draft.tiles, Scenery::Cellar);
    let mut decals = look::paving(&draft.tiles);
    decals.extend(undug_rock(&draft.tiles));
    for &tile in Tile::ALL.iter().filter(|tile| tile.is_piece()) {
        decals.extend(draft.cells_of(tile).map(|cell| look::stamp_of(tile).on(cell, Layer::Items)));
    }
    decals.extend(forecast_of(draft).iter().flat_map(route::routes));
    decals.push(Art::Cursor.stamp().tinted(palette::FROST).on(editor.cursor(), Layer::Top));
    items.show(decals);
}

/// Darkens the wall that no floor touches, so that the room stands out from its canvas.
fn undug_rock(tiles: &Grid<Tile>) -> impl Iterator<Item = Decal> {
    let is_wall = |cell| tiles.get(cell).is_none_or(|&tile| tile == Tile::Wall);
    let shade = Art::Shade.stamp().frame(1).tinted(palette::UNTINTED.with_alpha(225));
    let rock =
        tiles.size().cells().filter(move |&cell| Area::of(cell).grown(1).cells().all(is_wall));
    rock.map(move |cell| shade.on(cell, Layer::Overview))
}

/// Shows faintly, under the pointer, the tile that a click would paint.
fn draw_brush(
    mut shown: Decals<Brush>,
    mut gestures: MessageReader<Gesture>,
    mut pointed_at: Local<Option<Cell>>,
    editor: Res<RoomEditor>,
    view: Res<View>,
) {
    for gesture in gestures.read() {
        if let Gesture::Hover(at) = gesture {
            *pointed_at = at.and_then(|at| view.cell_at(at));
        }
    }
    let faint = look::stamp_of(editor.brush()).tinted(palette::UNTINTED.with_alpha(90));
    let stamps = [faint, Art::Cursor.stamp().tinted(palette::GOLD)];
    shown.show(pointed_at.iter().flat_map(|&cell| stamps.map(|stamp| stamp.on(cell, Layer::Glow))));
}

/// A puff of dust and a sound when the cell under the cursor has been painted.
fn give_feedback(
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
    mut last_seen: Local<Option<Grid<Tile>>>,
    editor: Res<RoomEditor>,
) {
    let (cursor, tiles) = (editor.cursor(), &editor.draft().tiles);
    if last_seen.replace(tiles.clone()).is_some_and(|before| before[cursor] != tiles[cursor]) {
        effects.write(Effect::Dust(cursor, palette::QUIET_TEXT));
        cues.write(if tiles[cursor].is_piece() { Cue::Crumb } else { Cue::Step });
    }
}
