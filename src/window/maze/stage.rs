//! Builds the maze and the run that the lab asks for, off the frame when they are large.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Lab, Step};
use crate::{
    rules::{
        grid::{Area, Direction, Grid},
        maze::{Maze, Recipe},
        mouse::{BrainKind, Race, Timeline},
    },
    window::{job::Job, wake::Wake},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Workshop>()
        .add_systems(Update, (build, survey).chain().in_set(Step::Stage));
}

/// A maze and the run in it. It is replaced whole, so that nothing of an old run survives.
#[derive(Resource)]
pub struct Stage {
    pub maze: Arc<Maze>,
    pub timeline: Timeline,
    /// Missing for a moment after a large maze changes.
    pub survey: Option<Survey>,
    /// A tick to get to as fast as possible.
    pub heading_for: Option<u64>,
    /// Time the mice have waited since their last step.
    pub waited: std::time::Duration,
    /// The steps of each earlier run of this mouse in this maze.
    pub earlier_runs: Vec<u64>,
    /// Where trails have changed since they were last drawn.
    pub touched: Option<Area>,
    /// Where walls have, when that is not everywhere.
    pub rebuilt: Option<Area>,
    order: Order,
}

/// The truth about a maze, which no mouse is told.
pub struct Survey {
    pub way: Option<Vec<Direction>>,
    /// The cells of that way, or else all that can be reached.
    pub highlight: Grid<bool>,
    /// Steps to the cheese; measured only for a race.
    pub to_go: Option<Grid<u32>>,
    pub wall_percent: usize,
}

/// The part of the lab that a stage is built from.
#[derive(Clone)]
struct Order {
    recipe: Recipe,
    drawing: Option<Arc<Maze>>,
    brains: Vec<BrainKind>,
    with_player: bool,
}

impl Order {
    fn of(lab: &Lab) -> Self {
        Self {
            recipe: lab.recipe,
            drawing: lab.drawing.clone(),
            brains: lab.brains.clone(),
            with_player: lab.with_player,
        }
    }

    fn is_same_maze(&self, other: &Self) -> bool {
        match (&self.drawing, &other.drawing) {
            (Some(mine), Some(theirs)) => Arc::ptr_eq(mine, theirs),
            (None, None) => self.recipe == other.recipe,
            _ => false,
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        self.is_same_maze(other)
            && self.brains == other.brains
            && self.with_player == other.with_player
    }
}

#[derive(Resource, Default)]
pub struct Workshop {
    /// Set to have the run start again.
    pub run_again: bool,
    building: Job<Stage>,
    ordered: Option<Order>,
    surveying: Job<Survey>,
}

impl Workshop {
    /// Swaps the walls under a run that carries on.
    pub fn change_walls(&mut self, stage: &mut Stage, maze: Arc<Maze>) {
        stage.rebuilt = maze.rows_unlike(&stage.maze);
        stage.order.drawing = Some(maze.clone());
        (stage.maze, stage.survey, stage.heading_for) = (maze, None, None);
        stage.timeline.walls_changed();
        (self.ordered, self.building, self.surveying) =
            (Some(stage.order.clone()), Job::Idle, Job::Idle);
    }

    pub fn is_building(&self) -> bool {
        !self.building.is_idle()
    }
}

impl Stage {
    /// Whether this is the maze that `lab` asks for, and not one about to be replaced.
    pub fn is_what(&self, lab: &Lab) -> bool {
        self.order.is_same(&Order::of(lab))
    }

    pub fn race(&self) -> &Race {
        self.timeline.race()
    }

    /// A race with the player in it starts on their first step.
    pub fn awaits_player(&self) -> bool {
        self.order.with_player
            && self.race().tick() == 0
            && self.race().lanes().all(|lane| lane.walker.steps() == 0)
    }

    /// Notes that something has changed round each walker.
    pub fn touch_walkers(&mut self) {
        for lane in self.timeline.race().lanes() {
            let at = lane.walker.at();
            self.touched = Some(self.touched.map_or(Area::of(at), |area| area.including(at)));
        }
    }

    pub fn advance(&mut self) {
        self.timeline.advance(&self.maze);
        self.touch_walkers();
    }

    pub fn rewind(&mut self) {
        self.timeline.rewind(&self.maze);
        self.touched = Some(self.maze.size().area());
    }
}

fn build(world: &mut World) {
    world.resource_scope(|world, mut workshop: Mut<Workshop>| {
        let (lab, stage) = (world.resource::<Lab>(), world.get_resource::<Stage>());
        let order = Order::of(lab);
        let is_new = workshop.ordered.as_ref().is_none_or(|ordered| !ordered.is_same(&order));
        if std::mem::take(&mut workshop.run_again) || is_new {
            workshop.building = start_building(order.clone(), stage, lab.keeps_learning);
            workshop.ordered = Some(order);
        }
        if let Some(stage) = workshop.building.take(&mut world.resource_mut::<Wake>()) {
            workshop.surveying = Job::Idle;
            world.insert_resource(stage);
        }
    });
}

fn start_building(order: Order, old: Option<&Stage>, keeps_learning: bool) -> Job<Stage> {
    let maze = old
        .filter(|old| old.order.is_same_maze(&order))
        .map(|old| old.maze.clone())
        .or(order.drawing.clone());
    let is_learning = keeps_learning && order.brains.iter().any(|brain| brain.learns());
    let teacher = old.filter(|old| is_learning && old.order.is_same(&order));
    let earlier_runs = teacher.map_or(Vec::new(), |old| {
        let finished =
            old.race().mice().iter().find(|run| run.kind().learns() && run.outcome().is_some());
        old.earlier_runs.iter().copied().chain(finished.map(|run| run.steps())).collect()
    });
    let last_race = teacher.map(|old| old.race().clone());

    let size = maze.as_ref().map_or(order.recipe.size.get(), |maze| maze.size());
    Job::over(size.cell_count(), move || {
        let maze = maze.unwrap_or_else(|| Arc::new(order.recipe.generate()));
        let race = match last_race {
            Some(race) => race.again(&maze),
            None => Race::new(&maze, &order.brains, order.with_player, order.recipe.seed),
        };
        Stage {
            timeline: Timeline::new(race),
            survey: None,
            heading_for: None,
            waited: default(),
            earlier_runs,
            touched: Some(size.area()),
            rebuilt: None,
            maze,
            order,
        }
    })
}

fn survey(mut stage: If<ResMut<Stage>>, mut workshop: ResMut<Workshop>, mut wake: ResMut<Wake>) {
    if stage.survey.is_some() {
        return;
    }
    if workshop.surveying.is_idle() {
        let (maze, is_race) = (stage.maze.clone(), stage.race().lanes().count() > 1);
        workshop.surveying =
            Job::over(maze.size().cell_count(), move || Survey::of(&maze, is_race));
    }
    if let Some(survey) = workshop.surveying.take(&mut wake) {
        stage.survey = Some(survey);
    }
}

impl Survey {
    fn of(maze: &Maze, is_race: bool) -> Self {
        let way = maze.shortest_way();
        let highlight = way.as_ref().map_or_else(
            || maze.region(maze.start()),
            |way| {
                let mut cells = Grid::filled(maze.size(), false);
                maze.start().along(way.iter().copied()).for_each(|cell| cells[cell] = true);
                cells
            },
        );
        let (walls, interior) = maze.interior_walls();
        let wall_percent = (100 * walls + interior / 2).checked_div(interior).unwrap_or(0);
        Self { way, highlight, to_go: is_race.then(|| maze.distances(maze.goals())), wall_percent }
    }
}
