//! Finds the *entry point*, the file that a program starts from, among all that a user has handed in.

use std::path::{Path, PathBuf};

use super::{
    files::{depth, entries, files_under, name_of, relative, stem_of, top_of},
    sources::{
        code_of, defines_main, imports_of, is_c, is_interpreted, is_source_file, method_called,
        method_named_by,
    },
};
use crate::{arguments::flag::RUN, rules::search::Method};

pub const SETTINGS_FILE: &str = "mouse.toml";
/// Sources in these folders count only if there are no others.
const SIDE_FOLDERS: [&str; 6] = ["doc", "docs", "test", "tests", "example", "examples"];
const MAX_FILES_NAMED: usize = 8;

pub fn is_settings(path: &Path) -> bool {
    name_of(path).eq_ignore_ascii_case(SETTINGS_FILE)
}

fn is_named_main(path: &Path) -> bool {
    stem_of(path).eq_ignore_ascii_case("main") && is_source_file(path)
}

/// Whether its name alone says that a program starts from it.
pub fn is_named_as_entry(path: &Path) -> bool {
    is_settings(path) || is_named_main(path) || method_named_by(path).is_some()
}

pub fn is_code(path: &Path) -> bool {
    is_settings(path) || is_source_file(path)
}

/// Whether a program lies directly in `folder`, which would clash with a starter written there.
pub fn has_a_program(folder: &Path) -> bool {
    let is_program = |path: &PathBuf| is_settings(path) || is_named_main(path) || is_c(path);
    entries(folder).is_ok_and(|entries| entries.iter().any(is_program))
}

/// The files under `folder`, without those of its docs and tests.
pub fn main_files(folder: &Path) -> Vec<PathBuf> {
    let is_aside = |path: &Path| {
        relative(path, folder).to_lowercase().split('/').any(|name| SIDE_FOLDERS.contains(&name))
    };
    let mut files = files_under(folder);
    if files.iter().any(|path| is_code(path) && !is_aside(path)) {
        files.retain(|path| !is_aside(path));
    }
    files
}

fn code_among(files: &[PathBuf]) -> Vec<&Path> {
    files.iter().map(PathBuf::as_path).filter(|path| is_code(path)).collect()
}

/// The subfolder, such as `bfs/`, that holds the program for `method`. There is none if a source
/// outside the methods' folders could be the entry point.
pub fn method_folder(method: Method, folder: &Path) -> Option<PathBuf> {
    let files = main_files(folder);
    let code = code_among(&files);
    let mut subfolders = entries(&top_of(folder)).ok()?;
    subfolders.retain(|path| method_called(&name_of(path)).is_some());
    let imported = imported_by(&code);
    let is_a_part = |source: &&Path| {
        subfolders.iter().any(|subfolder| source.starts_with(subfolder))
            || imported.contains(&stem_of(source))
    };
    if !code.iter().all(is_a_part) {
        return None;
    }
    subfolders.into_iter().find(|path| method_called(&name_of(path)) == Some(method))
}

