//! The mice as entities, and what moves them: the fixed timestep, and skipping or scrubbing.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    MazeSet,
    simulation::{MazeChanged, SeekTarget, Simulation, SimulationBuilder},
    state::MazeConfig,
};
use crate::{
    rules::{
        grid::{Area, Cell, Direction},
        mouse::{Entrant, Outcome, RaceEvent, Racer},
    },
    window::{
        platform::{step_clock::StepClock, wake::Wake},
        screen::{Dialog, Screen},
    },
};

/// The most that running may take out of one frame.
const RUNNING_BUDGET: Duration = Duration::from_millis(2);
/// Skipping and scrubbing get more, as the player is waiting for them.
const SEEKING_BUDGET: Duration = Duration::from_millis(8);
/// Reading the time costs more than a step, so it is read only this often.
const STEPS_PER_TIME_CHECK: usize = 32;

pub fn plugin(app: &mut App) {
    let are_running = || in_state(Screen::Maze).and_then(in_state(Dialog::None)).and_then(may_run);
    app.add_message::<Stepped>()
        .add_message::<Finished>()
        .init_resource::<TimeSpent>()
        .add_systems(First, |mut spent: ResMut<TimeSpent>| spent.0 = Duration::ZERO)
        .add_systems(FixedUpdate, advance_mice.run_if(are_running()))
        .add_systems(
            Update,
            (spawn_mice, apply_run_commands, seek, wake_for_next_step.run_if(are_running()))
                .chain()
                .in_set(MazeSet::Run),
        );
}

/// A racer on the board. The player is one too.
#[derive(Component, PartialEq)]
pub struct Mouse {
    pub racer: Racer,
    pub cell: Cell,
    pub facing: Direction,
    pub steps: u64,
    pub outcome: Option<Outcome>,
}

impl From<Entrant<'_>> for Mouse {
    fn from(Entrant { racer, walker, outcome, .. }: Entrant) -> Self {
        Self { racer, cell: walker.at(), facing: walker.facing(), steps: walker.steps(), outcome }
    }
}

/// A mouse has taken one or more steps, and its trail has changed within `area`.
#[derive(Message)]
pub struct Stepped {
    pub racer: Racer,
    pub steps: u64,
    pub area: Area,
}

#[derive(Message)]
pub struct Finished {
    pub outcome: Outcome,
    pub racer: Racer,
    pub cell: Cell,
}

#[derive(Message, Debug, Clone, Copy)]
pub enum RunCommand {
    PlayPause,
    StepBy(i64),
    GoToTick(u64),
    SkipToEnd,
    StepPlayer(Direction),
}

#[derive(SystemParam)]
struct Mice<'w, 's> {
    entities: Query<'w, 's, &'static mut Mouse>,
    stepped: MessageWriter<'w, Stepped>,
    finished: MessageWriter<'w, Finished>,
}

impl Mice<'_, '_> {
    /// Puts each entity where the rules have its racer, and says what happened on the way.
    fn move_to_match(&mut self, simulation: &mut Simulation) {
        for mut mouse in &mut self.entities {
            let mut entrants = simulation.race().entrants();
            if let Some(entrant) = entrants.find(|entrant| entrant.racer == mouse.racer) {
                mouse.set_if_neq(entrant.into());
            }
        }
        for event in simulation.timeline.take_events() {
            match event {
                RaceEvent::Stepped { racer, steps, area } => {
                    self.stepped.write(Stepped { racer, steps, area });
                }
                RaceEvent::Finished { racer, outcome, cell } => {
                    self.finished.write(Finished { racer, outcome, cell });
                }
            }
        }
    }
}

/// The time that this frame has spent on steps.
#[derive(Resource, Default)]
struct TimeSpent(Duration);

impl TimeSpent {
    /// Advances the race while `is_due` says so. Returns false if the budget ran out first,
    /// or a program has yet to choose its step.
    fn advance_while(
        &mut self,
        simulation: &mut Simulation,
        budget: Duration,
        mut is_due: impl FnMut(&Simulation) -> bool,
    ) -> bool {
        while self.0 <= budget {
            let started = Instant::now();
            for _ in 0..STEPS_PER_TIME_CHECK {
                if simulation.race().mice_have_stopped() || !is_due(simulation) {
                    return true;
                }
                if simulation.race().awaits_program()
                    && !simulation.timeline.catch_up_with_program()
                {
                    return false;
                }
                simulation.timeline.advance(&simulation.maze);
            }
            self.0 += started.elapsed();
        }
        false
    }
}

