//! The trained weights, and their file. [`Judge`](super::judge::Judge) says what is done with them.

use std::array::from_fn;
use std::sync::LazyLock;

use itsutsu_kit::large_weights;
use itsutsu_kit::packing::Layout;
use itsutsu_kit::vectors::in_floats;

use super::shapes::{CODES, combinations};
use crate::RuleSet;

/// Each of the [`CONTEXTS`] in turn, in the order of [`Weights::new`].
pub const LAYOUT: Layout = Layout::new("gomoku", 2);
/// Where both sides have the same rules; renju with Black to move; renju with White to move.
pub const CONTEXTS: usize = 3;
pub const MESSAGE: usize = 16;
pub const FEATURES: usize = 2 * MESSAGE;
/// The mover's shape along a line, and the opponent's in the high nibble.
pub const GATES: usize = 256;
/// The features' sums, and then their greatest values.
pub const INPUTS: usize = 2 * FEATURES;
pub const HIDDEN: usize = 32;
/// A row for each input; the biases; the output's weights; and one that begins with its bias.
pub const HEAD_ROWS: usize = INPUTS + 3;
/// Where a point lies from an earlier stone: on one of its lines or not, and how far.
pub const BEARINGS: usize = 12;
/// What 1 is stored as: in a message, a gate or a bias; in the head; and in a policy's weight for a feature.
pub const ONE: f32 = 32.0;
pub const HEAD_ONE: f32 = 2048.0;
pub const POLICY_ONE: f32 = 16.0 * NAT;
/// A bit of policy.
pub const BIT: i32 = 16;
/// Odds of e to 1, as a policy.
pub const NAT: f32 = BIT as f32 * std::f32::consts::LOG2_E;
/// The features' sums are scaled by this before the hidden layer.
pub const POOLING: f32 = 0.125;
/// Odds of e to 1, as a score.
pub(super) const LOGIT: f32 = 256.0;
/// No estimate goes beyond this.
pub(super) const SURE: i32 = 2500;

pub(super) const NUMBERS: usize = 2 * CODES * (MESSAGE + 2 * FEATURES + 2)
    + 2 * GATES * FEATURES
    + HEAD_ROWS * HIDDEN
    + 2 * FEATURES
    + 2 * BEARINGS;
/// A [`Code`](super::shapes::Code)'s number has twelve bits.
const ANY_CODE: usize = 1 << 12;

pub(super) static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
    let numbers = LAYOUT.read(&large_weights!("network.bin"), CONTEXTS * NUMBERS);
    Network::new(&numbers.unwrap_or_else(|error| panic!("Gomoku's engine: {error}")))
});

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Message(pub [i16; MESSAGE]);

/// Those that the near messages feed, and those that the whole line's do.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Features(pub [[i16; MESSAGE]; 2]);

impl Features {
    fn new(lanes: [i16; FEATURES]) -> Self {
        Self(from_fn(|half| lanes.as_chunks().0[half]))
    }
}

/// A number for each hidden unit.
type Units = [[f32; 8]; HIDDEN / 8];

/// For the mover's code, and for the opponent's.
pub(super) type ByCode<T> = [Box<[T; ANY_CODE]>; 2];

/// What makes a point's features, for the value or for the policy.
pub(super) struct Layer {
    /// On the scale of a message times a gate.
    pub biases: ByCode<Features>,
    pub gates: Box<[Features; GATES]>,
}

/// Those of one context. Each of the policy's pairs is for a quiet position, and for one under threat.
#[repr(C, align(64))]
pub(super) struct Weights {
    pub hidden: [Units; INPUTS],
    pub biases: Units,
    pub output: Units,
    pub messages: ByCode<Message>,
    pub value: Layer,
    pub policy: Layer,
    pub output_bias: f32,
    pub feature_odds: [Features; 2],
    pub code_odds: ByCode<[i16; 2]>,
    /// From the last stone and from the one before, by the difference of two points' indices.
    pub nearness: [Box<[i16; 1 << 11]>; 2],
}

pub struct Network {
    contexts: Vec<Weights>,
    /// By code. Only a point that is lively for one side or the other counts towards the value.
    pub(super) is_lively: Box<[bool; ANY_CODE]>,
}

