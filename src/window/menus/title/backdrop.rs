//! The mouse that runs behind the title.

use std::{sync::Arc, time::Duration};

use crate::art::TILE;
use crate::rules::{
    maze::{MazeSize, Recipe},
    mouse::{BrainKind, Racer, Run},
    seed::Seed,
};
use crate::window::prelude::*;

const STEP_INTERVAL: Duration = Duration::from_millis(140);
/// The mouse takes this many steps at once, so that the first frame has a trail to show.
const HEAD_START: usize = 14;

pub fn plugin(app: &mut App) {
    let show =
        (spawn_mouse.run_if(not(any_with_component::<Mouse>)), draw_mouse, start_or_stop_mouse);
    app.add_systems(FixedUpdate, advance_mouse).add_systems(
        Update,
        (show.chain().in_set(Phase::View), dim_walls.in_set(Phase::Detail))
            .run_if(in_state(Screen::Title)),
    );
}

#[derive(Component)]
struct Mouse {
    maze: Arc<Maze>,
    run: Run,
}

/// Marks the mouse while it runs. It stops when input does, so that an idle title costs nothing.
#[derive(Component)]
struct Running;

#[derive(Component, Default)]
struct Print;

/// A maze that only just covers the window, so that a mouse following its outer wall stays in sight.
fn size_covering(window: Vec2) -> MazeSize {
    const ROWS: f32 = 17.0;
    let cell_pixels = (window.y / ROWS / TILE as f32).ceil() * TILE as f32;
    let cells = (window / cell_pixels).ceil();
    // Setting the lowest bit makes a side odd, as it must be. If the window is too small or too
    // wide for any maze to fit, one of the usual size will do.
    MazeSize::new(cells.x as u16 | 1, cells.y as u16 | 1).unwrap_or_default()
}

fn spawn_mouse(
    mut commands: Commands,
    mut terrain: ResMut<Terrain>,
    mut view: ResMut<View>,
    areas: Res<ScreenAreas>,
) {
    let seed = Seed::fresh();
    let maze =
        Arc::new(Recipe { size: size_covering(areas.window), ..Recipe::new(seed) }.generate());
    let mut run = Run::new(&maze, BrainKind::LeftHand, seed);
    for _ in 0..HEAD_START {
        run.step(&maze);
    }
    *terrain = Terrain::with_torches(maze.clone(), Scenery::Cellar);
    view.cover();
    let character = Character::new(Pose::Mouse, run.walker().at(), run.walker().facing());
    commands.spawn((Name::new("Title mouse"), Mouse { maze, run }, character));
}

/// Darkens the maze. The mouse is drawn above the overlay, and so stays bright.
fn dim_walls(mut overlay: CellOverlay) {
    overlay.paint(|_| palette::INK.with_alpha(222));
}

fn advance_mouse(mut mouse: Single<&mut Mouse, With<Running>>, mut clock: StepClock) {
    clock.tick(STEP_INTERVAL);
    if clock.take_step(STEP_INTERVAL) {
        let Mouse { maze, run } = &mut **mouse;
        if run.step(maze).is_none() {
            *run = run.again(maze);
        }
    }
}

fn start_or_stop_mouse(
    mut commands: Commands,
    mouse: Single<Entity, With<Mouse>>,
    mut timing: ParamSet<(Res<Wake>, StepClock)>,
) {
    if timing.p0().ambient_frame(STEP_INTERVAL).is_some() {
        commands.entity(*mouse).insert(Running);
        timing.p1().wake_for_next_step(STEP_INTERVAL);
    } else {
        commands.entity(*mouse).remove::<Running>();
    }
}

fn draw_mouse(mouse: Single<(&Mouse, &mut Character), Changed<Mouse>>, mut prints: Decals<Print>) {
    let (Mouse { maze, run }, mut character) = mouse.into_inner();
    character.cell = run.walker().at();
    character.facing = run.walker().facing();
    prints.show(maze.size().cells().filter_map(|cell| {
        let mark = run.walker().mark(cell)?;
        let print = Stamp::solo_mark(Racer::Mouse(BrainKind::Backtrack), cell, mark);
        // The prints lie under the dimming, so that the title over them can be read.
        Some(print.tinted(palette::HOT.mix(palette::PANEL, 70)).on(cell, Layer::Floor))
    }));
}
