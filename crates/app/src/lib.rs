//! Itsutsu's window. `shell` is written once for all games, `boards` has what each game adds,
//! `art` draws the pictures, `sounds` makes the sounds, and `platform` opens the window and runs threads.

mod art;
mod boards;
mod canvas;
mod narrator;
mod platform;
mod shell;
mod sounds;
#[cfg(test)]
mod tests;
mod theme;

pub use platform::{has_display, run};
#[cfg(feature = "bench")]
pub use shell::App;
