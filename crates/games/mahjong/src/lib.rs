//! Mahjong solitaire: take away matching pairs of free tiles until none is left.
//! `docs/mahjong.md` explains the engine.

mod engine;
mod formats;
mod rules;

pub use engine::Answer;
pub use rules::{Deal, Difficulty, Kind, Layout, Mahjong, Move, Rules, Slot, Suit};
