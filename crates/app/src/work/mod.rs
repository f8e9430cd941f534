//! Work that would hold up the window, as plain data. On the desktop it runs on a thread. In the
//! browser it is sent to a worker as JSON, and cancelled by ending the worker.

mod coach;
mod engine;
mod handle;
mod reading;
#[cfg(any(test, target_family = "wasm"))]
pub mod wire;

use itsutsu_kit::Stop;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::coach::*;
pub use self::engine::*;
pub use self::handle::WorkHandle;
pub use self::reading::{Batch, Origin, Read};

/// A new one needs its line in `wire`. The window's tests send all work that way, and fail without it.
pub trait Work: Serialize + DeserializeOwned + Send + 'static {
    type Report: Serialize + DeserializeOwned + Send + 'static;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report));
}
