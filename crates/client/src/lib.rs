//! A player's or a spectator's end of a game by link, for the window and the terminal alike. An arrow means "uses":
//!
//! ```text
//! Visit → Ticket, the store
//!       → Connection → Client, which knows the protocol
//!                    → Line, a WebSocket on the desktop or in the browser
//! ```

#[cfg(feature = "bot")]
mod bot;
mod client;
mod connection;
mod line;
mod ticket;
mod visit;

#[cfg(feature = "bot")]
pub use self::bot::{Bot, quiet_gomoku_move};
pub use self::client::{Client, News};
pub use self::connection::Connection;
pub use self::line::Wake;
pub use self::ticket::{Standing, Ticket};
pub use self::visit::Visit;
