use crate::{common::*, desktop::Desktop};

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_worked_example_typed_faster_than_the_frame_rate() {
    let desktop = Desktop::new();
    let game = desktop.open("hunt --gold 7,4");
    game.press("n w e E Up r Right s");
    assert_eq!(game.quit(), [&WORKED_EXAMPLE[..], &["Goodbye!"]].concat());
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn ouch_on_all_four_edges_even_after_a_tab() {
    let desktop = Desktop::new();
    let game = desktop.open("hunt --gold 7,4");
    game.await_headline("FIND THE GOLD");
    game.press("Tab");
    game.press(&["n ".repeat(6), "Right ".repeat(6), "s ".repeat(11), "w ".repeat(11)].concat());
    let ouches: Vec<_> = (1..)
        .zip(game.quit())
        .filter(|(_, message)| message == "OUCH!")
        .map(|(turn, _)| turn)
        .collect();
    assert_eq!(ouches, [6, 12, 23, 34]);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_menu_leads_to_a_whole_run_of_the_maze_and_back() {
    let desktop = Desktop::new();
    let game = desktop.open("");
    game.press("Right Return End");
    game.await_headline("CHEESE!");
    game.press(&"bracketright ".repeat(60));
    game.await_headline("NO WAY!");
    game.press("Escape");
    game.await_headline("Hot Trail");
    assert_eq!(game.quit(), ["Goodbye!"]);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn with_no_graphics_adapter_it_plays_in_the_terminal() {
    let desktop = Desktop::new();
    let ran = feed(desktop.command("hunt --gold 6,5").env("WGPU_BACKEND", "metal"), b"e\n");
    assert_eq!(ran.err, "hot-trail: no graphics adapter was found, so playing in the terminal\n");
    assert!(ran.status == Some(0) && ran.out.contains("HOORAY!"));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_wall_painted_in_front_of_a_running_mouse_stops_it_until_it_is_erased() {
    let desktop = Desktop::new();
    let game = desktop.open("maze --density 0 --seed 1 --delay 5s");
    game.await_headline("SNIFFING...");
    game.press("d");
    // One jump of the pointer from the top of the room to the bottom must leave no gap.
    desktop
        .xdotool("mousemove 650 144 sleep 0.5 mousedown 1 mousemove 650 672 mouseup 1 sleep 0.5");
    game.press(&"plus ".repeat(11));
    game.await_headline("NO WAY!");
    game.press("Up Up Return");
    game.await_headline("CHEESE!");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn opengl_alone_is_enough_for_a_window() {
    let desktop = Desktop::new();
    let game =
        desktop.open_with(desktop.command("maze --seed 1 --delay 10").env("WGPU_BACKEND", "gl"));
    game.await_headline("CHEESE!");
    assert_eq!(game.quit(), ["Goodbye!"]);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn letters_work_on_a_russian_keyboard() {
    let desktop = Desktop::new();
    let mut layout = std::process::Command::new("setxkbmap");
    assert!(layout.arg("ru").env("DISPLAY", &desktop.display).status().unwrap().success());
    let game = desktop.open("hunt --gold 6,4");
    // X11's codes for the keys in the places of N and E.
    game.press("57 26");
    game.await_headline("HOORAY!");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_race_is_run_by_the_step_letters_and_then_n_is_a_new_maze_again() {
    let way = json("solve --seed 1 --brain shortest --json --path")["path"].clone();
    let letters: Vec<_> = way.as_str().unwrap().chars().map(String::from).collect();
    assert!(letters.contains(&"n".to_owned()) && letters.contains(&"s".to_owned()));
    let desktop = Desktop::new();
    let game = desktop.open("maze --seed 1 --delay 5s --brain random");
    game.await_headline("SNIFFING...");
    game.press("j");
    game.await_headline("ON YOUR MARKS");
    game.press(&letters.join(" "));
    game.await_headline("YOU WIN!");
    game.press("n");
    game.await_headline("ON YOUR MARKS");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_quick_tap_at_the_end_of_the_density_slider_fills_the_maze() {
    let desktop = Desktop::new();
    let game = desktop.open("maze --seed 1 --delay 5s");
    game.await_headline("SNIFFING...");
    desktop.xdotool("mousemove 1184 68 sleep 0.5 mousedown 1 mouseup 1");
    game.press("End");
    game.await_headline("NO WAY!");
}
