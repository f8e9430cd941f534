//! What the evaluation looks at: the same shapes from each of the four corners.
//!
//! The discs on a shape are one number in balanced ternary: the mover's count +1, the opponent's -1.
//! So a move adds a vector for each disc that it changes, and a change of mover negates them all.
//! Every arrangement of every shape has a *place* in one long table.

use itsutsu_kit::text::parse_square;

use crate::rules::bitboard::{Discs, indices};
use crate::{Size, Square};

/// As seen from a1. The ones that matter most come last, since a corner's sum saturates as it grows.
const SHAPES: [&str; 10] = [
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",
    "d1 c2 b3 a4 e1 d2 c3 b4 a5",
    "c2 d2 e2 f2 c3 d3 e3 f3",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a1 b1 c2 d3 e4 f5 g6 h7",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "a1 b1 c1 d1 e1 b2 c2 d2 e2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 f1 g1 h1 b2",
];
/// The shape in each of a corner's views. One that is not its own mirror image in the diagonal is seen both ways, so
/// that all eight images of a position are judged alike.
const VIEWS: [usize; 16] = [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 7, 8, 9, 9];
/// A corner also sees which of these squares each side can play on, as a binary number.
const MOVE_SHAPE: &str = "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 a4 b4";
const MOVE_SETS: usize = 1 << length(MOVE_SHAPE);
/// The 6×6 board takes the same shapes, with the middle lines merged in pairs.
const SHRUNK: [u8; 8] = [0, 1, 2, 2, 3, 3, 4, 5];

pub const CORNERS: usize = 4;
/// How many places a corner looks up.
#[cfg(feature = "unstable-lab")]
pub const LOOKUPS: usize = 2 + VIEWS.len();

/// The place of each shape when it is empty, and last the first place after them all. The table has room for any 16
/// bits either side of each, so that a lookup needs no bounds check.
const ORIGINS: [usize; SHAPES.len() + 1] = {
    let mut origins = [0; SHAPES.len() + 1];
    let mut next = 1 << 15;
    let mut shape = 0;
    while shape < SHAPES.len() {
        let arrangements = 3_usize.pow(length(SHAPES[shape]));
        origins[shape] = next + arrangements / 2;
        next += arrangements;
        shape += 1;
    }
    origins[shape] = next;
    origins
};
const MOVE_ORIGINS: [usize; 2] = [ORIGINS[SHAPES.len()], ORIGINS[SHAPES.len()] + MOVE_SETS];
pub(super) const PLACES: usize = MOVE_ORIGINS[1] + (1 << 16);

const fn length(shape: &str) -> u32 {
    shape.len().div_ceil(3) as u32
}

/// The arrangement in each view, corner by corner.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Features(pub [i16; 64]);

impl Features {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..64 {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        let mut passed = *self;
        for lane in &mut passed.0 {
            *lane = lane.wrapping_neg();
        }
        passed
    }
}

pub(super) struct Patterns {
    size: Size,
    /// Each square's power of three in each feature.
    digits: [Features; 64],
    /// What the moves on one row of the board add to each corner's number, in 16 bits each.
    move_digits: Box<[[u64; 256]; 8]>,
}

impl Patterns {
    pub fn new(size: Size) -> Self {
        let seen_from =
            |corner, square: Square| square.mapped(corner, size).bit().trailing_zeros() as usize;
        let mut digits = [Features([0; 64]); 64];
        let mut move_digits = Box::new([[0; 256]; 8]);
        for corner in 0..CORNERS {
            for (view, &shape) in VIEWS.iter().enumerate() {
                let is_second = VIEWS[..view].contains(&shape);
                for (square, digit) in squares(SHAPES[shape], size).into_iter().zip(0..) {
                    let index =
                        seen_from(corner, if is_second { mirrored(square) } else { square });
                    digits[index].0[CORNERS * view + corner] = 3_i16.pow(digit);
                }
            }
            for (digit, square) in squares(MOVE_SHAPE, size).into_iter().enumerate() {
                let index = seen_from(corner, square);
                for moves in (0..256).filter(|moves| moves >> (index % 8) & 1 != 0) {
                    move_digits[index / 8][moves] += 1 << (16 * corner + digit);
                }
            }
        }
        Self { size, digits, move_digits }
    }

