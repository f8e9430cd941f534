//! Mahjong solitaire: take away matching pairs of free tiles until none is left.

mod engine;
mod formats;
mod rules;

pub use rules::{Deal, Kind, Layout, Mahjong, Move, Slot, StockLayout, Suit};
