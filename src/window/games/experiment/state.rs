//! The sweep that is set up, and the one that is running or has run.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use crate::rules::{
    maze::{Density, Layout, MazeSize, Mud},
    mouse::BrainKind,
    mouse_maze::Options,
    search::Moves,
    seed::Seed,
    sweep::{Densities, Sweep, Table},
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Experiment>()
        .add_message::<OpenMaze>()
        .add_systems(OnEnter(Screen::Experiment), start_first_sweep)
        .add_systems(Update, poll_sweep.in_set(Phase::View).run_if(in_state(Screen::Experiment)));
}

/// Asks for one of the experiment's mazes to be shown.
#[derive(Message)]
pub struct OpenMaze(pub Options);

#[derive(Resource)]
pub struct Experiment {
    /// What the next start will run.
    pub plan: Sweep,
    latest: Option<SweepRun>,
}

impl Default for Experiment {
    fn default() -> Self {
        let plan = Sweep {
            layout: Layout::Scatter,
            size: MazeSize::new(40, 40).unwrap_or_default(),
            densities: Densities { low: Density::clamped(0), high: Density::clamped(60) },
            trials: 200,
            brains: vec![
                BrainKind::Backtrack,
                BrainKind::LeftHand,
                BrainKind::Flood,
                BrainKind::Shortest,
            ],
            strategies: Vec::new(),
            mud: Mud::default(),
            moves: Moves::Straight,
            seed: Seed(1),
        };
        Self { plan, latest: None }
    }
}

/// A sweep on its own thread, and the table that it fills in. Dropping this stops the work.
struct SweepRun {
    table: Arc<Mutex<Table>>,
    cancelled: Arc<AtomicBool>,
    worker: Job<()>,
}

impl Drop for SweepRun {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Experiment {
    pub fn is_running(&self) -> bool {
        self.latest.as_ref().is_some_and(|latest| !latest.worker.is_idle())
    }

    pub fn table(&self) -> Table {
        match &self.latest {
            Some(latest) => latest.table.lock().unwrap_or_else(PoisonError::into_inner).clone(),
            None => Table::new(self.plan.clone()),
        }
    }

    pub fn cancel(&self) {
        if let Some(latest) = &self.latest {
            latest.cancelled.store(true, Ordering::Relaxed);
        }
    }

    pub fn start(&mut self) {
        let table = Arc::new(Mutex::new(Table::new(self.plan.clone())));
        let cancelled = Arc::new(AtomicBool::new(false));
        let (sweep, results, stop) = (self.plan.clone(), table.clone(), cancelled.clone());
        let worker = Job::on_own_thread(move || {
            sweep.run(&stop, |trial| {
                results.lock().unwrap_or_else(PoisonError::into_inner).record(&trial)
            });
        });
        self.latest = Some(SweepRun { table, cancelled, worker });
    }
}

fn start_first_sweep(mut experiment: ResMut<Experiment>) {
    if experiment.latest.is_none() {
        experiment.start();
    }
}

fn poll_sweep(mut experiment: ResMut<Experiment>, mut wake: ResMut<Wake>) {
    if let Some(latest) = &mut experiment.latest
        && latest.worker.take(&mut wake).is_some()
    {
        wake.now();
    }
}
