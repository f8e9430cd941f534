//! Every run of five points on the board is a *window*. A window that holds stones of one side
//! only is a five that side might still make, and is worth more the fuller it is.

use itsutsu_kit::Side;

use crate::rules::stones::{CELLS, Cell, LINES, Stones};

/// What a window is worth by the number of stones in it. Set by hand.
const WORTH: [i32; 6] = [0, 2, 14, 80, 260, 2000];

/// Stones, with the count in each window kept up to date as they come and go.
pub(super) struct Windows {
    pub stones: Stones,
    points: Vec<[usize; 5]>,
    counts: Vec<[usize; 2]>,
    through: Vec<Vec<usize>>,
    worth: [i32; 2],
    /// How many windows each side is one stone short of filling.
    nearly_full: [i32; 2],
}

impl Windows {
    pub fn new(stones: &Stones) -> Self {
        let starts = stones.points().flat_map(|point| LINES.map(|line| (point.index(), line)));
        let runs = starts.map(|(start, line)| std::array::from_fn(|n| start + n * line as usize));
        let on_board =
            |index: &usize| stones.cells.get(*index).is_some_and(|cell| *cell != Cell::Border);
        let points: Vec<[usize; 5]> =
            runs.filter(|run: &[usize; 5]| run.iter().all(on_board)).collect();
        let mut through = vec![Vec::new(); CELLS];
        for (window, run) in points.iter().enumerate() {
            run.iter().for_each(|&index| through[index].push(window));
        }
        let counts = vec![[0; 2]; points.len()];
        let mut windows = Self {
            stones: Stones::empty(stones.size),
            points,
            counts,
            through,
            worth: [0; 2],
            nearly_full: [0; 2],
        };
        for (index, cell) in stones.cells.iter().enumerate() {
            if let Cell::Stone(side) = *cell {
                windows.place(index, side);
            }
        }
        windows
    }

    pub fn place(&mut self, index: usize, side: Side) {
        self.stones.cells[index] = Cell::Stone(side);
        self.recount(index, side, 1);
    }

    pub fn remove(&mut self, index: usize, side: Side) {
        self.stones.cells[index] = Cell::Empty;
        self.recount(index, side, -1);
    }

    fn recount(&mut self, index: usize, side: Side, change: isize) {
        for &window in &self.through[index] {
            let before = self.counts[window];
            self.counts[window][side as usize] = before[side as usize].wrapping_add_signed(change);
            for (counts, sign) in [(before, -1), (self.counts[window], 1)] {
                if let Some((owner, count)) = sole_owner(counts) {
                    self.worth[owner] += sign * WORTH[count];
                    self.nearly_full[owner] += sign * i32::from(count == 4);
                }
            }
        }
    }

    /// The score for `side`, which is to move: its windows count for more, as it fills them first.
    pub fn evaluate(&self, side: Side) -> i32 {
        self.worth[side as usize] * 3 / 2 - self.worth[!side as usize]
    }

    /// The empty points that would fill one of `side`'s windows; some may be listed twice.
    pub fn completions(&self, side: Side) -> impl Iterator<Item = usize> {
        let scanned = if self.nearly_full[side as usize] > 0 { self.points.len() } else { 0 };
        let windows = (0..scanned)
            .filter(move |&window| sole_owner(self.counts[window]) == Some((side as usize, 4)));
        windows
            .flat_map(|window| self.points[window])
            .filter(|&index| self.stones.cells[index] == Cell::Empty)
    }

    /// The empty points that add to one of `side`'s windows or spoil the other's, best first.
    pub fn promising_points(&self, side: Side) -> Vec<usize> {
        let mut gain = [0; CELLS];
        for (run, &counts) in self.points.iter().zip(&self.counts) {
            if let Some((owner, count @ 1..5)) = sole_owner(counts) {
                let weight = if owner == side as usize { 5 } else { 4 };
                run.iter().for_each(|&index| gain[index] += weight * WORTH[count + 1]);
            }
        }
        let useful = |&index: &usize| gain[index] > 0 && self.stones.cells[index] == Cell::Empty;
        let mut points: Vec<_> = (0..CELLS).filter(useful).collect();
        points.sort_unstable_by_key(|&index| (-gain[index], index));
        points
    }
}

/// The side, as an index, that alone has stones in a window, and how many.
fn sole_owner(counts: [usize; 2]) -> Option<(usize, usize)> {
    match counts {
        [count, 0] => Some((0, count)),
        [0, count] => Some((1, count)),
        _ => None,
    }
}
