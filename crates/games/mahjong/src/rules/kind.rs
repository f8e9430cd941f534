//! What is pictured on a tile.

use itsutsu_kit::{Fault, Message, fault, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    Characters,
    Circles,
    Bamboos,
    /// East, south, west, north.
    Winds,
    /// White, green, red.
    Dragons,
    /// Any flower matches any other, so they are one kind; seasons likewise.
    Flowers,
    Seasons,
}

/// Tiles match when they are of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(u8);

impl Kind {
    /// How many kinds there are without flowers and seasons, and with them.
    pub(crate) const CLASSIC: usize = 34;
    pub(crate) const COUNT: usize = 36;

    pub fn new(number: usize) -> Result<Self, Fault> {
        match number < Self::COUNT {
            true => Ok(Self(number as u8)),
            false => Err(fault!("mahjong-unknown-kind", kind = number)),
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// The suit, and the rank within it counted from 1.
    pub fn face(self) -> (Suit, u8) {
        match self.0 {
            number @ 0..9 => (Suit::Characters, number + 1),
            number @ 9..18 => (Suit::Circles, number - 8),
            number @ 18..27 => (Suit::Bamboos, number - 17),
            number @ 27..31 => (Suit::Winds, number - 26),
            number @ 31..34 => (Suit::Dragons, number - 30),
            34 => (Suit::Flowers, 1),
            _ => (Suit::Seasons, 1),
        }
    }

    pub fn name(self) -> Message {
        match self.face() {
            (Suit::Characters, rank) => say!("tile-characters", rank = rank),
            (Suit::Circles, rank) => say!("tile-circles", rank = rank),
            (Suit::Bamboos, rank) => say!("tile-bamboos", rank = rank),
            (Suit::Winds, rank) => say!("tile-winds", rank = rank),
            (Suit::Dragons, rank) => say!("tile-dragons", rank = rank),
            (Suit::Flowers, _) => say!("tile-flowers"),
            (Suit::Seasons, _) => say!("tile-seasons"),
        }
    }
}
