//! Itsutsu's window. `shell` is written once for all games, `boards` has what each game adds,
//! `art` draws the pictures, and `platform` opens the window and runs threads.

mod art;
mod boards;
mod canvas;
mod platform;
mod shell;
#[cfg(test)]
mod tests;
mod theme;

pub use platform::{has_display, run};
#[cfg(feature = "bench")]
pub use shell::App;
