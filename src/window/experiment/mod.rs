//! The experiment: a sweep on all cores, plotted as it fills in.

mod panel;
mod plots;

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::{
    Prefs,
    board::Terrain,
    files::Exports,
    keys::{Act, Action},
    screen::{Frame, Screen},
    ui::Hud,
    wake::Wake,
};
use crate::{
    art::palette,
    rules::{
        maze::{Density, Layout, MazeSize, Recipe},
        mouse::BrainKind,
        seed::Seed,
        sweep::{Densities, Sweep, Table},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Experiment>()
        .add_message::<OpenMaze>()
        .add_plugins(panel::plugin)
        .add_systems(OnEnter(Screen::Experiment), enter)
        .add_systems(Update, control.in_set(Frame::Play))
        .add_systems(Update, write_hud.in_set(Frame::Show).run_if(in_state(Screen::Experiment)));
}

/// Asks for one of the experiment's mazes to be shown, with these brains in it.
#[derive(Message)]
pub struct OpenMaze(pub Recipe, pub Vec<BrainKind>);

#[derive(Resource)]
struct Experiment {
    /// What the next start will run.
    plan: Sweep,
    latest: Option<Running>,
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
            seed: Seed(1),
        };
        Self { plan, latest: None }
    }
}

/// Dropping it stops the work.
struct Running {
    table: Arc<Mutex<Table>>,
    cancelled: Arc<AtomicBool>,
    worker: JoinHandle<()>,
}

impl Running {
    fn start(sweep: Sweep) -> Self {
        let (table, cancelled) = (Arc::new(Mutex::new(Table::new(sweep.clone()))), Arc::default());
        let (results, stop) = (table.clone(), Arc::clone(&cancelled));
        let worker = thread::spawn(move || {
            sweep.run(&stop, |trial| {
                results.lock().unwrap_or_else(PoisonError::into_inner).record(&trial)
            });
        });
        Self { table, cancelled, worker }
    }

    fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl Experiment {
    fn is_running(&self) -> bool {
        self.latest.as_ref().is_some_and(|latest| !latest.worker.is_finished())
    }

    fn table(&self) -> Table {
        let so_far =
            |latest: &Running| latest.table.lock().unwrap_or_else(PoisonError::into_inner).clone();
        self.latest.as_ref().map_or_else(|| Table::new(self.plan.clone()), so_far)
    }

    fn start(&mut self) {
        self.latest = Some(Running::start(self.plan.clone()));
    }
}

fn enter(mut experiment: ResMut<Experiment>, mut terrain: ResMut<Terrain>) {
    *terrain = Terrain::default();
    if experiment.latest.is_none() {
        experiment.start();
    }
}

fn control(
    mut acts: MessageReader<Act>,
    mut experiment: ResMut<Experiment>,
    mut exports: ResMut<Exports>,
) {
    for act in acts.read() {
        match act.action {
            Action::StartOrCancel if experiment.is_running() => {
                experiment.latest.iter().for_each(Running::cancel)
            }
            Action::StartOrCancel => experiment.start(),
            Action::ExportCsv => {
                let table = experiment.table();
                exports.save("sweep.csv", move || Ok(table.to_csv().into_bytes()));
            }
            _ => {}
        }
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    experiment: Res<Experiment>,
    prefs: Res<Prefs>,
    mut wake: ResMut<Wake>,
) {
    let (is_running, table) = (experiment.is_running(), experiment.table());
    if is_running {
        wake.poll();
    }
    let (done, sweep) = (table.mazes_done(), &table.sweep);
    let headline = match (is_running, done == sweep.maze_count()) {
        (true, _) => "MEASURING...",
        (false, true) => "RESULTS",
        (false, false) => "CANCELLED",
    };
    let actions = [
        (Action::StartOrCancel, if is_running { "cancel" } else { "start" }),
        (Action::ExportCsv, "save CSV"),
    ];
    hud.set_if_neq(Hud {
        headline: headline.to_owned(),
        colour: palette::TEXT,
        detail: format!(
            "Layout {}, size {}. Click a point to open one of its mazes.",
            sweep.layout, sweep.size
        ),
        counter: format!("{done} of {} mazes", sweep.maze_count()),
        keys: actions
            .into_iter()
            .map(|(action, meaning)| (action.key(&prefs), meaning))
            .chain(Hud::usual_keys(&prefs))
            .collect(),
    });
}
