//! The real window, driven from outside.

use std::{fs, io::Write, process::Stdio};

use hot_trail::Layout;

use crate::{
    Table,
    desktop::{Desktop, Process, wait},
    rules::recipe,
    timing::median,
};

/// The game, drawing without pause and logging each frame.
struct Timed {
    process: Process,
    desktop: Desktop,
}

impl Timed {
    fn open(desktop: Desktop, program: &str, arguments: &str) -> Self {
        let mut command = desktop.command(program, arguments);
        command.env("HOT_TRAIL_FRAME_LOG", desktop.path("frames"));
        let (process, _) = desktop.open(command);
        wait(1.5);
        Self { process, desktop }
    }

    /// The length of each frame while xdotool does `what`.
    fn frames(&self, what: &str) -> Vec<f64> {
        let log = || fs::read_to_string(self.desktop.path("frames")).unwrap();
        let before = log().lines().count();
        self.desktop.xdotool(what);
        log().lines().skip(before).filter_map(|line| line.split_once(' ')?.0.parse().ok()).collect()
    }
}

pub fn measure(table: &mut Table, program: &str, bare_window: &str) {
    let usual = median(
        &Timed::open(Desktop::new(), program, "maze --seed 1 --brain random").frames("sleep 2"),
    );
    large_maze(table, program, usual);
    four_searches(table, program, usual);
    still_window(table, program, usual);
    let launch = |program, arguments| {
        let desktop = Desktop::new();
        desktop.open(desktop.command(program, arguments)).1
    };
    let (bare, ours): (Vec<_>, Vec<_>) =
        (0..15).map(|_| (launch(bare_window, ""), launch(program, "hunt"))).unzip();
    let (bare, ours) = (median(&bare), median(&ours));
    table.at_most(
        "Launch, against a bare window",
        ours / bare,
        1.3,
        "×",
        format!("{ours:.0} and {bare:.0} ms"),
    );
    stored_drawing(table, program);
}

/// With the largest drawing there can be among the saves.
fn stored_drawing(table: &mut Table, program: &str) {
    let (with, without) = (Desktop::new(), Desktop::new());
    let file = with.path("largest.txt");
    fs::write(&file, recipe(Layout::Caves, 4096, 40, 1).generate().to_string()).unwrap();
    let (game, _) = with.open(with.command(program, &format!("maze --file {}", file.display())));
    wait(6.0);
    let saved = || fs::read(with.path("maze.json")).unwrap();
    let slowest_save = ["key space d Return", "key Right Return", "key minus"].map(|keys| {
        let before = saved();
        with.xdotool(keys);
        let millis = with.millis_until(|_| saved() != before);
        wait(3.0);
        millis
    });
    drop(game);
    let slowest_save = slowest_save.into_iter().fold(0.0, f64::max);
    let behind = "the slowest of two edits and a change of delay";
    table.at_most("Saving a 4096×4096 drawing", slowest_save, 1000.0, " ms", behind);

    let launch = |desktop: &Desktop| {
        let millis = desktop.open(desktop.command(program, "hunt")).1;
        wait(0.2);
        millis
    };
    let (with, without): (Vec<_>, Vec<_>) =
        (0..15).map(|_| (launch(&with), launch(&without))).unzip();
    let (with, without) = (median(&with), median(&without));
    let what = "Launch of `hunt` with that drawing stored, against without";
    table.at_most(what, with / without, 1.1, "×", format!("{with:.0} and {without:.0} ms"));
}

