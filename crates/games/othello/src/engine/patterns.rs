//! What the evaluation looks at: 14 shapes, each in its four rotations.
//!
//! The discs on a shape are one number in balanced ternary: the mover's count +1, the opponent's -1.
//! So a move adds a vector for each disc that it changes, and a change of mover negates them all.

use itsutsu_kit::text::parse_square;

use crate::rules::bitboard::{Discs, indices};
use crate::{Size, Square};

/// The last is the mirror image of the one before, and shares its weights. The others are their own.
const SHAPES: [&str; GROUPS] = [
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "e1 d2 c3 b4 a5 b2 d4",
    "f1 e2 d3 c4 b5 a6 d1 a4",
    "g1 f2 e3 d4 c5 b6 a7 h1 a8",
    "a1 b2 c3 d4 e5 f6 g7 h8 b1 a2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
    "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
    "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5",
];
const GROUPS: usize = 14;
pub(super) const TABLES: usize = GROUPS - 1;
pub(super) const FEATURES: usize = 4 * GROUPS;
/// The 6×6 board takes the same shapes, with the middle lines merged in pairs.
const SHRUNK: [u8; 8] = [0, 1, 2, 2, 3, 3, 4, 5];

pub(super) const fn table_of(feature: usize) -> usize {
    if feature / 4 < TABLES { feature / 4 } else { TABLES - 1 }
}

/// A number for each feature, padded to whole vectors.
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
    /// Each square's power of three in each feature.
    digits: [Features; 64],
    /// For each table, the row of weights of each arrangement from the lowest number up. Mirror
    /// images share a row.
    pub rows: [Vec<u32>; TABLES],
    pub row_count: usize,
}

impl Patterns {
    pub fn new(size: Size) -> Self {
        let shapes = SHAPES.map(|shape| squares(shape, size));
        let mut digits = [Features([0; 64]); 64];
        for feature in 0..FEATURES {
            for (square, place) in shapes[feature / 4].iter().zip(0..) {
                let index = square.mapped(feature % 4, size).bit().trailing_zeros();
                digits[index as usize].0[feature] = 3_i16.pow(place);
            }
        }
        let mut row_count = 0;
        let rows = std::array::from_fn(|table| number_rows(&shapes[table], size, &mut row_count));
        Self { digits, rows, row_count: row_count as usize }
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

fn squares(shape: &str, size: Size) -> Vec<Square> {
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

fn number_rows(shape: &[Square], size: Size, next_row: &mut u32) -> Vec<u32> {
    let places_under = |symmetry| -> Option<Vec<usize>> {
        let place =
            |square: &Square| shape.iter().position(|&at| at == square.mapped(symmetry, size));
        shape.iter().map(place).collect()
    };
    let places = (4..8).find_map(places_under).unwrap_or_else(|| (0..shape.len()).collect());
    // Counted from the lowest, an arrangement's digits are plain ternary.
    let mut images = vec![0];
    for place in places {
        let power = 3_usize.pow(place as u32);
        let with_digit = |digit| images.iter().map(move |image| image + digit * power);
        images = (0..3).flat_map(with_digit).collect();
    }
    let mut rows = Vec::with_capacity(images.len());
    for image in images {
        let shared = rows.get(image).copied();
        rows.push(shared.unwrap_or(*next_row));
        *next_row += u32::from(shared.is_none());
    }
    rows
}
