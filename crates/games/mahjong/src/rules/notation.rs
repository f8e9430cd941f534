//! Deals and moves, with their text forms.

use std::fmt;
use std::str::FromStr;

use itsutsu_kit::text::{excerpt, number_pair};
use itsutsu_kit::{Fault, fault};

use super::{Kind, Layout};

/// Two tiles to take away, by index, the lower first. Written `12-57`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move([usize; 2]);

impl Move {
    pub fn new(one: usize, other: usize) -> Self {
        Self([one.min(other), one.max(other)])
    }

    pub fn tiles(self) -> [usize; 2] {
        self.0
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let pair = number_pair(text, &['-', ',', ' ']);
        let (one, other) =
            pair.ok_or_else(|| fault!("not-a-move", text = excerpt(text), example = "12-57"))?;
        Ok(Self::new(one, other))
    }
}

/// A kind for each slot of a layout. Written as a game ID, `mahjong:LAYOUT:KINDS`, with one
/// base-36 digit a tile. The ID holds the tiles rather than a seed, so it outlives the generator.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub(crate) layout: Layout,
    pub(crate) kinds: Vec<Kind>,
}

impl Deal {
    pub(crate) fn new(layout: Layout, kinds: Vec<Kind>) -> Result<Self, Fault> {
        if kinds.len() != layout.slots().len() {
            return Err(fault!("id-length", found = kinds.len(), wanted = layout.slots().len()));
        }
        let count = |kind: &Kind| kinds.iter().filter(|other| *other == kind).count();
        if let Some(kind) = kinds.iter().find(|kind| count(kind) % 2 == 1) {
            return Err(fault!("mahjong-odd-kind", kind = kind.number(), count = count(kind)));
        }
        Ok(Self { layout, kinds })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits =
            self.kinds.iter().filter_map(|kind| char::from_digit(kind.number() as u32, 36));
        write!(f, "mahjong:{}:{}", self.layout, digits.collect::<String>())
    }
}

impl FromStr for Deal {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = text.to_ascii_lowercase();
        let ["mahjong", layout, digits] = text.splitn(4, ':').collect::<Vec<_>>()[..] else {
            return Err(fault!("id-form", form = "mahjong:LAYOUT:KINDS"));
        };
        let layout = Layout::parse(layout).map_err(|fault| match fault.cause.id.as_str() {
            "option-unknown" => fault!("mahjong-unknown-layout", name = excerpt(layout)),
            _ => fault,
        })?;
        let kind = |letter: char| {
            let bad = || fault!("board-bad-letter", letter = letter.to_string(), known = "0-9 a-z");
            Kind::new(letter.to_digit(36).ok_or_else(bad)? as usize)
        };
        Self::new(layout, digits.chars().map(kind).collect::<Result<_, _>>()?)
    }
}
