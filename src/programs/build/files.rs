//! Looks through the files that a user hands in.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{files::to_text, rules::search::Method};

pub const C_PLUS_PLUS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];
const MAX_SOURCE_BYTES: u64 = 10_000_000;
const MAX_DEPTH: usize = 12;
const MAX_ENTRIES: usize = 20_000;
/// Tools fill these with sources that are not the user's.
const TOOLS_FOLDERS: [&str; 4] = ["node_modules", "venv", "site-packages", "CMakeFiles"];

/// The paths in a folder, sorted, without hidden ones and what an archiver adds.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    Ok(paths)
}

/// The user's own files at any depth, the shallowest first.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH).sort_by_file_name();
    let own = walk.into_iter().filter_entry(|entry| {
        !is_clutter(entry.path()) && !TOOLS_FOLDERS.iter().any(|name| entry.file_name() == *name)
    });
    let paths = own.flatten().take(MAX_ENTRIES).map(walkdir::DirEntry::into_path);
    let mut files: Vec<_> = paths.filter(|path| path.is_file()).collect();
    files.sort_by_key(|path| depth(path));
    files
}

/// Goes down through the levels that an unpacked archive adds.
pub fn top_of(folder: &Path) -> PathBuf {
    let is_document = |path: &PathBuf| {
        has_extension(path, &["pdf", "txt", "md", "html", "doc", "docx"])
            && name_of(path) != "CMakeLists.txt"
    };
    let mut top = folder.to_owned();
    for _ in 0..MAX_DEPTH {
        let mut all = entries(&top).unwrap_or_default();
        all.retain(|path| !is_document(path));
        match &all[..] {
            [only] if only.is_dir() => top = only.clone(),
            _ => break,
        }
    }
    top
}

pub fn depth(path: &Path) -> usize {
    path.components().count()
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The path from `folder`, with forward slashes.
pub fn relative(path: &Path, folder: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

fn is_clutter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

pub fn is_c(path: &Path) -> bool {
    has_extension(path, &["c"]) || has_extension(path, &C_PLUS_PLUS)
}

pub fn is_source_file(path: &Path) -> bool {
    has_extension(path, &["py", "js", "java"]) || is_c(path)
}

/// A source file's lines, without those that are plainly comments. Empty if it cannot be read.
pub fn code_of(path: &Path) -> String {
    let is_small =
        path.metadata().is_ok_and(|file| file.is_file() && file.len() < MAX_SOURCE_BYTES);
    let bytes = if is_small { fs::read(path).unwrap_or_default() } else { Vec::new() };
    without_comments(&to_text(&bytes).unwrap_or_default())
}

fn without_comments(text: &str) -> String {
    let is_code = |line: &&str| !["//", "/*", "* ", "# "].iter().any(|sign| line.starts_with(sign));
    text.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Every word on a line that imports something, but for the source's `own_stem`.
pub fn imports_of(source: &str, own_stem: &str) -> Vec<String> {
    let code = without_comments(source);
    let imports =
        |line: &&str| words_of(line).any(|word| matches!(word, "import" | "require" | "include"));
    let named = code.lines().filter(imports).flat_map(words_of);
    named.filter(|&word| word != own_stem).map(str::to_owned).collect()
}

/// The method that a source such as `bfs.py` or `AStar.java` is named for.
pub fn method_named_by(path: &Path) -> Option<Method> {
    method_called(&stem_of(path)).filter(|_| is_source_file(path))
}

/// The method that a name such as `bfs` or `Breadth_First` stands for.
pub fn method_called(name: &str) -> Option<Method> {
    let letters = name.to_lowercase().replace(['_', '-', ' '], "");
    let name = match letters.strip_suffix("search").unwrap_or(&letters) {
        "breadthfirst" => "bfs",
        "depthfirst" => "dfs",
        "uniformcost" => "dijkstra",
        name => name,
    };
    name.parse().ok()
}

pub fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .filter(|word| !word.is_empty())
}

/// Whether a C, C++ or Java file has a `main` function.
pub fn defines_main(path: &Path) -> bool {
    has_main(&code_of(path))
}

pub fn has_main(source: &str) -> bool {
    let code = without_comments(source);
    let words: Vec<_> = words_of(&code).collect();
    words.windows(2).any(|pair| matches!(pair, ["int" | "void", "main"]))
}