fn large_maze(table: &mut Table, program: &str, usual: f64) {
    // `left-hand` marks over a million cells of this maze, and `random` keeps the race running.
    let desktop = Desktop::new();
    let settings = serde_json::json!({
        "version": 1, "size": "2048x2048", "density": "50", "layout": "winding", "seed": "2",
        "delay": "0", "brains": ["left-hand", "random"], "with_player": false,
        "keeps_learning": false, "drawing": null, "replaced": null,
        "shown": {"known": false, "mind": false, "heat": false, "shortest": false},
    });
    fs::write(desktop.path("maze.json"), settings.to_string()).unwrap();
    let game = Timed::open(desktop, program, "maze");
    let slowest = |table: &mut Table, what: &str, script: &str| {
        let state = || (game.desktop.headline(), fs::read(game.desktop.path("maze.json")).unwrap());
        let before = state();
        let frames = game.frames(script);
        assert!(state() != before, "{what} changed nothing, so its control may have moved");
        let (slowest, median) = (frames.iter().copied().fold(0.0, f64::max), median(&frames));
        table.at_most(
            format!("Slowest frame at 2048×2048, {what}"),
            slowest / median,
            4.0,
            "×",
            format!("{slowest:.0} and {median:.0} ms"),
        );
    };
    let mut zooms = Vec::new();
    for _ in 0..8 {
        // Skips to well over a million marks, and runs on from there.
        game.frames("key r sleep 0.3 key End sleep 2.5 key space space sleep 0.3");
        zooms.push(median(&game.frames("sleep 1")));
        game.frames("key i sleep 0.1");
    }
    let worst = zooms.iter().copied().fold(0.0, f64::max);
    let each: Vec<_> = zooms.iter().map(|millis| format!("{millis:.0}")).collect();
    table.at_most(
        "Frame at 2048×2048, worst zoom, against the default maze",
        worst / usual,
        1.5,
        "×",
        format!("{} and {usual:.0} ms", each.join(", ")),
    );

    let drag = |y: u32, from: u32, step: i32| {
        let moves: String = (1..12)
            .map(|n| format!("mousemove {} {y} sleep 0.1 ", from as i32 + step * n))
            .collect();
        format!("mousemove {from} {y} sleep 0.1 mousedown 1 {moves} mouseup 1 sleep 1")
    };
    game.frames("key f r sleep 0.1 key space sleep 0.5");
    slowest(table, "skipping", "key End sleep 2");
    // The timeline is under Show more.
    game.frames("mousemove 1133 234 sleep 0.2 click 1 sleep 0.5");
    slowest(table, "scrubbing", &drag(164, 1260, -14));
    slowest(table, "dragging density", &drag(66, 1125, -3));
    let mut clipboard = game
        .desktop
        .command("xclip", "-selection clipboard")
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let file = game.desktop.path("large.txt");
    fs::write(&file, recipe(Layout::Caves, 2048, 40, 1).generate().to_string()).unwrap();
    write!(clipboard.stdin.take().unwrap(), "{}", file.display()).unwrap();
    clipboard.wait().unwrap();
    slowest(table, "opening a file", "key ctrl+v sleep 2");
    table.at_most(
        "Peak memory at 2048×2048",
        game.process.peak_megabytes(),
        500.0,
        " MB",
        "resident, through all of the above",
    );
}

fn four_searches(table: &mut Table, program: &str, usual: f64) {
    let call = "maze --seed 1 --size 1024x1024 --mud 40 --delay 0 --method bfs --method dijkstra --method greedy --method astar";
    let game = Timed::open(Desktop::new(), program, call);
    let mut zooms = Vec::new();
    for _ in 0..4 {
        zooms.push(median(&game.frames("key r sleep 2")));
        game.frames("key i i sleep 0.2");
    }
    let worst = zooms.iter().copied().fold(0.0, f64::max);
    let what =
        "Frame with four searches and mud at 1024×1024, worst zoom, against the default maze";
    table.at_most(what, worst / usual, 2.0, "×", format!("{worst:.0} and {usual:.0} ms"));
}

fn still_window(table: &mut Table, program: &str, usual: f64) {
    let desktops = [(); 5].map(|()| Desktop::new());
    let calls = ["hunt --gold 0,0", "", "maze --delay 0", "maze", "maze --delay 5s"];
    let games: Vec<_> = desktops
        .iter()
        .zip(calls)
        .map(|(desktop, call)| desktop.open(desktop.command(program, call)).0)
        .collect();
    desktops[3].xdotool("key space");
    wait(6.5);
    let loads = std::thread::scope(|scope| {
        let threads: Vec<_> = games.iter().map(|game| scope.spawn(|| game.load(5.0))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
    });
    let still = loads[..4].iter().copied().fold(0.0, f64::max);
    let behind =
        format!("the worst of hunt, menu, finished and paused; {:.0}% at a delay of 5 s", loads[4]);
    table.at_most("A still window, of one core", still, 2.0, "%", behind);

    // Each press comes after ambient motion has stopped, so the loop is asleep.
    let press = |key: &str| {
        let before = desktops[0].headline();
        let mut xdotool = desktops[0].command("xdotool", &format!("key {key}")).spawn().unwrap();
        let millis = desktops[0].millis_until(|now| now != before);
        xdotool.wait().unwrap();
        wait(5.3);
        millis
    };
    let millis = median(&["n", "s", "n"].map(press));
    table.at_most(
        "Key press to picture, out of idle",
        millis / usual,
        2.0,
        " frames",
        format!("{millis:.0} ms, xdotool's own start included"),
    );
}
