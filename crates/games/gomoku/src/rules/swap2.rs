//! The Swap2 opening. The first seat lays three stones. The second takes Black, or plays on as White, or
//! adds two stones and leaves that choice to the first. Every choice of colour is a pass, which hands
//! the next stone to the other seat.

use itsutsu_kit::Seat;

use super::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// The first seat has laid this many of its three stones.
    Offer(u8),
    /// The second seat passes to take Black, or lays the fourth stone.
    Choice,
    /// It then passes to keep White, or lays a fifth.
    KeepOrAdd,
    /// The first seat passes to take Black, or lays the sixth stone as White.
    LastChoice,
}

impl Swap2 {
    pub(super) fn seat(self) -> Seat {
        if matches!(self, Self::Choice | Self::KeepOrAdd) { Seat::Two } else { Seat::One }
    }

    pub(super) fn allows_pass(self) -> bool {
        !matches!(self, Self::Offer(_))
    }

    /// The next stage, and whether the second seat has ended up with Black.
    pub(super) fn after(self, mv: Move) -> (Option<Self>, bool) {
        match (self, mv) {
            (Self::Offer(2), _) => (Some(Self::Choice), false),
            (Self::Offer(stones), _) => (Some(Self::Offer(stones + 1)), false),
            (Self::Choice, Move::Pass) | (Self::LastChoice, Move::Place(_)) => (None, true),
            (Self::Choice, Move::Place(_)) => (Some(Self::KeepOrAdd), false),
            (Self::KeepOrAdd, Move::Place(_)) => (Some(Self::LastChoice), false),
            (Self::KeepOrAdd | Self::LastChoice, Move::Pass) => (None, false),
        }
    }
}
