//! Rows of five points in a line. One is *open* to a side while it holds none of the other's stones.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itsutsu_kit::Side;
use itsutsu_kit::coach::duel::Duel;

use crate::rules::stones::{Cell, LINES};
use crate::{Gomoku, Move, Point};

/// The cells' indices. Some may be off the board.
type Row = [usize; 5];

/// The one that starts so many steps from `point`.
fn row(point: Point, line: isize, first: isize) -> Row {
    std::array::from_fn(|n| point.index().wrapping_add_signed((first + n as isize) * line))
}

fn rows_along(point: Point, line: isize) -> impl Iterator<Item = Row> {
    (-4..=0).map(move |first| row(point, line, first))
}

fn rows_through(point: Point) -> impl Iterator<Item = Row> {
    LINES.into_iter().flat_map(move |line| rows_along(point, line))
}

impl Gomoku {
    fn count_in(&self, row: Row, cell: Cell) -> usize {
        row.iter().filter(|&&at| self.position().stones.cells.get(at) == Some(&cell)).count()
    }

    /// How many stones `side` has in `row`, if it is open to that side.
    fn stones_in(&self, row: Row, side: Side) -> Option<usize> {
        let own = self.count_in(row, Cell::Stone(side));
        (own + self.count_in(row, Cell::Empty) == 5).then_some(own)
    }

    /// For each row on the board that is open to `side`, how many stones it has there.
    pub(super) fn open_rows(&self, side: Side) -> impl Iterator<Item = usize> {
        let rows = self.position().points().flat_map(|point| LINES.map(|line| row(point, line, 0)));
        rows.filter_map(move |row| self.stones_in(row, side))
    }

    /// How many rows through `point` the edges leave room for.
    pub(super) fn room_at(&self, point: Point) -> usize {
        let cells = [Cell::Empty, Cell::Stone(Side::Black), Cell::Stone(Side::White)];
        let fits =
            |&row: &Row| cells.map(|cell| self.count_in(row, cell)).iter().sum::<usize>() == 5;
        rows_through(point).filter(fits).count()
    }

    fn is_begun(&self, row: Row, side: Side) -> bool {
        self.stones_in(row, side).is_some_and(|stones| stones > 0)
    }

    /// How many rows through `point` are open to `side`, and have a stone of it.
    pub(super) fn rows_begun(&self, point: Point, side: Side) -> usize {
        rows_through(point).filter(|&row| self.is_begun(row, side)).count()
    }

    /// In how many directions there is such a row.
    pub(super) fn lines_shared(&self, point: Point, side: Side) -> usize {
        let is_shared = |&line: &isize| rows_along(point, line).any(|row| self.is_begun(row, side));
        LINES.into_iter().filter(is_shared).count()
    }

    /// The places of the stones of `side` in every open row through one of `points` that has `count` of them.
    pub(super) fn stones_behind(
        &self,
        points: &[Point],
        side: Side,
        count: RangeInclusive<usize>,
    ) -> Vec<usize> {
        let rows = points.iter().flat_map(|&point| rows_through(point));
        let has_enough = |&row: &Row| self.stones_in(row, side).is_some_and(|n| count.contains(&n));
        let points = rows.filter(has_enough).flatten().map(Point::from_index);
        let stones = points.filter(|&point| self.position().stone(point).is_some());
        let places: BTreeSet<_> =
            stones.filter_map(|point| self.place(&Move::Place(point))).collect();
        places.into_iter().collect()
    }
}
