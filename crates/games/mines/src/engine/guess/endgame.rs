//! Perfect play where few layouts remain: the guess after which the most of them can be won.
//!
//! A layout is one bit a cell. Opening a cell drops the layouts with a mine there and splits the rest
//! by the number shown. A set of one layout is won.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::engine::grid::{Place, members};
use crate::engine::knowledge::Knowledge;

/// Stands for a mine among the numbers that a cell may show.
const MINED: usize = 9;

/// The best cell, and the share of layouts that are won from it.
pub(super) struct Verdict {
    pub place: Place,
    pub winning_chance: f64,
}

#[derive(Clone, Copy)]
enum Bound {
    Exactly(usize),
    AtMost(usize),
}

#[derive(Default)]
pub(super) struct Endgame {
    /// The sets along the present line, each after the one that it was split from.
    layouts: Vec<u64>,
    /// For each cell, its neighbours.
    around: Vec<u64>,
    /// For each cell, the cells of each number that sees it, and the mines that this needs.
    numbers: Vec<Vec<(u64, u32)>>,
    seen: FxHashMap<u64, Bound>,
    /// How many more layouts may be looked at.
    work_left: isize,
    best_cell: usize,
}

impl Endgame {
    /// Searches the ways to put `mines` mines on `cells`, which no number may tie to other cells.
    /// `None` if there are more than 64 cells, or if that takes more than `work`.
    pub fn solve(
        &mut self,
        known: &Knowledge,
        cells: &[Place],
        mines: usize,
        work: isize,
    ) -> Option<Verdict> {
        self.list(known, cells, mines, work)?;
        self.seen.clear();
        self.seen.shrink_to(1024);
        let total = self.layouts.len();
        let everything = u64::MAX >> (64 - cells.len());
        let wins = self.best_guess(0..total, everything, 0);
        let winning_chance = wins as f64 / total as f64;
        (self.work_left > 0).then(|| Verdict { place: cells[self.best_cell], winning_chance })
    }

    /// Every layout, with bits in the order of `cells`.
    pub fn list(
        &mut self,
        known: &Knowledge,
        cells: &[Place],
        mines: usize,
        work: isize,
    ) -> Option<&[u64]> {
        if cells.len() > 64 {
            return None;
        }
        let around = |place| set_around(known, cells, place);
        let numbers = |cell: Place| {
            let watchers = known.grid.around(cell, known.at(cell).watchers);
            watchers.map(|number| (around(number), known.at(number).need as u32)).collect()
        };
        self.around = cells.iter().map(|&cell| around(cell)).collect();
        self.numbers = cells.iter().map(|&cell| numbers(cell)).collect();
        self.layouts.clear();
        self.work_left = work;
        self.extend(0, 0, mines);
        (self.work_left > 0).then_some(&self.layouts)
    }

    /// Lists every way to put `mines` more mines from `cell` on.
    fn extend(&mut self, layout: u64, cell: usize, mines: usize) {
        self.work_left -= 1;
        if mines > self.around.len() - cell || self.work_left <= 0 {
            return;
        }
        if cell == self.around.len() {
            return self.layouts.push(layout);
        }
        for mine in 0..=mines.min(1) {
            let layout = layout | (mine as u64) << cell;
            let fits = |&(cells, need): &(u64, u32)| {
                let laid = (layout & cells).count_ones();
                laid <= need && need <= laid + (cells >> cell >> 1).count_ones()
            };
            if self.numbers[cell].iter().all(fits) {
                self.extend(layout, cell + 1, mines - mine);
            }
        }
    }

    /// How many of `set` can be won. An answer of `floor` or less is only an upper bound. Cells
    /// outside `lively` are known to show the same number in all of them.
    fn wins(&mut self, set: Range<usize>, mut lively: u64, floor: usize) -> usize {
        if set.len() <= floor.max(1) || self.work_left <= 0 {
            return set.len();
        }
        self.work_left -= set.len() as isize;

        // 1. A cell that is safe in all of them costs nothing, so the first that tells them apart is opened.
        let layouts = &self.layouts[set.clone()];
        let (any, all) =
            layouts.iter().fold((0, u64::MAX), |(any, all), one| (any | one, all & one));
        lively &= !all;
        for cell in members(lively & !any) {
            lively &= !(1 << cell);
            if self.around[cell] & any & !all != 0
                && let Some(wins) = self.open(set.clone(), cell, lively, floor)
            {
                return wins;
            }
        }

        // 2. Otherwise it takes a guess, which other orders of play may have come to already.
        if set.len() == 2 {
            return 1;
        }
        let key =
            self.layouts[set.clone()].iter().fold(0_u64, |key, &one| key.wrapping_add(mix(one)));
        match self.seen.get(&key) {
            Some(&Bound::Exactly(wins)) => wins,
            Some(&Bound::AtMost(wins)) if wins <= floor => wins,
            _ => {
                let wins = self.best_guess(set, lively, floor);
                self.seen.insert(
                    key,
                    if wins > floor { Bound::Exactly(wins) } else { Bound::AtMost(wins) },
                );
                wins
            }
        }
    }

