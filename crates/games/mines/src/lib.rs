//! Minesweeper on fields of up to 256×256 cells.

mod engine;
mod formats;
mod rules;

pub use rules::{Cell, Field, FirstClick, Flags, Look, Mines, Move, Preset, Rules, Size, Start};
