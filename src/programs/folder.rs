//! Finds the mouse in a folder, and how to build and run it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::command::CommandLine;
use crate::store::to_text;

const SETTINGS_FILE: &str = "mouse.toml";
const MAX_SETTINGS_BYTES: u64 = 100_000;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const C_PLUS_PLUS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];

/// It is also the form of `mouse.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instructions {
    pub build: Option<CommandLine>,
    pub run: CommandLine,
}

/// The names of a folder's entries, sorted, without hidden ones and what an archiver adds.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    Ok(paths)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_clutter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

pub fn is_source_file(path: &Path) -> bool {
    has_extension(path, &["py", "js", "java", "c"]) || has_extension(path, &C_PLUS_PLUS)
}

impl Instructions {
    /// The folder that really holds the mouse, as an unpacked archive often adds a level, and its
    /// instructions. The error is a phrase for the user.
    pub fn find(folder: &Path) -> Result<(PathBuf, Self), String> {
        let mut folder = folder.to_owned();
        let mut seen = String::new();
        for _ in 0..4 {
            let all = entries(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
            let (folders, files): (Vec<_>, Vec<_>) =
                all.into_iter().partition(|path| path.is_dir());
            seen = files
                .first()
                .map_or(seen, |file| format!(", only other files such as {}", name_of(file)));
            match (Self::among(&files)?, &folders[..]) {
                (Some(instructions), _) => return Ok((folder, instructions)),
                (None, [only]) => folder = only.clone(),
                (None, _) => break,
            }
        }
        Err(format!("no main.py, Main.java, main.js, C, C++ or {SETTINGS_FILE} was found{seen}"))
    }

    fn among(files: &[PathBuf]) -> Result<Option<Self>, String> {
        if let Some(settings) =
            files.iter().find(|path| name_of(path).eq_ignore_ascii_case(SETTINGS_FILE))
        {
            return Self::read(settings).map(Some).map_err(|why| format!("{SETTINGS_FILE}: {why}"));
        }
        let is_main = |path: &&PathBuf| {
            path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
                && is_source_file(path)
        };
        let mains: Vec<_> = files.iter().filter(is_main).collect();
        let interpreted = |interpreter, main| Self {
            build: None,
            run: CommandLine::new(interpreter, [&*name_of(main)]),
        };
        Ok(match mains[..] {
            [one, other, ..] => {
                let (one, other) = (name_of(one), name_of(other));
                return Err(format!(
                    "there are both {one} and {other}; name one in {SETTINGS_FILE}"
                ));
            }
            [main] if has_extension(main, &["py"]) => Some(interpreted(PYTHON, main)),
            [main] if has_extension(main, &["js"]) => Some(interpreted("node", main)),
            [main] if has_extension(main, &["java"]) => Some(Self::for_java(main, files)),
            _ => Self::for_c(files),
        })
    }

    fn read(settings: &Path) -> Result<Self, String> {
        if !settings.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SETTINGS_BYTES)
        {
            return Err("it is not a small text file".to_owned());
        }
        let text = to_text(&fs::read(settings).map_err(|error| error.to_string())?);
        toml::from_str(&text).map_err(|error| {
            let line = error.span().map_or(0, |span| text[..span.start].matches('\n').count());
            format!("line {}: {}", line + 1, error.message().replace('\n', "; "))
        })
    }

    fn for_java(main: &Path, files: &[PathBuf]) -> Self {
        let (class, package) = java_class_of(main);
        let sources: Vec<_> = files
            .iter()
            .filter(|path| has_extension(path, &["java"]))
            .map(|path| if path == main { format!("{class}.java") } else { as_argument(path) })
            .collect();
        let options = ["-encoding", "UTF-8", "-d", "."];
        let class = package.map_or(class.clone(), |package| format!("{package}.{class}"));
        Self {
            build: Some(CommandLine::new(
                "javac",
                options.into_iter().chain(sources.iter().map(String::as_str)),
            )),
            // Java's own default is a share of the machine's memory, which may be past the limit.
            run: CommandLine::new("java", ["-Xmx1g", "-cp", ".", &class]),
        }
    }

    fn for_c(files: &[PathBuf]) -> Option<Self> {
        let mut arguments = ["-O2", "-o", "mouse.exe"].map(str::to_owned).to_vec();
        let mut compiler = None;
        for path in files {
            let (language, its_compiler) = if has_extension(path, &C_PLUS_PLUS) {
                ("c++", "c++")
            } else if has_extension(path, &["c"]) {
                ("c", compiler.unwrap_or("cc"))
            } else {
                continue;
            };
            // Named, as a compiler goes by the extension's letter case.
            arguments.extend(["-x".to_owned(), language.to_owned(), as_argument(path)]);
            compiler = Some(its_compiler);
        }
        let arguments = arguments.iter().map(String::as_str).chain(["-lm"]);
        Some(Self {
            build: Some(CommandLine::new(compiler?, arguments)),
            run: CommandLine::new("./mouse.exe", []),
        })
    }
}

/// So that a name that begins with `-` or `@` is not taken for an option.
fn as_argument(path: &Path) -> String {
    format!("./{}", name_of(path))
}

/// The main class as the source spells it, and its package.
fn java_class_of(main: &Path) -> (String, Option<String>) {
    let is_readable = main.metadata().is_ok_and(|file| file.is_file() && file.len() < 10_000_000);
    let source =
        if is_readable { to_text(&fs::read(main).unwrap_or_default()) } else { String::new() };
    let words: Vec<_> = source
        .split(|symbol: char| symbol.is_whitespace() || symbol == '{')
        .filter(|word| !word.is_empty())
        .collect();
    let class = words
        .windows(2)
        .rev()
        .find(|pair| pair[0] == "class" && pair[1].eq_ignore_ascii_case("main"));
    let package =
        source.lines().find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
    (
        class.map_or("Main", |pair| pair[1]).to_owned(),
        package.map(|(name, _)| name.trim().to_owned()),
    )
}

/// `javac` insists that a file is named just as its class is. Only for a copy of the user's folder.
pub fn rename_main_java(copy: &Path) -> io::Result<()> {
    let is_main = |path: &PathBuf| name_of(path).eq_ignore_ascii_case("main.java");
    match entries(copy)?.into_iter().find(is_main) {
        Some(main) => fs::rename(&main, copy.join(java_class_of(&main).0 + ".java")),
        None => Ok(()),
    }
}
