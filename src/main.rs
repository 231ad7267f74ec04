//! The command line; all else is in the library.

fn main() -> std::process::ExitCode {
    gridpress::run(std::env::args_os())
}
