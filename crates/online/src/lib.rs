//! Playing a friend by link: what a client and a server say to each other, and the room that both keep.
//!
//! A room is its [`Setup`] and a numbered list of [`Deed`]s. The server decides which deeds there are, and each end
//! applies them to its own [`Room`], so the two cannot disagree. Neither trusts the other. `docs/online.md` has the
//! protocol.

mod link;
mod messages;
mod room;

pub use self::link::{Link, Token};
pub use self::messages::{
    Act, Deed, Greeting, Hello, LONGEST_REPLY, LONGEST_REQUEST, Offer, Player, Refusal, Reply,
    Request, Setup, VERSION,
};
pub use self::room::{Duel, Lane, LaneState, Race, Room};
