//! What an engine must supply, and the parts that the engines share. Search loops, evaluation and board
//! representations are each game's own.

pub mod bench;
pub mod cpu;
pub mod deepening;
pub mod engine;
pub mod entry;
pub mod hash_table;
pub mod packing;
pub mod team;
pub mod thinker;
pub mod vectors;
