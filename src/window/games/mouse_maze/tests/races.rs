//! Races, with the player and through edits.

use super::*;

fn race_against_shortest() -> App {
    let commands = [Command::SetBrain(BrainKind::Shortest), Command::ToggleRacer(Racer::Player)];
    headless(session(Delay::default().millis().into(), commands))
}

#[test]
fn three_right_clicks_a_second_beat_the_best_mouse() {
    let mut app = race_against_shortest();
    let maze = run(&app).maze.clone();
    for (count, cell) in (1..).zip(maze.start().along(maze.shortest_way().unwrap())) {
        app.world_mut().write_message(MazeCommand::SteerTowards(cell));
        app.update();
        if count % 3 == 0 {
            app.run_for(1, 20);
        }
    }
    let (winner, _) = run(&app).standings()[0];
    assert!(winner.racer == Racer::Player && winner.arrived_at.is_some());
}

#[test]
fn with_no_way_a_race_does_not_wait_for_the_player() {
    let mut app = race_against_shortest();
    send(&mut app, Command::SetDensity(Density::clamped(100)));
    app.run_for(1, 20);
    assert!(run(&app).race().is_over() && !app.world().resource::<StepKeysWin>().0);
}

#[test]
fn an_edit_after_someone_has_won_begins_a_new_race() {
    let mut app = headless(session(10, [Command::ToggleComparison, Command::ToggleDrawing]));
    app.run_for(1, 50);
    let has_winner = |app: &App| run(app).standings()[0].0.arrived_at.is_some();
    assert!(has_winner(&app) && !run(&app).race().is_over());
    act(&mut app, &[ClearWalls]);
    assert!(!has_winner(&app));
}

#[test]
fn a_clicker_steps_a_mouse_and_leaves_the_maze_as_it_is() {
    let mut app = headless(session(100, []));
    let maze = run(&app).maze.clone();
    act(&mut app, &[ClickerForward, ClickerForward]);
    assert_eq!((steps(&app), &run(&app).maze), (2, &maze));
}
