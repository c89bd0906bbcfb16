//! Searches for puzzle rooms that turn on one idea, and makes the daily rooms from them.
//!
//! An idea is a test of a room's solution. The search changes a few cells at a time, and then removes
//! every cell that the idea and the par can do without. The same arguments give the same rooms.
//! `find_rooms search pin --climbs 5 | find_rooms show` shows a few, and those that were chosen for
//! the four chapters are in `assets/rooms.toml`.
//!
//! The daily rooms get harder through the week, by the ranges in `score.rs`. No week has an idea
//! twice, and no two rooms of the game are alike by `likeness.rs`.
//!
//! Run it with `cargo run --release --no-default-features --example find_rooms -- --help`.
//! These commands made `assets/daily-rooms.txt`:
//!
//! ```sh
//! find_rooms search --seed 1 --climbs 3 --rounds 20 > found.txt
//! find_rooms search --seed 2 --climbs 3 --rounds 25 --from-weekday 5 >> found.txt
//! find_rooms search --seed 3 --climbs 2 --rounds 20 >> found.txt
//! find_rooms search --seed 4 --climbs 3 --rounds 25 --from-weekday 5 >> found.txt
//! find_rooms schedule < found.txt > assets/daily-rooms.txt
//! ```

#[path = "../../src/rules/heist/difficulty.rs"]
mod difficulty;
// The rooms are not part of the library's public face, so their source is compiled in.
#[allow(dead_code, unused_imports)]
#[path = "../../src/rules/mod.rs"]
mod rules;

mod climb;
mod found;
mod ideas;
mod likeness;
mod schedule;
mod score;
mod search;
mod setups;
mod trace;
mod walks;

use std::{
    error::Error,
    io::{self, Write},
};

use clap::Parser;

use climb::Climb;
use found::Found;
use ideas::IDEAS;
use rules::seed::{Seed, Stream};
use score::LEVELS;

#[derive(Parser)]
enum Command {
    /// Print rooms as `PAR IDEA ROWS`. The same arguments give the same rooms.
    Search {
        /// The ideas to look for. The default is all of them.
        #[arg(value_parser = IDEAS.iter().map(|idea| idea.name).collect::<Vec<_>>())]
        ideas: Vec<String>,
        /// How many climbs to make for each idea, on each weekday that it suits.
        #[arg(long, default_value_t = 1)]
        climbs: u64,
        /// How long each climb improves its room, in rounds of 100 changes.
        #[arg(long, default_value_t = 15)]
        rounds: usize,
        /// Leave out the weekdays before this one, with Monday as 0.
        #[arg(long, default_value_t = 0)]
        from_weekday: usize,
        #[arg(long, default_value = "1")]
        seed: Seed,
        /// Begin from the rooms on standard input that have the idea, and not from random ones.
        #[arg(long)]
        vary: bool,
    },
    /// Draw each room on standard input, with its best line and its measures.
    Show,
    /// Print `assets/daily-rooms.txt`, chosen from the rooms on standard input.
    Schedule,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    match Command::parse() {
        Command::Search { ideas, climbs, rounds, from_weekday, seed, vary } => {
            let given = if vary { read_rooms()? } else { Vec::new() };
            let is_wanted = |name| ideas.is_empty() || ideas.iter().any(|wanted| wanted == name);
            let jobs = IDEAS.iter().filter(|idea| is_wanted(idea.name)).flat_map(|idea| {
                let weekdays = idea.weekdays.clone().filter(|&weekday| weekday >= from_weekday);
                weekdays.map(move |weekday| (idea, &LEVELS[weekday]))
            });
            for (number, (idea, level)) in (0..).zip((0..climbs).flat_map(|_| jobs.clone())) {
                let mut climb = Climb { idea, level, rng: seed.nth(number).rng(Stream::Walls) };
                let starts = given.iter().filter(|found| found.idea.name == idea.name);
                let starts: Vec<_> = starts.map(|found| &found.trace.room).collect();
                for trace in climb.run(&starts, rounds) {
                    writeln!(out, "{}", Found { idea, trace })?;
                }
            }
        }
        Command::Schedule => {
            for found in schedule::schedule(&read_rooms()?)? {
                writeln!(out, "{found}")?;
            }
        }
        Command::Show => {
            for found in read_rooms()? {
                writeln!(out, "{found}\n{}\n{}", found.measures(), found.trace)?;
            }
        }
    }
    Ok(())
}

fn read_rooms() -> Result<Vec<Found>, Box<dyn Error>> {
    io::stdin().lines().map(|line| line?.parse()).collect()
}
