//! Starts the engine, or says why it cannot be started.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{graphics, monitors};

#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[error("no display was found")]
    Display,
    #[error("no graphics adapter was found")]
    Adapter,
    #[error("the window could not open ({0})")]
    Other(String),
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
        AppExit::Error(_) => Closed::BySignal,
    }
}

/// Bevy panics when it finds no display or adapter, and winit cannot be tried twice in one
/// process, so the only way to ask is to catch the panic.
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

    let Err(payload) = started else { return Ok(app) };
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
    Err(if message.contains("event loop") {
        NoWindow::Display
    } else if message.contains("GPU") {
        NoWindow::Adapter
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
