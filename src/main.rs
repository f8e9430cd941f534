//! Joins the command line to the window, which know nothing of each other.

fn main() -> std::process::ExitCode {
    itsutsu_cli::run(itsutsu_app::has_display().then_some(itsutsu_app::run))
}
