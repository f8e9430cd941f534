//! The expected final margin: a sum of weights, one for each pattern and each side's mobility.
//!
//! A weight changes as the board fills. It is stored as a row of [`LAYERS`] numbers, which [`blend`]
//! mixes for each stage, so that every game teaches every stage near it. A stage's tables are built
//! when it is first reached.

use std::sync::{LazyLock, OnceLock};

use itsutsu_kit::cpu::{HUGE_PAGE, prefer_huge_pages};
use itsutsu_kit::large_weights;
use itsutsu_kit::packing::unpack;

use super::patterns::{FEATURES, Features, Patterns, TABLES, table_of};
use crate::Size;

/// One disc, as a score.
pub(super) const DISC: i32 = 128;
pub const LAYERS: usize = 8;
/// The stored weights count in this part of a disc.
pub const STEPS_PER_DISC: i32 = 16;
/// More moves than this count as this many.
pub(super) const MOST_MOVES: usize = 31;
/// Four counts of empty squares make two stages, an odd and an even.
const STAGES: usize = 32;
/// The whole of a layer, in [`blend`].
pub(super) const WHOLE: i32 = 64;

static LARGE: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(Size::ALL[0], &large_weights!("weights-8.bin")));
static SMALL: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(Size::ALL[1], &large_weights!("weights-6.bin")));

pub struct Weights {
    pub(super) patterns: Patterns,
    size: Size,
    /// Layer by layer: the patterns' rows, then the mover's mobility, then the opponent's.
    layers: Vec<i16>,
    stages: [OnceLock<Stage>; STAGES],
}

struct Stage {
    /// From `start`, which begins a huge page: tables with a place for any 16 bits, so that a lookup
    /// needs no bounds check.
    tables: Vec<i16>,
    start: usize,
    mobility: [[i16; MOST_MOVES + 1]; 2],
}

impl Weights {
    /// The 4×4 board is always solved, so any weights serve it.
    pub(super) fn of(size: Size) -> &'static Self {
        if size.get() == 8 { &LARGE } else { &SMALL }
    }

    fn built_in(size: Size, packed: &[u8]) -> Self {
        Self::unpack(size, packed).expect("the built-in weights fit the patterns")
    }

    pub fn unpack(size: Size, packed: &[u8]) -> Option<Self> {
        let (patterns, layers) = (Patterns::new(size), unpack(packed)?);
        let fits = layers.len() == LAYERS * row_count(&patterns);
        fits.then(|| Self { patterns, size, layers, stages: Default::default() })
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, features: &Features, empties: u32, moves: [u64; 2]) -> i32 {
        let index = (empties / 4 * 2 + empties % 2) as usize % STAGES;
        let stage = self.stages[index].get_or_init(|| self.stage(empties));
        let mobility = |side: usize| {
            i32::from(stage.mobility[side][(moves[side].count_ones() as usize).min(MOST_MOVES)])
        };
        let mut sum = mobility(0) + mobility(1);
        let tables = &stage.tables[stage.start..][..TABLES << 16];
        for feature in 0..FEATURES {
            let arrangement = usize::from(features.0[feature] as u16);
            sum += i32::from(tables[(table_of(feature) << 16) + arrangement]);
        }
        sum.clamp(-63 * DISC, 63 * DISC)
    }

    #[cold]
    fn stage(&self, empties: u32) -> Stage {
        let mut sums = vec![0; row_count(&self.patterns)];
        for (layer, share) in self.layers.chunks(sums.len()).zip(blend(self.size, empties)) {
            if share != 0 {
                sums.iter_mut().zip(layer).for_each(|(sum, &step)| *sum += share * i32::from(step));
            }
        }
        let weight = |row: usize| (sums[row] * (DISC / STEPS_PER_DISC) / WHOLE) as i16;
        let page = HUGE_PAGE / size_of::<i16>();
        let mut tables = vec![0; page + (TABLES << 16).next_multiple_of(page)];
        prefer_huge_pages(&mut tables);
        let start = tables.as_ptr().align_offset(HUGE_PAGE).min(page);
        for (table, rows) in tables[start..].chunks_mut(1 << 16).zip(&self.patterns.rows) {
            for (&row, arrangement) in rows.iter().zip(-(rows.len() as i32 / 2)..) {
                table[usize::from(arrangement as u16)] = weight(row as usize);
            }
        }
        let mobility =
            |side| std::array::from_fn(|moves| weight(mobility_row(&self.patterns, side, moves)));
        Stage { tables, start, mobility: [0, 1].map(mobility) }
    }
}

pub(super) fn row_count(patterns: &Patterns) -> usize {
    mobility_row(patterns, 2, 0)
}

pub(super) fn mobility_row(patterns: &Patterns, side: usize, moves: usize) -> usize {
    patterns.row_count + side * (MOST_MOVES + 1) + moves.min(MOST_MOVES)
}

/// Each layer's share, out of [`WHOLE`]. The first is common to all stages. The second tells odd
/// from even, which matters more as the board fills. The rest are knots of a broken line.
pub(super) fn blend(size: Size, empties: u32) -> [i32; LAYERS] {
    let (middle, spacing) = (empties as i32 / 4 * 4 + 2, i32::from(size.get()));
    let parity = (empties as i32 % 2 * 2 - 1) * (WHOLE - middle).max(0) / 2;
    let along = ((middle - 6) * WHOLE / spacing).clamp(0, (LAYERS as i32 - 3) * WHOLE);
    std::array::from_fn(|layer| match layer {
        0 => WHOLE,
        1 => parity,
        knot => (WHOLE - (along - (knot as i32 - 2) * WHOLE).abs()).max(0),
    })
}
