//! Practice, which the player sees as "You pick": they choose each cell that the search examines,
//! and a sound and a reason answer. A *forced* cell leaves no choice, and is taken for them.

use std::time::Duration;

use super::{run::Searches, searcher::Answer};
use crate::rules::search::Objection;
use crate::window::games::mouse_maze::prelude::*;

/// The time between cells that are taken for the player, and between the mouse's steps at the end.
const STEP_TIME: Duration = Duration::from_millis(110);

pub fn plugin(app: &mut App) {
    let is_in_front = || in_state(Screen::Maze).and_then(in_state(Dialog::None));
    let each_frame = (apply_picks, wake_to_advance.run_if(is_in_front()));
    app.add_message::<PracticeEvent>()
        .add_systems(FixedUpdate, advance_practice.run_if(is_in_front()))
        .add_systems(Update, each_frame.chain().in_set(MazeSet::Run));
}

/// The parts that need a window.
pub fn view_plugin(app: &mut App) {
    app.add_systems(Update, (record_stars, play_feedback).in_set(MazeSet::View));
}

#[derive(Message)]
enum PracticeEvent {
    Answered(Cell, Answer),
    ForcedCellTaken,
    Ended,
}

impl Searches {
    /// Shows a cell that the round has accepted.
    fn examine(&mut self, cell: Cell, events: &mut MessageWriter<PracticeEvent>) {
        let run = &mut self.runs[0];
        run.record.examine(cell);
        self.tick = run.record.examined();
        if run.record.is_over() {
            run.follow_way();
            events.write(PracticeEvent::Ended);
        }
    }

    /// Takes the next cell for the player, if they have no choice to make.
    fn take_forced(&mut self, events: &mut MessageWriter<PracticeEvent>) -> Option<Cell> {
        let practice = self.practice.as_mut()?;
        let cell = practice.round.take_forced()?;
        practice.cursor = cell;
        self.examine(cell, events);
        Some(cell)
    }

    fn pick(&mut self, cell: Cell, events: &mut MessageWriter<PracticeEvent>) {
        let Some(practice) = &mut self.practice else { return };
        if practice.round.is_over() {
            return;
        }
        let ties = practice.round.right_picks().count().saturating_sub(1);
        let answer = match practice.round.pick(cell) {
            Ok(()) => Answer::Right { ties },
            Err(objection) => Answer::Wrong(objection),
        };
        events.write(PracticeEvent::Answered(cell, answer.clone()));
        practice.cursor = cell;
        practice.answer = Some((cell, answer.clone()));
        if let Answer::Right { .. } = answer {
            self.examine(cell, events);
        }
    }

    /// Whether a forced cell is waiting, or the mouse has yet to walk the way that was found.
    fn advances_by_itself(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| {
            practice.round.forced().is_some() || (practice.round.is_over() && !self.is_over())
        })
    }
}

fn apply_picks(
    mut commands: MessageReader<MazeCommand>,
    mut searches: If<ResMut<Searches>>,
    mut boards_view: ResMut<BoardsView>,
    boards: Res<Boards>,
    mut events: MessageWriter<PracticeEvent>,
) {
    for command in commands.read() {
        let &MazeCommand::Pick(command) = command else { continue };
        // A quick player need not wait for the cells that are taken for them.
        let forced: Vec<_> = std::iter::from_fn(|| searches.take_forced(&mut events)).collect();
        let size = searches.maze.size();
        let Some(practice) = &mut searches.practice else { continue };
        let cell = match command {
            PickCommand::At(cell) => Some(cell),
            PickCommand::AtCursor => Some(practice.cursor),
            PickCommand::Jump(direction) => practice.frontier_cell_towards(direction),
            PickCommand::Step(direction) => Some(practice.cursor.step(direction)),
        };
        let Some(cell) = cell else { continue };
        let is_pick = matches!(command, PickCommand::At(_) | PickCommand::AtCursor);
        // Picking a cell that was forced just now is no mistake.
        if is_pick && !forced.contains(&cell) {
            searches.pick(cell, &mut events);
        } else if !is_pick && size.contains(cell) {
            practice.cursor = cell;
            boards_view.reveal(cell, &boards);
        }
    }
}

fn advance_practice(
    mut searches: If<ResMut<Searches>>,
    mut clock: StepClock,
    mut events: MessageWriter<PracticeEvent>,
) {
    if !searches.advances_by_itself() {
        return;
    }
    clock.tick(STEP_TIME);
    if !clock.take_step(STEP_TIME) {
        return;
    }
    if searches.take_forced(&mut events).is_some() {
        events.write(PracticeEvent::ForcedCellTaken);
    } else {
        searches.advance(1);
    }
}

fn wake_to_advance(searches: If<Res<Searches>>, mut clock: StepClock) {
    if searches.advances_by_itself() {
        clock.wake_for_next_step(STEP_TIME);
    }
}

fn record_stars(
    mut events: MessageReader<PracticeEvent>,
    searches: If<Res<Searches>>,
    session: Res<MazeSession>,
    mut records: ResMut<PlayerRecords>,
) {
    for event in events.read() {
        if let PracticeEvent::Ended = event
            && let Some((lesson, practice)) = session.lesson().zip(searches.practice.as_ref())
        {
            records.add_stars(lesson.record_key(), practice.round.stars());
        }
    }
}

fn play_feedback(
    mut events: MessageReader<PracticeEvent>,
    searches: If<Res<Searches>>,
    boards: Res<Boards>,
    mut cues: MessageWriter<Cue>,
    mut effects: MessageWriter<Effect>,
) {
    for event in events.read() {
        let dust = |cell, colour| Some(Effect::Dust(boards.terrain_cell(0, cell)?, colour));
        let (cue, effect) = match event {
            PracticeEvent::ForcedCellTaken => (Cue::Step, None),
            PracticeEvent::Answered(cell, Answer::Right { .. }) => {
                (Cue::Warmer, dust(*cell, palette::GOLD))
            }
            PracticeEvent::Answered(cell, Answer::Wrong(Objection::OutOfOrder(_))) => {
                (Cue::Colder, dust(*cell, palette::COLD))
            }
            PracticeEvent::Answered(..) => (Cue::Bump, None),
            PracticeEvent::Ended => match searches.runs[0].way.last() {
                Some(&end) if searches.maze.is_goal(end) => {
                    (Cue::Coins, boards.terrain_cell(0, end).map(Effect::Coins))
                }
                _ => (Cue::Sigh, None),
            },
        };
        cues.write(cue);
        effects.write_batch(effect);
    }
}
