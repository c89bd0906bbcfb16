//! Links the program at a fixed address on Linux.
//!
//! Each confined run starts our own program once more. With the engine in it, moving that to a
//! random address takes some ten milliseconds, which is more than most students' programs run.

use std::{env, io::Write};

fn main() -> std::io::Result<()> {
    let mut cargo = std::io::stdout();
    writeln!(cargo, "cargo::rerun-if-changed=build.rs")?;
    if env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        writeln!(cargo, "cargo::rustc-link-arg-bins=-no-pie")?;
    }
    Ok(())
}
