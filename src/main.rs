//! The `vesta` command.

fn main() -> std::process::ExitCode {
    vesta::cli::main()
}
