//! What is seen and heard of a race: the walls, the mice, their trail markers and the cheese.

use std::time::Duration;

use super::{
    mice::{Finished, Mouse, Stepped},
    program::snapshot::Snapshot,
    run::{MazeChanged, RaceRun},
};
use crate::art::{Door, TILE};
use crate::rules::{
    mouse::{Outcome, Racer},
    source::Origin,
};
use crate::window::board::keep_apart;
use crate::window::games::mouse_maze::{camera::FollowsMouse, prelude::*};

pub fn plugin(app: &mut App) {
    let has_changed = on_message::<Stepped>
        .or_eager(on_message::<Finished>)
        .or_eager(on_message::<MazeChanged>)
        .or_eager(resource_changed::<View>)
        .or_eager(resource_changed::<Snapshot>)
        .or_eager(state_changed::<Screen>);
    let view = (draw_walls, draw_mice, follow_mouse, play_step_sounds, celebrate_finishes);
    let detail = (update_trail_markers, draw_start_and_cheese).run_if(has_changed);
    app.add_systems(Update, (view.in_set(MazeSet::View), detail.in_set(MazeSet::Detail)));
}

#[derive(Component, Default)]
pub struct TrailMarker;

#[derive(Component, Default)]
struct StartOrCheese;

/// The cheese as seen from far off, where it is drawn larger than its cell.
#[derive(Component, Debug, PartialEq)]
struct DistantCheese;

fn draw_walls(
    mut changes: MessageReader<MazeChanged>,
    run: If<Res<RaceRun>>,
    session: Res<MazeSession>,
    mut terrain: ResMut<Terrain>,
) {
    // Only after a single edit is it enough to redraw a part of the terrain.
    let changed = match changes.read().collect::<Vec<_>>()[..] {
        [&MazeChanged::Edited(area)] => area,
        _ => None,
    };
    if !terrain.shows(&run.maze) {
        let scenery = Scenery::of_layout(session.source.recipe().layout);
        let is_bare = matches!(session.source.origin(), Origin::Lesson(_));
        *terrain = Terrain { changed, is_bare, ..Terrain::with_torches(run.maze.clone(), scenery) };
    }
}

fn character_for(mouse: &Mouse, session: &MazeSession, playback: &Playback) -> Character {
    let pose = match (mouse.racer, mouse.outcome) {
        (Racer::Player, _) => Pose::Hunter(Lantern::Steady),
        (_, None) => Pose::Mouse,
        (_, Some(Outcome::Cheese)) => Pose::MouseEating,
        (_, Some(_)) => Pose::MouseSitting,
    };
    let mut character = Character::new(pose, mouse.cell, mouse.facing);
    if mouse.racer != Racer::Player {
        character.step_time =
            if playback.is_paused { Duration::MAX } else { session.delay.duration() };
    }
    if session.lineup.is_race() {
        character.badge = Some(mouse.racer.index());
        if mouse.racer != Racer::Player {
            character.tint = racer_colour(mouse.racer);
        }
    }
    character
}

fn draw_mice(
    mut commands: Commands,
    mice: Query<(Entity, Ref<Mouse>)>,
    run: If<Res<RaceRun>>,
    session: Res<MazeSession>,
    playback: Res<Playback>,
    view: Res<View>,
) {
    let mut mice: Vec<_> = mice.iter().collect();
    let has_moved = mice.iter().any(|(_, mouse)| mouse.is_changed());
    if !(has_moved || session.is_changed() || playback.is_changed() || view.is_changed()) {
        return;
    }
    // In a crowd the first in this order keep their places: stopped racers, then the player.
    mice.sort_by_key(|(_, mouse)| {
        (mouse.outcome.is_none(), mouse.racer != Racer::Player, mouse.steps, mouse.racer.index())
    });
    let cells: Vec<_> = mice.iter().map(|(_, mouse)| mouse.cell).collect();
    for ((entity, mouse), offset) in mice.iter().zip(keep_apart(&cells, &run.maze, &view)) {
        let character = character_for(mouse, &session, &playback);
        commands.entity(*entity).insert(Character { offset, ..character });
    }
}

