//! The light in the dark maze: the lantern's, which stops at walls, and the dim map of what is known.

use super::state::BlackoutSession;
use crate::art::Canvas;
use crate::rules::blackout::{Knowledge, KnownTile, SessionEvent};
use crate::window::board::LightMap;
use crate::window::prelude::*;

// Distances are in cells, and brightness is from 0 to 1 as the eye sees it.
const LANTERN_REACH: f32 = 4.0;
const REMEMBERED_BRIGHTNESS: f32 = 0.7;
/// What is known fades to black over this distance, so the unknown has no hard edge.
const FADE: f32 = 0.75;
/// Light shows this much of a wall that it falls on.
const REACH_INTO_WALL: f32 = 1.1;
/// Light that only clips a corner still passes, which softens the shadows.
const CORNER_SOFTNESS: f32 = 0.3;
/// Out of 255: how much deep colour tints the shade, and how much warm colour the lantern adds.
const SHADE_TINT: f32 = 70.0;
const LANTERN_TINT: f32 = 22.0;

pub fn plugin(app: &mut App) {
    let is_due = in_state(Screen::Blackout).and_then(needs_redraw::<SessionEvent>());
    app.add_systems(Update, update_light_map.in_set(Phase::View).run_if(is_due));
}

fn update_light_map(session: Res<BlackoutSession>, mut maps: MessageWriter<LightMap>) {
    let in_the_dark = session.blackout().filter(|blackout| blackout.ending().is_none());
    maps.write(LightMap(in_the_dark.map(|blackout| light_map(blackout.knowledge()))));
}

fn light_map(known: &Knowledge) -> Canvas {
    let (size, texels) = (known.tiles.size(), LightMap::TEXELS_PER_CELL);
    Canvas::from_fn(usize::from(size.width) * texels, usize::from(size.height) * texels, |x, y| {
        shade_at(known, (Vec2::new(x as f32, y as f32) + 0.5) / texels as f32)
    })
}

fn cell_under(point: Vec2) -> Cell {
    Cell::new(point.x as u16, point.y as u16)
}

/// The colour that is laid over a point: black where unknown, dim where remembered, warm where lit.
fn shade_at(known: &Knowledge, point: Vec2) -> Colour {
    if known.tiles[cell_under(point)] == KnownTile::Unseen {
        return palette::INK;
    }
    let lantern = lantern_light(known, point);
    let fade = EaseFunction::SineOut.sample_clamped(distance_to_unknown(known, point) / FADE);
    let brightness = REMEMBERED_BRIGHTNESS.lerp(1.0, lantern) * fade;
    // Blending is done in linear light, so the brightness is converted with the screen's gamma.
    const GAMMA: f32 = 2.2;
    let opacity = ((1.0 - brightness.powf(GAMMA)) * 255.0) as u8;
    let shade = palette::INK.mix(palette::DEEP, (SHADE_TINT * fade) as u8).with_alpha(opacity);
    palette::WARM.with_alpha((lantern * lantern * fade * LANTERN_TINT) as u8).over(shade)
}

fn distance_to_unknown(known: &Knowledge, point: Vec2) -> f32 {
    let around = Area::of(cell_under(point)).grown(1).cells();
    let unknown = around.filter(|&cell| known.tiles.get(cell) == Some(&KnownTile::Unseen));
    let gap_to = |cell| ((point - middle_of(cell)).abs() - 0.5).max(Vec2::ZERO).length();
    // Half a texel is taken off, as the picture is smoothed over that distance.
    unknown.map(gap_to).fold(f32::MAX, f32::min) - 0.5 / LightMap::TEXELS_PER_CELL as f32
}

/// The lantern's brightness at `point`, which falls with distance and with the wall in between.
fn lantern_light(known: &Knowledge, point: Vec2) -> f32 {
    const SAMPLES: u8 = 32;
    let lantern = middle_of(known.at);
    let distance = lantern.distance(point);
    if distance >= LANTERN_REACH {
        return 0.0;
    }
    let is_blocked = |point| !known.is_floor(cell_under(point));
    let along_ray = |sample| lantern.lerp(point, f32::from(sample) / f32::from(SAMPLES));
    let blocked_samples = (1..=SAMPLES).filter(|&sample| is_blocked(along_ray(sample))).count();
    let through_wall = blocked_samples as f32 / f32::from(SAMPLES) * distance;
    let allowed = if is_blocked(point) { REACH_INTO_WALL } else { CORNER_SOFTNESS };
    (1.0 - (distance / LANTERN_REACH).powi(2)) * (1.0 - (through_wall / allowed).powi(2)).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::blackout::{Blackout, BlackoutId};

    /// The hunter is at (5, 5), on open floor with a wall to the east and an unseen cell north.
    fn beside_a_wall() -> Knowledge {
        let blackout = Blackout::turn_based(BlackoutId::Level(1).plan().unwrap()).unwrap();
        let mut known = blackout.knowledge().clone();
        known.at = Cell::new(5, 5);
        known.tiles.values_mut().fill(KnownTile::Floor);
        known.tiles[Cell::new(6, 5)] = KnownTile::Wall;
        known.tiles[Cell::new(5, 4)] = KnownTile::Unseen;
        known
    }

    #[test]
    fn light_falls_off_and_stops_at_walls() {
        let known = beside_a_wall();
        let light = |x, y| lantern_light(&known, middle_of(Cell::new(x, y)));
        assert!(light(4, 5) > light(3, 5) && light(3, 5) > light(2, 5) && light(2, 5) > 0.0);
        assert!(light(6, 5) > 0.0 && light(7, 5) == 0.0);
    }

    #[test]
    fn an_unseen_cell_is_black() {
        assert_eq!(shade_at(&beside_a_wall(), Vec2::new(5.5, 4.9)), palette::INK);
    }
}
