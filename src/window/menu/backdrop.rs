//! The mouse that runs behind the menu.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use crate::{
    art::{Art, TILE, palette, paw_colour},
    rules::{
        maze::{Maze, MazeSize, Recipe},
        mouse::{BrainKind, Racer, Run},
        seed::Seed,
    },
    window::{
        Prefs,
        board::{Decal, Decals, Figure, Layer, Pose, Terrain, Wash},
        screen::{Frame, Screen},
        ui::Layout,
        wake::Wake,
    },
};

const PACE: Duration = Duration::from_millis(140);
/// So that there is a trail to see from the first frame.
const HEAD_START: usize = 14;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((spawn, run).chain().in_set(Frame::Show), dim_walls.in_set(Frame::Detail))
            .run_if(in_state(Screen::Menu)),
    );
}

#[derive(Component)]
struct Runner {
    maze: Arc<Maze>,
    run: Run,
    stepped_at: Duration,
}

#[derive(Component, Default)]
struct Print;

/// A maze that only just covers the window, so that a mouse following its outer wall stays in sight.
fn filling(window: Vec2) -> MazeSize {
    const ROWS: f32 = 17.0;
    let cell_pixels = (window.y / ROWS / TILE as f32).ceil() * TILE as f32;
    let cells = (window / cell_pixels).ceil();
    MazeSize::new(cells.x as u16 | 1, cells.y as u16 | 1).unwrap_or_default()
}

fn spawn(
    mut commands: Commands,
    runners: Query<(), With<Runner>>,
    mut terrain: ResMut<Terrain>,
    layout: Res<Layout>,
) {
    if !runners.is_empty() {
        return;
    }
    let seed = Seed::fresh();
    let maze = Arc::new(Recipe { size: filling(layout.window), ..Recipe::new(seed) }.generate());
    let mut run = Run::new(&maze, BrainKind::LeftHand, seed);
    (0..HEAD_START).for_each(|_| _ = run.step(&maze));
    *terrain = Terrain::lit(maze.clone());
    let figure = Figure::new(Pose::Mouse, run.walker().at(), run.walker().facing());
    commands.spawn((
        Runner { maze, run, stepped_at: Duration::ZERO },
        figure,
        DespawnOnExit(Screen::Menu),
    ));
}

/// Under the mouse, which stays bright.
fn dim_walls(mut wash: Wash) {
    wash.paint(|_| palette::INK.with_alpha(222));
}

fn run(
    mouse: Single<(&mut Runner, &mut Figure)>,
    mut prints: Decals<Print>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let (runner, mut figure) = mouse.into_inner();
    let is_new = runner.is_added();
    let Runner { maze, run, stepped_at } = runner.into_inner();
    let is_moving = wake.is_lively(&time) && !prefs.reduced_motion;
    if is_new || (is_moving && time.elapsed() >= *stepped_at + PACE) {
        *stepped_at = time.elapsed();
        if run.step(maze).is_none() {
            *run = run.again(maze);
        }
        (figure.cell, figure.facing) = (run.walker().at(), run.walker().facing());
        prints.show(maze.size().cells().filter_map(|cell| {
            let mark = run.walker().mark(cell)?;
            let colour = paw_colour(Racer::Mouse(BrainKind::Backtrack), mark);
            Some(
                Decal::new(Art::Paw, cell, Layer::Prints)
                    .pointing(mark.direction)
                    .tinted(colour.with_alpha(40)),
            )
        }));
    }
    if is_moving {
        wake.after((*stepped_at + PACE).saturating_sub(time.elapsed()));
    }
}
