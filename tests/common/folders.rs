//! Folders of users' files, and running the program in them.

use std::{fs, path::Path};

use tempfile::TempDir;

use super::{Ran, feed, program};

pub const ONE_STEP: &str = "####\n#SE#\n####\n";

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn run_in(folder: &Path, line: &str) -> Ran {
    let mut command = program("");
    command.args(shlex::split(line).unwrap()).current_dir(folder).env_remove("PYTHONUNBUFFERED");
    feed(&mut command, b"")
}
