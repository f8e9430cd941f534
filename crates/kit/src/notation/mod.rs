//! Games as text: what a game must supply to be read and written, and the syntaxes that several share.

pub mod formats;
pub mod header;
pub mod markup;
pub mod pgn;
pub mod sgf;
pub mod text;
pub mod transcript;
