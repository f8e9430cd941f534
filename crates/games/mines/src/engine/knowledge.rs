//! What has been proved about each cell, and the two local rules that prove more: one number
//! alone, and two numbers that share cells.
//!
//! Cells are [`Place`]s in an array with a margin of two, so that no step needs a range check. Sets
//! of neighbours are bytes, in which the direction opposite to `d` is `7 - d`:
//!
//! ```text
//! 0 1 2
//! 3 . 4
//! 5 6 7
//! ```

use crate::{Cell, Field, Look, Size};

pub(crate) type Place = usize;

const MARGIN: usize = 2;
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Numbers places row by row. One row's right margin is the next row's left.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub size: Size,
    steps: [isize; 8],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let stride = (size.width() + MARGIN) as isize;
        Self { size, steps: DIRECTIONS.map(|(x, y)| y * stride + x) }
    }

    pub fn stride(&self) -> usize {
        self.size.width() + MARGIN
    }

    pub fn len(&self) -> usize {
        (self.size.height() + 2 * MARGIN) * self.stride() + MARGIN
    }

    pub fn place(&self, Cell { x, y }: Cell) -> Place {
        (y + MARGIN) * self.stride() + x + MARGIN
    }

    pub fn cell(&self, place: Place) -> Cell {
        let inside = place - MARGIN;
        Cell { x: inside % self.stride(), y: inside / self.stride() - MARGIN }
    }

    pub fn rows(self) -> impl Iterator<Item = std::ops::Range<Place>> + Clone {
        let starts = (0..self.size.height()).map(move |y| self.place(Cell { x: 0, y }));
        starts.map(move |start| start..start + self.size.width())
    }

    /// In the order of the field's own indices.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        self.rows().flatten()
    }

    pub fn step(&self, place: Place, direction: usize) -> Place {
        place.wrapping_add_signed(self.steps[direction % 8])
    }

    pub fn offset(&self, place: Place, (x, y): (isize, isize)) -> Place {
        place.wrapping_add_signed(y * self.stride() as isize + x)
    }

    pub fn around(self, place: Place, set: u8) -> impl Iterator<Item = Place> {
        members(set.into()).map(move |direction| self.step(place, direction))
    }
}

/// The indices of the ones in `set`.
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// For each set of neighbours: the same cells as the top left 3×3 of an 8×8 bitboard, and their count.
const SETS: ([u32; 256], [u8; 256]) = {
    let (mut windows, mut counts) = ([0; 256], [0; 256]);
    let mut set = 1_usize;
    while set < 256 {
        let ((x, y), rest) = (DIRECTIONS[set.trailing_zeros() as usize], set & (set - 1));
        windows[set] = windows[rest] | 1 << (8 * (y + 1) + x + 1);
        counts[set] = counts[rest] + 1;
        set += 1;
    }
    (windows, counts)
};

/// By table, because the baseline x86-64 has no instruction for it.
pub(crate) fn count(set: u8) -> u8 {
    SETS.1[usize::from(set)]
}

/// The neighbours of a cell that is up to two steps from the middle of a 7×7 window.
pub(crate) fn in_window(set: u8, (x, y): (isize, isize)) -> u64 {
    u64::from(SETS.0[usize::from(set)]) << (8 * (y + 2) + x + 2)
}

pub(crate) fn direction_offset(direction: usize) -> (isize, isize) {
    DIRECTIONS[direction % 8]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Unknown,
    /// Proved safe, but its number has not been seen.
    Safe,
    Open,
    Mine,
    Outside,
}

#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub state: State,
    /// Which neighbours are unknown.
    pub unknown: u8,
    /// Which neighbours are open. Kept up only while this cell is unknown.
    pub watchers: u8,
    /// The cell's number if it is open, or else 0, less the known mines around it.
    pub need: i8,
}

/// The place of a number that cannot be satisfied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contradiction(pub Place);

/// What two numbers prove together. The sets are cells of the window around the one that was asked.
pub(crate) struct PairProof {
    /// The number whose own cells are `mines`.
    pub greater: Place,
    /// The number whose own cells are `safe`.
    pub lesser: Place,
    pub mines: u64,
    pub safe: u64,
}

#[derive(Clone)]
pub(crate) struct Knowledge {
    pub grid: Grid,
    spots: Vec<Spot>,
    /// How many cells are unknown.
    pub unknown: usize,
    /// How many mines are among them. Negative where the numbers ask for more than there are.
    pub mines: isize,
    /// Every open cell with an unknown neighbour, and some that no longer have one.
    pub numbers: Vec<Place>,
    /// Cells that are [`State::Safe`].
    pub unopened: Vec<Place>,
    /// Numbers whose surroundings have changed since each rule last looked.
    changed: Vec<Place>,
    unpaired: Vec<Place>,
    awaits_pairing: Vec<bool>,
}

