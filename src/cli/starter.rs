//! The commands `new-mouse` and `new-search`, which write a starter.

use std::{fs, path::Path};

use super::{console::print, failure::Failure};
use crate::arguments::{Program, ProgramArgs, StarterArgs, quoted};
use crate::files::write_atomically;
use crate::programs::StarterKind;
use crate::programs::build::{Instructions, has_a_program};
use crate::rules::{protocol::Limits, wording::escape_controls};

pub fn write(
    StarterArgs { language, folder }: &StarterArgs,
    kind: StarterKind,
) -> Result<(), Failure> {
    let (name, text) = language.starter(kind);
    let path = folder.join(name);
    let refuse = |why: String| Failure::Other(format!("could not write {}: {why}", path.display()));
    if path.symlink_metadata().is_ok() || has_a_program(folder) {
        return Err(refuse("the folder has a program already".to_owned()));
    }
    fs::create_dir_all(folder)
        .and_then(|()| write_atomically(&path, text.as_bytes()))
        .map_err(|error| refuse(error.to_string()))?;
    print_how_to_use(&path, folder, kind)
}

/// Says how to watch, run and mark the starter that has been written to `path` in `folder`.
fn print_how_to_use(path: &Path, folder: &Path, kind: StarterKind) -> Result<(), Failure> {
    let (_, Instructions { build, run }) = Instructions::find(folder).map_err(Failure::Other)?;
    let program = ProgramArgs::of(&Program::Folder(folder.to_owned()), Limits::default());
    let program = escape_controls(&program.to_string());
    let commands = build.map_or(format!("{run}"), |build| format!("{build}, then {run}"));
    let methods = "--method bfs --method dfs --method dijkstra --method astar";
    let (verb, graded_as, watched_as) = match kind {
        StarterKind::Mouse => ("solve", String::new(), ""),
        StarterKind::Search => ("search", format!(" {methods}"), " --method bfs"),
    };
    let quote = |path: &Path| escape_controls(&quoted(&path.to_string_lossy()));
    print(format_args!(
        "Wrote {}.\n\n\
         Watch it:   hot-trail maze{watched_as} {program}\n\
         No window:  hot-trail {verb}{watched_as} {program}\n\
         Mark it:    hot-trail grade {}{graded_as}\n\n\
         Each run takes a copy of the folder, and there runs {commands}\n\
         So edit the file, and press r in the window to try again.\n",
        quote(path),
        quote(folder),
    ))
}
