//! Othello on 8×8, 6×6 and 4×4 boards.

mod engine;
mod formats;
mod rules;

#[cfg(feature = "unstable-lab")]
#[doc(hidden)]
pub use engine::lab;
#[cfg(feature = "training")]
pub use engine::released as training;
pub use rules::{Move, Othello, Placement, Position, Size, Square};
