//! The mice as entities, and what moves them: the fixed timestep, the player's keys, and seeking,
//! which is a jump to another tick of the race.

use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;

use super::run::{MazeChanged, RaceRun};
use crate::rules::mouse::{Entrant, Outcome, RaceEvent, Racer};
use crate::window::{games::mouse_maze::prelude::*, input::StepKeysWin};

/// The most that running may take out of one frame.
const RUNNING_BUDGET: Duration = Duration::from_millis(2);
/// Seeking gets more of a frame, as the player is waiting for it.
const SEEKING_BUDGET: Duration = Duration::from_millis(8);
/// Reading the time costs more than a step, so it is read only this often.
const STEPS_PER_TIME_CHECK: usize = 32;

pub fn plugin(app: &mut App) {
    let are_running = || in_state(Showing::MICE).and_then(in_state(Dialog::None)).and_then(may_run);
    let waking = wake_for_next_step.run_if(are_running());
    let each_frame = (spawn_mice, steer_player, seek, report_position, claim_step_keys, waking);
    app.add_message::<Stepped>()
        .add_message::<Finished>()
        .init_resource::<TimeSpent>()
        .init_resource::<StepKeysWin>()
        .add_systems(First, |mut spent: ResMut<TimeSpent>| spent.0 = Duration::ZERO)
        .add_systems(FixedUpdate, advance_mice.run_if(are_running()))
        .add_systems(Update, each_frame.chain().in_set(MazeSet::Run));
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

#[derive(SystemParam)]
struct Mice<'w, 's> {
    entities: Query<'w, 's, &'static mut Mouse>,
    occupied: ResMut<'w, Occupied>,
    stepped: MessageWriter<'w, Stepped>,
    finished: MessageWriter<'w, Finished>,
}

impl Mice<'_, '_> {
    /// Moves each entity to its racer's cell, and sends the race's events as messages.
    fn move_to_match(&mut self, run: &mut RaceRun) {
        for mut mouse in &mut self.entities {
            let mut entrants = run.race().entrants();
            if let Some(entrant) = entrants.find(|entrant| entrant.racer == mouse.racer) {
                mouse.set_if_neq(entrant.into());
            }
        }
        self.occupied.0 = run.race().entrants().map(|entrant| entrant.walker.at()).collect();
        for event in run.timeline.take_events() {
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
        run: &mut RaceRun,
        budget: Duration,
        mut is_due: impl FnMut(&RaceRun) -> bool,
    ) -> bool {
        while self.0 <= budget {
            let started = Instant::now();
            for _ in 0..STEPS_PER_TIME_CHECK {
                if run.race().mice_have_stopped() || !is_due(run) {
                    return true;
                }
                if run.race().awaits_program() && !run.timeline.catch_up_with_program() {
                    return false;
                }
                run.timeline.advance(&run.maze);
            }
            self.0 += started.elapsed();
        }
        false
    }
}

fn may_run(session: Res<MazeSession>, playback: Res<Playback>, run: Option<Res<RaceRun>>) -> bool {
    run.is_some_and(|run| {
        let race = run.race();
        let is_held = race.mice_have_stopped() || race.awaits_player() || race.awaits_program();
        playback.is_playing() && run.is_current(&session) && !is_held
    })
}

/// Takes the steps that the delay allows in one fixed update.
fn advance_mice(
    mut mice: Mice,
    mut run: ResMut<RaceRun>,
    mut clock: StepClock,
    mut spent: ResMut<TimeSpent>,
    session: Res<MazeSession>,
) {
    let delay = session.delay.duration();
    clock.tick(delay);
    if clock.is_step_due(delay) {
        spent.advance_while(&mut run, RUNNING_BUDGET, |run| {
            !run.race().awaits_program() && clock.take_step(delay)
        });
        mice.move_to_match(&mut run);
    }
}

fn spawn_mice(
    mut commands: Commands,
    mut changes: MessageReader<MazeChanged>,
    old_mice: Query<Entity, With<Mouse>>,
    run: If<Res<RaceRun>>,
    mut clock: StepClock,
) {
    let new_races = changes.read().filter(|change| matches!(change, MazeChanged::NewRace));
    if new_races.count() == 0 && !old_mice.is_empty() {
        return;
    }
    old_mice.iter().for_each(|mouse| commands.entity(mouse).despawn());
    for entrant in run.race().entrants() {
        let name = Name::new(entrant.racer.name());
        commands.spawn((name, Mouse::from(entrant), DespawnOnExit(Showing::MICE)));
    }
    clock.restart();
}

fn steer_player(
    mut commands: MessageReader<MazeCommand>,
    mut run: If<ResMut<RaceRun>>,
    mut playback: ResMut<Playback>,
    session: Res<MazeSession>,
) {
    for command in commands.read() {
        let steps = match *command {
            _ if !run.is_current(&session) => continue,
            MazeCommand::Steer(direction) => vec![direction],
            MazeCommand::SteerTowards(cell) if let Some(player) = run.player() => {
                straight_run(player.walker.at(), cell)
            }
            _ => continue,
        };
        let RaceRun { timeline, maze, .. } = &mut **run;
        for direction in steps {
            if timeline.step_player(maze, direction) {
                playback.is_paused = false;
            }
        }
    }
}

/// The steps in one direction that lead nearest to `to`.
fn straight_run(from: Cell, to: Cell) -> Vec<Direction> {
    let length = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    from.heading_to(to).map_or(Vec::new(), |direction| vec![direction; length.into()])
}

/// Takes the race towards its seek target, and shows whatever else has changed it this frame.
fn seek(
    mut mice: Mice,
    mut run: If<ResMut<RaceRun>>,
    mut playback: ResMut<Playback>,
    session: Res<MazeSession>,
    mut spent: ResMut<TimeSpent>,
    mut wake_or_clock: ParamSet<(ResMut<Wake>, StepClock)>,
) {
    if let Some(target) = playback.target
        && run.is_current(&session)
    {
        let run = &mut **run;
        let wanted = match target {
            SeekTarget::Tick(tick) => tick.max(*run.timeline.span().start()),
            SeekTarget::End => u64::MAX,
        };
        if wanted < run.race().tick() {
            run.timeline.rewind(&run.maze);
        }
        let is_there = spent.advance_while(run, SEEKING_BUDGET, |run| run.race().tick() < wanted);
        if is_there {
            playback.target = None;
            wake_or_clock.p1().restart();
        }
        wake_or_clock.p0().now();
    }
    if run.is_changed() {
        mice.move_to_match(&mut run);
    }
}

fn report_position(run: If<Res<RaceRun>>, session: Res<MazeSession>, playback: ResMut<Playback>) {
    if run.is_current(&session) {
        let (race, (first, last)) = (run.race(), run.timeline.span().into_inner());
        let position = Position { tick: race.tick(), first, last, has_ended: race.is_over() };
        playback.map_unchanged(|playback| &mut playback.position).set_if_neq(position);
    }
}

/// While the player races, keys mean steps before anything else: `n` is north, not a new maze.
fn claim_step_keys(
    run: Option<Res<RaceRun>>,
    session: Res<MazeSession>,
    mut steps_win: ResMut<StepKeysWin>,
) {
    let is_out_of_the_race = |run: Res<RaceRun>| {
        run.is_current(&session) && run.player().is_none_or(|player| player.outcome.is_some())
    };
    steps_win.0 = session.tool() == Tool::Steer && !run.is_some_and(is_out_of_the_race);
}
