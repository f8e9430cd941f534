//! Black's forbidden points under renju (RIF rules, sections 3 and 9).
//!
//! A five outranks everything. Otherwise an overline, two fours or two threes are forbidden. A
//! three counts only if Black may really make it a straight four, which asks the same question of
//! another point, so the test is recursive.

use itsutsu_kit::{Side, named_enum};

use super::stones::{Cell, LINES, Stones};

named_enum! {
    pub enum Foul {
        Overline = "overline",
        DoubleFour = "double-four",
        DoubleThree = "double-three",
    }
}

const BLACK: Cell = Cell::Stone(Side::Black);

impl Stones {
    /// Why Black may not play on the empty point `index`. The board is left as it was found.
    pub fn foul(&mut self, index: usize) -> Option<Foul> {
        let lengths = LINES.map(|line| self.row_length(index, line, Side::Black));
        if lengths.contains(&5) {
            return None;
        }
        if lengths.iter().any(|&length| length > 5) {
            return Some(Foul::Overline);
        }
        self.with_black(index, |stones| {
            let fours = LINES.map(|line| stones.fours(index, line));
            if fours.iter().sum::<usize>() >= 2 {
                return Some(Foul::DoubleFour);
            }
            // Shapes first: the costly recursion is needed only where two of them meet.
            let shapes = LINES.map(|line| stones.straight_four_points(index, line));
            let lines = || {
                shapes
                    .iter()
                    .zip(fours)
                    .filter(|(points, fours)| *fours == 0 && **points != [None; 2])
            };
            if lines().count() < 2 {
                return None;
            }
            let threes = lines().filter(|(points, _)| {
                points.iter().flatten().any(|&point| stones.extends_three(point))
            });
            (threes.count() >= 2).then_some(Foul::DoubleThree)
        })
    }

    fn with_black<T>(&mut self, index: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.cells[index] = BLACK;
        let seen = look(self);
        self.cells[index] = Cell::Empty;
        seen
    }

    /// The empty points just past each end of the black row through `index`.
    fn open_ends(&self, index: usize, line: isize) -> [Option<usize>; 2] {
        [-line, line].map(|step| {
            let end = index.wrapping_add_signed((self.run(index, step, Side::Black) + 1) * step);
            (self.cells[end] == Cell::Empty).then_some(end)
        })
    }

    /// How many of those ends would make exactly five.
    fn five_points(&self, index: usize, line: isize) -> usize {
        let ends = self.open_ends(index, line).into_iter().flatten();
        ends.filter(|&end| self.row_length(end, line, Side::Black) == 5).count()
    }

    fn is_straight_four(&self, index: usize, line: isize) -> bool {
        self.row_length(index, line, Side::Black) == 4 && self.five_points(index, line) == 2
    }

    /// A straight four is one four with two ways to finish; `X.XXX.X` is two fours in one line.
    fn fours(&self, index: usize, line: isize) -> usize {
        if self.is_straight_four(index, line) { 1 } else { self.five_points(index, line) }
    }

    fn straight_four_points(&mut self, index: usize, line: isize) -> [Option<usize>; 2] {
        let ends = self.open_ends(index, line);
        ends.map(|end| {
            end.filter(|&end| self.with_black(end, |stones| stones.is_straight_four(index, line)))
        })
    }

    /// By the definition of a three, its straight-four point must not also make a five.
    fn extends_three(&mut self, point: usize) -> bool {
        !LINES.iter().any(|&line| self.row_length(point, line, Side::Black) == 5)
            && self.foul(point).is_none()
    }
}
