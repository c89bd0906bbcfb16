//! Running a user's program with no window, and writing a starter.

use std::{cell::Cell, fs, io, path::Path, sync::Arc, time::Duration};

use indicatif::{HumanCount, ProgressBar};

use super::{
    batch::print,
    failure::{Failure, print_line, print_warning},
};
use crate::arguments::{ProgramArgs, StarterArgs};
use crate::{
    arguments::{Program, quoted},
    files,
    programs::{Host, Kind, build::Instructions},
    rules::{
        maze::Maze,
        protocol::{Arena, Ending, Limits, LineKind, Log, SharedRecording, Task},
        wording::{counted, escape_controls},
    },
    terminal::Signals,
};

const MAX_ERROR_LINES_SHOWN: u64 = 5000;
const MAX_IGNORED_LINES_SHOWN: u64 = 5;
/// A shorter run shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// Runs a mouse to the end, and prints any advice on what it did.
pub fn record(
    program: &Program,
    maze: Arc<Maze>,
    limits: Limits,
) -> Result<SharedRecording, Failure> {
    let arena = Arena::new(maze);
    let recording = run(program, &arena, limits)?;
    recording.lock().report.advice(&arena).into_iter().for_each(print_warning);
    Ok(recording)
}

/// Runs `program` to the end, and passes its log on to standard error as it goes.
pub fn run(program: &Program, task: &dyn Task, limits: Limits) -> Result<SharedRecording, Failure> {
    // Ctrl-C is caught, so that it leaves no temporary folder behind.
    let signals = Signals::catch()?;
    let (host, printer) = (Host::default(), LogPrinter::default());
    // indicatif draws only when standard error is a terminal.
    let spinner = ProgressBar::new_spinner();
    let report_progress = || {
        let recording = host.recording.lock();
        let lines = printer.new_lines(&recording.log);
        let steps = recording.report.steps + recording.search.expansions.len() as u64;
        drop(recording);
        if !lines.is_empty() {
            spinner.suspend(|| lines.iter().for_each(print_line));
        }
        if spinner.elapsed() >= QUIET_TIME {
            let seconds = spinner.elapsed().as_secs();
            spinner.set_message(format!(
                "Running the program, step {} ({seconds} s)",
                HumanCount(steps)
            ));
        }
        if signals.is_interrupted() {
            host.stop();
        }
    };
    host.run(program, task, limits, &report_progress);
    report_progress();
    spinner.finish_and_clear();

    let report = host.recording.lock().report.clone();
    match report.ending {
        Some(Ending::NotStarted(why)) => {
            return Err(Failure::Other(format!("the program could not start: {why}")));
        }
        Some(Ending::Stopped) => return Err(Failure::interrupted()),
        _ => {}
    }
    if report.ignored_lines > MAX_IGNORED_LINES_SHOWN {
        print_warning(format_args!("ignored {} in all", counted(report.ignored_lines, "line")));
    }
    Ok(host.recording)
}

/// Picks the lines of a growing log that are still to be shown.
#[derive(Default)]
struct LogPrinter {
    seen: Cell<u64>,
    error_lines: Cell<u64>,
    ignored_lines: Cell<u64>,
}

impl LogPrinter {
    fn new_lines(&self, log: &Log) -> Vec<String> {
        let seen = self.seen.replace(log.count());
        let count_one = |counter: &Cell<u64>| counter.replace(counter.get() + 1);
        let shown = log.since(seen).filter_map(|line| match line.kind {
            LineKind::StandardError => match count_one(&self.error_lines) {
                ..MAX_ERROR_LINES_SHOWN => Some(line.text.clone()),
                MAX_ERROR_LINES_SHOWN => {
                    Some("hot-trail: the rest of its standard error is not shown".to_owned())
                }
                _ => None,
            },
            LineKind::Ignored => {
                (count_one(&self.ignored_lines) < MAX_IGNORED_LINES_SHOWN).then(|| {
                    format!("hot-trail: ignored a line that is not a request: '{}'", line.text)
                })
            }
            LineKind::Crash => None,
        });
        shown.collect()
    }
}

pub fn write_starter(
    StarterArgs { language, folder }: &StarterArgs,
    kind: Kind,
) -> Result<(), Failure> {
    let (name, text) = language.starter(kind);
    let path = folder.join(name);
    let refuse = |why: String| Failure::Other(format!("could not write {}: {why}", path.display()));
    if path.symlink_metadata().is_ok() || Instructions::are_in(folder) {
        return Err(refuse("the folder has a program already".to_owned()));
    }
    fs::create_dir_all(folder)
        .and_then(|()| files::write_atomically(&path, text.as_bytes()))
        .map_err(|error: io::Error| refuse(error.to_string()))?;
    print_how_to_use(&path, folder, kind)
}

/// Says how to watch, run and mark the starter that has been written to `path` in `folder`.
fn print_how_to_use(path: &Path, folder: &Path, kind: Kind) -> Result<(), Failure> {
    let (_, Instructions { build, run }) = Instructions::find(folder).map_err(Failure::Other)?;
    let program = escape_controls(
        &ProgramArgs::of(&Program::Folder(folder.to_owned()), Limits::default()).to_string(),
    );
    let commands = build.map_or(format!("{run}"), |build| format!("{build}, then {run}"));
    let methods = "--method bfs --method dfs --method dijkstra --method astar";
    let (graded_as, watched_as) = match kind {
        Kind::Mouse => (String::new(), ""),
        Kind::Search => (format!(" {methods}"), " --method bfs"),
    };
    let quote = |path: &Path| escape_controls(&quoted(&path.to_string_lossy()));
    print(format_args!(
        "Wrote {}.\n\n\
         Watch it:   hot-trail maze{watched_as} {program}\n\
         No window:  hot-trail {}{watched_as} {program}\n\
         Mark it:    hot-trail grade {}{graded_as}\n\n\
         Each run takes a copy of the folder, and there runs {commands}\n\
         So edit the file, and press r in the window to try again.\n",
        quote(path),
        if matches!(kind, Kind::Mouse) { "solve" } else { "search" },
        quote(folder),
    ))
}
