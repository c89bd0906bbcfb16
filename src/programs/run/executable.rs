//! Finds the file that a command's first word names.

use std::{
    env,
    path::{self, Path, PathBuf},
};

/// What to start for `name`, when the command is to run in `dir`.
pub fn find(name: &str, dir: &Path) -> PathBuf {
    // Whether `./mouse` is looked for before or after changing folder depends on the platform.
    let dir = path::absolute(dir).unwrap_or_default();
    if cfg!(windows) {
        // As cmd does, it looks in the program's own folder first.
        let search_path = env::var_os("PATH").unwrap_or_default();
        let folders = [dir.clone()].into_iter().chain(env::split_paths(&search_path));
        return which::which_in(name, env::join_paths(folders).ok(), dir).unwrap_or(name.into());
    }
    if is_path(name) { dir.join(name) } else { name.into() }
}

/// Whether `name` says where its file is, and so is not looked for along the path.
pub fn is_path(name: &str) -> bool {
    name.contains(path::is_separator)
}

/// Python's installer for Windows puts `py` on the path, and `python` only if it is asked to.
pub fn python() -> &'static str {
    if !cfg!(windows) {
        "python3"
    } else if which::which("py").is_ok() {
        "py"
    } else {
        "python"
    }
}