    /// Calls `visit` with each corner's place, for one lookup after another.
    #[inline(always)]
    pub fn look_up(
        &self,
        features: &Features,
        moves: [u64; 2],
        mut visit: impl FnMut(usize, usize),
    ) {
        for side in 0..2 {
            let mut numbers = 0;
            for row in 0..8 {
                numbers += self.move_digits[row][usize::from((moves[side] >> (8 * row)) as u8)];
            }
            for corner in 0..CORNERS {
                visit(corner, MOVE_ORIGINS[side] + usize::from((numbers >> (16 * corner)) as u16));
            }
        }
        for view in 0..VIEWS.len() {
            // The clamp changes nothing, but shows the compiler that every place is in the table.
            let origin = ORIGINS[VIEWS[view]].clamp(1 << 15, PLACES - (1 << 15));
            for corner in 0..CORNERS {
                let arrangement = features.0[CORNERS * view + corner];
                visit(corner, origin.wrapping_add_signed(arrangement.into()));
            }
        }
    }

    /// Which row of the weights' file each place takes.
    pub fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        for (shape, origin) in SHAPES.into_iter().zip(ORIGINS) {
            let shape = squares(shape, self.size);
            rows.add(
                &mirror_digits(&shape, mirrored),
                3,
                origin - 3_usize.pow(shape.len() as u32) / 2,
            );
        }
        for origin in MOVE_ORIGINS {
            rows.add(&mirror_digits(&squares(MOVE_SHAPE, self.size), mirrored), 2, origin);
        }
        rows
    }

    #[inline(always)]
    fn sum(&self, squares: u64) -> Features {
        let mut sum = Features([0; 64]);
        for square in indices(squares) {
            sum.add(&self.digits[square]);
        }
        sum
    }

    #[inline(always)]
    pub fn features(&self, discs: Discs) -> Features {
        let mut features = self.sum(discs.theirs).passed();
        features.add(&self.sum(discs.mine));
        features
    }

    /// The features after a move, for the next mover.
    #[inline(always)]
    pub fn after(&self, before: &Features, square: usize, flips: u64) -> Features {
        let mut after = self.sum(flips);
        after.add(&{ after });
        after.add(&self.digits[square % 64]);
        after.add(before);
        after.passed()
    }
}

pub(super) fn squares(shape: &str, size: Size) -> Vec<Square> {
    let fit = |line: u8| if size.get() == 8 { line } else { SHRUNK[usize::from(line)] };
    let mut squares = Vec::new();
    for (column, row) in shape.split(' ').filter_map(parse_square) {
        let square = Square { column: fit(column), row: fit(row) };
        if !squares.contains(&square) {
            squares.push(square);
        }
    }
    squares
}

fn mirrored(square: Square) -> Square {
    Square { column: square.row, row: square.column }
}

/// Where each of a shape's squares goes in its mirror image. They stay put if the image is another shape.
pub(super) fn mirror_digits(shape: &[Square], mirror: impl Fn(Square) -> Square) -> Vec<usize> {
    let digit = |&square: &Square| shape.iter().position(|&at| at == mirror(square));
    let digits: Option<_> = shape.iter().map(digit).collect();
    digits.unwrap_or_else(|| (0..shape.len()).collect())
}

#[derive(Default)]
pub(super) struct Rows {
    /// Each place that can occur, and its row. Mirror images share one.
    pub places: Vec<(u32, u32)>,
    pub count: usize,
}

impl Rows {
    /// Numbers the arrangements of a shape whose squares each have `base` states.
    pub fn add(&mut self, mirror_digits: &[usize], base: usize, first_place: usize) {
        let mut images = vec![0];
        for &digit in mirror_digits {
            let power = base.pow(digit as u32);
            let with_state = |state| images.iter().map(move |image| image + state * power);
            images = (0..base).flat_map(with_state).collect();
        }
        let start = self.places.len();
        for (arrangement, image) in images.into_iter().enumerate() {
            let is_new = image >= arrangement;
            let row = if is_new { self.count as u32 } else { self.places[start + image].1 };
            self.places.push(((first_place + arrangement) as u32, row));
            self.count += usize::from(is_new);
        }
    }
}
