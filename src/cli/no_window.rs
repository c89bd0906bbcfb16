//! Stands in for `window.rs` in a build without the `window` feature.

use super::failure::{Failure, print_warning};

pub fn menu() -> Result<bool, Failure> {
    print_warning("this build has no window, so playing in the terminal");
    Ok(false)
}

pub fn hunt<T, U>(_: T, _: U) -> Result<bool, Failure> {
    menu()
}

pub fn maze<T, U>(_: T, _: U) -> Result<bool, Failure> {
    menu()
}

pub fn blackout<T, U>(_: T, _: U) -> Result<bool, Failure> {
    menu()
}

pub fn room<T, U>(_: T, _: U) -> Result<bool, Failure> {
    menu()
}
