//! The `spawnlab` command.

fn main() -> std::process::ExitCode {
    spawnlab::cli::main()
}
