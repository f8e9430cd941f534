//! What Itsutsu's games share. Nothing here knows of windows, files or clocks: time arrives as an
//! argument, and words leave as [`Message`]s for the caller to translate.
//!
//! A game implements [`Game`] (rules), [`Engine`] (dealing and thinking), [`Solver`] (advice) and
//! [`Formats`] (reading and writing). In return it gets
//! history ([`Record`]), saves ([`Save`]) and play ([`Session`]).

pub mod bench;
pub mod coach;
mod comments;
mod concession;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod cpu;
pub mod deepening;
mod engine;
pub mod entry;
pub mod footage;
mod formats;
mod game;
pub mod hash_table;
mod header;
mod job;
pub mod markup;
mod message;
mod options;
pub mod packing;
pub mod pgn;
mod random;
mod record;
mod save;
mod session;
pub mod sgf;
mod solver;
pub mod team;
pub mod text;
pub mod thinker;
pub mod transcript;
pub mod wire;

pub use concession::Concession;
pub use engine::{Engine, Level, Stop};
pub use formats::{Facts, Formats, Item, Items, numbered};
pub use game::{Game, Outcome, Seat, Side, Status, Verdict};
pub use header::{HEADER, header_game, read, write};
pub use job::{Answer, Job};
pub use message::{Arg, Fault, Message};
pub use options::{Named, Options};
pub use random::Rng;
pub use record::{Action, Record, Step};
pub use save::Save;
pub use session::{Command, Pace, Player, Session};
pub use solver::{Advice, AdviceAndLine, Aid, Autoplayer, Outlook, Solver};
