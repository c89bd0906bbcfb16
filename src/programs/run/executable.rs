//! Finds the file that a command's first word names.

use std::{
    env,
    ffi::OsStr,
    path::{self, Path, PathBuf},
};

use crate::programs::build::files::has_extension;

/// In the order in which cmd tries them.
const WINDOWS_ENDINGS: [&str; 4] = ["com", "exe", "bat", "cmd"];

/// What to start for `name`, when the command is to run in `dir`.
pub fn find(name: &str, dir: &Path) -> PathBuf {
    let found = if cfg!(windows) {
        find_as_cmd_does(name, dir, &env::var_os("PATH").unwrap_or_default())
    } else {
        is_path(name).then(|| dir.join(name))
    };
    // Whether `./mouse` is looked for before or after changing folder depends on the platform.
    found.and_then(|file| path::absolute(file).ok()).unwrap_or(name.into())
}

/// Whether `name` says where its file is, and so is not looked for along the path.
pub fn is_path(name: &str) -> bool {
    name.contains(path::is_separator)
}

/// Python's installer for Windows puts `py` on the path, and `python` only if it is asked to.
pub fn python() -> &'static str {
    match cfg!(windows) {
        true if find("py", &env::temp_dir()).is_absolute() => "py",
        true => "python",
        false => "python3",
    }
}

/// In `dir` first and then along `search_path`, with an ending added if `name` has none that runs.
fn find_as_cmd_does(name: &str, dir: &Path, search_path: &OsStr) -> Option<PathBuf> {
    let is_bare = !is_path(name);
    let others = env::split_paths(search_path).filter(|folder| is_bare && folder.is_absolute());
    let names = match has_extension(Path::new(name), &WINDOWS_ENDINGS) {
        true => vec![name.to_owned()],
        false => WINDOWS_ENDINGS.map(|ending| format!("{name}.{ending}")).to_vec(),
    };
    let in_folder = |folder: PathBuf| {
        names.iter().map(|name| folder.join(name)).find(|file| file.exists() && !file.is_dir())
    };
    [dir.to_owned()].into_iter().chain(others).find_map(in_folder)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn cmd_looks_in_the_programs_folder_first_and_adds_an_ending() {
        let (dir, tools) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (dir, tools) = (dir.path(), tools.path());
        let files = [dir.join("m.exe"), dir.join("run.bat"), tools.join("mvn.cmd")];
        for file in files.iter().chain(&[tools.join("m.exe"), dir.join("run"), dir.join("m.py")]) {
            fs::write(file, "").unwrap();
        }
        let find = |name| find_as_cmd_does(name, dir, tools.as_os_str());
        assert_eq!(["m.exe", "run", "mvn"].map(find), files.clone().map(Some));
        assert_eq!(find("m").as_ref(), Some(&files[0]));
        assert_eq!(["m.py", "./mvn"].map(find), [None, None]);
    }
}
