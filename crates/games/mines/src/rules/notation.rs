//! Starts and moves, with their text forms.

use std::fmt;
use std::str::FromStr;

use itsutsu_kit::text::{check_move_count, excerpt};
use itsutsu_kit::{Fault, fault};

use super::{Cell, Layout, Size};

const BASE32: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";

/// Written `3,4`, `f3,4`, `q3,4` and `c3,4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Puts a flag on, or takes it off.
    Flag(Cell),
    /// Puts a question mark on, in place of any flag, or takes it off.
    Mark(Cell),
    /// Opens the neighbours of a number whose mines are all flagged.
    Chord(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Mark(cell) | Self::Chord(cell)) = self;
        cell
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Open(cell) => write!(f, "{cell}"),
            Self::Flag(cell) => write!(f, "f{cell}"),
            Self::Mark(cell) => write!(f, "q{cell}"),
            Self::Chord(cell) => write!(f, "c{cell}"),
        }
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let parsed = match text.split_at_checked(1) {
            Some(("f" | "F", cell)) => cell.parse().map(Self::Flag),
            Some(("q" | "Q", cell)) => cell.parse().map(Self::Mark),
            Some(("c" | "C", cell)) => cell.parse().map(Self::Chord),
            _ => text.parse().map(Self::Open),
        };
        parsed.map_err(|_| fault!("not-a-move", text = excerpt(text), example = "3,4  f3,4  c3,4"))
    }
}

/// The first click belongs to the start, so that undo cannot void what the deal promised about it.
///
/// A dealt start is written as a game ID, `mines:WxH:X,Y:MINES`, then `:X,Y` for each early flag.
/// `MINES` is one bit a cell, five to a base-32 digit, highest bit first. The ID holds the layout
/// rather than a seed, so it does not depend on the generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Undealt,
    Dealt {
        layout: Layout,
        /// `None` for a layout from elsewhere, which promises nothing.
        first: Option<Cell>,
        /// The flags that stood before the first click.
        flags: Vec<Cell>,
    },
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Dealt { layout, first, flags } = self else { return f.write_str("undealt") };
        let digit = |cells: &[bool]| {
            let value: usize = cells
                .iter()
                .zip([16, 8, 4, 2, 1])
                .map(|(&mine, bit)| usize::from(mine) * bit)
                .sum();
            char::from(BASE32[value])
        };
        let first = first.map_or_else(|| "-".to_owned(), |cell| cell.to_string());
        write!(
            f,
            "mines:{}:{first}:{}",
            layout.size,
            layout.mines().chunks(5).map(digit).collect::<String>()
        )?;
        flags.iter().try_for_each(|flag| write!(f, ":{flag}"))
    }
}

impl FromStr for Start {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        check_move_count(text.matches(':').count().saturating_sub(3))?;
        let text = text.to_ascii_lowercase();
        let (size, first, digits, flags) = match &text.split(':').collect::<Vec<_>>()[..] {
            ["undealt"] => return Ok(Self::Undealt),
            ["mines", size, first, digits, flags @ ..] => {
                (size.parse::<Size>()?, *first, *digits, flags.to_vec())
            }
            _ => return Err(fault!("id-form", form = "mines:WxH:X,Y:MINES")),
        };
        if digits.chars().count() != size.area().div_ceil(5) {
            return Err(fault!(
                "id-length",
                found = digits.chars().count(),
                wanted = size.area().div_ceil(5)
            ));
        }
        let mut mines = Vec::new();
        for (place, letter) in digits.chars().enumerate() {
            let bad = || fault!("board-bad-letter", letter = letter.to_string(), known = "0-9 a-v");
            let value = letter.to_digit(32).ok_or_else(bad)?;
            mines.extend((0..5).filter(|bit| value & 16 >> bit != 0).map(|bit| 5 * place + bit));
            if mines.last().is_some_and(|&last| last >= size.area()) {
                return Err(bad());
            }
        }
        let first = (first != "-").then(|| first.parse()).transpose()?;
        let flags = flags.into_iter().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self::Dealt { layout: Layout::new(size, mines), first, flags })
    }
}
