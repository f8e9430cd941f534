//! Itsutsu's window. An arrow means "uses":
//!
//! ```text
//! platform → shell → screens → board_view → boards → art
//!                    screens → widgets, work
//! ```
//!
//! `platform` is what differs between the desktop and the browser, `shell` the frame around whichever screen is on
//! show, and `work` what the engines do in the background. `pointer` turns the mouse and fingers into gestures.

mod art;
mod board_view;
mod boards;
mod calendar;
mod canvas;
mod finger;
mod narrator;
mod platform;
mod pointer;
mod preferences;
mod screens;
mod shell;
mod sounds;
mod system_preferences;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod work;

#[cfg(not(target_family = "wasm"))]
pub use platform::host::{has_display, run};
#[cfg(feature = "bench")]
pub use shell::App;

/// The app's icon as a PNG, `side` pixels square.
#[cfg(feature = "packaging")]
pub fn icon(side: usize) -> Result<Vec<u8>, itsutsu_kit::Fault> {
    screens::export::png(&art::Sprite::image(&art::icons::Emblem, [side; 2]))
}