    /// As [`Self::wins`], where no safe cell tells anything. Leaves the guess in `best_cell`.
    fn best_guess(&mut self, set: Range<usize>, mut lively: u64, floor: usize) -> usize {
        self.work_left -= set.len() as isize;
        // The safest cells go first. A key is a cell's count of mines above its six bits.
        let mut mines = [0_u32; 64];
        for &layout in &self.layouts[set.clone()] {
            for cell in members(layout & lively) {
                mines[cell] += 1;
            }
        }
        let (mut order, mut cells) = ([0_u32; 64], 0);
        for cell in members(lively) {
            order[cells] = mines[cell] << 6 | cell as u32;
            cells += 1;
        }
        order[..cells].sort_unstable();
        // With nothing to learn anywhere, one layout is won by betting on it.
        let (mut best, mut best_cell) = (floor, order[0] as usize % 64);
        for (mines, cell) in
            order[..cells].iter().map(|&entry| (entry as usize / 64, entry as usize % 64))
        {
            // No guess wins more layouts than survive it.
            if set.len() - mines <= best {
                break;
            }
            match self.open(set.clone(), cell, lively & !(1 << cell), best) {
                Some(wins) if wins > best => (best, best_cell) = (wins, cell),
                Some(_) => {}
                None => lively &= !(1 << cell),
            }
        }
        self.best_cell = best_cell;
        best.max(1)
    }

    /// As [`Self::wins`], after opening `cell`. `None` if it can show only one number.
    fn open(&mut self, set: Range<usize>, cell: usize, lively: u64, floor: usize) -> Option<usize> {
        self.work_left -= set.len() as isize;
        let around = self.around[cell];
        // A part for each number that it may show.
        let part_of = |layout: u64| match layout >> cell & 1 {
            0 => (layout & around).count_ones() as usize,
            _ => MINED,
        };
        let mut sizes = [0; MINED + 1];
        for &layout in &self.layouts[set.clone()] {
            sizes[part_of(layout)] += 1;
        }
        let survivors = set.len() - sizes[MINED];
        if sizes[..MINED].contains(&survivors) {
            return None;
        }

        // A counting sort puts the parts on top of the stack.
        let top = self.layouts.len();
        let (mut ends, mut end) = ([0; MINED + 1], top);
        for (start, size) in ends.iter_mut().zip(sizes) {
            *start = end;
            end += size;
        }
        self.layouts.resize(end, 0);
        for index in set {
            let layout = self.layouts[index];
            let next = &mut ends[part_of(layout)];
            self.layouts[*next] = layout;
            *next += 1;
        }

        // The largest part goes last, when the most is known about what it has to reach.
        let largest = (0..MINED).max_by_key(|&part| sizes[part]).unwrap_or_default();
        let mut most = survivors;
        for part in (0..MINED).filter(|&part| part != largest && sizes[part] > 1).chain([largest]) {
            let others = most - sizes[part];
            let part = ends[part] - sizes[part]..ends[part];
            most = others + self.wins(part, lively, floor.saturating_sub(others));
            if most <= floor {
                break;
            }
        }
        self.layouts.truncate(top);
        Some(most)
    }
}

/// The neighbours of `place` among `cells`, as bits.
pub(super) fn set_around(known: &Knowledge, cells: &[Place], place: Place) -> u64 {
    let bit = |neighbour| cells.iter().position(|&cell| cell == neighbour).map(|index| 1 << index);
    known.unknown_around(place).filter_map(bit).sum()
}

/// The finaliser of SplitMix64, so that sums of layouts do not collide.
fn mix(layout: u64) -> u64 {
    let stirred = (layout ^ layout >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let stirred = (stirred ^ stirred >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    stirred ^ stirred >> 31
}