/// The `mouse.toml` or the source file that the program starts from. One of the `teachers_files` is
/// chosen only if it is an obvious entry point. The error is a phrase for the user.
pub fn entry_point(
    folder: &Path,
    teachers_files: &[String],
    method: Option<Method>,
) -> Result<PathBuf, String> {
    let files = main_files(folder);
    let code = code_among(&files);
    let is_own = |path: &&Path| !teachers_files.contains(&name_of(path));
    let own: Vec<_> = code.iter().copied().filter(is_own).collect();
    let mut candidates = best_ranked(&code, rank_if_obvious);
    // A source such as `bfs.py` comes before anything but the settings.
    if let Some(method) = method
        && !candidates.iter().any(|path| is_settings(path))
    {
        let named = named_for(method, &own, &code);
        let method_count = own.iter().filter(|path| method_named_by(path).is_some()).count();
        if !named.is_empty() {
            candidates = named;
        } else if method_count > 1 && !code.iter().any(|path| is_named_main(path)) {
            return Err(format!("there is no program for {method}, only {}", listed(&own, folder)));
        }
    }
    // With no obvious entry point, the files' contents decide.
    if candidates.is_empty() {
        let imported = imported_by(&code);
        candidates = best_ranked(&own, |path| rank_by_contents(path, &imported));
    }
    if candidates.is_empty() {
        candidates = own;
        // Any one C file will do, as the compiler reports a missing `main` best.
        if candidates.iter().all(|path| is_c(path)) {
            candidates.truncate(1);
        }
    }
    match candidates[..] {
        [only] => Ok(only.to_owned()),
        [] => {
            let own_files: Vec<_> = files.iter().map(PathBuf::as_path).filter(is_own).collect();
            let seen = match own_files[..] {
                [] => ", nor any other file".to_owned(),
                _ => format!(", only {}", listed(&own_files, folder)),
            };
            Err(format!("no main.py, other source file or {SETTINGS_FILE} was found{seen}"))
        }
        _ => Err(format!(
            "it is unclear which of {} to run; let only that file be called main, or give its command in {SETTINGS_FILE} or with grade's {RUN}",
            listed(&candidates, folder)
        )),
    }
}

/// The shallowest of the student's `own` sources that are named for `method`, and are not only
/// parts of a `main` among all the `code`.
fn named_for<'a>(method: Method, own: &[&'a Path], code: &[&Path]) -> Vec<&'a Path> {
    let mains: Vec<_> = code.iter().copied().filter(|path| is_named_main(path)).collect();
    let imported = imported_by(&mains);
    let runs_alone = |path: &Path| {
        if !is_interpreted(path) {
            return defines_main(path);
        }
        !imported.contains(&stem_of(path)) || code_of(path).contains("__main__")
    };
    best_ranked(own, |path| {
        (method_named_by(path) == Some(method) && runs_alone(path)).then(|| depth(path))
    })
}

/// The `paths` that share the lowest rank. A path whose rank is `None` is left out.
fn best_ranked<'a, R: Ord>(paths: &[&'a Path], rank: impl Fn(&Path) -> Option<R>) -> Vec<&'a Path> {
    let ranked: Vec<_> = paths.iter().filter_map(|&path| Some((rank(path)?, path))).collect();
    let lowest = ranked.iter().map(|(rank, _)| rank).min();
    ranked.iter().filter(|(rank, _)| Some(rank) == lowest).map(|&(_, path)| path).collect()
}

fn imported_by(sources: &[&Path]) -> Vec<String> {
    sources.iter().flat_map(|path| imports_of(&code_of(path), &stem_of(path))).collect()
}

/// What shows that a program starts from a file, from the strongest to the weakest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    IsSettings,
    IsNamedMain,
    HasMain,
    IsNotImported,
}

fn rank_if_obvious(path: &Path) -> Option<(usize, Evidence)> {
    let evidence = if is_settings(path) {
        Evidence::IsSettings
    } else if is_named_main(path) {
        Evidence::IsNamedMain
    } else if is_c(path) && defines_main(path) {
        Evidence::HasMain
    } else {
        return None;
    };
    Some((depth(path), evidence))
}

/// A helper or a test has no rank.
fn rank_by_contents(path: &Path, imported: &[String]) -> Option<(Evidence, usize)> {
    if !is_interpreted(path) {
        return defines_main(path).then(|| (Evidence::HasMain, depth(path)));
    }
    let stem = stem_of(path);
    let is_helper = imported.contains(&stem)
        || stem.starts_with("test_")
        || ["api", "setup", "__init__"].contains(&&*stem.to_lowercase());
    if is_helper {
        return None;
    }
    let has_main = code_of(path).contains("__main__");
    Some((if has_main { Evidence::HasMain } else { Evidence::IsNotImported }, depth(path)))
}

fn listed(paths: &[&Path], folder: &Path) -> String {
    let named = paths.iter().take(MAX_FILES_NAMED).map(|path| relative(path, folder));
    let more = paths.len().saturating_sub(MAX_FILES_NAMED);
    let more = (more > 0).then(|| format!("{more} more"));
    named.chain(more).collect::<Vec<_>>().join(", ")
}
