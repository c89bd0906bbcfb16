//! The loop sleeps unless there is input or a system asks for a frame, so a still game costs nothing.

use std::{
    fs::File,
    io::Write,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::window::prefs::Prefs;

const LONG_SLEEP: Duration = Duration::from_secs(3600);
const POLL_INTERVAL: Duration = Duration::from_millis(60);
/// However long the loop slept, animations advance by at most this much when it wakes.
const FRAME_AFTER_SLEEP: Duration = Duration::from_millis(16);
/// Ambient motion, such as the flicker of torches, stops this long after the last input.
const AMBIENT_DURATION: Duration = Duration::from_secs(5);
/// An action from a panel takes effect a frame later, and a change of screen one after that.
const FRAMES_AFTER_INPUT: u8 = 3;

/// A hidden window has no vsync to hold it back, so it draws no more often than this.
const HIDDEN_FRAME: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(LONG_SLEEP);
    let alarm = Some(start_alarm(waker(app.world())));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        // Virtual time must count the whole of a sleep, even the longest between a mouse's steps.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_secs(6)))
        .insert_resource(Wake { alarm, frames_owed: FRAMES_AFTER_INPUT, ..default() })
        .add_systems(First, note_input.after(bevy::time::TimeSystems))
        .add_systems(Last, sleep_or_redraw);
    if let Some(Ok(log)) = std::env::var_os("HOT_TRAIL_FRAME_LOG").map(File::create) {
        app.insert_resource(FrameLog(log)).add_systems(PostUpdate, log_frame);
    }
}

/// For the benchmarks: each frame's length in milliseconds, and the number of entities.
#[derive(Resource)]
struct FrameLog(File);

/// Logs the frame and asks for another, as the loop must not sleep while it is measured.
fn log_frame(log: Res<FrameLog>, time: Res<Time<Real>>, all: Query<()>, mut wake: ResMut<Wake>) {
    let line = format!("{:.2} {}\n", time.delta_secs() * 1e3, all.count());
    _ = (&log.0).write_all(line.as_bytes());
    wake.now();
}

/// What the systems have asked of the loop, and the clocks for animation.
#[derive(Resource, Default)]
pub struct Wake {
    /// The shortest wait that a system has asked for in this frame.
    soonest: Option<Duration>,
    /// How many more frames must be drawn before the loop may sleep.
    frames_owed: u8,
    last_input: Duration,
    /// How far animations advance in this frame. Time spent asleep does not count.
    pub delta: Duration,
    /// The clock for ambient motion, or `None` while that motion is stopped.
    ambient_time: Option<Duration>,
    slept: bool,
    is_hidden: bool,
    is_polling: bool,
    alarm: Option<Sender<Duration>>,
}

impl Wake {
    /// Asks for another frame straight after this one.
    pub fn now(&mut self) {
        self.frames_owed = self.frames_owed.max(1);
    }

    /// Asks for a frame no later than `wait` from now. It must be asked again each frame.
    pub fn after(&mut self, wait: Duration) {
        self.soonest = Some(self.soonest.map_or(wait, |soonest| soonest.min(wait)));
    }

    /// Asks for a frame soon, to see whether work in the background is done.
    pub fn poll(&mut self) {
        self.is_polling = true;
        self.after(POLL_INTERVAL);
    }

    /// Whether any system has called [`Self::poll`] in this frame.
    pub fn is_polling(&self) -> bool {
        self.is_polling
    }

    /// Clears this frame's requests, and returns how long to wait before the next frame.
    fn end_frame(&mut self) -> Duration {
        let asked = self.soonest.take().unwrap_or(LONG_SLEEP);
        self.slept = self.frames_owed == 0;
        self.frames_owed = self.frames_owed.saturating_sub(1);
        self.is_polling = false;
        let wait = if self.slept { asked } else { Duration::ZERO };
        if self.is_hidden { wait.max(HIDDEN_FRAME) } else { wait }
    }

    /// The frame that ambient motion has reached, or `None` while it must stand still.
    pub fn ambient_frame(&self, frame_length: Duration) -> Option<usize> {
        Some((self.ambient_time?.as_millis() / frame_length.as_millis()) as usize)
    }
}

/// A function that wakes the loop from any thread.
pub fn waker(world: &World) -> impl Fn() + Send + use<> {
    let proxy = (**world.resource::<EventLoopProxyWrapper>()).clone();
    move || {
        // It fails only when the loop has ended.
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    }
}

/// Starts a thread that calls `wake_up` once the latest wait sent to it has passed. A thread keeps
/// the time because changing winit's own wait would itself wake the loop.
fn start_alarm(wake_up: impl Fn() + Send + 'static) -> Sender<Duration> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut wait = LONG_SLEEP;
        loop {
            wait = match requests.recv_timeout(wait) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Timeout) => {
                    wake_up();
                    LONG_SLEEP
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    sender
}

fn note_input(
    mut events: MessageReader<WindowEvent>,
    mut wake: ResMut<Wake>,
    time: Res<Time<Real>>,
    prefs: Res<Prefs>,
) {
    wake.delta = if wake.slept { time.delta().min(FRAME_AFTER_SLEEP) } else { time.delta() };
    for event in events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))) {
        wake.last_input = time.elapsed();
        wake.frames_owed = FRAMES_AFTER_INPUT;
        if let WindowEvent::WindowOccluded(change) = event {
            wake.is_hidden = change.occluded;
        }
    }
    let is_idle = time.elapsed().saturating_sub(wake.last_input) >= AMBIENT_DURATION;
    wake.ambient_time = if is_idle || prefs.reduced_motion { None } else { Some(time.elapsed()) };
}

fn sleep_or_redraw(mut wake: ResMut<Wake>, mut redraw: MessageWriter<RequestRedraw>) {
    let wait = wake.end_frame();
    if wait.is_zero() {
        redraw.write(RequestRedraw);
    } else if let Some(alarm) = &wake.alarm {
        _ = alarm.send(wait);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_window_slows_down_and_a_still_one_sleeps() {
        for (is_hidden, busy_wait) in [(false, Duration::ZERO), (true, HIDDEN_FRAME)] {
            let mut wake = Wake { is_hidden, ..default() };
            wake.now();
            assert_eq!([wake.end_frame(), wake.end_frame()], [busy_wait, LONG_SLEEP]);
        }
    }
}
