//! The network's first two layers in floating point: the messages that points send, and the features made of them.
//! The engine's `judge.rs` describes both.

use itsutsu_gomoku::Rules;
use itsutsu_gomoku::lab::{
    CODES, CONTEXTS, FEATURES, GATES, LEAST_TELLING_SHAPE, MESSAGE, ONE, SHAPES, Sample,
    SamplePoint, combinations, gate,
};
use itsutsu_kit::Rng;
use lab_kit::{Floats, Table, TableSettings, noise};

pub const DECAY: f32 = 0.05;
/// The grid has a margin of four, which neighbouring rows share.
const WIDTH: usize = Rules::LARGEST + 5;
const STEPS: [usize; 4] = [1, WIDTH, WIDTH + 1, WIDTH - 1];
const REACH: usize = 4 * (WIDTH + 1);
const CELLS: usize = WIDTH * Rules::LARGEST + 2 * REACH;

type Message = Floats<MESSAGE>;
pub type Features = Floats<FEATURES>;

pub fn random<const N: usize>(spread: f32, rng: &mut Rng) -> Floats<N> {
    Floats(std::array::from_fn(|_| spread * noise(rng)))
}

/// The shared parts of a [`by_code`] table begin with one for each side's every shape.
pub const SHAPE_PARTS: usize = 2 * SHAPES;

/// For each context, side and code. A row is built on its four shapes, both in all contexts and in its own, and on its
/// code in all contexts. The rows of codes that `is_silent` stay zero.
pub fn by_code(is_silent: fn([usize; 4]) -> bool) -> Vec<Option<Vec<usize>>> {
    let mut shares = Vec::new();
    for context in 0..CONTEXTS {
        for side in 0..2 {
            for (code, shapes) in combinations().enumerate() {
                let everywhere = shapes.map(|shape| side * SHAPES + shape);
                let here = everywhere.map(|part| (1 + context) * SHAPE_PARTS + part);
                let whole = [(1 + CONTEXTS) * SHAPE_PARTS + side * CODES + code];
                shares
                    .push((!is_silent(shapes)).then(|| [&everywhere[..], &here, &whole].concat()));
            }
        }
    }
    shares
}

/// For each context, `rows` rows that are built on the same row in all contexts.
pub fn by_context(rows: usize) -> impl Iterator<Item = Option<Vec<usize>>> {
    (0..CONTEXTS * rows).map(move |index| Some(vec![index % rows]))
}

/// A point's two rows in a [`by_code`] table.
#[inline(always)]
pub fn code_rows(context: usize, point: &SamplePoint) -> [usize; 2] {
    let [own, other] = point.codes;
    [2 * context * CODES + usize::from(own), (2 * context + 1) * CODES + usize::from(other)]
}

fn code_table<const N: usize>(is_silent: fn([usize; 4]) -> bool, rng: &mut Rng) -> Table<N> {
    let settings = TableSettings { one: ONE, decay: DECAY, pace: 1.0 };
    let start = |part| random(if part < SHAPE_PARTS { 0.15 } else { 0.0 }, rng);
    Table::new(settings, by_code(is_silent), start)
}

#[inline(always)]
fn cell(point: &SamplePoint) -> usize {
    REACH + WIDTH * usize::from(point.row) + usize::from(point.column)
}

pub struct Messages {
    pub table: Table<MESSAGE>,
    sent: Vec<Message>,
    gradients: Vec<Message>,
}

impl Messages {
    pub fn new(rng: &mut Rng) -> Self {
        let table = code_table(|shapes| shapes[3] < LEAST_TELLING_SHAPE, rng);
        Self { table, sent: vec![Floats::ZERO; CELLS], gradients: vec![Floats::ZERO; CELLS] }
    }

    #[inline(always)]
    pub fn send(&mut self, sample: &Sample) {
        for point in &sample.points {
            let [own, other] = code_rows(sample.context, point);
            self.sent[cell(point)] = (self.table.row(own) + self.table.row(other)).positive_part();
            self.gradients[cell(point)] = Floats::ZERO;
        }
    }

