//! The `stonewise` binary.

fn main() -> std::process::ExitCode {
    stonewise::cli::main()
}
