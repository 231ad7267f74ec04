fn main() -> std::process::ExitCode {
    gridpress::run(std::env::args_os())
}
