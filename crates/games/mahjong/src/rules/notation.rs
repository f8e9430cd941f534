//! Deals and moves, with their text forms.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use itsutsu_kit::text::{excerpt, number_pair};
use itsutsu_kit::{Fault, fault};

use super::{Kind, Layout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Two tiles to take away, by index, the lower first. Written `12-57`.
    Pair([usize; 2]),
    /// New kinds for the tiles that are left, in order of index. Written `s:KINDS`, as in a [`Deal`].
    Shuffle(Arc<[Kind]>),
}

impl Move {
    pub fn pair([one, other]: [usize; 2]) -> Self {
        Self::Pair([one.min(other), one.max(other)])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pair([one, other]) => write!(f, "{one}-{other}"),
            Self::Shuffle(kinds) => write!(f, "s:{}", write_kinds(kinds)),
        }
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if let Some(("s:" | "S:", digits)) = text.split_at_checked(2) {
            return Ok(Self::Shuffle(read_kinds(digits)?.into()));
        }
        let pair = number_pair(text, &['-', ',', ' ']);
        Ok(Self::pair(
            pair.ok_or_else(|| fault!("not-a-move", text = excerpt(text), example = "12-57"))?
                .into(),
        ))
    }
}

fn write_kinds(kinds: &[Kind]) -> String {
    kinds.iter().filter_map(|kind| char::from_digit(kind.number() as u32, 36)).collect()
}

fn read_kinds(digits: &str) -> Result<Vec<Kind>, Fault> {
    let kind = |letter: char| {
        let bad = || fault!("board-bad-letter", letter = letter.to_string(), known = "0-9 a-z");
        Kind::new(letter.to_digit(36).ok_or_else(bad)? as usize)
    };
    digits.chars().map(kind).collect()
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
        let count = |kind: Kind| kinds.iter().filter(|&&other| other == kind).count();
        if let Some(kind) = Kind::all().find(|&kind| count(kind) % 2 == 1) {
            return Err(fault!("mahjong-odd-kind", kind = kind.number(), count = count(kind)));
        }
        Ok(Self { layout, kinds })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "mahjong:{}:{}", self.layout, write_kinds(&self.kinds))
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
        Self::new(layout, read_kinds(digits)?)
    }
}
