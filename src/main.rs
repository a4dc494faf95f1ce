fn main() -> std::process::ExitCode {
    flagstone::run(std::env::args_os())
}
