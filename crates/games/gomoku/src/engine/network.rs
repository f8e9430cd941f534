//! The trained weights: a small network for the value of a position, and tables for the odds of moves.
//!
//! Each empty point adds its two sides' rows, by their codes, and keeps what is positive. So a point
//! that serves both sides can count for more than its parts. The sum over all points, from each side's
//! view, is kept up to date move by move and feeds one hidden layer.

use std::sync::LazyLock;

use itsutsu_kit::packing::unpack;

use super::lanes::{LANES, Lanes, Vectors};
use super::shapes::{CODES, Code};

pub const HIDDEN: usize = 32;
/// A row's lanes as its own side's and as the other's; then its policy as the mover's and as the
/// opponent's, in quiet positions and under threat.
pub const ROW: usize = 2 * LANES + 4;
/// Where a point lies from an earlier stone: on one of its lines or not, and how far.
pub const BEARINGS: usize = 12;
/// After the rows: the hidden layer's weights by input, its biases, the output's weights and bias,
/// and the policy of each bearing from the last stone and from the one before.
pub const HEAD: usize = (2 * LANES + 2) * HIDDEN + 1 + 2 * BEARINGS;
/// What 1 is stored as: in lanes, in the head, and as a bit of policy.
pub const LANE_ONE: f32 = 64.0;
pub const HEAD_ONE: f32 = 2048.0;
pub const BIT: i32 = 16;
/// The sums are scaled by this before the hidden layer.
pub const POOLING: f32 = 0.125;
/// Odds of e to 1, as a score.
pub(super) const LOGIT: f32 = 256.0;
/// No estimate goes beyond this.
pub(super) const SURE: i32 = 2500;

/// Black's view, then White's.
pub(super) type Sums = [Lanes; 2];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([Lanes; 2]);

pub struct Network {
    rows: Box<[Row; 1 << 12]>,
    policy: Box<[[i16; 4]; 1 << 12]>,
    hidden: [[f32; HIDDEN]; 2 * LANES],
    biases: [f32; HIDDEN],
    output: [f32; HIDDEN],
    output_bias: f32,
    /// By the difference of two points' indices.
    nearness: [Box<[i16; 1 << 11]>; 2],
}

pub(super) static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
    Network::unpack(include_bytes!("network.bin")).expect("the built-in weights fit")
});

/// `offset` is the difference of two points' indices.
pub(super) fn bearing(offset: i32) -> usize {
    let down = (offset + 16).div_euclid(32);
    let (across, down) =
        ((offset - 32 * down).unsigned_abs() as usize, down.unsigned_abs() as usize);
    let is_in_line = across == 0 || down == 0 || across == down;
    across.max(down).clamp(1, BEARINGS / 2) - 1 + if is_in_line { 0 } else { BEARINGS / 2 }
}

impl Network {
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let numbers = unpack(packed).filter(|numbers| numbers.len() == CODES * ROW + HEAD)?;
        let (table, head) = numbers.split_at(CODES * ROW);
        let (mut rows, mut policy) = (vec![Row::default(); 1 << 12], vec![[0; 4]; 1 << 12]);
        for (code, row) in table.chunks(ROW).enumerate() {
            rows[code].0.as_flattened_mut().copy_from_slice(&row[..2 * LANES]);
            policy[code].copy_from_slice(&row[2 * LANES..]);
        }
        let layer = |index: usize, scale: f32| {
            std::array::from_fn(|unit| f32::from(head[index * HIDDEN + unit]) / HEAD_ONE * scale)
        };
        let (output_bias, bearings) = head[(2 * LANES + 2) * HIDDEN..].split_first()?;
        let nearness = |back: usize| {
            Box::new(std::array::from_fn(|index| {
                bearings[back * BEARINGS + bearing(index as i32 - 1024)]
            }))
        };
        Some(Self {
            rows: rows.try_into().ok()?,
            policy: policy.try_into().ok()?,
            hidden: std::array::from_fn(|input| layer(input, POOLING / LANE_ONE)),
            biases: layer(2 * LANES, 1.0),
            output: layer(2 * LANES + 1, 1.0),
            output_bias: f32::from(*output_bias) / HEAD_ONE,
            nearness: [0, 1].map(nearness),
        })
    }

    /// Takes one point's old codes out of `sums`, and puts its new ones in.
    #[inline(always)]
    pub(super) fn replace(
        &self,
        cpu: impl Vectors,
        sums: &mut Sums,
        old: [Code; 2],
        new: [Code; 2],
    ) {
        let row = |code: Code| &self.rows[code.number()].0;
        let (old, new) = ([row(old[0]), row(old[1])], [row(new[0]), row(new[1])]);
        cpu.exchange(&mut sums[0], [&old[0][0], &old[1][1]], [&new[0][0], &new[1][1]]);
        cpu.exchange(&mut sums[1], [&old[1][0], &old[0][1]], [&new[1][0], &new[0][1]]);
    }

    /// For `mover`. Each lane is summed in a fixed order, so that all platforms agree.
    #[inline(always)]
    pub(super) fn evaluate(&self, sums: &Sums, mover: usize) -> i32 {
        let mut hidden = self.biases;
        for view in 0..2 {
            for (&sum, weights) in sums[(mover ^ view) % 2].iter().zip(&self.hidden[view * LANES..])
            {
                for unit in 0..HIDDEN {
                    hidden[unit] += f32::from(sum as u16) * weights[unit];
                }
            }
        }
        let mut parts = [0.0; 8];
        for unit in 0..HIDDEN {
            parts[unit % 8] +=
                if hidden[unit] > 0.0 { hidden[unit] } else { 0.0 } * self.output[unit];
        }
        (((parts.iter().sum::<f32>() + self.output_bias) * LOGIT) as i32).clamp(-SURE, SURE)
    }

    /// The log of a move's odds, in [`BIT`]s. `recent` holds the last two stones, the latest first.
    #[inline(always)]
    pub(super) fn policy(
        &self,
        [own, other]: [Code; 2],
        is_threatened: bool,
        point: usize,
        recent: [usize; 2],
    ) -> i32 {
        let context = 2 * usize::from(is_threatened);
        let near =
            |back: usize| i32::from(self.nearness[back][(point + 1024 - recent[back]) % 2048]);
        i32::from(self.policy[own.number()][context])
            + i32::from(self.policy[other.number()][context + 1])
            + near(0)
            + near(1)
    }
}
