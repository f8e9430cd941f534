//! Clears a field by deduction alone: from one number, from two that share cells, and from the
//! count of mines. It looks at the layout only to read the number of a cell that it has proved safe.

use crate::rules::Layout;
use crate::{Cell, Size};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Knowledge {
    Unknown,
    Open,
    Mine,
}

pub(super) struct Deducer {
    size: Size,
    pub known: Vec<Knowledge>,
    covered_safe: usize,
    unfound_mines: usize,
    /// Numbers whose surroundings have changed since they were last looked at.
    queue: Vec<usize>,
    queued: Vec<bool>,
    /// Numbers that told nothing when last looked at. Some have been settled since.
    pub stuck: Vec<usize>,
    /// How many numbers have been looked at: the unit of the generator's budget.
    pub work: u64,
}

impl Deducer {
    pub fn new(layout: &Layout, first: usize) -> Self {
        let (size, mines) = (layout.size, layout.mine_count());
        let mut deducer = Self {
            size,
            known: vec![Knowledge::Unknown; size.area()],
            covered_safe: size.area() - mines,
            unfound_mines: mines,
            queue: Vec::new(),
            queued: vec![false; size.area()],
            stuck: Vec::new(),
            work: 0,
        };
        deducer.learn(first, Knowledge::Open);
        deducer
    }

    /// Deduces all that it can, and returns whether that clears the field.
    pub fn run(&mut self, layout: &Layout) -> bool {
        while let Some(index) = self.queue.pop() {
            self.queued[index] = false;
            self.work += 1;
            if self.known[index] == Knowledge::Open {
                self.examine(layout, index);
            }
        }
        self.covered_safe == 0 || self.unfound_mines == 0
    }

    /// Takes note that the generator has moved a mine.
    pub fn mine_moved(&mut self, from: usize, to: usize) {
        if self.known[from] == Knowledge::Mine {
            self.unfound_mines += 1;
            self.learn(from, Knowledge::Open);
        }
        if self.known[to] == Knowledge::Open {
            self.covered_safe += 1;
            self.learn(to, Knowledge::Mine);
        }
        self.revisit(from);
        self.revisit(to);
    }

    pub fn unknown_around(&self, index: usize) -> impl Iterator<Item = usize> {
        self.size.neighbours(index).filter(|&other| self.known[other] == Knowledge::Unknown)
    }

    fn learn(&mut self, index: usize, knowledge: Knowledge) {
        self.known[index] = knowledge;
        *(if knowledge == Knowledge::Mine {
            &mut self.unfound_mines
        } else {
            &mut self.covered_safe
        }) -= 1;
        self.revisit(index);
    }

    fn revisit(&mut self, index: usize) {
        for number in self.size.neighbours(index).chain([index]) {
            if self.known[number] == Knowledge::Open
                && !std::mem::replace(&mut self.queued[number], true)
            {
                self.queue.push(number);
            }
        }
    }

    /// A number's unknown neighbours and the mines among them. The cells are bits of an 8×8 torus,
    /// on which the neighbours of two numbers that are close together never collide.
    fn clue(&self, layout: &Layout, index: usize) -> (u64, i32) {
        self.size.neighbours(index).fold(
            (0, layout.number(index).into()),
            |(cells, mines), other| match self.known[other] {
                Knowledge::Unknown => (cells | self.bit(other), mines),
                Knowledge::Mine => (cells, mines - 1),
                Knowledge::Open => (cells, mines),
            },
        )
    }

    fn bit(&self, index: usize) -> u64 {
        let Cell { x, y } = self.size.cell(index);
        1 << (y % 8 * 8 + x % 8)
    }

    fn examine(&mut self, layout: &Layout, index: usize) {
        let clue = self.clue(layout, index);
        if clue.0 == 0 {
            return;
        }
        // One number alone is the pair of it and a number with no cells.
        let partners =
            self.size.within(index, 2).filter(|&other| self.known[other] == Knowledge::Open);
        let mut partners =
            [(0, 0)].into_iter().chain(partners.map(|other| self.clue(layout, other)));
        let Some((mines, safe)) =
            partners.find_map(|other| compare(clue, other).or(compare(other, clue)))
        else {
            return self.stuck.push(index);
        };
        for cell in self.size.within(index, 3) {
            if mines & self.bit(cell) != 0 {
                self.learn(cell, Knowledge::Mine);
            } else if safe & self.bit(cell) != 0 {
                self.learn(cell, Knowledge::Open);
            }
        }
        self.revisit(index);
    }
}

/// If one number needs as many more mines than another as it has cells of its own, those cells
/// are mines and the other's own cells are safe. Gives the two sets, unless both are empty.
fn compare(
    (cells, mines): (u64, i32),
    (other_cells, other_mines): (u64, i32),
) -> Option<(u64, u64)> {
    let (own, others_own) = (cells & !other_cells, other_cells & !cells);
    (mines - other_mines == own.count_ones() as i32 && cells != other_cells)
        .then_some((own, others_own))
}
