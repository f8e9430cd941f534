//! Two lines of play from one position, played out. Plies count from 1, so the mover's are the odd ones.

use itsutsu_kit::coach::duel::lasting_difference;
use itsutsu_kit::thinker::{Line, Score};

use crate::engine::reasons::corners;
use crate::rules::bitboard::{Discs, around, each};
use crate::{Move, Position, Size, Square};

/// What happens later than this is too far off to blame on one move.
const IN_SIGHT: usize = 14;

pub(super) struct Course {
    /// The square of each ply, or none for a pass.
    squares: Vec<u64>,
    /// After each number of plies. `mine` are the first mover's throughout.
    boards: Vec<Discs>,
    pub score: Score,
}

impl Course {
    fn new(start: Discs, line: &Line<Move>) -> Self {
        let (mut squares, mut boards) = (Vec::new(), vec![start]);
        let mut discs = start;
        for (index, mv) in line.moves.iter().enumerate() {
            let square = if let Move::Place(square) = mv { square.bit() } else { 0 };
            discs = if square == 0 { discs.pass() } else { discs.place(square) };
            squares.push(square);
            boards.push(if index % 2 == 0 { discs.pass() } else { discs });
        }
        Self { squares, boards, score: line.score }
    }

    pub fn plies(&self) -> usize {
        self.squares.len()
    }

    /// None for a pass, or beyond the line's end.
    pub fn square(&self, ply: usize) -> u64 {
        self.squares.get(ply - 1).copied().unwrap_or(0)
    }

    pub fn after(&self, plies: usize) -> Option<Discs> {
        self.boards.get(plies).copied()
    }

    /// After so many plies, or at the end if that is sooner.
    pub fn by(&self, plies: usize) -> Discs {
        self.boards[plies.min(self.plies())]
    }

    /// The ply at which one of `squares` is first played.
    pub fn ply_of(&self, squares: u64) -> Option<usize> {
        Some(self.squares.iter().position(|square| square & squares != 0)? + 1)
    }
}

pub(super) struct Lines {
    pub size: Size,
    pub start: Discs,
    pub played: Course,
    pub best: Course,
}

/// An edge, as seen from one of its corners.
pub(super) struct Edge {
    /// From that corner to the far one.
    pub squares: Vec<u64>,
    pub x_square: u64,
    pub diagonal: u64,
}

impl Edge {
    pub fn corner(&self) -> u64 {
        self.squares[0]
    }

    pub fn c_square(&self) -> u64 {
        self.squares[1]
    }

    /// All but the two corners.
    pub fn inner(&self) -> u64 {
        self.squares[1..self.squares.len() - 1].iter().sum()
    }
}

impl Lines {
    pub fn new(position: &Position, played: &Line<Move>, best: &Line<Move>) -> Self {
        let (size, start) = (position.size, position.discs);
        Self { size, start, played: Course::new(start, played), best: Course::new(start, best) }
    }

    /// Each of the four, from both ends.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..8).map(|symmetry| {
            let at = |column, row| Square { column, row }.mapped(symmetry, self.size).bit();
            Edge {
                squares: (0..self.size.get()).map(|column| at(column, 0)).collect(),
                x_square: at(1, 1),
                diagonal: (0..self.size.get()).map(|line| at(line, line)).sum(),
            }
        })
    }

    pub fn corners(&self) -> u64 {
        corners(self.size)
    }

    /// By how much the played line is the worse in `worth`, on average over what is in sight.
    fn shortfall(&self, worth: impl Fn(Discs) -> f32) -> f32 {
        let [played, best] = [&self.played, &self.best].map(|course| {
            let boards = course.boards.iter().skip(1).take(IN_SIGHT);
            boards.map(|&board| worth(board) - worth(board.pass()))
        });
        lasting_difference(played, best)
    }

    /// By what a player would count: safe moves, empty squares beside the other side's discs, and corners.
    pub fn stands_worse(&self) -> bool {
        let worth = |side: Discs| {
            count(self.safe_moves(side))
                + count(around(side.theirs) & side.empty) / 2.0
                + 3.0 * count(side.mine & self.corners())
        };
        self.shortfall(worth) > 1.0
    }

    /// Whether the mover's frontier stays longer than any moves or corners that it gains can pay for.
    pub fn stays_exposed(&self) -> bool {
        let worth = |side: Discs| {
            count(self.safe_moves(side)) - 1.5 * count(frontier(side.mine, side))
                + 7.0 * count(side.mine & self.corners())
        };
        self.shortfall(worth) > 0.0
    }

    /// The mover's moves that neither stand on the X-square of an empty corner nor offer a corner.
    pub fn safe_moves(&self, discs: Discs) -> u64 {
        let open = self.edges().filter(|edge| edge.corner() & discs.empty != 0);
        let x_squares = open.fold(0, |all, edge| all | edge.x_square);
        let offers_none = |&square: &u64| discs.place(square).moves() & self.corners() == 0;
        each(discs.moves() & !x_squares).filter(offers_none).sum()
    }
}

fn count(squares: u64) -> f32 {
    squares.count_ones() as f32
}

/// Those of `discs` that touch an empty square.
pub(super) fn frontier(discs: u64, board: Discs) -> u64 {
    discs & around(board.empty)
}

pub(super) fn name(square: u64) -> String {
    Move::Place(Square::from_bit(square)).to_string()
}
