//! Folders of users' files, and running the program in them.

use std::{
    collections::HashMap,
    fs,
    io::{Cursor, Write},
    path::Path,
    process::Command,
};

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

/// Whether this system has the means to confine a program, found without asking the game.
pub fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    {
        use landlock::{ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
        let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        ruleset.handle_access(AccessFs::from_all(ABI::V3)).is_ok()
    }
    #[cfg(not(target_os = "linux"))]
    cfg!(target_os = "macos")
}

/// Where nothing can be confined, `grade` is given `--unconfined`.
pub fn command_in(folder: &Path, line: &str) -> Command {
    let mut command = program("");
    command.args(shlex::split(line).unwrap()).current_dir(folder).env_remove("PYTHONUNBUFFERED");
    if line.starts_with("grade ") && !line.contains("--unconfined") && !can_confine() {
        command.arg("--unconfined");
    }
    command
}

pub fn run_in(folder: &Path, line: &str) -> Ran {
    feed(&mut command_in(folder, line), b"")
}

/// A row of the marks, by column.
pub type Row = HashMap<String, String>;

pub fn rows_of(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// The marks of a grading that must have ended with `status`, by the students' names.
#[track_caller]
pub fn marks(ran: &Ran, status: i32) -> HashMap<String, Row> {
    assert_eq!(ran.status, Some(status), "{}", ran.err);
    rows_of(&ran.out).into_iter().map(|row| (row["name"].clone(), row)).collect()
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn is_running(pid: &str) -> bool {
    // Parsed, as `ps` lists nothing for what is not a number either.
    let pid: u32 = pid.trim().parse().unwrap();
    let listed = Command::new("ps").args(["-o", "stat=", "-p", &pid.to_string()]).output().unwrap();
    !matches!(listed.stdout.trim_ascii(), [] | [b'Z', ..])
}