/// A three, or two open twos. Leaving the rest out saves two thirds of the work, and costs no accuracy.
pub fn is_lively(shapes: [usize; 4]) -> bool {
    use super::shapes::Shape::{OpenTwo, Three};
    shapes[3] >= Three as usize || shapes[2] >= OpenTwo as usize
}

/// `offset` is the difference of two points' indices.
pub(super) fn bearing(offset: i32) -> usize {
    let down = (offset + 16).div_euclid(32);
    let across = (offset - 32 * down).unsigned_abs() as usize;
    let down = down.unsigned_abs() as usize;
    let is_in_line = across == 0 || down == 0 || across == down;
    across.max(down).clamp(1, BEARINGS / 2) - 1 + if is_in_line { 0 } else { BEARINGS / 2 }
}

pub(super) fn context(rule_set: RuleSet, mover: usize) -> usize {
    if rule_set == RuleSet::Renju { 1 + mover } else { 0 }
}

impl Network {
    /// `numbers` are in the order of [`LAYOUT`].
    pub fn new(numbers: &[i16]) -> Self {
        let contexts = numbers.chunks(NUMBERS).map(|numbers| Weights::new(Numbers(numbers)));
        Self {
            contexts: contexts.collect(),
            is_lively: padded(combinations().map(is_lively), false),
        }
    }

    /// With Black to move, and with White.
    pub(super) fn weights(&self, rule_set: RuleSet) -> [&Weights; 2] {
        [0, 1].map(|mover| &self.contexts[context(rule_set, mover)])
    }
}

impl Weights {
    fn new(mut numbers: Numbers) -> Self {
        let messages = numbers.by_code(Message);
        let value = numbers.layer();
        let policy = numbers.layer();
        let head = numbers.rows::<HIDDEN>(HEAD_ROWS);
        let input_one = |input| if input < FEATURES { ONE / POOLING } else { ONE };
        let feature_odds = numbers.rows(2);
        let code_odds = numbers.by_code(|odds| odds);
        let bearings = numbers.rows::<2>(BEARINGS);
        let nearness =
            |back: usize| Box::new(from_fn(|index| bearings[bearing(index as i32 - 1024)][back]));
        Self {
            messages,
            value,
            policy,
            hidden: from_fn(|input| in_floats(&head[input], HEAD_ONE * input_one(input))),
            biases: in_floats(&head[INPUTS], HEAD_ONE),
            output: in_floats(&head[INPUTS + 1], HEAD_ONE / LOGIT),
            output_bias: f32::from(head[INPUTS + 2][0]) / HEAD_ONE * LOGIT,
            feature_odds: from_fn(|threat| Features::new(feature_odds[threat])),
            code_odds,
            nearness: [0, 1].map(nearness),
        }
    }
}

/// Those that are still to be read.
struct Numbers<'a>(&'a [i16]);

impl<'a> Numbers<'a> {
    fn rows<const N: usize>(&mut self, count: usize) -> &'a [[i16; N]] {
        self.0.split_off(..count * N).expect("they were counted").as_chunks().0
    }

    fn by_code<const N: usize, T: Clone>(&mut self, read: impl Fn([i16; N]) -> T) -> ByCode<T> {
        [(); 2].map(|()| padded(self.rows(CODES).iter().map(|&row| read(row)), read([0; N])))
    }

    fn layer(&mut self) -> Layer {
        // Each side's bias carries a quarter of a step, so that a feature is rounded and not cut short.
        let widened = |bias: i16| bias.saturating_mul(ONE as i16).saturating_add(ONE as i16 / 4);
        let biases = self.by_code(|row| Features::new(row.map(widened)));
        let gates = self.rows(GATES);
        Layer { biases, gates: Box::new(from_fn(|gate| Features::new(gates[gate]))) }
    }
}

fn padded<T: Clone>(items: impl Iterator<Item = T>, padding: T) -> Box<[T; ANY_CODE]> {
    let mut items: Vec<_> = items.collect();
    items.resize(ANY_CODE, padding);
    items.try_into().ok().expect("the length is right")
}
