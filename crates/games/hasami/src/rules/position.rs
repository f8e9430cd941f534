//! Squares, moves and positions, with their text forms, which follow USI.

use std::fmt;
use std::str::FromStr;

use itsutsu_kit::text::{excerpt, pack_row};
use itsutsu_kit::{Fault, Side, fault};

use super::Rules;
use super::bitboard::{Pieces, home};

const KANJI_RANKS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// Column and row from 0 as Black sees them, so that 9一 is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

impl Square {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(|index| Self { column: index % 9, row: index / 9 })
    }

    pub fn file(self) -> u8 {
        9 - self.column
    }

    pub fn kanji_rank(self) -> char {
        KANJI_RANKS[usize::from(self.row)]
    }

    /// The name that shogi players use: `7六`.
    pub fn shogi_name(self) -> String {
        format!("{}{}", self.file(), self.kanji_rank())
    }

    pub(crate) fn bit(self) -> u128 {
        1 << (10 * self.row + self.column)
    }

    pub(crate) fn from_bit(bit: u128) -> Self {
        let index = bit.trailing_zeros() as u8;
        Self { column: index % 10, row: index / 10 }
    }

    pub(crate) fn parse(file: char, rank: char) -> Option<Self> {
        let file = file.to_digit(10).filter(|file| *file > 0)?;
        let letter = ('a'..='i').position(|letter| letter == rank.to_ascii_lowercase());
        let row = letter.or(KANJI_RANKS.iter().position(|kanji| *kanji == rank))?;
        Some(Self { column: 9 - file as u8, row: row as u8 })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file(), char::from(b'a' + self.row))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
}

impl Move {
    pub(crate) fn from_bits((from, to): (u128, u128)) -> Self {
        Self { from: Square::from_bit(from), to: Square::from_bit(to) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let letters: Vec<_> = text.chars().filter(|c| !" -→".contains(*c)).take(5).collect();
        let squares = match letters[..] {
            [a, b, c, d] => Square::parse(a, b).zip(Square::parse(c, d)),
            _ => None,
        };
        let (from, to) =
            squares.ok_or_else(|| fault!("not-a-move", text = excerpt(text), example = "5i5e"))?;
        Ok(Self { from, to })
    }
}

/// Its text form is `ppppppppp/9/9/9/9/9/9/9/PPPPPPPPP b`, with `P` for Black's 歩.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub(crate) Pieces);

impl Position {
    pub(crate) fn standard(rules: Rules) -> Self {
        let ranks = rules.rule_set.pieces() / 9;
        Self(Pieces {
            mine: home(rules.first, ranks),
            theirs: home(!rules.first, ranks),
            turn: rules.first,
        })
    }

    pub fn piece(&self, square: Square) -> Option<Side> {
        [self.0.turn, !self.0.turn].into_iter().find(|&side| self.of(side) & square.bit() != 0)
    }

    pub(crate) fn count(&self, side: Side) -> u32 {
        self.of(side).count_ones()
    }

    fn of(&self, side: Side) -> u128 {
        if side == self.0.turn { self.0.mine } else { self.0.theirs }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter =
            |square| self.piece(square).map(|side| if side == Side::Black { 'P' } else { 'p' });
        let ranks: Vec<_> = (0..9)
            .map(|row| pack_row((0..9).map(|column| letter(Square { column, row }))))
            .collect();
        write!(f, "{} {}", ranks.join("/"), if self.0.turn == Side::Black { 'b' } else { 'w' })
    }
}

impl FromStr for Position {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (board, turn) = match text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            [board, "b" | "B"] => (board, Side::Black),
            [board, "w" | "W"] => (board, Side::White),
            _ => return Err(fault!("board-no-side", known = "b w")),
        };
        let ranks = board.split('/').count();
        if ranks != 9 {
            return Err(fault!("hasami-rank-count", count = ranks));
        }
        let mut sides = [0, 0];
        for (rank, row) in board.split('/').zip(0..) {
            let mut column = 0usize;
            for letter in rank.chars() {
                match letter {
                    '1'..='9' => column += letter as usize - '1' as usize,
                    'P' | 'p' if column < 9 => {
                        sides[usize::from(letter == 'p')] |=
                            Square { column: column as u8, row }.bit()
                    }
                    'P' | 'p' => {}
                    _ => {
                        return Err(fault!(
                            "board-bad-letter",
                            letter = letter.to_string(),
                            known = "P p 1-9"
                        ));
                    }
                }
                column += 1;
            }
            if column != 9 {
                return Err(fault!("board-row-length", row = excerpt(rank), wanted = 9u8));
            }
        }
        Ok(Self(Pieces { mine: sides[turn as usize], theirs: sides[!turn as usize], turn }))
    }
}
