//! Runs Heist's solver on another thread. Solves run one at a time, as they take much memory.

use super::state::{Apply, HeistSession, RoomEditor};
use crate::rules::heist::{Command, EditorCommand, Solver, SolverReply, SolverRequest};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (collect_reply.before(Apply), start_request.after(Apply));
    app.init_resource::<Solving>().add_systems(Update, systems.in_set(Phase::Rules));
}

#[derive(Resource, Default)]
struct Solving {
    job: Job<SolverReply>,
    solver: Solver,
    /// What the job is answering. `None` once it has been cancelled.
    request: Option<SolverRequest>,
}

fn collect_reply(
    mut solving: ResMut<Solving>,
    mut commands: MessageWriter<Command>,
    mut edits: MessageWriter<EditorCommand>,
    mut wake: ResMut<Wake>,
) {
    let Some(reply) = solving.job.take(&mut wake) else { return };
    let was_cancelled = solving.request.take().is_none();
    match reply {
        _ if was_cancelled => {}
        SolverReply::Reviewed(room, review) => {
            edits.write(EditorCommand::Reviewed(room, review));
        }
        reply => {
            commands.write(Command::Reply(reply));
        }
    }
}

/// Starts the solve that is wanted now. Any other is cancelled, and its thread must end first.
fn start_request(
    mut solving: ResMut<Solving>,
    mut wake: ResMut<Wake>,
    screen: Res<State<Screen>>,
    session: Res<HeistSession>,
    editor: Res<RoomEditor>,
) {
    let wanted = match screen.get() {
        Screen::RoomEditor => editor.solver_request(),
        // A room that has just been won and left still needs its par, for the last star.
        _ if *screen == Screen::Room || session.win().is_some() => session.solver_request(),
        _ => None,
    };
    if wanted == solving.request {
        return;
    }
    solving.solver.cancel();
    solving.request = None;
    if let Some(request) = wanted
        && solving.job.is_idle()
    {
        let solver = Solver::default();
        solving.solver = solver.clone();
        solving.request = Some(request.clone());
        solving.job = Job::on_own_thread(move || request.answer(&solver));
    }
    wake.poll();
}
