//! Measures every speed target and prints the table of docs/performance.md.

mod class;
mod desktop;
mod programs;
mod rules;
mod searches;
mod timing;
mod window;

use std::fmt::Display;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

#[derive(Default)]
struct Table(Vec<String>);

impl Table {
    fn at_least(
        &mut self,
        what: impl Display,
        value: f64,
        target: f64,
        unit: &str,
        behind: impl Display,
    ) {
        self.row(
            what,
            format!("≥ {target}{unit}"),
            format!("{value:.2}{unit}"),
            value >= target,
            behind,
        );
    }

    fn at_most(
        &mut self,
        what: impl Display,
        value: f64,
        target: f64,
        unit: &str,
        behind: impl Display,
    ) {
        self.row(
            what,
            format!("≤ {target}{unit}"),
            format!("{value:.2}{unit}"),
            value <= target,
            behind,
        );
    }

    fn row(
        &mut self,
        what: impl Display,
        target: String,
        value: String,
        is_met: bool,
        behind: impl Display,
    ) {
        let verdict = if is_met { "met" } else { "**missed**" };
        let row = format!("| {what} | {target} | {value} | {verdict} | {behind} |");
        eprintln!("{row}");
        self.0.push(row);
    }
}

fn main() {
    // `cargo bench` adds that flag.
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, job] = &arguments[..]
        && flag == programs::AS_MOUSE
    {
        return programs::act_as_mouse(job);
    }
    let [program, bare_window, parts @ ..] = &arguments[..] else {
        panic!("run this with scripts/bench")
    };
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let mut table = Table::default();
    if is_wanted("searches") {
        searches::measure(&mut table);
    }
    if is_wanted("rules") {
        rules::measure(&mut table, program);
    }
    if is_wanted("programs") {
        programs::measure(&mut table, program);
    }
    if is_wanted("class") {
        class::measure(&mut table, program);
    }
    if is_wanted("window") {
        window::measure(&mut table, program, bare_window);
    }
    println!(
        "\n| What | Target | Measured | | From |\n|---|---|---|---|---|\n{}",
        table.0.join("\n")
    );
}
