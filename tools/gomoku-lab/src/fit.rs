//! The network in floating point, fitted by Adam to the chances and best moves of self-play.
//!
//! Most combinations of four shapes are rare. So a combination's row is the sum of a row for each of its
//! shapes, which all its relatives teach, and a row of its own that decays unless the data keep it up.

use itsutsu_gomoku::training::{
    BEARINGS, BIT, CODES, HEAD, HEAD_ONE, HIDDEN, LANE_ONE, LANES, LEAST_TELLING_SHAPE, POOLING,
    ROW, SHAPES, Sample, combinations,
};
use itsutsu_kit::Rng;
use itsutsu_kit::packing::pack;
use lab_kit::{Adam, noise, sigmoid};

const BATCH: usize = 512;
const VALUE: usize = 2 * LANES;
// Where the parts of the head begin.
const BIASES: usize = VALUE * HIDDEN;
const OUTPUT: usize = BIASES + HIDDEN;
const OUTPUT_BIAS: usize = OUTPUT + HIDDEN;
const NEARNESS: usize = OUTPUT_BIAS + 1;

pub struct Model {
    shapes: Adam,
    own_rows: Adam,
    head: Adam,
    combinations: Vec<[usize; 4]>,
    rows: Vec<[f32; ROW]>,
    row_gradients: Vec<[f32; ROW]>,
}

impl Model {
    /// Random, but for a policy that prefers longer shapes: the first games need somewhere to start.
    pub fn new(rng: &mut Rng) -> Self {
        let shape_weight = |index: usize| match index % ROW {
            lane if lane < VALUE => 0.1 * noise(rng),
            lane => {
                (index / ROW).saturating_sub(LEAST_TELLING_SHAPE - 1).min(7) as f32
                    * [0.45, 0.3][lane % 2]
            }
        };
        let shapes = Adam::new((0..SHAPES * ROW).map(shape_weight).collect(), 0.0);
        let head = (0..HEAD).map(|index| if index < OUTPUT_BIAS { 0.15 * noise(rng) } else { 0.0 });
        let mut model = Self {
            shapes,
            own_rows: Adam::new(vec![0.0; CODES * ROW], 0.05),
            head: Adam::new(head.collect(), 0.005),
            combinations: combinations().collect(),
            rows: vec![[0.0; ROW]; CODES],
            row_gradients: vec![[0.0; ROW]; CODES],
        };
        model.compose();
        model
    }

    fn compose(&mut self) {
        for ((row, own), shapes) in
            self.rows.iter_mut().zip(self.own_rows.weights.chunks(ROW)).zip(&self.combinations)
        {
            row.copy_from_slice(own);
            for &shape in shapes {
                row.iter_mut()
                    .zip(&self.shapes.weights[shape * ROW..])
                    .for_each(|(sum, weight)| *sum += weight);
            }
            if shapes[3] < LEAST_TELLING_SHAPE {
                row[..VALUE].fill(0.0);
            }
        }
    }

    pub fn packed(&self) -> Vec<u8> {
        let bits = BIT as f32 / std::f32::consts::LN_2;
        let rows = self.rows.iter().flat_map(|row| {
            (0..ROW).map(|lane| row[lane] * if lane < VALUE { LANE_ONE } else { bits })
        });
        let head = self
            .head
            .weights
            .iter()
            .enumerate()
            .map(|(index, weight)| weight * if index < NEARNESS { HEAD_ONE } else { bits });
        pack(rows.chain(head).map(|weight| weight.round() as i16))
    }

    /// One pass, at a rate that falls from the first of `rates` to the second. Returns the mean losses of
    /// value and policy, each measured before the step that it caused.
    pub fn fit(&mut self, samples: &[&Sample], rates: [f32; 2]) -> [f32; 2] {
        let mut losses = [0.0; 2];
        for (batch, done) in samples.chunks(BATCH).zip((0..).step_by(BATCH)) {
            for sample in batch {
                losses[0] += f64::from(self.learn_value(sample));
                losses[1] += f64::from(self.learn_policy(sample));
            }
            for ((gradient, own), shapes) in self
                .row_gradients
                .iter_mut()
                .zip(self.own_rows.gradients.chunks_mut(ROW))
                .zip(&self.combinations)
            {
                if shapes[3] < LEAST_TELLING_SHAPE {
                    gradient[..VALUE].fill(0.0);
                }
                own.copy_from_slice(gradient);
                for &shape in shapes {
                    self.shapes.gradients[shape * ROW..]
                        .iter_mut()
                        .zip(&*gradient)
                        .for_each(|(sum, part)| *sum += part);
                }
                gradient.fill(0.0);
            }
            let rate = rates[0] + (rates[1] - rates[0]) * done as f32 / samples.len() as f32;
            [&mut self.shapes, &mut self.own_rows, &mut self.head]
                .into_iter()
                .for_each(|part| part.step(rate));
            self.compose();
        }
        losses.map(|loss| (loss / samples.len() as f64) as f32)
    }