impl Knowledge {
    /// A field that is all covered.
    pub fn new(size: Size, mines: usize) -> Self {
        let grid = Grid::new(size);
        let mut spots =
            vec![Spot { state: State::Outside, unknown: 0, watchers: 0, need: 0 }; grid.len()];
        for (y, row) in grid.rows().enumerate() {
            let above = if y == 0 { 0b0000_0111 } else { 0 };
            let below = if y + 1 == size.height() { 0b1110_0000 } else { 0 };
            let (first, last) = (row.start, row.end - 1);
            spots[row].fill(Spot {
                state: State::Unknown,
                unknown: !(above | below),
                watchers: 0,
                need: 0,
            });
            spots[first].unknown &= !0b0010_1001;
            spots[last].unknown &= !0b1001_0100;
        }
        Self {
            grid,
            spots,
            unknown: size.area(),
            mines: mines as isize,
            numbers: Vec::new(),
            unopened: Vec::new(),
            changed: Vec::new(),
            unpaired: Vec::new(),
            awaits_pairing: vec![false; grid.len()],
        }
    }

    /// The numbers of `field`, with nothing deduced yet. Flags are not evidence.
    pub fn of(field: &Field) -> Self {
        let mut known = Self::new(field.size(), field.mines());
        let grid = known.grid;
        // Whole-array passes, which the compiler vectorises.
        let (mut open, mut open_around) = (vec![0_u8; grid.len()], vec![0_u8; grid.len()]);
        for (row, looks) in grid.rows().zip(field.looks().chunks(field.size().width())) {
            for (open, look) in open[row].iter_mut().zip(looks) {
                *open = if let Look::Open(number) = *look { number + 1 } else { 0 };
            }
        }
        let inside = grid.stride() + 1..grid.len() - grid.stride() - 1;
        for direction in 0..8 {
            let shifted = &open[grid.step(inside.start, direction)..];
            for (set, &open) in open_around[inside.clone()].iter_mut().zip(shifted) {
                *set |= u8::from(open != 0) << direction;
            }
        }
        for (place, spot) in known.spots.iter_mut().enumerate() {
            spot.unknown &= !open_around[place];
            spot.watchers = open_around[place];
            if open[place] != 0 {
                (spot.state, spot.need) = (State::Open, open[place] as i8 - 1);
                known.unknown -= 1;
                if spot.unknown != 0 || spot.need != 0 {
                    known.numbers.push(place);
                }
            }
        }
        known.changed.clone_from(&known.numbers);
        known
    }

