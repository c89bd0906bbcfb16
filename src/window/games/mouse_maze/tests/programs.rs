//! Users' programs in the window, as mice and as searches.

use super::{race::program::snapshot::Snapshot, *};
use crate::rules::protocol::Ending;

#[test]
fn a_search_has_a_board_of_its_own_and_a_key_for_its_first_mistake() {
    let script =
        "for cell in '4 5' '4 5' '5 5' '4 4'; do echo $cell >&2; echo expand $cell; read r; done";
    let command = shlex::try_join(["sh", "-c", script]).unwrap();
    let mut app = headless(session(
        1000,
        [
            Command::NextLesson,
            Command::NextRunner,
            Command::TypeProgram { command, dir: String::new() },
            Command::RunTypedProgram,
        ],
    ));
    let has_verdict = |app: &App| {
        app.world().get_resource::<Searches>().is_some_and(|shown| shown.verdict().is_some())
    };
    for _ in 0..3000 {
        app.update();
        if has_verdict(&app) {
            break;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    act(&mut app, &[MazeAction::GoToMistake]);
    let searches = app.world().resource::<Searches>();
    let verdict = searches.shown_verdict().unwrap();
    assert!(verdict.summary.contains("Expansion 4 took 4,4, but 6,5"), "{}", verdict.summary);
    assert_eq!(verdict.better_cell, Some(Cell::new(6, 5)));
    assert_eq!(
        (searches.runs.len(), searches.tick, verdict.wrong_cell),
        (2, 2, Some(Cell::new(4, 4)))
    );
    assert_eq!(verdict.log.last().map(|line| (line.step, &*line.text)), Some((2, "4 4")));
}

/// Says which step it is at, and goes back and forth until Reset is pressed.
const SCRIPT: &str = "n=0; while :; do for side in e w; do
        echo at $n >&2; echo setText 1 1 $n; n=$((n + 1)); echo go $side; read r
        echo wasReset; read r; [ $r = true ] && exit; done; done";

fn update_until(app: &mut App, has_happened: impl Fn(&Snapshot) -> bool) {
    let started = std::time::Instant::now();
    while !has_happened(app.world().resource::<Snapshot>()) {
        assert!(started.elapsed() < Duration::from_secs(60));
        app.update();
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn shows_step(step: u64) -> impl Fn(&Snapshot) -> bool {
    move |snapshot| {
        snapshot
            .log
            .last()
            .is_some_and(|line| (line.step, &line.text) == (step, &format!("at {step}")))
            && snapshot.labels.iter().any(|(_, label)| label.rows() == step.to_string())
    }
}

#[test]
fn a_program_steps_rewinds_and_is_reset_like_any_mouse() {
    let command = shlex::try_join(["sh", "-c", SCRIPT]).unwrap();
    let mut app = headless(session(150, [Command::TypeProgram { command, dir: String::new() }]));
    assert!(app.world().resource::<RaceRun>().program.is_none());
    app.act(MazeAction::RunProgram);
    update_until(&mut app, shows_step(0));
    (0..5).for_each(|_| app.act(MazeAction::StepForward));
    update_until(&mut app, shows_step(5));
    (0..3).for_each(|_| app.act(MazeAction::StepBack));
    update_until(&mut app, shows_step(2));
    assert_eq!(steps(&app), 2);
    app.act(MazeAction::ResetProgram);
    app.act(MazeAction::SkipToEnd);
    update_until(&mut app, |snapshot| snapshot.report.ending == Some(Ending::Exited));
    app.act(MazeAction::RunAgain);
    update_until(&mut app, shows_step(0));
    app.act(MazeAction::StopProgram);
    app.act(MazeAction::SkipToEnd);
    update_until(&mut app, |snapshot| snapshot.report.ending == Some(Ending::Stopped));
    app.act(MazeAction::NewMaze);
    assert!(app.world().resource::<RaceRun>().program.is_none());
}
