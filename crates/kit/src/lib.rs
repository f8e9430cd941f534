//! What Itsutsu's games share. Nothing here knows of windows, files or clocks: time arrives as an
//! argument, and words leave as [`Message`]s for the caller to translate.
//!
//! It has four jobs, each in a folder:
//!
//! - `model`: the rules ([`Game`]), a game's history ([`Record`]), its stored form ([`Save`]) and play ([`Session`]).
//! - `search`: dealing and thinking ([`Engine`]), and what the engines' searches share.
//! - `notation`: reading and writing ([`Formats`]), and the file syntaxes that games share.
//! - [`coach`]: advice ([`Solver`]), reviews, puzzles and a player's results.

pub mod coach;
#[cfg(feature = "conformance")]
pub mod conformance;
mod model;
mod notation;
mod search;

pub use coach::solver::{Advice, AdviceAndLine, Aid, Autoplayer, Outlook, Solver};
pub use model::game::{Game, Outcome, Seat, Side, Status, Verdict};
pub use model::job::{Answer, Job};
pub use model::lineup::{Lineup, Pairing, Terms};
pub use model::message::{Arg, Fault, FaultKind, Message};
pub use model::options::{Named, Options};
pub use model::random::Rng;
pub use model::record::{
    Action, Annotation, Concession, Label, MOST_TREE_MOVES, Recall, Record, Sign, Step,
    Termination, Waypoint, too_many_moves,
};
pub use model::save::Save;
pub use model::session::{Command, Pace, Player, Session};
pub use model::time_control::TimeControl;
pub use model::viewer::Replay;
pub use model::worth::{Origin, Worth};
pub use model::{footage, referee, study, wire};
pub use notation::formats::{Facts, Formats, Item, Items, numbered};
pub use notation::header::{HEADER, header_game, read, write};
pub use notation::{markup, pgn, sgf, text, transcript};
pub use search::engine::{Engine, Level, Stop};
pub use search::{bench, cpu, deepening, entry, hash_table, packing, team, thinker, vectors};
