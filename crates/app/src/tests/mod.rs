//! The whole app, run without a display: real events in, and the pixels and text of real frames out.
//! A test named `m9_…` covers item M9 of `docs/behaviour.md`.

mod accessibility;
mod analysis;
mod bin;
mod calm;
mod coach;
mod driver;
mod every_screen;
mod feedback;
mod friends;
mod gomoku;
mod hand;
mod hasami;
mod inspector;
mod lessons;
mod mahjong;
mod mahjong_help;
mod mines;
mod mines_expert;
mod mines_speed;
mod mouse;
mod navigation;
mod othello;
mod pixels;
mod positions;
mod puzzles;
mod records;
mod review;
mod shell;
pub(crate) mod soak;
mod study;
mod touch;
mod two_players;
mod welcome;