    /// Passes on what the features have blamed them for, and clears the grid.
    #[inline(always)]
    pub fn recall(&mut self, sample: &Sample) {
        for point in &sample.points {
            let sent = std::mem::replace(&mut self.sent[cell(point)], Floats::ZERO);
            let gradient = self.gradients[cell(point)].where_positive(sent);
            for row in code_rows(sample.context, point) {
                self.table.blame(row, gradient);
            }
        }
    }
}

/// What one point made of its messages.
pub struct Reading {
    pub point: SamplePoint,
    pub features: Features,
    /// For each direction, the near messages' sum and the whole line's.
    lines: [Features; 4],
}

pub struct Layer {
    pub biases: Table<FEATURES>,
    pub gates: Table<FEATURES>,
}

impl Layer {
    pub fn new(rng: &mut Rng) -> Self {
        // A gate is built on one for all, one for each side's shape, and its pair of shapes in all contexts.
        let gate_shares = (0..CONTEXTS * GATES).map(|index| index % GATES);
        let gate_shares =
            gate_shares.map(|gate| Some(vec![0, 1 + gate % 16, 17 + gate / 16, 33 + gate]));
        let settings = TableSettings { one: ONE, decay: DECAY, pace: 0.5 };
        let gates = Table::new(settings, gate_shares, |part| {
            random(if part < 33 { 0.07 } else { 0.0 }, rng)
        });
        Self { biases: code_table(|_| false, rng), gates }
    }

    #[inline(always)]
    pub fn read(&mut self, messages: &Messages, context: usize, point: &SamplePoint) -> Reading {
        let around = &messages.sent[cell(point) - REACH..][..=2 * REACH];
        let [own, other] = code_rows(context, point);
        let mut features = self.biases.row(own) + self.biases.row(other);
        let mut lines = [Features::ZERO; 4];
        for (direction, step) in STEPS.into_iter().enumerate() {
            let near = pair(around, step) + pair(around, 2 * step);
            let whole = near + pair(around, 3 * step) + pair(around, 4 * step);
            lines[direction].0[..MESSAGE].copy_from_slice(&near.0);
            lines[direction].0[MESSAGE..].copy_from_slice(&whole.0);
            features +=
                lines[direction] * self.gates.row(context * GATES + gate(point.shapes, direction));
        }
        Reading { point: *point, features: features.positive_part(), lines }
    }

    /// `share` of the blame is passed on to the messages.
    #[inline(always)]
    pub fn blame(
        &mut self,
        messages: &mut Messages,
        context: usize,
        reading: &Reading,
        gradient: Features,
        share: f32,
    ) {
        let gradient = gradient.where_positive(reading.features);
        for row in code_rows(context, &reading.point) {
            self.biases.blame(row, gradient);
        }
        let around = &mut messages.gradients[cell(&reading.point) - REACH..][..=2 * REACH];
        let shared = gradient * share;
        for (direction, step) in STEPS.into_iter().enumerate() {
            let gate = context * GATES + gate(reading.point.shapes, direction);
            self.gates.blame(gate, gradient * reading.lines[direction]);
            let passed = shared * self.gates.row(gate);
            let halves = passed.0.as_chunks::<MESSAGE>().0;
            let far = Floats(halves[1]);
            let near = Floats(halves[0]) + far;
            for (distance, gradient) in [(1, near), (2, near), (3, far), (4, far)] {
                around[REACH - distance * step] += gradient;
                around[REACH + distance * step] += gradient;
            }
        }
    }

    pub fn step(&mut self, rate: f32) {
        self.biases.step(rate);
        self.gates.step(rate);
    }
}

#[inline(always)]
fn pair(around: &[Message], offset: usize) -> Message {
    around[REACH - offset] + around[REACH + offset]
}
