//! Searches for puzzle rooms that turn on one idea, and trims each until every cell matters.
//!
//! `cargo run --release --no-default-features --example find_rooms -- IDEA [SECONDS] [SEED]`
//! prints the best that it finds. With no idea, it lists them.

// The rooms are not part of the library's public face, so their source is compiled in.
#[allow(dead_code, unused_imports)]
#[path = "../../src/rules/mod.rs"]
mod rules;
#[path = "../../src/rules/rooms/standards.rs"]
mod standards;

mod climb;
mod ideas;
mod trace;

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::Parser;

use rules::seed::{Seed, Stream};

#[derive(Parser)]
struct Arguments {
    idea: Option<String>,
    #[arg(default_value_t = 20)]
    seconds: u64,
    #[arg(default_value_t = 1)]
    seed: u64,
    /// Go on from the room in this file. With 0 seconds, only trim it.
    #[arg(long)]
    from: Option<PathBuf>,
}

const ROOMS_SHOWN: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut out = io::stdout();
    let Some(idea) = ideas::IDEAS.iter().find(|idea| Some(idea.name) == arguments.idea.as_deref())
    else {
        return Ok(ideas::IDEAS.iter().try_for_each(|idea| writeln!(out, "{}", idea.name))?);
    };
    let deadline = Instant::now() + Duration::from_secs(arguments.seconds);
    let mut rng = Seed(arguments.seed).rng(Stream::Walls);
    let from =
        arguments.from.map(fs::read_to_string).transpose()?.map(|text| text.parse()).transpose()?;
    let mut found = Vec::new();
    loop {
        found.extend(climb::find_one(idea, from.as_ref(), &mut rng, deadline));
        if Instant::now() >= deadline {
            break;
        }
    }
    found.sort_by_key(|candidate| std::cmp::Reverse(candidate.score));
    for candidate in found.iter().take(ROOMS_SHOWN) {
        writeln!(out, "{}, score {}\n{}", idea.name, candidate.score, candidate.trace)?;
    }
    Ok(())
}
