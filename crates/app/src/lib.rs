//! Itsutsu's window. `shell` is written once for all games, `boards` has what each game adds,
//! `pointer` turns the mouse and fingers into gestures, `art` draws the pictures, `sounds` makes the sounds, `errands` is the engines' work, and `platform` is
//! what differs between the desktop and the browser.

mod art;
mod boards;
mod canvas;
mod errands;
mod narrator;
mod platform;
mod pointer;
mod shell;
mod sounds;
#[cfg(test)]
mod tests;
mod theme;
mod wishes;

#[cfg(not(target_family = "wasm"))]
pub use platform::host::{has_display, run};
#[cfg(feature = "bench")]
pub use shell::App;

/// The app's icon as a PNG, `side` pixels square.
#[cfg(feature = "packaging")]
pub fn icon(side: usize) -> Result<Vec<u8>, itsutsu_kit::Fault> {
    shell::export::png(&art::Sprite::image(&art::icons::Emblem, [side; 2]))
}
