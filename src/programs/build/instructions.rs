//! Finds the program in a folder, and how to build and run it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{
    compilers::{for_c, for_java},
    files::{
        code_of, defines_main, depth, entries, files_under, folder_of, has_extension, imports_of,
        is_c, is_source_file, method_named_by, name_of, relative, stem_of, top_of,
    },
};
use crate::{
    files::to_text,
    programs::{CommandLine, run::executable},
    rules::search::Method,
};

pub const SETTINGS_FILE: &str = "mouse.toml";
const MAX_SETTINGS_BYTES: u64 = 100_000;
/// Sources in these count only if there are no others.
const SIDE_FOLDERS: [&str; 6] = ["doc", "docs", "test", "tests", "example", "examples"];
const MAX_FILES_NAMED: usize = 8;

/// It is also the form of `mouse.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instructions {
    pub build: Option<CommandLine>,
    pub run: CommandLine,
}

impl Instructions {
    /// The folder in which they are to be carried out, and the instructions. The error is a phrase
    /// for the user.
    pub fn find(folder: &Path) -> Result<(PathBuf, Self), String> {
        Self::starting_at(&entry_point(folder, &[], None)?, folder)
    }

    /// Whether a starter written into `folder` would have a rival.
    pub fn are_in(folder: &Path) -> bool {
        let is_program = |path: &PathBuf| is_settings(path) || is_named_main(path) || is_c(path);
        entries(folder).is_ok_and(|entries| entries.iter().any(is_program))
    }

    pub(super) fn starting_at(entry: &Path, folder: &Path) -> Result<(PathBuf, Self), String> {
        let beside = |instructions| (folder_of(entry).to_owned(), instructions);
        let interpreted = |interpreter| {
            let name = name_of(entry);
            let name = if name.starts_with('-') { format!("./{name}") } else { name };
            beside(Self { build: None, run: CommandLine::new(interpreter, [&*name]) })
        };
        Ok(if is_settings(entry) {
            beside(Self::read(entry).map_err(|why| format!("{SETTINGS_FILE}: {why}"))?)
        } else if has_extension(entry, &["py"]) {
            interpreted(executable::python())
        } else if has_extension(entry, &["js"]) {
            interpreted("node")
        } else {
            let (top, compiled) = (top_of(folder), if is_c(entry) { for_c } else { for_java });
            let instructions = compiled(&top, entry, &main_files(folder));
            (top, instructions)
        })
    }

    fn read(settings: &Path) -> Result<Self, String> {
        if !settings.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SETTINGS_BYTES)
        {
            return Err("it is not a small text file".to_owned());
        }
        let bytes = fs::read(settings).map_err(|error| error.to_string())?;
        let text = to_text(&bytes).map_err(|error| error.to_string())?;
        toml::from_str(&text).map_err(|error| {
            let line = error.span().map_or(0, |span| text[..span.start].matches('\n').count());
            format!("line {}: {}", line + 1, error.message().replace('\n', "; "))
        })
    }

    /// As `mouse.toml`.
    pub(super) fn to_settings(&self) -> String {
        let line = |key, command: &CommandLine| {
            format!("{key} = {}\n", toml::Value::from(command.to_string()))
        };
        let build = self.build.as_ref().map(|build| line("build", build));
        build.unwrap_or_default() + &line("run", &self.run)
    }
}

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

fn main_files(folder: &Path) -> Vec<PathBuf> {
    let is_aside = |path: &Path| {
        relative(path, folder).to_lowercase().split('/').any(|name| SIDE_FOLDERS.contains(&name))
    };
    let mut files = files_under(folder);
    if files.iter().any(|path| is_code(path) && !is_aside(path)) {
        files.retain(|path| !is_aside(path));
    }
    files
}

/// The settings, or the source file, that the program starts from. Those `given` by a teacher are
/// taken for it only if they plainly are. The error is a phrase for the user.
pub fn entry_point(
    folder: &Path,
    given: &[String],
    method: Option<Method>,
) -> Result<PathBuf, String> {
    let files = main_files(folder);
    let code: Vec<_> = files.iter().map(PathBuf::as_path).filter(|path| is_code(path)).collect();
    let own: Vec<_> = code.iter().copied().filter(|path| !given.contains(&name_of(path))).collect();
    let rank = |path: &Path| match path {
        _ if is_settings(path) => Some((depth(path), 0)),
        _ if is_named_main(path) => Some((depth(path), 1)),
        _ => (is_c(path) && defines_main(path)).then(|| (depth(path), 2)),
    };
    let mut likely = best(&code, rank);
    if let Some(method) = method.filter(|_| !likely.iter().any(|path| is_settings(path))) {
        let mains: Vec<_> = code.iter().copied().filter(|path| is_named_main(path)).collect();
        let imported = imported_by(&mains);
        let runs_alone = |path: &Path| match has_extension(path, &["py", "js"]) {
            true => !imported.contains(&stem_of(path)) || code_of(path).contains("__main__"),
            false => defines_main(path),
        };
        let is_for_method = |path: &Path| method_named_by(path) == Some(method) && runs_alone(path);
        let named = best(&own, |path| is_for_method(path).then(|| depth(path)));
        if !named.is_empty() {
            likely = named;
        } else if mains.is_empty()
            && own.iter().filter(|path| method_named_by(path).is_some()).count() > 1
        {
            return Err(format!("there is no program for {method}, only {}", listed(&own, folder)));
        }
    }
    if likely.is_empty() {
        let imported = imported_by(&code);
        likely = best(&own, |path| rank_by_contents(path, &imported));
    }
    if likely.is_empty() {
        // The compiler's word on a missing `main` is clearer than ours.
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
            "it is unclear which of {} to run; rename that file to main, or give its command in {SETTINGS_FILE} or with grade's --run",
            listed(&likely, folder)
        )),
    }
}

/// All that share the lowest rank.
fn best<'a, R: Ord>(paths: &[&'a Path], rank: impl Fn(&Path) -> Option<R>) -> Vec<&'a Path> {
    let ranked: Vec<_> = paths.iter().filter_map(|&path| Some((rank(path)?, path))).collect();
    let lowest = ranked.iter().map(|(rank, _)| rank).min();
    ranked.iter().filter(|(rank, _)| Some(rank) == lowest).map(|&(_, path)| path).collect()
}

fn imported_by(sources: &[&Path]) -> Vec<String> {
    sources.iter().flat_map(|path| imports_of(&code_of(path), &stem_of(path))).collect()
}

/// `None` for a file that only serves others.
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
