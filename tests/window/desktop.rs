//! A private X server with the real window on it, driven by real key presses.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use crate::common::{eventually, program};

/// Killed when the test ends, however it ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Process,
    pub display: String,
    folder: tempfile::TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset".split(' '));
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb is not installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            _server: server,
            display: format!(":{}", number.trim()),
            folder: tempfile::tempdir().unwrap(),
        }
    }

    /// Where the windows on this desktop keep their saves.
    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// Where they save files, as there is no dialog to ask.
    pub fn working_folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8_lossy(&output.expect("xdotool is not installed").stdout).trim().to_owned()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = program(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("HOT_TRAIL_HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.folder.path());
        // No dialog may open on the desktop of whoever runs the tests.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").current_dir(self.folder.path());
        command
    }

    pub fn open(&self, arguments: &str) -> Game<'_> {
        self.open_with(&mut self.command(arguments))
    }

    pub fn open_with(&self, command: &mut Command) -> Game<'_> {
        let printed = tempfile::NamedTempFile::new_in(&self.folder).unwrap();
        let process = Process(
            command.stdin(Stdio::null()).stdout(printed.reopen().unwrap()).spawn().unwrap(),
        );
        let mut window = String::new();
        eventually("the window", || {
            window = self.xdotool(&format!(
                "search --all --onlyvisible --pid {} --name ^Hot.Trail",
                process.0.id()
            ));
            !window.is_empty()
        });
        self.xdotool(&format!("windowmove {window} 0 0"));
        Game { desktop: self, process, window, printed }
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub window: String,
    printed: tempfile::NamedTempFile,
}

impl Game<'_> {
    /// With no pause between them, so that many arrive within one frame.
    pub fn press(&self, keys: &str) {
        self.desktop.xdotool(&format!("windowfocus --sync {} key --delay 0 {keys}", self.window));
    }

    pub fn printed(&self) -> Vec<String> {
        fs::read_to_string(&self.printed).unwrap().lines().map(str::to_owned).collect()
    }

    /// The title repeats the large message.
    #[track_caller]
    pub fn await_headline(&self, headline: &str) {
        eventually(headline, || {
            self.desktop.xdotool(&format!("getwindowname {}", self.window)).ends_with(headline)
        });
    }

    /// Quits, and returns all that was printed.
    pub fn quit(mut self) -> Vec<String> {
        self.press("q");
        eventually("the program to end", || self.process.0.try_wait().unwrap().is_some());
        assert!(self.process.0.wait().unwrap().success());
        self.printed()
    }
}
