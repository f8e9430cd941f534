//! Gomoku on boards from 9×9 to 20×20: freestyle, exactly five, and renju.

mod engine;
mod formats;
mod rules;

pub use engine::Mark;
#[cfg(feature = "unstable-lab")]
#[doc(hidden)]
pub use engine::lab;
#[cfg(feature = "training")]
pub use engine::released as training;
pub use rules::{Foul, Gomoku, Move, OpeningStep, Point, Position, RuleSet, Rules, Swap2};
