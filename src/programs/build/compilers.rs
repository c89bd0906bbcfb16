//! The commands that build C, C++ and Java, as a student would type them.

use std::{
    collections::{BTreeSet, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Instructions,
    files::{files_under, folder_of, has_extension, name_of, relative, stem_of},
    sources::{C_PLUS_PLUS, code_of, defines_main, is_c, method_named_by, words_of},
};
use crate::arguments::CommandLine;

/// MinGW has `c++`, but not always `cc`.
const C_COMPILER: &str = if cfg!(windows) { "gcc" } else { "cc" };
/// Without this option, Apple's compiler takes the source for C++98.
pub const C_PLUS_PLUS_STANDARD: &str = "-std=gnu++20";

pub fn compiler_of(source: &Path) -> Option<&'static str> {
    let compilers = [(&["c"][..], C_COMPILER), (&C_PLUS_PLUS, "c++"), (&["java"], "javac")];
    let (_, name) = compilers.iter().find(|(extensions, _)| has_extension(source, extensions))?;
    Some(name)
}

/// The `sources` to compile, with `main` first. Other programs and old copies are left out.
fn parts_of<'a>(main: &'a Path, sources: impl Iterator<Item = &'a PathBuf>) -> Vec<&'a Path> {
    let others = sources.map(PathBuf::as_path).filter(|&path| path != main);
    // In Java any class may have a `main` as well, unless there is a program for each method.
    let is_each_main_a_program = is_c(main) || method_named_by(main).is_some();
    let (other_programs, mut parts): (Vec<_>, Vec<_>) = others.partition(|path| {
        defines_main(path) && (is_each_main_a_program || name_of(path) == name_of(main))
    });
    // Another program's folder is left out whole, unless it also holds `main`.
    let mut other_folders: Vec<_> = other_programs.into_iter().map(folder_of).collect();
    other_folders.retain(|folder| !main.starts_with(folder));
    parts.retain(|path| !other_folders.iter().any(|folder| path.starts_with(folder)));
    // Of two files with one name, the one in the folder of `main` is kept.
    parts.sort_by_key(|path| !path.starts_with(folder_of(main)));
    parts.insert(0, main);
    let mut names = HashSet::new();
    parts.retain(|path| names.insert(name_of(path)));
    parts
}

/// The path from `top`, after `./` so that a leading `-` or `@` is not taken for an option.
fn as_argument(path: &Path, top: &Path) -> String {
    format!("./{}", relative(path, top))
}

/// The commands for a C or C++ program, to be run in `top`. There is no `-O2`, with which a
/// function that lacks its `return` crashes.
pub fn for_c(top: &Path, main: &Path, files: &[PathBuf]) -> Instructions {
    let mut parts = parts_of(main, files.iter().filter(|path| is_c(path)));
    let headers: Vec<_> =
        files.iter().filter(|path| has_extension(path, &["h", "hpp", "hh"])).collect();
    // A source that another file includes must not be compiled a second time.
    let code = parts.iter().copied().chain(headers.iter().map(|path| path.as_path())).map(code_of);
    let included: HashSet<_> = code.flat_map(|code| included_by(&code)).collect();
    parts.retain(|&path| path == main || !included.contains(&name_of(path)));

    let mut arguments = ["-o", "mouse.exe"].map(str::to_owned).to_vec();
    let folders = headers.iter().flat_map(|header| header.ancestors().skip(1));
    let folders: BTreeSet<_> = folders.filter(|folder| folder.starts_with(top)).collect();
    // These are searched after the system's, so a student's `time.h` cannot hide the real one.
    arguments
        .extend(folders.iter().map(|folder| format!("-idirafter{}", as_argument(folder, top))));
    let is_c_plus_plus = |path: &&Path| has_extension(path, &C_PLUS_PLUS);
    // Clang refuses the option if a C file is among them.
    if parts.iter().all(is_c_plus_plus) {
        arguments.push(C_PLUS_PLUS_STANDARD.to_owned());
    }
    for path in &parts {
        // The language is named, as a compiler would go by the extension's letter case.
        let language = if is_c_plus_plus(path) { "c++" } else { "c" };
        arguments.extend(["-x".to_owned(), language.to_owned(), as_argument(path, top)]);
    }
    let compiler = if parts.iter().any(is_c_plus_plus) { "c++" } else { C_COMPILER };
    let arguments = arguments.iter().map(String::as_str).chain(["-lm"]);
    Instructions {
        build: Some(CommandLine::new(compiler, arguments)),
        run: CommandLine::new("./mouse.exe", []),
    }
}

