//! What is seen and heard of a race: the walls, the mice, their trail markers and the cheese.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    MazeSet,
    mice::{Finished, Mouse, Stepped},
    program::Snapshot,
    simulation::{MazeChanged, Simulation},
    state::MazeConfig,
};
use crate::{
    art::{Art, Door, Stamp, TILE, palette, racer_colour, tiles::Scenery},
    rules::{
        grid::Direction,
        mouse::{Outcome, Racer},
    },
    window::{
        board::{Character, Decals, Effect, Lantern, Layer, Pose, Terrain, View, keep_apart},
        platform::sound::Cue,
        screen::Screen,
    },
};

pub fn plugin(app: &mut App) {
    let has_changed = on_message::<Stepped>
        .or_eager(on_message::<Finished>)
        .or_eager(on_message::<MazeChanged>)
        .or_eager(resource_changed::<View>)
        .or_eager(resource_exists_and_changed::<MazeConfig>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(
        Update,
        (
            (draw_walls, draw_mice, play_step_sounds, celebrate_finishes).in_set(MazeSet::View),
            (update_trail_markers, draw_start_and_cheese)
                .run_if(has_changed)
                .in_set(MazeSet::Detail),
        ),
    );
}

#[derive(Component, Default)]
pub struct TrailMarker;

#[derive(Component, Default)]
struct StartOrCheese;

/// The cheese as seen from far off, where it is drawn larger than its cell.
#[derive(Component)]
struct DistantCheese;

fn draw_walls(
    mut changes: MessageReader<MazeChanged>,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    mut terrain: ResMut<Terrain>,
) {
    let changed = match changes.read().collect::<Vec<_>>()[..] {
        [&MazeChanged::Edited(area)] => area,
        _ => None,
    };
    if !terrain.shows(&simulation.maze) && !config.is_searching() {
        *terrain = Terrain {
            changed,
            ..Terrain::with_torches(
                simulation.maze.clone(),
                Scenery::of_layout(config.recipe.layout),
            )
        };
    }
}

fn character_for(mouse: &Mouse, config: &MazeConfig) -> Character {
    let pose = match (mouse.racer, mouse.outcome) {
        (Racer::Player, _) => Pose::Hunter(Lantern::Steady),
        (_, None) => Pose::Mouse,
        (_, Some(Outcome::Cheese)) => Pose::MouseEating,
        (_, Some(_)) => Pose::MouseSitting,
    };
    let mut character = Character::new(pose, mouse.cell, mouse.facing);
    if mouse.racer != Racer::Player {
        character.step_time =
            if config.is_paused { Duration::MAX } else { config.delay.duration() };
    }
    if config.is_race() {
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
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    view: Res<View>,
) {
    let mut mice: Vec<_> = mice.iter().collect();
    if !config.is_changed()
        && !view.is_changed()
        && !mice.iter().any(|(_, mouse)| mouse.is_changed())
    {
        return;
    }
    // Those that have stopped keep their places, then the player, and the rest go round them.
    mice.sort_by_key(|(_, mouse)| {
        (mouse.outcome.is_none(), mouse.racer != Racer::Player, mouse.steps, mouse.racer.index())
    });
    let cells: Vec<_> = mice.iter().map(|(_, mouse)| mouse.cell).collect();
    for ((entity, mouse), offset) in mice.iter().zip(keep_apart(&cells, &simulation.maze, &view)) {
        commands.entity(*entity).insert(Character { offset, ..character_for(mouse, &config) });
    }
}

fn play_step_sounds(mut steps: MessageReader<Stepped>, mut cues: MessageWriter<Cue>) {
    // A mouse too fast to follow is not heard at all.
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

/// Only cells in view have a marker, as a large maze can have millions of marks.
fn update_trail_markers(
    mut markers: Decals<TrailMarker>,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    snapshot: Res<Snapshot>,
    view: Res<View>,
) {
    if config.is_searching() {
        return markers.show([]);
    }
    let is_thin = simulation.race().entrants().count() > 1 || snapshot.has_paint_on_floor();
    let stamp_for = if is_thin { Stamp::race_mark } else { Stamp::solo_mark };
    let mut prints = Vec::new();
    for entrant in simulation.race().entrants() {
        for cell in view.detailed_cells().filter(|&cell| simulation.maze.is_open(cell)) {
            let Some(mark) = entrant.walker.mark(cell) else { continue };
            prints.push(stamp_for(entrant.racer, cell, mark).on(cell, Layer::Prints));
        }
    }
    markers.show(prints);
}

fn draw_start_and_cheese(
    mut commands: Commands,
    mut ends: Decals<StartOrCheese>,
    distant: Query<(Entity, &Character), With<DistantCheese>>,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    view: Res<View>,
) {
    if config.is_searching() {
        distant.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        return ends.show([]);
    }
    let (maze, race) = (&simulation.maze, simulation.race());
    let is_eaten =
        |cell| race.is_over() && race.entrants().any(|entrant| entrant.walker.at() == cell);
    let mut decals = Vec::new();
    for cell in view.detailed_cells().filter(|&cell| maze.is_goal(cell) || cell == maze.start()) {
        let is_goal = maze.is_goal(cell);
        let door = Stamp::door(maze, cell, if is_goal { Door::Exit } else { Door::Entrance });
        if !is_goal && door.is_empty() {
            let inward = maze.exits(cell).iter().next().unwrap_or(Direction::East);
            decals.push(
                Art::StartMarker
                    .stamp()
                    .pointing(inward.left())
                    .tinted(palette::TEXT)
                    .on(cell, Layer::Lines),
            );
        }
        if is_goal && !is_eaten(cell) {
            decals.push(Art::Cheese.stamp().shifted(0, 2).on(cell, Layer::Items));
        }
        decals.extend(door.into_iter().map(|stamp| stamp.on(cell, Layer::Floor)));
    }
    ends.show(decals);

    let goal = maze.goals()[0];
    let wanted = (view.cell_pixels() < TILE as f32 && !is_eaten(goal)).then_some(goal);
    if distant.iter().map(|(_, cheese)| cheese.cell).next() != wanted {
        distant.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        if let Some(cell) = wanted {
            let cheese = Character::new(Pose::Cheese, cell, Direction::East);
            commands.spawn((Name::new("Distant cheese"), DistantCheese, cheese));
        }
    }
}
