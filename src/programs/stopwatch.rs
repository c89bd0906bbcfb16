//! Times a program, leaving out what a busy machine adds.
//!
//! Linux tells how long each thread has waited for a processor. Where `/proc` does not, nothing is
//! left out.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(40);
/// The unit of `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

/// Our own threads that a program may have to wait for.
#[derive(Clone, Default)]
pub struct Helpers(Arc<Mutex<Vec<PathBuf>>>);

impl Helpers {
    pub fn add_this_thread(&self) {
        if let Ok(thread) = fs::read_link("/proc/thread-self") {
            let mut threads = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            threads.push(Path::new("/proc").join(thread));
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Times {
    ran: Duration,
    waited: Duration,
}

impl Times {
    fn of(thread: &Path) -> Option<Self> {
        let text = fs::read_to_string(thread.join("schedstat")).ok()?;
        let mut times = text.split(' ').map(|word| word.parse().ok().map(Duration::from_nanos));
        Some(Self { ran: times.next()??, waited: times.next()?? })
    }
}

/// What has been seen so far. A thread that has gone keeps its last figures.
#[derive(Default)]
struct Usage {
    threads: HashMap<PathBuf, Times>,
    helpers: HashMap<PathBuf, Times>,
    /// With that of children too brief to be seen.
    all_ran: Duration,
}

impl Usage {
    fn sample(&mut self, process: u32, helpers: &Helpers) {
        let (mut processes, mut all_ran) = (vec![process.to_string()], Duration::ZERO);
        while let Some(process) = processes.pop() {
            let process = Path::new("/proc").join(process);
            all_ran += processor_time(&process).unwrap_or_default();
            for thread in fs::read_dir(process.join("task")).into_iter().flatten().flatten() {
                let thread = thread.path();
                let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
                processes.extend(children.split_whitespace().map(str::to_owned));
                self.threads.extend(Times::of(&thread).map(|times| (thread, times)));
            }
        }
        self.all_ran = self.all_ran.max(all_ran);
        for thread in helpers.0.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            self.helpers.extend(Times::of(thread).map(|times| (thread.clone(), times)));
        }
    }

    /// How much of `elapsed` an idle machine would have needed.
    fn own_share(&self, elapsed: Duration, cores: u32) -> Duration {
        let ran = || self.threads.values().map(|times| times.ran);
        let waited = |threads: &HashMap<_, Times>| -> Duration {
            threads.values().map(|times| times.waited).sum()
        };
        let seen_ran = ran().sum::<Duration>().max(Duration::from_micros(1));
        // Children too brief to be seen are taken to have waited as the others did.
        let all_to_seen = self.all_ran.div_duration_f64(seen_ran).clamp(1.0, 100.0);
        let waited = waited(&self.threads).mul_f64(all_to_seen) + waited(&self.helpers);
        // Threads also wait for each other, which must not stop the watch.
        let least = ran().max().unwrap_or_default().max(self.all_ran / cores);
        elapsed.saturating_sub(waited).max(least).min(elapsed)
    }
}

/// Of a process, and of the children whose end it has seen.
fn processor_time(process: &Path) -> Option<Duration> {
    let stat = fs::read(process.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    ticks.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

pub struct Stopwatch {
    process: u32,
    helpers: Helpers,
    started: Instant,
    sampled: Instant,
    usage: Usage,
    reading: Duration,
}

impl Stopwatch {
    pub fn start(process: u32, helpers: Helpers) -> Self {
        let (now, usage) = (Instant::now(), Usage::default());
        Self { process, helpers, started: now, sampled: now, usage, reading: Duration::ZERO }
    }

    /// The program's own time, which `held` is no part of. It must be read often, to see children
    /// before they go.
    pub fn read(&mut self, held: Duration) -> Duration {
        static CORES: LazyLock<u32> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get() as u32));
        if self.sampled.elapsed() >= SAMPLE_INTERVAL {
            let elapsed = self.started.elapsed().saturating_sub(held);
            self.usage.sample(self.process, &self.helpers);
            self.sampled = Instant::now();
            self.reading = self.usage.own_share(elapsed, *CORES);
        }
        self.reading
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of ten seconds on two cores. Each thread is the seconds that it ran and waited.
    fn share(threads: &[(u64, u64)], helpers: &[(u64, u64)], all_ran: u64) -> u64 {
        let seconds = Duration::from_secs;
        let listed = |threads: &[(u64, u64)]| {
            let times = |&(ran, waited)| Times { ran: seconds(ran), waited: seconds(waited) };
            (0..).map(|id: u32| id.to_string().into()).zip(threads.iter().map(times)).collect()
        };
        let usage =
            Usage { threads: listed(threads), helpers: listed(helpers), all_ran: seconds(all_ran) };
        usage.own_share(seconds(10), 2).as_secs()
    }

    #[test]
    fn waiting_for_a_processor_is_left_out_and_sleep_is_not() {
        assert_eq!(share(&[], &[], 0), 10, "nothing is known");
        assert_eq!(share(&[(0, 0)], &[], 0), 10, "it sleeps");
        assert_eq!(share(&[(2, 8)], &[], 2), 2, "it waits");
        assert_eq!(share(&[(2, 3)], &[(1, 4)], 2), 3, "the replies wait");
        assert_eq!(share(&[(1, 2)], &[], 3), 4, "brief children wait");
        assert_eq!(share(&[(2, 8); 10], &[], 20), 10, "it is its own load");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn children_are_seen() {
        let mut child =
            std::process::Command::new("cat").stdin(std::process::Stdio::piped()).spawn().unwrap();
        let (mut usage, id) = (Usage::default(), child.id());
        // The list of children may miss one while other tests' children come and go.
        let is_seen = (0..100).any(|_| {
            usage.sample(std::process::id(), &Helpers::default());
            usage.threads.contains_key(Path::new(&format!("/proc/{id}/task/{id}")))
        });
        child.wait().unwrap();
        let is_told = ["schedstat", "children"]
            .iter()
            .all(|file| Path::new("/proc/thread-self").join(file).exists());
        assert_eq!(is_seen, is_told);
    }
}
