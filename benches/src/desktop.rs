//! A private X server whose screen can be read from a file, and programs on it.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

const ROW_BYTES: usize = 1600 * 4;

pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Process {
    /// Percent of one core over the next `seconds`.
    pub fn load(&self, seconds: f64) -> f64 {
        let ticks = || -> f64 {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum()
        };
        let before = ticks();
        wait(seconds);
        (ticks() - before) / seconds
    }

    pub fn peak_megabytes(&self) -> f64 {
        peak_megabytes_of(self.0.id())
    }
}

pub fn peak_megabytes_of(pid: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    // A process that has ended, and has not been waited for, has no memory.
    let Some(line) = status.lines().find(|line| line.starts_with("VmHWM")) else { return 0.0 };
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub fn wait(seconds: f64) {
    sleep(Duration::from_secs_f64(seconds));
}

pub struct Desktop {
    _server: Process,
    display: String,
    folder: tempfile::TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset -fbdir".split(' '))
            .arg(folder.path());
        let mut server =
            Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { _server: server, display: format!(":{}", number.trim()), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env_remove("WAYLAND_DISPLAY")
            .env("DISPLAY", &self.display);
        command
            .env("HOT_TRAIL_HOME", self.folder.path())
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .stdout(Stdio::null());
        command
    }

    pub fn xdotool(&self, arguments: &str) {
        self.command("xdotool", arguments).status().unwrap();
    }

    /// Starts a program and waits until it has drawn something. Also returns how long that took.
    pub fn open(&self, mut command: Command) -> (Process, f64) {
        let process = Process(command.spawn().unwrap());
        let millis = self.millis_until(|band| band.chunks(4).any(|pixel| pixel[..3] != band[..3]));
        self.xdotool("search --onlyvisible --name ^Hot.Trail windowfocus");
        (process, millis)
    }

    /// Rows 20 to 39 of the screen, where the large message is.
    pub fn headline(&self) -> Vec<u8> {
        let screen = File::open(self.path("Xvfb_screen0")).unwrap();
        let mut band = vec![0; 20 * ROW_BYTES];
        screen
            .read_exact_at(&mut band, screen.metadata().unwrap().len() - (980 * ROW_BYTES) as u64)
            .unwrap();
        // The screen is larger than the window, which leaves room for a task bar.
        band.chunks(ROW_BYTES).flat_map(|row| &row[..1280 * 4]).copied().collect()
    }

    pub fn millis_until(&self, has_happened: impl Fn(&[u8]) -> bool) -> f64 {
        let started = Instant::now();
        while !has_happened(&self.headline()) {
            assert!(started.elapsed().as_secs() < 30, "the picture never changed");
            wait(0.002);
        }
        started.elapsed().as_secs_f64() * 1e3
    }
}
