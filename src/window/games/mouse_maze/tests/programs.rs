//! Users' programs in the window, as mice and as searches.

use super::{race::program::snapshot::Snapshot, *};
use crate::rules::protocol::Ending;

fn typed(script: &str) -> Command {
    let command = shlex::try_join(["sh", "-c", script]).unwrap();
    Command::TypeProgram { command, dir: String::new() }
}

fn update_until<R: Resource>(app: &mut App, has_happened: impl Fn(&R) -> bool) {
    let started = std::time::Instant::now();
    while !app.world().get_resource().is_some_and(&has_happened) {
        assert!(started.elapsed() < Duration::from_secs(60));
        app.update();
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn a_search_has_a_board_of_its_own_and_a_key_for_its_first_mistake() {
    let script =
        "for cell in '4 5' '4 5' '5 5' '4 4'; do echo $cell >&2; echo expand $cell; read r; done";
    let commands =
        [Command::NextLesson, Command::NextRunner, typed(script), Command::RunTypedProgram];
    let mut app = headless(session(1000, commands));
    update_until(&mut app, |searches: &Searches| searches.verdict().is_some());
    act(&mut app, &[GoToMistake]);
    let searches = searches(&app);
    let verdict = searches.shown_verdict().unwrap();
    assert!(verdict.summary.contains("Expansion 4 took 4,4, but 6,5"), "{}", verdict.summary);
    assert_eq!(verdict.better_cell, Some(Cell::new(6, 5)));
    assert_eq!(verdict.wrong_cell, Some(Cell::new(4, 4)));
    assert_eq!((searches.runs.len(), searches.tick), (2, 2));
    assert_eq!(verdict.log.last().map(|line| (line.step, &*line.text)), Some((2, "4 4")));
}

/// A mouse that logs and draws its step's number, and goes back and forth until Reset is pressed.
const SCRIPT: &str = "n=0; while :; do for side in e w; do
        echo at $n >&2; echo setText 1 1 $n; n=$((n + 1)); echo go $side; read r
        echo wasReset; read r; [ $r = true ] && exit; done; done";

fn shows_step(step: u64) -> impl Fn(&Snapshot) -> bool {
    move |snapshot| {
        let last = snapshot.log.last();
        last.is_some_and(|line| line.step == step && line.text == format!("at {step}"))
            && snapshot.labels.iter().any(|(_, label)| label.rows() == step.to_string())
    }
}

fn shows_ending(ending: Ending) -> impl Fn(&Snapshot) -> bool {
    move |snapshot| snapshot.report.ending.as_ref() == Some(&ending)
}

#[test]
fn a_program_steps_rewinds_and_is_reset_like_any_mouse() {
    let mut app = headless(session(150, [typed(SCRIPT)]));
    assert!(run(&app).program.is_none());
    app.act(RunProgram);
    update_until(&mut app, shows_step(0));
    (0..5).for_each(|_| app.act(StepForward));
    update_until(&mut app, shows_step(5));
    (0..3).for_each(|_| app.act(StepBack));
    update_until(&mut app, shows_step(2));
    assert_eq!(steps(&app), 2);
    app.act(ResetProgram);
    app.act(SkipToEnd);
    update_until(&mut app, shows_ending(Ending::Exited));
    app.act(RunAgain);
    update_until(&mut app, shows_step(0));
    app.act(StopProgram);
    app.act(SkipToEnd);
    update_until(&mut app, shows_ending(Ending::Stopped));
    app.act(NewMaze);
    assert!(run(&app).program.is_none());
}
