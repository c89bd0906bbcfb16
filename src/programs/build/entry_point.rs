//! Finds the file that a program starts from, among all that a user has handed in.

use std::path::{Path, PathBuf};

use super::files::{
    code_of, defines_main, depth, entries, files_under, has_extension, imports_of, is_c,
    is_source_file, method_called, method_named_by, name_of, relative, stem_of, top_of,
};
use crate::{arguments::flag::RUN, rules::search::Method};

pub const SETTINGS_FILE: &str = "mouse.toml";
/// Sources in these folders count only if there are no others.
const SIDE_FOLDERS: [&str; 6] = ["doc", "docs", "test", "tests", "example", "examples"];
const MAX_FILES_NAMED: usize = 8;

pub fn is_settings(path: &Path) -> bool {
    name_of(path).eq_ignore_ascii_case(SETTINGS_FILE)
}

pub fn is_named_main(path: &Path) -> bool {
    stem_of(path).eq_ignore_ascii_case("main") && is_source_file(path)
}

/// Whether its name alone says that a program starts from it.
pub fn is_named_as_entry(path: &Path) -> bool {
    is_settings(path) || is_named_main(path) || method_named_by(path).is_some()
}

pub fn is_code(path: &Path) -> bool {
    is_settings(path) || is_source_file(path)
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

/// The subfolder, such as `bfs/`, that holds the program for `method`. There is none if a source
/// outside the methods' folders could be the start.
pub fn folder_for(method: Method, folder: &Path) -> Option<PathBuf> {
    let files = main_files(folder);
    let code: Vec<_> = files.iter().map(PathBuf::as_path).filter(|path| is_code(path)).collect();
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

/// The `mouse.toml` or the source file that the program starts from. The names `given` are the
/// teacher's files, which are chosen only if they plainly are the start. The error is a phrase for
/// the user.
pub fn entry_point(
    folder: &Path,
    given: &[String],
    method: Option<Method>,
) -> Result<PathBuf, String> {
    let files = main_files(folder);
    let code: Vec<_> = files.iter().map(PathBuf::as_path).filter(|path| is_code(path)).collect();
    let own: Vec<_> = code.iter().copied().filter(|path| !given.contains(&name_of(path))).collect();
    let mut likely = best(&code, rank_as_plain_start);
    // A source such as `bfs.py` comes before anything but the settings.
    if let Some(method) = method
        && !likely.iter().any(|path| is_settings(path))
    {
        let named = named_for(method, &own, &code);
        let others = own.iter().filter(|path| method_named_by(path).is_some()).count();
        if !named.is_empty() {
            likely = named;
        } else if others > 1 && !code.iter().any(|path| is_named_main(path)) {
            return Err(format!("there is no program for {method}, only {}", listed(&own, folder)));
        }
    }
    // With no plain start, the files' contents decide.
    if likely.is_empty() {
        let imported = imported_by(&code);
        likely = best(&own, |path| rank_by_contents(path, &imported));
    }
    if likely.is_empty() {
        // Any one C file will do, as the compiler reports a missing `main` best.
        let most = if own.iter().all(|path| is_c(path)) { 1 } else { own.len() };
        likely = own[..most.min(own.len())].to_vec();
    }
    match likely[..] {
        [only] => Ok(only.to_owned()),
        [] => {
            let mut seen: Vec<_> = files.iter().map(PathBuf::as_path).collect();
            seen.retain(|path| !given.contains(&name_of(path)));
            let seen = match seen[..] {
                [] => ", nor any other file".to_owned(),
                _ => format!(", only {}", listed(&seen, folder)),
            };
            Err(format!("no main.py, other source file or {SETTINGS_FILE} was found{seen}"))
        }
        _ => Err(format!(
            "it is unclear which of {} to run; let only that file be called main, or give its command in {SETTINGS_FILE} or with grade's {RUN}",
            listed(&likely, folder)
        )),
    }
}

/// The shallowest of the student's `own` sources that are named for `method`, and are not only
/// parts of a `main` among all the `code`.
fn named_for<'a>(method: Method, own: &[&'a Path], code: &[&Path]) -> Vec<&'a Path> {
    let mains: Vec<_> = code.iter().copied().filter(|path| is_named_main(path)).collect();
    let imported = imported_by(&mains);
    let runs_alone = |path: &Path| {
        if !has_extension(path, &["py", "js"]) {
            return defines_main(path);
        }
        !imported.contains(&stem_of(path)) || code_of(path).contains("__main__")
    };
    best(own, |path| {
        (method_named_by(path) == Some(method) && runs_alone(path)).then(|| depth(path))
    })
}

/// The `paths` that share the lowest rank. A path whose rank is `None` is left out.
fn best<'a, R: Ord>(paths: &[&'a Path], rank: impl Fn(&Path) -> Option<R>) -> Vec<&'a Path> {
    let ranked: Vec<_> = paths.iter().filter_map(|&path| Some((rank(path)?, path))).collect();
    let lowest = ranked.iter().map(|(rank, _)| rank).min();
    ranked.iter().filter(|(rank, _)| Some(rank) == lowest).map(|&(_, path)| path).collect()
}

fn imported_by(sources: &[&Path]) -> Vec<String> {
    sources.iter().flat_map(|path| imports_of(&code_of(path), &stem_of(path))).collect()
}

/// The shallowest file ranks first. At one depth the settings come first, then a file called main,
/// and then a C file that defines `main`.
fn rank_as_plain_start(path: &Path) -> Option<(usize, usize)> {
    let tests = [is_settings(path), is_named_main(path), is_c(path) && defines_main(path)];
    Some((depth(path), tests.iter().position(|&passed| passed)?))
}

/// A file with a `main` or a `__main__` ranks first, and then the shallowest. A helper or a test
/// has no rank.
fn rank_by_contents(path: &Path, imported: &[String]) -> Option<(bool, usize)> {
    if !has_extension(path, &["py", "js"]) {
        return defines_main(path).then(|| (false, depth(path)));
    }
    let stem = stem_of(path);
    let serves = imported.contains(&stem)
        || stem.starts_with("test_")
        || ["api", "setup", "__init__"].contains(&&*stem.to_lowercase());
    (!serves).then(|| (!code_of(path).contains("__main__"), depth(path)))
}

fn listed(paths: &[&Path], folder: &Path) -> String {
    let named = paths.iter().take(MAX_FILES_NAMED).map(|path| relative(path, folder));
    let more = paths.len().saturating_sub(MAX_FILES_NAMED);
    let more = (more > 0).then(|| format!("{more} more"));
    named.chain(more).collect::<Vec<_>>().join(", ")
}
