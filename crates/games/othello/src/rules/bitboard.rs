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

/// The squares that touch one of `squares`.
pub(crate) fn around(squares: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |all, &direction| all | step(squares, direction))
}

/// The index of each member of `squares`.
#[inline(always)]
pub(crate) fn indices(mut squares: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (squares != 0).then(|| squares.trailing_zeros() as usize);
        squares &= squares.wrapping_sub(1);
        lowest
    })
}

/// Each member of `squares`, as a set of one.
pub(crate) fn each(squares: u64) -> impl Iterator<Item = u64> {
    indices(squares).map(|index| 1 << index)
}

/// A position from the mover's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
        self.turn_over(square, self.flips(square))
    }

    #[inline(always)]
    pub fn turn_over(self, square: u64, flips: u64) -> Self {
        Self {
            mine: self.theirs ^ flips,
            theirs: self.mine | flips | square,
            empty: self.empty ^ square,
        }
    }

    #[inline(always)]
    pub fn pass(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, ..self }
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty.count_ones()
    }

    /// The mover's margin if the game ends here, with the empty squares going to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.mine.count_ones() as i32 - self.theirs.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }
}
