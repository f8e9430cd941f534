//! Hasami shogi under four rule sets, which `docs/hasami-rules.md` defines.

mod engine;
mod formats;
mod rules;

pub use rules::{Hasami, Move, Played, Position, RuleSet, Rules, Square};
