//! The games in a Bevy window. This file only assembles the plugins.

mod board;
mod games;
mod input;
mod menus;
mod notice;
mod platform;
mod prefs;
mod prelude;
mod screen;
mod ui;

pub use games::{BlackoutOptions, MazeRequest, RoomOptions, Start};
pub use platform::launch::{Closed, NoWindow};

/// Opens the window, and returns when it has closed.
pub fn open(start: Start) -> Result<Closed, NoWindow> {
    let mut app = platform::launch::start_engine()?;
    app.add_plugins((
        screen::plugin,
        notice::plugin,
        platform::plugin,
        input::plugin,
        ui::plugin,
        board::plugin,
        menus::plugin,
        games::plugin,
    ));
    start.set_up(app.world_mut());
    Ok(platform::launch::run(app))
}
