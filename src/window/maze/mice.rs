//! The entities of a run: a figure for each racer, the cheese, and a marker for each marked cell.

use bevy::prelude::*;

use super::{Lab, Stage, Step};
use crate::{
    art::{Art, palette, paw_colour, racer_colour},
    rules::{
        grid::Direction,
        mouse::{BrainKind, Lane, Outcome, Racer},
    },
    window::{
        board::{Decal, Decals, Effect, Figure, Lantern, Layer, Pose, Terrain, View},
        screen::Screen,
        sound::Cue,
    },
};

/// Where in a cell each racer keeps, in pixels of the art, so that none hides another.
const LANES: [(i8, i8); 6] = [(-4, -4), (4, 4), (4, -4), (-4, 4), (0, 0), (0, 5)];

pub fn plugin(app: &mut App) {
    let has_changed = || resource_exists_and_changed::<Stage>.or_else(state_changed::<Screen>);
    app.add_systems(
        Update,
        (show_maze, move_racers.run_if(has_changed().or_else(resource_changed::<Lab>)))
            .in_set(Step::Show),
    )
    .add_systems(
        Update,
        (lay_trail, set_ends)
            .run_if(has_changed().or_else(resource_changed::<View>))
            .in_set(Step::Detail),
    );
}

#[derive(Component)]
pub struct Mouse(pub Racer);

#[derive(Component, Default)]
pub struct TrailMarker;

#[derive(Component, Default)]
struct End;

/// The cheese as seen from far off, where it is drawn larger than its cell.
#[derive(Component)]
struct DistantCheese;

pub fn badge_of(racer: Racer) -> usize {
    match racer {
        Racer::Mouse(brain) => brain as usize,
        Racer::Player => BrainKind::ALL.len(),
    }
}

fn show_maze(stage: Option<ResMut<Stage>>, mut terrain: ResMut<Terrain>) {
    match stage {
        Some(mut stage) if !terrain.shows(&stage.maze) => {
            *terrain =
                Terrain { changed: stage.rebuilt.take(), ..Terrain::lit(stage.maze.clone()) };
        }
        None if terrain.maze.is_some() => *terrain = Terrain::default(),
        _ => {}
    }
}

fn figure_of(lane: Lane, lab: &Lab) -> Figure {
    let pose = match (lane.racer, lane.outcome) {
        (Racer::Player, _) => Pose::Hunter(Lantern::Steady),
        (_, None) => Pose::Mouse,
        (_, Some(Outcome::Cheese)) => Pose::MouseEating,
        (_, Some(_)) => Pose::MouseSitting,
    };
    let mut figure = Figure::new(pose, lane.walker.at(), lane.walker.facing());
    if lane.racer != Racer::Player {
        figure.pace = if lab.is_paused { std::time::Duration::MAX } else { lab.delay.duration() };
    }
    if lab.is_race() {
        let (dx, dy) = LANES[badge_of(lane.racer)];
        figure.offset = Vec2::new(dx.into(), -f32::from(dy)) / 2.0;
        figure.badge = Some(badge_of(lane.racer));
        figure.tint = racer_colour(lane.racer);
    }
    figure
}

fn move_racers(
    mut commands: Commands,
    mut figures: Query<(Entity, &Mouse, &mut Figure)>,
    stage: If<Res<Stage>>,
    lab: Res<Lab>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
) {
    let mut newcomers: Vec<_> = stage.race().lanes().collect();
    for (entity, &Mouse(racer), mut figure) in &mut figures {
        let Some(index) = newcomers.iter().position(|lane| lane.racer == racer) else {
            commands.entity(entity).despawn();
            continue;
        };
        let wanted = figure_of(newcomers.swap_remove(index), &lab);
        if wanted.pose == Pose::MouseEating && figure.pose != wanted.pose {
            effects.write_batch([Effect::Dust(wanted.cell, palette::GOLD); 4]);
        }
        cues.write_batch(match wanted.pose {
            Pose::MouseEating if figure.pose != wanted.pose => Some(Cue::Squeak),
            Pose::MouseSitting if figure.pose != wanted.pose => Some(Cue::Sigh),
            // A mouse too fast to follow is not heard at all.
            _ if figure.cell.distance(wanted.cell) != 1 => None,
            Pose::Hunter(_) => Some(Cue::Step),
            _ => Some(Cue::Patter),
        });
        figure.set_if_neq(wanted);
    }
    for lane in newcomers {
        commands.spawn((Mouse(lane.racer), figure_of(lane, &lab), DespawnOnExit(Screen::Maze)));
    }
}

fn lay_trail(mut markers: Decals<TrailMarker>, stage: If<Res<Stage>>, view: Res<View>) {
    let is_race = stage.race().lanes().count() > 1;
    let prints = stage.race().lanes().flat_map(|lane| {
        view.detailed_cells().filter_map(move |cell| {
            let mark = lane.walker.mark(cell)?;
            let print = Decal::new(Art::Paw, cell, Layer::Prints)
                .pointing(mark.direction)
                .tinted(paw_colour(lane.racer, mark));
            Some(if is_race {
                Decal { offset: LANES[badge_of(lane.racer)], is_small: true, ..print }
            } else {
                print
            })
        })
    });
    markers.show(prints.filter(|print| stage.maze.is_open(print.cell)));
}

fn set_ends(
    mut commands: Commands,
    mut ends: Decals<End>,
    distant: Query<(Entity, &Figure), With<DistantCheese>>,
    stage: If<Res<Stage>>,
    view: Res<View>,
) {
    let maze = &stage.maze;
    let is_eaten = |cell| {
        stage.race().lanes().all(|lane| lane.outcome.is_some())
            && stage.race().lanes().any(|lane| lane.walker.at() == cell)
    };
    let cheeses = view.detailed_cells().filter(|&cell| maze.is_goal(cell) && !is_eaten(cell));
    let inward = maze.exits(maze.start()).iter().next().unwrap_or(Direction::East);
    let mat = Decal::new(Art::Mat, maze.start(), Layer::Floor)
        .pointing(inward.left())
        .tinted(palette::QUIET_TEXT.with_alpha(70));
    ends.show(cheeses.map(|cell| Decal::new(Art::Cheese, cell, Layer::Things)).chain([mat]));

    let mut missing = Some(maze.goals()[0]).filter(|&goal| !view.is_detailed() && !is_eaten(goal));
    for (entity, figure) in &distant {
        if missing.take_if(|goal| *goal == figure.cell).is_none() {
            commands.entity(entity).despawn();
        }
    }
    if let Some(goal) = missing {
        let figure = Figure::new(Pose::Cheese, goal, Direction::East);
        commands.spawn((DistantCheese, figure, DespawnOnExit(Screen::Maze)));
    }
}
