//! Signals, caught as flags so that the terminal can be restored before the program ends.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

#[derive(Default)]
pub struct Signals {
    interrupted: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl Signals {
    #[cfg(unix)]
    pub fn catch() -> io::Result<Self> {
        use signal_hook::{consts, flag};

        let signals = Self::default();
        for signal in [consts::SIGHUP, consts::SIGINT, consts::SIGTERM] {
            flag::register(signal, Arc::clone(&signals.interrupted))?;
        }
        flag::register(consts::SIGCONT, Arc::clone(&signals.continued))?;
        Ok(signals)
    }

    #[cfg(not(unix))]
    pub fn catch() -> io::Result<Self> {
        // The handler can be set only once, so every caller shares its flag.
        static INTERRUPTED: std::sync::LazyLock<Arc<AtomicBool>> = std::sync::LazyLock::new(|| {
            _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
            Arc::default()
        });
        Ok(Self { interrupted: INTERRUPTED.clone(), ..Self::default() })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Whether the program has been continued after a stop, since the last call.
    pub fn take_continued(&self) -> bool {
        self.continued.swap(false, Ordering::Relaxed)
    }
}

/// Does what Ctrl-Z does outside raw mode, and returns when the job is continued.
#[cfg(unix)]
pub fn stop_job() -> io::Result<()> {
    // The whole process group must stop, or a script that started this program would keep the
    // shell waiting. Neither std nor signal-hook can signal a group.
    let kill =
        std::process::Command::new("/bin/sh").args(["-c", "trap '' TSTP; kill -s TSTP 0"]).status();
    match kill {
        Ok(status) if status.success() => Ok(()),
        _ => signal_hook::low_level::raise(signal_hook::consts::SIGTSTP),
    }
}
