//! Runs the solver off the frame. One solve runs at a time, as a rich one takes much memory.

use super::state::{Apply, DraftCommand, RoomCommand, RoomEditor, RoomSession};
use crate::rules::heist::{Answer, Command, EditorCommand, Question, Solver};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (collect_answer.before(Apply), ask_question.after(Apply));
    app.init_resource::<Solving>().add_systems(Update, systems.in_set(Phase::Rules));
}

#[derive(Resource, Default)]
struct Solving {
    job: Job<Answer>,
    solver: Solver,
    /// What the job is answering. `None` once it has been cancelled.
    question: Option<Question>,
}

fn collect_answer(
    mut solving: ResMut<Solving>,
    mut commands: MessageWriter<RoomCommand>,
    mut edits: MessageWriter<DraftCommand>,
    mut wake: ResMut<Wake>,
) {
    let Some(answer) = solving.job.take(&mut wake) else { return };
    match answer {
        _ if solving.question.take().is_none() => {}
        Answer::Solved(room, solution) => {
            commands.write(RoomCommand(Command::Solved(room, solution)));
        }
        Answer::Advised(advice) => {
            commands.write(RoomCommand(Command::Advised(advice)));
        }
        Answer::Reviewed(room, review) => {
            edits.write(DraftCommand(EditorCommand::Reviewed(room, review)));
        }
    }
}

/// A new question cancels the one before, and waits for its thread to end.
fn ask_question(
    mut solving: ResMut<Solving>,
    mut wake: ResMut<Wake>,
    screen: Res<State<Screen>>,
    session: Res<RoomSession>,
    editor: Res<RoomEditor>,
) {
    let wanted = match screen.get() {
        Screen::RoomEditor => editor.question(),
        // A room that has just been won and left still needs its par, for the last star.
        _ if *screen == Screen::Room || session.win().is_some() => session.question(),
        _ => None,
    };
    if wanted == solving.question {
        return;
    }
    solving.solver.cancel();
    solving.question = None;
    if let Some(question) = wanted
        && solving.job.is_idle()
    {
        let solver = Solver::default();
        solving.solver = solver.clone();
        solving.question = Some(question.clone());
        solving.job = Job::on_own_thread(move || question.answer(&solver));
    }
    wake.poll();
}
