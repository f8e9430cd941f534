//! Rows of weights that learn from their relatives.
//!
//! Most rows are rare. So each is the sum of some shared rows, which all its relatives teach, and a row of its own that
//! decays unless the data keep it up. Only the rows that a batch has used are added up, or stepped.

use itsutsu_kit::{compiled_for, on_best_cpu};

use crate::Floats;
use crate::fitting::adam_direction;

const SHARED_DECAY: f32 = 0.002;

#[derive(Clone, Copy)]
pub struct TableSettings {
    /// What 1 is stored as. Rows are used as they will be stored, so that training makes up for the rounding.
    pub one: f32,
    /// Of the rows' own parts.
    pub decay: f32,
    /// The learning rate is multiplied by this.
    pub pace: f32,
}

#[derive(Clone, Copy)]
struct Part<const N: usize> {
    weights: Floats<N>,
    gradient: Floats<N>,
    moment: Floats<N>,
    spread: Floats<N>,
}

/// A set of numbers that is quick to list and to empty.
struct Used {
    list: Vec<usize>,
    flags: Vec<bool>,
}

impl Used {
    fn new(count: usize) -> Self {
        Self { list: Vec::new(), flags: vec![false; count] }
    }

    #[inline(always)]
    fn insert(&mut self, index: usize) {
        if !self.flags[index] {
            self.flags[index] = true;
            self.list.push(index);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        self.list.pop().inspect(|&index| self.flags[index] = false)
    }
}

pub struct Table<const N: usize> {
    settings: TableSettings,
    /// The shared ones, and then each row's own.
    parts: Vec<Part<N>>,
    shared: usize,
    parts_of: Vec<Vec<usize>>,
    /// Up to date for the used rows.
    rows: Vec<Floats<N>>,
    gradients: Vec<Floats<N>>,
    used_rows: Used,
    used_parts: Used,
}

impl<const N: usize> Table<N> {
    /// `shares` lists each row's shared parts, or is `None` for a row that stays zero. `start` gives a shared part's
    /// first weights.
    pub fn new(
        settings: TableSettings,
        shares: impl IntoIterator<Item = Option<Vec<usize>>>,
        mut start: impl FnMut(usize) -> Floats<N>,
    ) -> Self {
        let shares: Vec<_> = shares.into_iter().collect();
        let count = shares.len();
        let shared = shares.iter().flatten().flatten().max().map_or(0, |last| last + 1);
        let zero = Floats::ZERO;
        let part = |index| {
            let weights = if index < shared { start(index) } else { zero };
            Part { weights, gradient: zero, moment: zero, spread: zero }
        };
        let with_own = |(shares, own): (Option<Vec<usize>>, usize)| {
            shares.map_or(Vec::new(), |shares| [shares, vec![own]].concat())
        };
        Self {
            settings,
            parts: (0..shared + count).map(part).collect(),
            shared,
            parts_of: shares.into_iter().zip(shared..).map(with_own).collect(),
            rows: vec![zero; count],
            gradients: vec![zero; count],
            used_rows: Used::new(count),
            used_parts: Used::new(shared + count),
        }
    }

    #[inline(always)]
    pub fn row(&mut self, index: usize) -> Floats<N> {
        if !self.used_rows.flags[index] {
            self.refresh(index);
        }
        self.rows[index]
    }

    /// Adds to the gradient of a row that has been read since the last step.
    #[inline(always)]
    pub fn blame(&mut self, index: usize, gradient: Floats<N>) {
        self.gradients[index] += gradient;
    }

    #[cold]
    fn refresh(&mut self, index: usize) {
        let one = self.settings.one;
        self.rows[index] = (self.sum(index) * one).rounded() * one.recip();
        self.used_rows.insert(index);
    }

    fn sum(&self, index: usize) -> Floats<N> {
        self.parts_of[index].iter().fold(Floats::ZERO, |sum, &part| sum + self.parts[part].weights)
    }

    /// One step of Adam.
    pub fn step(&mut self, rate: f32) {
        on_best_cpu!(|cpu| compiled_for!(cpu, {
            while let Some(row) = self.used_rows.pop() {
                let gradient = std::mem::replace(&mut self.gradients[row], Floats::ZERO);
                for &part in &self.parts_of[row] {
                    self.parts[part].gradient += gradient;
                    self.used_parts.insert(part);
                }
            }
            let rate = rate * self.settings.pace;
            while let Some(index) = self.used_parts.pop() {
                let decay = if index < self.shared { SHARED_DECAY } else { self.settings.decay };
                let Part { weights, gradient, moment, spread } = &mut self.parts[index];
                for lane in 0..N {
                    let direction =
                        adam_direction(gradient.0[lane], &mut moment.0[lane], &mut spread.0[lane]);
                    weights.0[lane] -= rate * (direction + decay * weights.0[lane]);
                }
                *gradient = Floats::ZERO;
            }
        }));
    }

    /// Every row, as it goes in the file.
    pub fn stored(&self) -> impl Iterator<Item = [i16; N]> {
        (0..self.rows.len()).map(|index| self.sum(index).stored(self.settings.one))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_that_is_never_seen_learns_from_its_relative_alone() {
        let settings = TableSettings { one: 100.0, decay: 0.5, pace: 1.0 };
        let shares = [Some(vec![0]), Some(vec![0]), Some(vec![1]), None];
        let mut table = Table::<8>::new(settings, shares, |_| Floats::ZERO);
        for _ in 0..2000 {
            for index in [0, 3] {
                let error = table.row(index).map(|weight| weight - 1.0);
                table.blame(index, error);
            }
            table.step(0.01);
        }
        let learnt: Vec<_> = table.stored().map(|row| row[0]).collect();
        assert!((99..=101).contains(&learnt[0]) && learnt[1] > 90, "{learnt:?}");
        assert_eq!(learnt[2..], [0, 0]);
    }
}
