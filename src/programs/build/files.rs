//! Lists the files that a user hands in, and takes their paths apart.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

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
