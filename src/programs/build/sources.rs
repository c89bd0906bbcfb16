//! What a source file's name and text tell of it: its language, its imports and its `main`.

use std::{fs, path::Path};

use super::files::{has_extension, stem_of};
use crate::{files::to_text, rules::search::Method};

pub const C_PLUS_PLUS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];
const MAX_SOURCE_BYTES: u64 = 10_000_000;

pub fn is_interpreted(path: &Path) -> bool {
    has_extension(path, &["py", "js"])
}

pub fn is_c(path: &Path) -> bool {
    has_extension(path, &["c"]) || has_extension(path, &C_PLUS_PLUS)
}

pub fn is_source_file(path: &Path) -> bool {
    is_interpreted(path) || is_c(path) || has_extension(path, &["java"])
}

/// A source file's lines, without those that are plainly comments. Empty if it cannot be read.
pub fn code_of(path: &Path) -> String {
    let is_small =
        path.metadata().is_ok_and(|file| file.is_file() && file.len() < MAX_SOURCE_BYTES);
    let bytes = if is_small { fs::read(path).unwrap_or_default() } else { Vec::new() };
    without_comments(&to_text(&bytes).unwrap_or_default())
}

fn without_comments(text: &str) -> String {
    let is_code =
        |line: &&str| !["//", "/*", "* ", "# "].iter().any(|start| line.starts_with(start));
    text.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Every word on a line that imports something, except the source's `own_stem`.
pub fn imports_of(source: &str, own_stem: &str) -> Vec<String> {
    let code = without_comments(source);
    let imports =
        |line: &&str| words_of(line).any(|word| matches!(word, "import" | "require" | "include"));
    let named = code.lines().filter(imports).flat_map(words_of);
    named.filter(|&word| word != own_stem).map(str::to_owned).collect()
}

/// The method that a source such as `bfs.py` or `AStar.java` is named for.
pub fn method_named_by(path: &Path) -> Option<Method> {
    if is_source_file(path) { method_called(&stem_of(path)) } else { None }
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
