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

#[cfg(test)]
pub use games::command_line;
pub use games::{BlackoutOptions, CommandReader, FileReading, MazeRequest, RoomOptions, Start};
pub use platform::launch::{Closed, NoWindow};

/// Opens the window, and returns when it has closed.
pub fn open(start: Start, command_reader: CommandReader) -> Result<Closed, NoWindow> {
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
    app.insert_resource(command_reader);
    start.set_up(app.world_mut());
    Ok(platform::launch::run(app))
}
