//! Sets of squares as 64 bits: bit `8 * row + column`, with a1 (top left) as bit 0.
//! A smaller board is the top left part of the same grid, so every size shares this code.

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// A direction as a left rotation, and the squares that can be reached that way without wrapping.
const DIRECTIONS: [(u32, u64); 8] = [
    (1, NOT_COLUMN_A),
    (63, NOT_COLUMN_H),
    (8, !0 << 8),
    (56, !0 >> 8),
    (9, NOT_COLUMN_A << 8),
    (55, NOT_COLUMN_H >> 8),
    (7, NOT_COLUMN_H << 8),
    (57, NOT_COLUMN_A >> 8),
];

fn step(squares: u64, (rotation, reachable): (u32, u64)) -> u64 {
    squares.rotate_left(rotation) & reachable
}

/// The unbroken runs of `theirs` that start next to one of `from`. No run is longer than six.
fn runs(from: u64, theirs: u64, direction: (u32, u64)) -> u64 {
    (0..6).fold(0, |run, _| step(from | run, direction) & theirs)
}

pub(crate) fn neighbours(squares: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |all, &direction| all | step(squares, direction))
}

/// Each member of `squares`, as a set of one.
pub(crate) fn each(mut squares: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// A position from the mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Discs {
    pub mine: u64,
    pub theirs: u64,
    pub empty: u64,
}

impl Discs {
    pub fn moves(self) -> u64 {
        let ends = |direction| step(runs(self.mine, self.theirs, direction), direction);
        DIRECTIONS.iter().fold(0, |all, &direction| all | ends(direction)) & self.empty
    }

    pub fn flips(self, square: u64) -> u64 {
        DIRECTIONS.iter().fold(0, |all, &direction| {
            let run = runs(square, self.theirs, direction);
            if step(run, direction) & self.mine == 0 { all } else { all | run }
        })
    }

    /// The position after a legal move, from the next mover's side.
    pub fn place(self, square: u64) -> Self {
        let flips = self.flips(square);
        Self {
            mine: self.theirs ^ flips,
            theirs: self.mine | flips | square,
            empty: self.empty ^ square,
        }
    }

    pub fn pass(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, ..self }
    }

    /// By the usual convention: a pass is one ply, and a game that ends early is one leaf.
    pub fn perft(self, depth: u32) -> u64 {
        match (depth, self.moves()) {
            (0, _) | (1, 0) => 1,
            (1, moves) => moves.count_ones().into(),
            (_, 0) if self.pass().moves() == 0 => 1,
            (_, 0) => self.pass().perft(depth - 1),
            (_, moves) => each(moves).map(|square| self.place(square).perft(depth - 1)).sum(),
        }
    }
}
