//! The command line; all else is in the library.

use std::process::ExitCode;

#[cfg(not(windows))]
fn main() -> ExitCode {
    gridpress::run(std::env::args_os())
}

/// Windows gives the main thread an eighth of the usual stack, and its shells leave `*.csv` to the program.
#[cfg(windows)]
fn main() -> ExitCode {
    const STACK: usize = 8 << 20;
    let run = || gridpress::run(wild::args_os());
    match std::thread::Builder::new().stack_size(STACK).spawn(run) {
        Ok(thread) => thread.join().unwrap_or(ExitCode::FAILURE),
        Err(_) => run(),
    }
}