    /// One point's lanes, from the mover's view and then the opponent's, before the positive part is taken.
    #[inline(always)]
    fn lanes(&self, codes: [u16; 2]) -> [f32; VALUE] {
        let (own, other, mut lanes) =
            (&self.rows[usize::from(codes[0])], &self.rows[usize::from(codes[1])], [0.0; VALUE]);
        for lane in 0..LANES {
            lanes[lane] = own[lane] + other[LANES + lane];
            lanes[LANES + lane] = other[lane] + own[LANES + lane];
        }
        lanes
    }

    /// Returns the squared error of the chance.
    fn learn_value(&mut self, sample: &Sample) -> f32 {
        let mut inputs = [0.0; VALUE];
        for point in &sample.points {
            inputs
                .iter_mut()
                .zip(self.lanes(point.codes))
                .for_each(|(sum, lane)| *sum += if lane > 0.0 { POOLING * lane } else { 0.0 });
        }
        let (weights, gradients) = (&self.head.weights, &mut self.head.gradients);
        let mut hidden: [f32; HIDDEN] = std::array::from_fn(|unit| weights[BIASES + unit]);
        for (input, row) in inputs.iter().zip(weights.chunks_exact(HIDDEN)) {
            hidden.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        let logit: f32 = hidden
            .iter()
            .zip(&weights[OUTPUT..])
            .map(|(unit, weight)| unit.max(0.0) * weight)
            .sum();
        let error = sigmoid(logit + weights[OUTPUT_BIAS]) - sample.label;

        gradients[OUTPUT_BIAS] += error;
        let mut blame = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            blame[unit] = error * weights[OUTPUT + unit];
            gradients[OUTPUT + unit] += error * hidden[unit];
            gradients[BIASES + unit] += blame[unit];
        }
        let mut pull = [0.0; VALUE];
        for (input, (row, gradient)) in weights
            .chunks_exact(HIDDEN)
            .zip(gradients.chunks_exact_mut(HIDDEN))
            .take(VALUE)
            .enumerate()
        {
            gradient.iter_mut().zip(blame).for_each(|(sum, blame)| *sum += blame * inputs[input]);
            pull[input] =
                POOLING * row.iter().zip(blame).map(|(weight, blame)| weight * blame).sum::<f32>();
        }
        for point in &sample.points {
            let mut passed = self.lanes(point.codes);
            passed
                .iter_mut()
                .zip(pull)
                .for_each(|(lane, pull)| *lane = if *lane > 0.0 { pull } else { 0.0 });
            for (side, code) in point.codes.into_iter().enumerate() {
                let gradient = &mut self.row_gradients[usize::from(code)];
                for lane in 0..LANES {
                    gradient[lane] += passed[side * LANES + lane];
                    gradient[LANES + lane] += passed[(1 - side) * LANES + lane];
                }
            }
        }
        error * error
    }

    /// Returns the cross-entropy of the best move.
    fn learn_policy(&mut self, sample: &Sample) -> f32 {
        let Some(best) = sample.best else { return 0.0 };
        let (moves, context) =
            (&sample.points[..sample.moves], VALUE + 2 * usize::from(sample.is_threatened));
        let near = |back: usize, bearings: [u8; 2]| {
            NEARNESS + back * BEARINGS + usize::from(bearings[back])
        };
        let odds: Vec<f32> = moves
            .iter()
            .map(|point| {
                let part = |side: usize| {
                    self.rows[usize::from(point.codes[side])][context + side]
                        + self.head.weights[near(side, point.bearings)]
                };
                (part(0) + part(1)).min(60.0).exp()
            })
            .collect();
        let total: f32 = odds.iter().sum();
        for (index, (point, odds)) in moves.iter().zip(&odds).enumerate() {
            let error = odds / total - f32::from(index == best);
            for side in 0..2 {
                self.row_gradients[usize::from(point.codes[side])][context + side] += error;
                self.head.gradients[near(side, point.bearings)] += error;
            }
        }
        (total / odds[best]).ln()
    }
}
