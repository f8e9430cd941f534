//! The stones on a board, in one array with a border, so that a step along a line is an addition
//! and needs no bounds test.

use itsutsu_kit::Side;

use super::{Point, RuleSet, Rules};

const STRIDE: usize = Rules::LARGEST + 2;
pub(crate) const CELLS: usize = STRIDE * STRIDE;
/// Across, up, and the two diagonals.
pub(crate) const LINES: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty,
    Stone(Side),
    Border,
}

impl Point {
    pub(crate) fn index(self) -> usize {
        (usize::from(self.row) + 1) * STRIDE + usize::from(self.column) + 1
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self { column: (index % STRIDE - 1) as u8, row: (index / STRIDE - 1) as u8 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stones {
    pub size: u8,
    pub cells: [Cell; CELLS],
}

impl Stones {
    pub fn empty(size: u8) -> Self {
        let mut stones = Self { size, cells: [Cell::Border; CELLS] };
        for point in stones.points() {
            stones.cells[point.index()] = Cell::Empty;
        }
        stones
    }

    /// Row by row from a1.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Point { column, row }))
    }

    /// How many of `side`'s stones follow `index` without a gap, going by `step`.
    pub fn run(&self, index: usize, step: isize, side: Side) -> isize {
        let holds =
            |n: &isize| self.cells[index.wrapping_add_signed(n * step)] == Cell::Stone(side);
        (1..).take_while(holds).count() as isize
    }

    /// The length of the row that a stone of `side` at `index` is, or would be, part of.
    pub fn row_length(&self, index: usize, line: isize, side: Side) -> isize {
        self.run(index, -line, side) + 1 + self.run(index, line, side)
    }

    /// The line along which a stone of `side` at `index` makes a winning row.
    pub fn winning_line(&self, index: usize, side: Side, rule_set: RuleSet) -> Option<isize> {
        let overline_wins =
            rule_set == RuleSet::Freestyle || (rule_set == RuleSet::Renju && side == Side::White);
        LINES.into_iter().find(|&line| {
            let length = self.row_length(index, line, side);
            length == 5 || (length > 5 && overline_wins)
        })
    }
}
