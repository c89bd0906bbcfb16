//! Prints the milliseconds that it takes to read a file of so many rooms and shelve them, for
//! `scripts/bench`. The rooms all differ and share one title, so that each needs a free name.

// The shelf is not part of the library's public face, so its source is compiled in.
#[allow(dead_code, unused_imports)]
#[path = "../src/rules/mod.rs"]
mod rules;

use std::{
    env,
    error::Error,
    io::{self, Write},
    time::Instant,
};

use rules::heist::{RoomName, Shelf, read_collection};

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = env::args().nth(1).ok_or("give the number of rooms")?.parse()?;
    let tiles = |number| format!("{number:011b}").replace('0', ".").replace('1', "#");
    let file: String =
        (0..count).map(|number| format!("Trap\n@$M{}C\n\n", tiles(number))).collect();

    let started = Instant::now();
    let mut shelf = Shelf::default();
    shelf.add_all(read_collection(&file, &RoomName::default())?);
    let millis = started.elapsed().as_secs_f64() * 1e3;
    assert_eq!(shelf.rooms().count(), count);
    Ok(writeln!(io::stdout(), "{millis}")?)
}
