//! Squares, moves and positions, with their text forms.

use std::fmt;
use std::str::FromStr;

use itsutsu_kit::cpu::Portable;
use itsutsu_kit::text::{excerpt, is_pass, parse_square};
use itsutsu_kit::{Fault, Side, fault};

use super::bitboard::Discs;
use super::vector::Bitboards;

/// The number of squares along a side: 4, 6 or 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    pub const ALL: [Self; 3] = [Self(8), Self(6), Self(4)];

    pub fn get(self) -> u8 {
        self.0
    }

    /// Row by row from a1.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Square { column, row }))
    }

    pub(crate) fn area(self) -> u64 {
        self.squares().fold(0, |area, square| area | square.bit())
    }
}

/// Column and row from 0, with a1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

impl Square {
    pub(crate) fn bit(self) -> u64 {
        1 << (8 * self.row + self.column)
    }

    pub(crate) fn from_bit(bit: u64) -> Self {
        Self::from_index(bit.trailing_zeros() as usize)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self { column: index as u8 % 8, row: index as u8 / 8 }
    }

    /// Its image under one of the eight symmetries. The first four are the rotations.
    pub(crate) fn mapped(self, symmetry: usize, size: Size) -> Self {
        let start = if symmetry < 4 { self } else { Self { column: self.row, row: self.column } };
        let turn = |at: Self, _| Self { column: size.0 - 1 - at.row, row: at.column };
        (0..symmetry % 4).fold(start, turn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Square),
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(square) => {
                write!(f, "{}{}", char::from(b'a' + square.column), square.row + 1)
            }
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match parse_square(text) {
            Some((column, row)) => Ok(Self::Place(Square { column, row })),
            None if is_pass(text) => Ok(Self::Pass),
            None => Err(fault!("not-a-move", text = excerpt(text), example = "f5")),
        }
    }
}

/// Its text form is OBF's `BOARD SIDE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) size: Size,
    pub(crate) discs: Discs,
    pub(crate) turn: Side,
}

impl Position {
    pub(crate) fn standard(size: Size) -> Self {
        let middle = size.0 / 2;
        let bit = |right: u8, down: u8| {
            Square { column: middle - 1 + right, row: middle - 1 + down }.bit()
        };
        Self::new(size, bit(1, 0) | bit(0, 1), bit(0, 0) | bit(1, 1), Side::Black)
    }

    /// Black has the first so many of the top left corner, the bottom right, the top right and the bottom left.
    /// White moves first, as the stronger player does in Go.
    pub(crate) fn handicapped(size: Size, corners: u8) -> Self {
        let last = size.0 - 1;
        let given = [(0, 0), (last, last), (last, 0), (0, last)].into_iter().take(corners.into());
        let given: u64 = given.map(|(column, row)| Square { column, row }.bit()).sum();
        let Discs { mine, theirs, .. } = Self::standard(size).discs;
        Self::new(size, mine | given, theirs, Side::White)
    }

    pub(crate) fn new(size: Size, black: u64, white: u64, turn: Side) -> Self {
        let discs = Discs { mine: black, theirs: white, empty: size.area() ^ black ^ white };
        Self { size, discs: if turn == Side::Black { discs } else { discs.pass() }, turn }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn disc(&self, square: Square) -> Option<Side> {
        [Side::Black, Side::White].into_iter().find(|&side| self.of(side) & square.bit() != 0)
    }

    pub fn count(&self, side: Side) -> u32 {
        self.of(side).count_ones()
    }

    /// Whether `side` would have a move if it were its turn.
    pub fn can_move(&self, side: Side) -> bool {
        (if side == self.turn { self.discs } else { self.discs.pass() }).moves() != 0
    }

    pub(crate) fn moves(&self) -> u64 {
        Portable.moves(self.discs)
    }

    fn of(&self, side: Side) -> u64 {
        if side == self.turn { self.discs.mine } else { self.discs.theirs }
    }
}

fn letter(disc: Option<Side>) -> char {
    match disc {
        Some(Side::Black) => 'X',
        Some(Side::White) => 'O',
        None => '-',
    }
}

fn parse_letter(letter: char) -> Result<Option<Side>, Fault> {
    match letter.to_ascii_uppercase() {
        'X' | '*' | 'B' => Ok(Some(Side::Black)),
        'O' | 'W' => Ok(Some(Side::White)),
        '-' | '.' => Ok(None),
        _ => Err(fault!("board-bad-letter", letter = letter.to_string(), known = "X O -")),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board: String = self.size.squares().map(|square| letter(self.disc(square))).collect();
        write!(f, "{board} {}", letter(Some(self.turn)))
    }
}

impl FromStr for Position {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let letters = text.chars().filter(|c| !c.is_whitespace()).map(parse_letter);
        let mut letters = letters.collect::<Result<Vec<_>, _>>()?;
        let size_for = |count| Size::ALL.into_iter().find(|size| size.squares().count() == count);
        let has_side = text.trim().chars().rev().nth(1).is_some_and(char::is_whitespace);
        if size_for(letters.len()).is_some() && !has_side {
            return Err(fault!("board-no-side", known = "X O"));
        }
        let side = letters.pop().flatten();
        let size = size_for(letters.len())
            .ok_or_else(|| fault!("othello-board-length", count = letters.len()))?;
        let turn = side.ok_or_else(|| fault!("board-no-side", known = "X O"))?;
        let of = |side| {
            let owned = size.squares().zip(&letters).filter(|(_, disc)| **disc == Some(side));
            owned.fold(0, |all, (square, _)| all | square.bit())
        };
        Ok(Self::new(size, of(Side::Black), of(Side::White), turn))
    }
}
