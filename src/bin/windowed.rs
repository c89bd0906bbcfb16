//! The same program for starting from Explorer on Windows, where it opens no console.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    hot_trail::main()
}