    /// Becomes `other`, a field of the same size with no deduction under way, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.spots.copy_from_slice(&other.spots);
        (self.unknown, self.mines) = (other.unknown, other.mines);
        self.numbers.clone_from(&other.numbers);
        self.unopened.clone_from(&other.unopened);
        self.changed.clear();
        self.unpaired.drain(..).for_each(|place| self.awaits_pairing[place] = false);
    }

    pub fn at(&self, place: Place) -> Spot {
        self.spots[place]
    }

    pub fn is_unknown(&self, place: Place) -> bool {
        self.spots[place].state == State::Unknown
    }

    pub fn unknown_around(&self, place: Place) -> impl Iterator<Item = Place> + use<> {
        self.grid.around(place, self.spots[place].unknown)
    }

    /// Whether the count of mines alone settles whatever is left.
    pub fn is_solved(&self) -> bool {
        self.unopened.is_empty() && (self.mines == 0 || self.mines == self.unknown as isize)
    }

    /// Settles an unknown cell.
    pub fn learn(&mut self, place: Place, mine: bool) {
        debug_assert!(self.is_unknown(place));
        self.spots[place].state = if mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines -= isize::from(mine);
        if !mine {
            self.unopened.push(place);
        }
        for direction in 0..8 {
            let neighbour = &mut self.spots[self.grid.step(place, direction)];
            neighbour.unknown &= !(0x80 >> direction);
            neighbour.need -= i8::from(mine);
        }
        self.changed.extend(self.grid.around(place, self.spots[place].watchers));
    }

    /// Reads the number of a safe cell, which the caller has taken from `unopened`.
    pub fn open(&mut self, place: Place, number: u8) {
        let spot = &mut self.spots[place];
        spot.state = State::Open;
        spot.need += number as i8;
        if spot.unknown != 0 {
            for direction in 0..8 {
                self.spots[self.grid.step(place, direction)].watchers |= 0x80 >> direction;
            }
            self.numbers.push(place);
            self.changed.push(place);
        }
    }

    /// Makes a safe cell a number whose value is still to be chosen: no rule may run after this.
    pub fn open_blind(&mut self, place: Place) {
        self.unopened.retain(|&other| other != place);
        self.open(place, 0);
    }

    /// Forgets every number but `kept`.
    pub fn keep_numbers(&mut self, kept: &[Place]) {
        for place in std::mem::replace(&mut self.numbers, kept.to_vec()) {
            if !kept.contains(&place) {
                self.spots[place].state = State::Safe;
                for direction in 0..8 {
                    self.spots[self.grid.step(place, direction)].watchers &= !(0x80 >> direction);
                }
            }
        }
        self.changed.clear();
    }

    /// Takes note that a mine has been laid on an unknown cell (1), or lifted from it (-1).
    pub fn note_change(&mut self, place: Place, change: i8) {
        self.mines += isize::from(change);
        for number in self.grid.around(place, self.spots[place].watchers) {
            self.spots[number].need += change;
            self.changed.push(number);
        }
    }

    /// Takes note that a known mine has been lifted.
    pub fn note_lifted(&mut self, place: Place) {
        self.spots[place].state = State::Safe;
        self.unopened.push(place);
        for neighbour in self.grid.around(place, u8::MAX) {
            let spot = &mut self.spots[neighbour];
            spot.need += i8::from(spot.state != State::Open);
        }
    }

    /// Applies the rule of one number for as long as it proves anything.
    pub fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(place) = self.changed.pop() {
            let Spot { unknown, need, .. } = self.spots[place];
            if need as u8 > count(unknown) {
                return Err(Contradiction(place));
            } else if need == 0 || need as u8 == count(unknown) {
                self.grid.around(place, unknown).for_each(|cell| self.learn(cell, need > 0));
            } else if !std::mem::replace(&mut self.awaits_pairing[place], true) {
                self.unpaired.push(place);
            }
        }
        Ok(())
    }

    /// Applies the rule of two numbers once. Returns whether it proved anything.
    pub fn apply_a_pair(&mut self) -> bool {
        while let Some(place) = self.unpaired.pop() {
            self.awaits_pairing[place] = false;
            if let Some(PairProof { mines, safe, .. }) = self.pair_proof(place) {
                for (window, mine) in [(mines, true), (safe, false)] {
                    self.window_cells(place, window).for_each(|cell| self.learn(cell, mine));
                }
                self.changed.push(place);
                return true;
            }
        }
        false
    }

    /// If one number needs as many more mines than another as it has cells of its own, those cells
    /// are mines, and the other's own cells are safe.
    pub fn pair_proof(&self, place: Place) -> Option<PairProof> {
        let spot = self.spots[place];
        let cells = in_window(spot.unknown, (0, 0));
        let watchers_of = |direction| {
            let cell = self.grid.step(place, direction);
            in_window(self.spots[cell].watchers, direction_offset(direction))
        };
        let partners = members(spot.unknown.into()).map(watchers_of).fold(0, |all, one| all | one);
        members(partners).find_map(|bit| {
            let offset = window_offset(bit);
            let partner = self.grid.offset(place, offset);
            let others = in_window(self.spots[partner].unknown, offset);
            let (own, others_own) = (cells & !others, others & !cells);
            let excess = i32::from(spot.need - self.spots[partner].need);
            if cells == others {
                None
            } else if excess == own.count_ones() as i32 {
                Some(PairProof { greater: place, lesser: partner, mines: own, safe: others_own })
            } else {
                (-excess == others_own.count_ones() as i32).then_some(PairProof {
                    greater: partner,
                    lesser: place,
                    mines: others_own,
                    safe: own,
                })
            }
        })
    }

    pub fn window_cells(&self, middle: Place, window: u64) -> impl Iterator<Item = Place> + use<> {
        let grid = self.grid;
        members(window).map(move |bit| grid.offset(middle, window_offset(bit)))
    }

    /// Drops the numbers that have nothing more to tell.
    pub fn tidy(&mut self) {
        self.numbers.retain(|&place| self.spots[place].unknown != 0);
    }
}

fn window_offset(bit: usize) -> (isize, isize) {
    (bit as isize % 8 - 3, bit as isize / 8 - 3)
}
