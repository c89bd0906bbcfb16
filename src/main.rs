//! The `hot-trail` program.

fn main() -> std::process::ExitCode {
    hot_trail::main()
}