fn included_by(code: &str) -> Vec<String> {
    let paths = code.lines().filter_map(|line| line.strip_prefix("#include")?.split('"').nth(1));
    paths.map(|path| name_of(Path::new(path))).collect()
}

/// The commands for a Java program, to be run in `top` after [`prepare_java_files`].
pub fn for_java(top: &Path, main: &Path, files: &[PathBuf]) -> Instructions {
    let code = code_of(main);
    let package = code.lines().find_map(|line| line.strip_prefix("package ")?.split_once(';'));
    let package = package.map(|(name, _)| name.trim());
    // The root is the folder that the package is named from. Tests and the like lie outside it.
    let levels = package.map_or(0, |name| name.split('.').count());
    let root = folder_of(main).ancestors().nth(levels).unwrap_or(top);
    // Tests are left out, as the libraries that they import are not installed.
    let libraries = ["org.junit", "junit.framework", "org.testng"];
    let is_test = |path: &Path| libraries.iter().any(|name| code_of(path).contains(name));
    let is_part = |path: &&PathBuf| {
        has_extension(path, &["java"]) && path.starts_with(root) && !is_test(path)
    };
    // A file such as `Main - Copy.java` holds the same class again, so its proper name is taken.
    let is_duplicate =
        |path: &Path| path != main && stem_of(&proper_java_path(path)) != java_class_of(path);
    let sources: Vec<_> = parts_of(main, files.iter().filter(is_part))
        .into_iter()
        .filter(|path| !is_duplicate(path))
        .map(|path| as_argument(&proper_java_path(path), top))
        .collect();
    let arguments = ["-encoding", "UTF-8", "-d", "."].into_iter();
    let class = java_class_of(main);
    let class = package.map_or(class.clone(), |package| format!("{package}.{class}"));
    Instructions {
        build: Some(CommandLine::new("javac", arguments.chain(sources.iter().map(String::as_str)))),
        // Java's own default is a share of the machine's memory, which may be past the limit.
        run: CommandLine::new("java", ["-Xmx1g", "-cp", ".", &class]),
    }
}

/// The class that the file is for, as the source spells it. The guesses go from the surest, which
/// is a type with the file's name, to the first type in the file.
fn java_class_of(path: &Path) -> String {
    let (code, stem) = (code_of(path), stem_of(path));
    let words: Vec<_> = words_of(&code).filter(|&word| word != "final").collect();
    let kinds = ["class", "interface", "enum", "record"];
    let types = || words.windows(2).filter(|pair| kinds.contains(&pair[0])).map(|pair| pair[1]);
    let same_name = || types().find(|&name| name == stem);
    let other_case = || types().rfind(|name| name.eq_ignore_ascii_case(&stem));
    let public = || words.windows(3).find(|run| run[..2] == ["public", "class"]).map(|run| run[2]);
    let around_main = || {
        let before = &words[..words.windows(2).position(|pair| pair == ["void", "main"])?];
        // A static class is a nested one.
        before.windows(3).rfind(|run| run[1] == "class" && run[0] != "static").map(|run| run[2])
    };
    let first = || types().next();
    let class = same_name().or_else(other_case).or_else(public).or_else(around_main).or_else(first);
    class.unwrap_or(&stem).to_owned()
}

/// The path that is named after the file's class, unless another file has that name already.
fn proper_java_path(path: &Path) -> PathBuf {
    let proper = path.with_file_name(java_class_of(path) + ".java");
    // Where letter case is ignored, the file itself is found there.
    let is_taken = proper.exists() && !name_of(&proper).eq_ignore_ascii_case(&name_of(path));
    if is_taken { path.to_owned() } else { proper }
}

/// Rewrites and renames the Java files in the temporary `folder`. `javac` insists on one
/// encoding with no byte order mark, and on a file being named just as its class is.
pub fn prepare_java_files(folder: &Path) -> io::Result<()> {
    for path in files_under(folder).iter().filter(|path| has_extension(path, &["java"])) {
        fs::write(path, &*encoding_rs::UTF_8.decode(&fs::read(path)?).0)?;
        fs::rename(path, proper_java_path(path))?;
    }
    Ok(())
}
