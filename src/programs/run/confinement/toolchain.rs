//! Finds where the user's languages are really installed.
//!
//! Under pyenv, asdf or rustup, the program on the path is a shim that reads the user's home folder
//! and variables. A confined program has neither, so it is given the real program.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
};

use crate::programs::{build::files::folder_of, run::executable};

/// A folder of the user's path that lies in one of these is on a program's path too.
const SYSTEM_FOLDERS: [&str; 8] =
    ["/usr", "/bin", "/sbin", "/opt", "/nix", "/snap", "/home/linuxbrew", "/Library"];
/// What is readable beside a tool's `bin` or `shims`. The folder above may hold anything else, such
/// as a course's solutions beside a venv.
const PARTS_OF_AN_INSTALLATION: [&str; 13] = [
    "bin",
    "conf",
    "conda-meta",
    "include",
    "lib",
    "lib64",
    "libexec",
    "pyvenv.cfg",
    "shims",
    "version",
    "versions",
    "aarch64-conda-linux-gnu",
    "x86_64-conda-linux-gnu",
];
const PYTHON_QUERY: &[&str] = &[
    "-Ec",
    "import site, sys; print(sys.executable); print(sys.base_prefix + '/bin/python3'); \
     site.ENABLE_USER_SITE and print(site.USER_SITE)",
];
/// Each tool, with the arguments that make it print its real path and then other paths it reads.
const TOOLS: [(&str, &[&str]); 9] = [
    ("python3", PYTHON_QUERY),
    ("python", PYTHON_QUERY),
    ("node", &["-p", "process.execPath"]),
    ("rustc", &["--print", "sysroot"]),
    ("java", &["-XshowSettings:properties", "-version"]),
    ("javac", &[]),
    ("cc", &[]),
    ("c++", &[]),
    ("make", &[]),
];

pub struct Toolchain {
    search_path: OsString,
    pub readable: Vec<PathBuf>,
    /// The variables that lead to the tools.
    pub variables: Vec<(&'static str, OsString)>,
}

struct Tool {
    /// The file on the user's path, which may be a shim.
    found: PathBuf,
    real: PathBuf,
    also_reads: Vec<PathBuf>,
}

impl Toolchain {
    /// The toolchain, which is looked for on the first call only.
    pub fn get() -> &'static Self {
        static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(Toolchain::discover);
        &TOOLCHAIN
    }

    fn discover() -> Self {
        let tools: Vec<_> = thread::scope(|scope| {
            let finders = TOOLS.map(|(name, query)| scope.spawn(move || Tool::find(name, query)));
            finders.into_iter().filter_map(|finder| finder.join().ok()?).collect()
        });
        // A program's path has only the real tools' and the system's folders, in the user's order.
        let mut folders = Vec::new();
        for folder in env::split_paths(&env::var_os("PATH").unwrap_or_default()) {
            let here = tools.iter().filter(|tool| folder_of(&tool.found) == folder);
            folders.extend(here.map(|tool| folder_of(&tool.real).to_owned()));
            if is_system(&folder) || cfg!(windows) {
                folders.push(folder);
            }
        }
        let files = tools.iter().flat_map(|tool| tool.also_reads.iter().chain([&tool.real]));
        let readable: Vec<_> = files.chain(&folders).flat_map(|path| installation(path)).collect();
        let search_path = env::join_paths(&folders).unwrap_or_default();
        let mut variables = vec![("PATH", search_path.clone())];
        // In the program's own home folder, Python would miss what `pip install --user` added.
        let mut paths = tools.iter().flat_map(|tool| &tool.also_reads);
        if let Some(packages) = paths.find(|path| path.ends_with("site-packages")) {
            variables.push(("PYTHONPATH", packages.into()));
        }
        Self { search_path, readable, variables }
    }

    /// The file to start for the command `name`, which is to run in `dir`.
    pub fn find(&self, name: &str, dir: &Path) -> Option<PathBuf> {
        if cfg!(windows) || executable::is_path(name) {
            return Some(executable::find(name, dir))
                .filter(|file| file.is_absolute() && file.is_file());
        }
        let found = which::which_in(name, Some(&self.search_path), "/").or(which::which(name));
        found.ok().filter(|file| file.is_absolute())
    }
}

impl Tool {
    fn find(name: &str, query: &[&str]) -> Option<Self> {
        let found = which::which(name).ok().filter(|file| file.is_absolute() && cfg!(unix))?;
        // Asking takes time, and on a fresh Mac the system's stubs open a dialog.
        let may_be_a_shim = !is_system(&found) || folder_of(&found).ends_with("shims");
        let has_user_site = name == "python3" && !cfg!(target_os = "macos");
        let should_ask = !query.is_empty() && (may_be_a_shim || has_user_site);
        let mut printed = if should_ask { paths_printed_by(&found, query) } else { Vec::new() };
        // Java and Rust print their home folder, and the others print their program.
        let real = match printed.first() {
            Some(home) if home.is_dir() => printed.remove(0).join("bin").join(name),
            Some(_) => printed.remove(0),
            None => found.clone(),
        };
        Some(Self { found, real, also_reads: printed })
    }
}

/// Runs `tool` with the arguments `query`, and gives the existing paths that it prints.
fn paths_printed_by(tool: &Path, query: &[&str]) -> Vec<PathBuf> {
    // In the current folder, a student's settings could choose what a shim starts.
    let answer = Command::new(tool).args(query).current_dir("/").stdin(Stdio::null()).output();
    let Ok(answer) = answer else { return Vec::new() };
    let text = String::from_utf8_lossy(&[answer.stdout, answer.stderr].concat()).into_owned();
    let paths = text.lines().map(|line| line.strip_prefix("    java.home = ").unwrap_or(line));
    paths.map(PathBuf::from).filter(|path| path.is_absolute() && path.exists()).collect()
}

fn is_system(path: &Path) -> bool {
    SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
}

/// What must be readable for `path` to be used. For a tool, that is more than its own file.
pub fn installation(path: &Path) -> Vec<PathBuf> {
    let mut parts = vec![path.to_owned()];
    for file in [Ok(path.to_owned()), path.canonicalize()].into_iter().flatten() {
        let (folder, prefix) = (folder_of(&file), folder_of(folder_of(&file)));
        let in_opt = file.ancestors().find(|above| folder_of(above) == Path::new("/opt"));
        let is_in_bin = folder.ends_with("bin") || folder.ends_with("shims");
        // A package in `/opt` is readable whole. Elsewhere only the usual folders beside `bin` are,
        // and not those beside `~/bin`, which are the user's own.
        if let Some(package) = in_opt {
            parts.push(package.to_owned());
        } else if is_in_bin && env::home_dir().is_none_or(|home| home != prefix) {
            parts.extend(PARTS_OF_AN_INSTALLATION.map(|part| prefix.join(part)));
        }
    }
    parts
}