fn follow_mouse(
    mice: Query<(&Mouse, &Motion)>,
    session: Res<MazeSession>,
    follows: Res<FollowsMouse>,
    mut view: ResMut<View>,
    mut wake: ResMut<Wake>,
    mut last_seen_at: Local<Vec2>,
) {
    let lineup = &session.lineup;
    let followed = if lineup.with_player { Racer::Player } else { lineup.first_racer() };
    let Some((_, motion)) = mice.iter().find(|(mouse, _)| mouse.racer == followed) else { return };
    let has_changed = motion.at != *last_seen_at || follows.is_changed() || view.is_changed();
    if follows.0 && has_changed {
        view.look_at(motion.at);
        *last_seen_at = motion.at;
        wake.now();
    }
}

fn play_step_sounds(mut steps: MessageReader<Stepped>, mut cues: MessageWriter<Cue>) {
    // A mouse that takes several steps at once is too fast to follow, and is not heard at all.
    for stepped in steps.read().filter(|stepped| stepped.steps == 1) {
        cues.write(if stepped.racer == Racer::Player { Cue::Step } else { Cue::Patter });
    }
}

fn celebrate_finishes(
    mut finishes: MessageReader<Finished>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
) {
    for finished in finishes.read().filter(|finished| finished.racer != Racer::Player) {
        if finished.outcome == Outcome::Cheese {
            effects.write_batch([Effect::Dust(finished.cell, palette::GOLD); 4]);
            cues.write(Cue::Squeak);
        } else {
            cues.write(Cue::Sigh);
        }
    }
}

/// Draws the trails. Only cells in view get a marker, as a large maze can have millions.
fn update_trail_markers(
    mut markers: Decals<TrailMarker>,
    run: If<Res<RaceRun>>,
    snapshot: Res<Snapshot>,
    view: Res<View>,
) {
    let is_thin = run.race().entrants().count() > 1 || snapshot.has_paint_on_floor();
    let stamp_for = if is_thin { Stamp::race_mark } else { Stamp::solo_mark };
    let mut prints = Vec::new();
    for entrant in run.race().entrants() {
        for cell in view.detailed_cells().filter(|&cell| run.maze.is_open(cell)) {
            let Some(mark) = entrant.walker.mark(cell) else { continue };
            prints.push(stamp_for(entrant.racer, cell, mark).on(cell, Layer::Prints));
        }
    }
    markers.show(prints);
}

fn draw_start_and_cheese(
    mut ends: Decals<StartOrCheese>,
    mut distant: Characters<DistantCheese>,
    run: If<Res<RaceRun>>,
    view: Res<View>,
) {
    let (maze, race) = (&run.maze, run.race());
    let is_eaten =
        |cell| race.is_over() && race.entrants().any(|entrant| entrant.walker.at() == cell);
    let mut decals = Vec::new();
    for cell in view.detailed_cells().filter(|&cell| maze.is_goal(cell) || cell == maze.start()) {
        let is_goal = maze.is_goal(cell);
        let door = Stamp::door(maze, cell, if is_goal { Door::Exit } else { Door::Entrance });
        if !is_goal && door.is_empty() {
            let inward = maze.exits(cell).iter().next().unwrap_or(Direction::East);
            let marker = Art::StartMarker.stamp().pointing(inward.left());
            decals.push(marker.tinted(palette::TEXT).on(cell, Layer::Lines));
        }
        if is_goal && !is_eaten(cell) {
            decals.push(Art::Cheese.stamp().shifted(0, 2).on(cell, Layer::Items));
        }
        decals.extend(door.into_iter().map(|stamp| stamp.on(cell, Layer::Floor)));
    }
    ends.show(decals);

    let goal = maze.goals()[0];
    let cheese = (DistantCheese, Character::new(Pose::Cheese, goal, Direction::East));
    distant.show((view.cell_pixels() < TILE as f32 && !is_eaten(goal)).then_some(cheese));
}