fn may_run(config: Res<MazeConfig>, simulation: Option<Res<Simulation>>) -> bool {
    let Some(simulation) = simulation else { return false };
    let race = simulation.race();
    !config.is_paused
        && !config.is_searching()
        && !simulation.is_outdated
        && simulation.seek_target.is_none()
        && !race.mice_have_stopped()
        && !race.awaits_player()
        && !race.awaits_program()
}

/// Takes the steps that the delay allows in one fixed tick.
fn advance_mice(
    mut mice: Mice,
    mut simulation: ResMut<Simulation>,
    mut clock: StepClock,
    mut spent: ResMut<TimeSpent>,
    config: Res<MazeConfig>,
) {
    let delay = config.delay.duration();
    clock.tick(delay);
    if clock.is_step_due(delay) {
        spent.advance_while(&mut simulation, RUNNING_BUDGET, |now| {
            !now.race().awaits_program() && clock.take_step(delay)
        });
        mice.move_to_match(&mut simulation);
    }
}

fn wake_for_next_step(mut clock: StepClock, config: Res<MazeConfig>) {
    clock.wake_for_next_step(config.delay.duration());
}

fn spawn_mice(
    mut commands: Commands,
    mut changes: MessageReader<MazeChanged>,
    old_mice: Query<Entity, With<Mouse>>,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    mut clock: StepClock,
) {
    let new_races = changes.read().filter(|change| matches!(change, MazeChanged::NewRace));
    if config.is_searching() {
        return old_mice.iter().for_each(|mouse| commands.entity(mouse).despawn());
    }
    if new_races.count() == 0 && !old_mice.is_empty() {
        return;
    }
    old_mice.iter().for_each(|mouse| commands.entity(mouse).despawn());
    for entrant in simulation.race().entrants() {
        let name = Name::new(entrant.racer.name());
        commands.spawn((name, Mouse::from(entrant), DespawnOnExit(Screen::Maze)));
    }
    clock.restart();
}

fn apply_run_commands(
    mut commands: MessageReader<RunCommand>,
    mut config: ResMut<MazeConfig>,
    mut simulation: If<ResMut<Simulation>>,
    mut builder: ResMut<SimulationBuilder>,
) {
    if config.is_searching() {
        return commands.clear();
    }
    for &command in commands.read() {
        let simulation = &mut **simulation;
        match command {
            RunCommand::PlayPause if simulation.race().mice_have_stopped() => {
                builder.run_again();
                config.is_paused = false;
            }
            RunCommand::PlayPause => {
                let was_seeking = simulation.seek_target.take().is_some();
                config.is_paused = was_seeking || !config.is_paused;
            }
            RunCommand::StepBy(steps) => {
                let tick = simulation.tick_in_hand().saturating_add_signed(steps);
                let earliest = *simulation.timeline.span().start();
                simulation.seek_target = Some(SeekTarget::Tick(tick.max(earliest)));
                config.is_paused = true;
            }
            RunCommand::GoToTick(tick) => {
                simulation.seek_target = Some(SeekTarget::Tick(tick));
                config.is_paused = true;
            }
            RunCommand::SkipToEnd => simulation.seek_target = Some(SeekTarget::End),
            RunCommand::StepPlayer(direction) => {
                if simulation.timeline.step_player(&simulation.maze, direction) {
                    config.is_paused = false;
                }
            }
        }
    }
}

/// Takes the race towards its seek target, and shows whatever else has changed it this frame.
fn seek(
    mut mice: Mice,
    mut simulation: If<ResMut<Simulation>>,
    mut spent: ResMut<TimeSpent>,
    mut timing: ParamSet<(ResMut<Wake>, StepClock)>,
) {
    if let Some(target) = simulation.seek_target {
        let simulation = &mut **simulation;
        if simulation.tick_in_hand() < simulation.race().tick() {
            simulation.timeline.rewind(&simulation.maze);
        }
        let is_short = |now: &Simulation| target != SeekTarget::Tick(now.race().tick());
        if spent.advance_while(simulation, SEEKING_BUDGET, is_short) {
            simulation.seek_target = None;
            timing.p1().restart();
        }
        timing.p0().now();
    }
    if simulation.is_changed() {
        mice.move_to_match(&mut simulation);
    }
}
