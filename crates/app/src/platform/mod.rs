//! What differs between the desktop and the browser: the window or page, work in the background, sound,
//! files and the time zone. `host` is whichever this build is for, and both offer the same names.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod task;
#[cfg(target_family = "wasm")]
pub mod web;
mod window;

#[cfg(not(target_family = "wasm"))]
pub use self::desktop as host;
pub use self::task::Task;
#[cfg(target_family = "wasm")]
pub use self::web as host;

/// A file's content, a part at a time.
pub type Parts = Box<dyn Iterator<Item = Result<Vec<u8>, itsutsu_kit::Fault>> + Send>;
