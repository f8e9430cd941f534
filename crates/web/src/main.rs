//! The module that both the page and its workers load. What they call is in `itsutsu_app::platform::web`.

#[cfg(target_family = "wasm")]
use itsutsu_app as _;

fn main() {}
