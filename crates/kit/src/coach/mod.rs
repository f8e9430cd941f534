//! Teaching, once for all games: a game's engine supplies the judgement, and this turns it into reviews,
//! puzzles and a rating. `docs/coach.md` has the formulas.

mod career;
pub mod duel;
mod explorer;
pub mod forced_wins;
mod openings;
mod problem;
mod puzzle;
mod review;
mod rivalry;
pub(crate) mod solver;

pub use self::career::{Career, Fate, LevelOffer, Rating};
pub use self::explorer::{Continuation, Explorer, Passage};
pub use self::openings::NamedOpening;
pub use self::problem::{Aim, Appraisal, Feat, Problem, Rebuttal, Teacher, Tried};
pub use self::puzzle::{Answered, Challenge, Goal, Puzzle, Setter, played_out};
pub use self::review::{Grade, Judgement, Reason, Report, Review};
pub use self::rivalry::{Rival, Rivalry};
