//! What a game is, and how one is played and stored. `docs/architecture.md` draws how the parts fit.

mod comments;
pub mod concession;
pub mod footage;
pub mod game;
pub mod job;
pub mod message;
pub mod options;
pub mod random;
pub mod record;
pub mod save;
pub mod session;
pub mod wire;
