//! Hasami shogi under four rule sets, which `docs/hasami-rules.md` defines.

mod engine;
mod formats;
mod rules;

#[cfg(feature = "training")]
pub use engine::training;
pub use rules::{Hasami, Move, Played, Position, RuleSet, Rules, Square};
