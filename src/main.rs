fn main() -> std::process::ExitCode {
    itsutsu_cli::run(None)
}
