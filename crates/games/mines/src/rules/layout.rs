//! Where the mines lie, and how much work that makes.

use super::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) size: Size,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

/// The usual measures of a field's difficulty.
pub(crate) struct Effort {
    /// 3BV: the fewest left clicks that clear the field.
    pub bbbv: usize,
    /// Connected areas of zeros.
    pub openings: usize,
    /// Connected areas of numbers that no opening reveals.
    pub islands: usize,
}

impl Layout {
    pub(crate) fn new(size: Size, mines: impl IntoIterator<Item = usize>) -> Self {
        let mut layout =
            Self { size, mines: vec![false; size.area()], numbers: vec![0; size.area()] };
        mines.into_iter().for_each(|index| layout.toggle(index));
        layout
    }

    /// Lays a mine on a safe cell, or lifts one.
    pub(crate) fn toggle(&mut self, index: usize) {
        self.mines[index] ^= true;
        let change = if self.mines[index] { 1 } else { -1 };
        for neighbour in self.size.neighbours(index) {
            self.numbers[neighbour] = self.numbers[neighbour].wrapping_add_signed(change);
        }
    }

    pub(crate) fn is_mine(&self, index: usize) -> bool {
        self.mines[index]
    }

    pub(crate) fn number(&self, index: usize) -> u8 {
        self.numbers[index]
    }

    pub(crate) fn mines(&self) -> &[bool] {
        &self.mines
    }

    pub(crate) fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    pub(crate) fn effort(&self) -> Effort {
        let cells = || 0..self.size.area();
        let zero: Vec<_> =
            cells().map(|index| !self.mines[index] && self.numbers[index] == 0).collect();
        let stands_alone = |index: usize| {
            !self.mines[index]
                && !zero[index]
                && !self.size.neighbours(index).any(|other| zero[other])
        };
        let lone: Vec<_> = cells().map(stands_alone).collect();
        let lone_count = lone.iter().filter(|&&lone| lone).count();
        let openings = self.count_areas(zero);
        Effort { bbbv: openings + lone_count, openings, islands: self.count_areas(lone) }
    }

    fn count_areas(&self, mut unvisited: Vec<bool>) -> usize {
        let mut areas = 0;
        for start in 0..unvisited.len() {
            areas += usize::from(unvisited[start]);
            let mut stack = vec![start];
            while let Some(index) = stack.pop() {
                if std::mem::take(&mut unvisited[index]) {
                    stack.extend(self.size.neighbours(index));
                }
            }
        }
        areas
    }
}
