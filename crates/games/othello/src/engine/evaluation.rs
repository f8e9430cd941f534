//! The expected final margin, by a small network.
//!
//! Each corner adds up a row of [`LANES`] small numbers for each of its [patterns](super::patterns). The positive parts of
//! the four sums are added together, and so are the negative parts. Those, and both sides' mobility, feed one hidden
//! layer. The rows serve the whole game, so that every position teaches them; the rest is a [`Head`] for each stage.

use std::array::from_fn;
use std::sync::LazyLock;

use itsutsu_kit::cpu::{HUGE_PAGE, prefer_huge_pages};
use itsutsu_kit::large_weights;
use itsutsu_kit::packing::Layout;
use itsutsu_kit::vectors::{Vectors, in_floats};

use super::patterns::{CORNERS, Features, PLACES, Patterns};
use crate::Size;

/// One disc, as a score.
pub(super) const DISC: i32 = 128;

/// The patterns' rows; then for each stage its [`WIDE_ROWS`]; then for each stage its [`NARROW_ROWS`].
pub const LAYOUT: Layout = Layout::new("othello", 2);
pub const LANES: usize = 32;
pub const INPUTS: usize = 2 * LANES;
pub const HIDDEN: usize = 16;
pub const STAGES: usize = 32;
/// More moves than the last of these count as that many.
pub const MOBILITIES: usize = 24;
/// Of [`LANES`] numbers: where a corner's sum starts, and the inputs' own weights in the output.
pub const WIDE_ROWS: usize = 3;
/// Of [`HIDDEN`] numbers: a row for each input, and for each side's every mobility; then the output's weights.
pub const NARROW_ROWS: usize = INPUTS + 2 * MOBILITIES + 1;
/// What 1 is stored as: in the patterns' rows, and in a head.
pub const LANE_ONE: f32 = 192.0;
pub const HEAD_ONE: f32 = 1024.0;
/// The discs that an output of 1 stands for.
pub const OUTPUT_DISCS: f32 = 16.0;

static LARGE: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(Size::ALL[0], &large_weights!("weights-8.bin")));
static SMALL: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(Size::ALL[1], &large_weights!("weights-6.bin")));

pub struct Weights {
    pub(super) patterns: Patterns,
    /// From `start`, which begins a huge page: a row for each place.
    table: Vec<i8>,
    start: usize,
    heads: Box<[Head; STAGES]>,
}

#[repr(C, align(64))]
struct Head {
    start: [i8; LANES],
    direct: [[f32; 8]; INPUTS / 8],
    hidden: [Units; INPUTS],
    mobility: [[Units; MOBILITIES]; 2],
    output: Units,
}

/// A number for each hidden unit.
type Units = [[f32; 8]; HIDDEN / 8];

/// Four counts of empty squares make two stages, an odd and an even.
#[inline(always)]
pub(super) fn stage(empties: u32) -> usize {
    (empties / 4 * 2 + empties % 2) as usize % STAGES
}

#[inline(always)]
pub(super) fn mobility(moves: u64) -> usize {
    (moves.count_ones() as usize).min(MOBILITIES - 1)
}

impl Weights {
    /// The 4×4 board is always solved, so any weights serve it.
    pub(super) fn of(size: Size) -> &'static Self {
        if size.get() == 8 { &LARGE } else { &SMALL }
    }

    fn built_in(size: Size, file: &[u8]) -> Self {
        let rows = Patterns::new(size).rows().count + STAGES * WIDE_ROWS;
        let numbers = LAYOUT.read(file, rows * LANES + STAGES * NARROW_ROWS * HIDDEN);
        Self::new(size, &numbers.unwrap_or_else(|error| panic!("Othello's engine: {error}")))
    }

    /// `numbers` are in the order of [`LAYOUT`].
    pub fn new(size: Size, numbers: &[i16]) -> Self {
        let patterns = Patterns::new(size);
        let rows = patterns.rows();
        let (wide, narrow) = numbers.split_at((rows.count + STAGES * WIDE_ROWS) * LANES);
        let (pattern_rows, wide) = wide.as_chunks::<LANES>().0.split_at(rows.count);
        let narrow = narrow.as_chunks::<HIDDEN>().0;

        let mut table = vec![0; HUGE_PAGE + (PLACES * LANES).next_multiple_of(HUGE_PAGE)];
        prefer_huge_pages(&mut table);
        let start = table.as_ptr().align_offset(HUGE_PAGE).min(HUGE_PAGE);
        let places = table[start..].as_chunks_mut().0;
        for (place, row) in rows.places {
            places[place as usize] = pattern_rows[row as usize].map(|weight| weight as i8);
        }
        let heads = wide.chunks(WIDE_ROWS).zip(narrow.chunks(NARROW_ROWS));
        let heads: Vec<_> = heads.map(|(wide, narrow)| Head::new(wide, narrow)).collect();
        Self { patterns, table, start, heads: heads.try_into().ok().expect("one for each stage") }
    }

    /// For the mover, who has the first of `moves`.
    #[inline(always)]
    pub(super) fn evaluate(
        &self,
        cpu: impl Vectors,
        features: &Features,
        empties: u32,
        moves: [u64; 2],
    ) -> i32 {
        let head = &self.heads[stage(empties)];
        let table = &self.table[self.start..].as_chunks::<LANES>().0[..PLACES];
        let mut sums = [cpu.bytes(&head.start); CORNERS];
        self.patterns.look_up(
            features,
            moves,
            #[inline(always)]
            |corner, place| {
                sums[corner] = cpu.add_bytes_saturating(sums[corner], cpu.bytes(&table[place]))
            },
        );
        let mut inputs = [[0.0; 8]; INPUTS / 8];
        for half in 0..2 {
            let mut whole = cpu.words(&[0; 16]);
            let mut positive = whole;
            for sum in sums {
                whole = cpu.add(whole, cpu.widen(sum)[half]);
                positive = cpu.add(positive, cpu.positive(cpu.widen(sum)[half]));
            }
            for quarter in 0..2 {
                let negative = cpu.subtract(positive, whole);
                inputs[2 * half + quarter] = cpu.float_lanes(cpu.to_floats(positive)[quarter]);
                inputs[4 + 2 * half + quarter] = cpu.float_lanes(cpu.to_floats(negative)[quarter]);
            }
        }
        (head.output(cpu, &inputs, moves) as i32).clamp(-63 * DISC, 63 * DISC)
    }
}

