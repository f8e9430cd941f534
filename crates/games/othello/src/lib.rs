//! Othello on 8×8, 6×6 and 4×4 boards.

mod engine;
mod formats;
mod rules;

pub use rules::{Move, Othello, Placement, Position, Size, Square};
