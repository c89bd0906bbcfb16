//! Stands in for `window.rs` in a build without the `window` feature.

use super::{Window, console::print_warning, failure::Failure};

pub fn menu() -> Result<Window, Failure> {
    print_warning("this build has no window, so playing in the terminal");
    Ok(Window::Unavailable)
}

pub fn any_game<T, U>(_: T, _: U) -> Result<Window, Failure> {
    menu()
}

pub use self::{any_game as blackout, any_game as hunt, any_game as maze, any_game as room};
