//! Starts the engine, or says why it cannot be started.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{graphics, monitors};
use crate::rules::wording::listed;

#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[error("no display was found")]
    Display,
    #[error("no graphics adapter was found")]
    Adapter,
    #[error("the graphics driver failed with {0}; updating the driver may help")]
    Driver(String),
    #[error("the window could not open ({0})")]
    Other(String),
}

impl NoWindow {
    /// Shows the error in a message box if there is no console, as when Explorer starts the game.
    pub fn show_if_no_console(&self) {
        #[cfg(windows)]
        if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
            let words = format!(
                "Hot Trail cannot open its window: {self}.\n\nhot-trail.exe, beside this program, plays in a terminal."
            );
            rfd::MessageDialog::new().set_title("Hot Trail").set_description(words).show();
        }
    }
}

/// How a window came to close.
pub enum Closed {
    ByThePlayer,
    BySignal,
    OnAnError,
}

pub fn run(mut app: App) -> Closed {
    match app.run() {
        AppExit::Success => Closed::ByThePlayer,
        exit if exit == AppExit::error() => Closed::OnAnError,
        // The only other code is the one that `quitting` gives after a signal.
        AppExit::Error(_) => Closed::BySignal,
    }
}

/// Builds the app with Bevy's own plugins. Bevy panics when it finds no display or adapter, and
/// winit cannot be started twice in one process, so the only test for them is to catch the panic.
pub fn start_engine() -> Result<App, NoWindow> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let loading = std::thread::spawn(graphics::load_drivers);
    let mut app = App::new();
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(engine_plugins());
    }));
    _ = loading.join();
    panic::set_hook(usual_hook);

    if let Some(graphics::NoGraphics(failed)) = app.world_mut().remove_resource() {
        let why =
            if failed.is_empty() { NoWindow::Adapter } else { NoWindow::Driver(listed(&failed)) };
        return Err(why);
    }
    let Err(payload) = started else { return Ok(app) };
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
    Err(if message.contains("event loop") {
        NoWindow::Display
    } else {
        NoWindow::Other(message.lines().next().unwrap_or_default().to_owned())
    })
}

fn engine_plugins() -> impl PluginGroup {
    let window = Window {
        title: "Hot Trail".to_owned(),
        name: Some("hot-trail".to_owned()),
        resolution: monitors::PREFERRED_SIZE.into(),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(ImagePlugin::default_nearest())
        .add_after::<RenderPlugin>(graphics::plugin)
        .disable::<RenderPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<LogPlugin>() }
}