impl Head {
    fn new(wide: &[[i16; LANES]], narrow: &[[i16; HIDDEN]]) -> Self {
        let score = OUTPUT_DISCS * DISC as f32;
        let mobility = |side: usize, moves: usize| {
            in_floats(&narrow[INPUTS + side * MOBILITIES + moves], HEAD_ONE)
        };
        Self {
            start: wide[0].map(|weight| weight as i8),
            direct: in_floats(wide[1..].as_flattened(), HEAD_ONE * LANE_ONE / score),
            hidden: from_fn(|input| in_floats(&narrow[input], HEAD_ONE * LANE_ONE)),
            mobility: from_fn(|side| from_fn(|moves| mobility(side, moves))),
            output: in_floats(&narrow[NARROW_ROWS - 1], HEAD_ONE / score),
        }
    }

    #[inline(always)]
    fn output(&self, cpu: impl Vectors, inputs: &[[f32; 8]; INPUTS / 8], moves: [u64; 2]) -> f32 {
        let mut direct = cpu.floats(&[0.0; 8]);
        for (inputs, weights) in inputs.iter().zip(&self.direct) {
            direct = cpu.add_product(direct, cpu.floats(inputs), weights);
        }
        let own = &self.mobility[0][mobility(moves[0])];
        let other = &self.mobility[1][mobility(moves[1])];
        let biases = [
            cpu.add_floats(cpu.floats(&own[0]), cpu.floats(&other[0])),
            cpu.add_floats(cpu.floats(&own[1]), cpu.floats(&other[1])),
        ];
        cpu.total(cpu.hidden_layer(inputs, &self.hidden, biases, &self.output, direct))
    }
}

#[cfg(test)]
mod tests {
    use itsutsu_kit::cpu::Portable;
    use itsutsu_kit::{Rng, compiled_for, on_best_cpu};

    use super::*;
    use crate::rules::bitboard::{Discs, each};
    use crate::{Position, Square};

    fn value(cpu: impl Vectors, size: Size, discs: Discs) -> i32 {
        let weights = Weights::of(size);
        let moves = [discs.moves(), discs.pass().moves()];
        let features = weights.patterns.features(discs);
        compiled_for!(cpu, { weights.evaluate(cpu, &features, discs.empties(), moves) })
    }

    #[test]
    fn a_position_has_one_value_on_every_processor_and_nearly_that_in_every_mirror() {
        let mut rng = Rng::new(1);
        for size in [Size::ALL[0], Size::ALL[1]] {
            let mut discs = Position::standard(size).discs;
            while let Some(square) = rng.pick(&each(discs.moves()).collect::<Vec<_>>()) {
                let expected = value(Portable, size, discs);
                for symmetry in 0..8 {
                    let mapped = |set| {
                        each(set)
                            .map(|bit| Square::from_bit(bit).mapped(symmetry, size).bit())
                            .sum()
                    };
                    let image = Discs {
                        mine: mapped(discs.mine),
                        theirs: mapped(discs.theirs),
                        empty: mapped(discs.empty),
                    };
                    // A mirror changes the order of a corner's terms, which matters where their sum saturates.
                    let leeway = if symmetry < 4 { 0 } else { 2 * DISC };
                    assert!(
                        (on_best_cpu!(|cpu| value(cpu, size, image)) - expected).abs() <= leeway
                    );
                }
                discs = discs.place(square);
            }
        }
    }
}
