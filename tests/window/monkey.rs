//! Seeded random keys, clicks, drags and resizes. `MONKEY_EVENTS=5000` makes it long.

use std::fs;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{common::eventually, desktop::Desktop};

const SIZES: [&str; 7] = ["1 1", "40 700", "700 30", "800 600", "1280 800", "1280 800", "1000 700"];
const UNBOUND_KEYS: [&str; 4] = ["Tab", "Tab", "shift+Right", "shift+Down"];

/// Every default key but Quit's. A test of the bindings keeps `key-ids.txt` complete.
fn keys_to_press() -> Vec<String> {
    let mut keys = UNBOUND_KEYS.map(str::to_owned).to_vec();
    for line in include_str!("../data/key-ids.txt").lines() {
        let (id, names) = line.split_once(' ').unwrap();
        if id != "Quit" {
            keys.extend(names.split(' ').map(|name| xdotool_name(name).replace("Ctrl", "ctrl")));
        }
    }
    assert!(
        ["m", "t", "k", "F5", "F6", "ctrl+s"].iter().all(|&key| keys.contains(&key.to_owned()))
    );
    keys
}

fn xdotool_name(key: &str) -> &str {
    match key {
        "Enter" => "Return",
        "Space" => "space",
        "Esc" => "Escape",
        "Backspace" => "BackSpace",
        "Ctrl+PageUp" => "Ctrl+Prior",
        "Ctrl+PageDown" => "Ctrl+Next",
        "PageUp" => "Prior",
        "PageDown" => "Next",
        "." => "period",
        "," => "comma",
        "[" => "bracketleft",
        "]" => "bracketright",
        "+" => "plus",
        "=" => "equal",
        "-" => "minus",
        same => same,
    }
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn nothing_a_monkey_does_makes_it_panic() {
    let events = std::env::var("MONKEY_EVENTS").map_or(600, |count| count.parse().unwrap());
    let keys = keys_to_press();
    let calls = [
        "",
        "hunt --seed 1",
        "maze --seed 1",
        "maze --seed 2 --size 301x201",
        "maze --seed 3 --method bfs --method astar",
        "maze --seed 4 --program true",
        "heist",
        "heist --level 20",
        "heist --room 18",
        "heist --daily-room 2027-01-03",
    ];
    for (seed, call) in (0..).zip(calls) {
        let (desktop, mut rng) = (Desktop::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut game = desktop.open(call);
        for _ in 0..events / calls.len() {
            let mut place =
                || format!("mousemove {} {}", rng.random_range(0..1280), rng.random_range(0..800));
            let (from, to) = (place(), place());
            desktop.xdotool(&match rng.random_range(0..20) {
                0 => format!("windowsize {} {}", game.window, SIZES.choose(&mut rng).unwrap()),
                1..4 => format!("{from} mousedown 1 sleep 0.03 {to} sleep 0.03 mouseup 1"),
                4..9 => format!(
                    "{from} click --delay 0 {}",
                    [1, 1, 1, 3, 4, 5].choose(&mut rng).unwrap()
                ),
                _ => format!("windowfocus {} key {}", game.window, keys.choose(&mut rng).unwrap()),
            });
            // It may have clicked Quit.
            if let Some(status) = game.process.0.try_wait().unwrap() {
                assert!(status.success(), "`{call}` ended with {status}");
                game = desktop.open(call);
            }
        }
        eventually("the game to answer Quit", || {
            desktop.xdotool(&format!("windowfocus {} key Escape sleep 0.2 key q", game.window));
            game.process.0.try_wait().unwrap().is_some()
        });
        assert!(game.process.0.wait().unwrap().success(), "{call}");
    }
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn entities_and_memory_do_not_creep_over_two_hundred_new_games() {
    let (desktop, log) = (Desktop::new(), tempfile::NamedTempFile::new().unwrap());
    let game =
        desktop.open_with(desktop.command("maze --delay 0").env("HOT_TRAIL_FRAME_LOG", log.path()));
    let frames =
        || fs::read_to_string(&log).unwrap().lines().map(str::to_owned).collect::<Vec<_>>();
    let resident_kilobytes = || -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    // A round is ten new games over all of them, from the level map back to it.
    let play = |rounds: usize| -> (u64, u64) {
        for _ in 0..rounds {
            game.press(
                "Escape Right Return ctrl+n Up ctrl+n Up ctrl+n Escape Right Return n n n n n",
            );
            game.press("Escape Right Return Return w r Escape p Return Right ctrl+r");
            game.await_headline("INTO THE DARK");
            game.press("Escape");
            game.await_headline("1. FIRST STEPS");
        }
        let seen = frames().len();
        eventually("more frames", || frames().len() > seen + 5);
        (frames()[seen + 3].split_once(' ').unwrap().1.parse().unwrap(), resident_kilobytes())
    };
    game.press("Escape Left Return p");
    let (before, after) = (play(3), play(20));
    // The margins are for sounds that are still ending, and for the allocator.
    assert!(
        after.0 <= before.0 + 20 && after.1 < before.1 + 30_000,
        "entities and kB went from {before:?} to {after:?}"
    );
}
