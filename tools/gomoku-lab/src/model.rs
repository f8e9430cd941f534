//! The network in floating point, fitted by Adam to the chances and best moves of self-play.

use itsutsu_gomoku::lab::{
    BEARINGS, CODES, CONTEXTS, FEATURES, HEAD_ONE, HEAD_ROWS, HIDDEN, INPUTS, LEAST_TELLING_SHAPE,
    NAT, POLICY_ONE, POOLING, SHAPES, Sample, SamplePoint, combinations, is_lively,
};
use itsutsu_kit::{Rng, compiled_for, on_best_cpu};
use lab_kit::{Floats, Table, TableSettings, sigmoid};

use crate::features::{
    DECAY, Features, Layer, Messages, Reading, SHAPE_PARTS, by_code, by_context, code_rows, random,
};

/// The value and the policy share the messages, and the value matters more.
const POLICY_SHARE: f32 = 0.5;
/// Of a row of odds, only two lanes are used.
type Odds = Floats<8>;

pub struct Model {
    messages: Messages,
    value: Layer,
    policy: Layer,
    head: Table<HIDDEN>,
    feature_odds: Table<FEATURES>,
    code_odds: Table<8>,
    bearing_odds: Table<8>,
    is_lively: Vec<bool>,
    /// Those of the layer that was last used.
    readings: Vec<Reading>,
    /// Of each move.
    odds: Vec<f32>,
}

/// What the value's head made of one position.
struct Valuation {
    /// The features' sums, and their greatest values.
    inputs: [Features; 2],
    hidden: Floats<HIDDEN>,
    logit: f32,
}

#[inline(always)]
fn in_lane(lane: usize, value: f32) -> Odds {
    Floats([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
        .map(|at| if at == lane as f32 { value } else { 0.0 })
}

/// Where a move's odds come from in `code_odds` and in `bearing_odds`: two rows each, and the lanes of those.
#[inline(always)]
fn odds_places(sample: &Sample, point: &SamplePoint, side: usize) -> [(usize, usize); 2] {
    let code = code_rows(sample.context, point)[side];
    let bearing = sample.context * BEARINGS + usize::from(point.bearings[side]);
    [(code, usize::from(sample.is_threatened)), (bearing, side)]
}

impl Model {
    /// Random, but for a policy that prefers longer shapes: the first games need somewhere to start.
    pub fn new(rng: &mut Rng) -> Self {
        let settings = |one, pace| TableSettings { one, decay: DECAY, pace };
        let preference = |part: usize| {
            let length = (part % SHAPES).saturating_sub(LEAST_TELLING_SHAPE - 1).min(7) as f32;
            Floats([if part < SHAPE_PARTS { length * [0.45, 0.3][part / SHAPES] } else { 0.0 }; 8])
        };
        Self {
            messages: Messages::new(rng),
            value: Layer::new(rng),
            policy: Layer::new(rng),
            head: Table::new(settings(HEAD_ONE, 0.5), by_context(HEAD_ROWS), |_| random(0.15, rng)),
            feature_odds: Table::new(settings(POLICY_ONE, 1.0), by_context(2), |_| {
                random(0.1, rng)
            }),
            code_odds: Table::new(settings(NAT, 1.0), by_code(|_| false), preference),
            bearing_odds: Table::new(settings(NAT, 1.0), by_context(BEARINGS), |_| Odds::ZERO),
            is_lively: combinations().map(is_lively).collect(),
            readings: Vec::new(),
            odds: Vec::new(),
        }
    }

    /// In the order of the engine's `Weights::new`.
    pub fn numbers(&self) -> Vec<i16> {
        let two_lanes = |row: [i16; 8]| [row[0], row[1]];
        let tables: [Vec<i16>; 9] = [
            self.messages.table.stored().flatten().collect(),
            self.value.biases.stored().flatten().collect(),
            self.value.gates.stored().flatten().collect(),
            self.policy.biases.stored().flatten().collect(),
            self.policy.gates.stored().flatten().collect(),
            self.head.stored().flatten().collect(),
            self.feature_odds.stored().flatten().collect(),
            self.code_odds.stored().flat_map(two_lanes).collect(),
            self.bearing_odds.stored().flat_map(two_lanes).collect(),
        ];
        let mut numbers = Vec::new();
        for context in 0..CONTEXTS {
            for table in &tables {
                let share = table.len() / CONTEXTS;
                numbers.extend(&table[context * share..][..share]);
            }
        }
        numbers
    }

    /// Returns the summed losses of value and policy, each measured before the step that it caused.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> [f32; 2] {
        let model = &mut *self;
        let losses = on_best_cpu!(|cpu| compiled_for!(cpu, {
            let mut losses = [0.0; 2];
            for sample in batch {
                model.messages.send(sample);
                losses[0] += model.learn_value(sample);
                if let Some(best) = sample.best {
                    losses[1] += model.learn_policy(sample, best);
                }
                model.messages.recall(sample);
            }
            losses
        }));
        self.messages.table.step(rate);
        self.value.step(rate);
        self.policy.step(rate);
        self.head.step(rate);
        self.feature_odds.step(rate);
        self.code_odds.step(rate);
        self.bearing_odds.step(rate);
        losses
    }

    #[inline(always)]
    fn value(&mut self, sample: &Sample) -> Valuation {
        let mut inputs = [Features::ZERO; 2];
        self.readings.clear();
        for point in &sample.points {
            if point.codes.iter().any(|&code| self.is_lively[usize::from(code) % CODES]) {
                let reading = self.value.read(&self.messages, sample.context, point);
                inputs[0] += reading.features * POOLING;
                inputs[1] = inputs[1].zip(reading.features, |a, b| if a > b { a } else { b });
                self.readings.push(reading);
            }
        }
        let first = sample.context * HEAD_ROWS;
        let mut hidden = self.head.row(first + INPUTS);
        for input in 0..INPUTS {
            hidden += self.head.row(first + input) * inputs[input / FEATURES].0[input % FEATURES];
        }
        let hidden = hidden.positive_part();
        let bias = self.head.row(first + INPUTS + 2).0[0];
        Valuation {
            inputs,
            hidden,
            logit: (hidden * self.head.row(first + INPUTS + 1)).sum() + bias,
        }
    }

    /// Returns the squared error of the chance.
    #[inline(always)]
    fn learn_value(&mut self, sample: &Sample) -> f32 {
        let Valuation { inputs, hidden, logit } = self.value(sample);
        let error = sigmoid(logit) - sample.label;
        let first = sample.context * HEAD_ROWS;
        let mut bias_blame = Floats::ZERO;
        bias_blame.0[0] = error;
        self.head.blame(first + INPUTS + 2, bias_blame);
        self.head.blame(first + INPUTS + 1, hidden * error);
        let blame = (self.head.row(first + INPUTS + 1) * error).where_positive(hidden);
        self.head.blame(first + INPUTS, blame);
        let mut pulls = [Features::ZERO; 2];
        for input in 0..INPUTS {
            let (half, lane) = (input / FEATURES, input % FEATURES);
            self.head.blame(first + input, blame * inputs[half].0[lane]);
            pulls[half].0[lane] = (self.head.row(first + input) * blame).sum();
        }
        for reading in &self.readings {
            let is_greatest = reading.features.zip(inputs[1], |own, most| f32::from(own >= most));
            let gradient = pulls[0] * POOLING + pulls[1] * is_greatest;
            self.value.blame(&mut self.messages, sample.context, reading, gradient, 1.0);
        }
        error * error
    }

    /// Fills `odds` with each move's log-odds.
    #[inline(always)]
    fn weigh_moves(&mut self, sample: &Sample) {
        let weights = self.feature_odds.row(2 * sample.context + usize::from(sample.is_threatened));
        self.readings.clear();
        self.odds.clear();
        for point in &sample.points[..sample.moves] {
            let reading = self.policy.read(&self.messages, sample.context, point);
            let mut odds = (reading.features * weights).sum();
            for side in 0..2 {
                let [code, bearing] = odds_places(sample, point, side);
                odds += self.code_odds.row(code.0).0[code.1]
                    + self.bearing_odds.row(bearing.0).0[bearing.1];
            }
            self.odds.push(odds);
            self.readings.push(reading);
        }
    }

    /// Returns the cross-entropy of the best move.
    #[inline(always)]
    fn learn_policy(&mut self, sample: &Sample, best: usize) -> f32 {
        // A move whose chance is wrong by less than this is not worth the time that its correction takes.
        const NEGLIGIBLE: f32 = 0.000_3;
        self.weigh_moves(sample);
        let top = self.odds.iter().copied().fold(f32::MIN, f32::max);
        for odds in &mut self.odds {
            *odds = libm::expf((*odds - top).max(-30.0));
        }
        let total: f32 = self.odds.iter().sum();
        let row = 2 * sample.context + usize::from(sample.is_threatened);
        let weights = self.feature_odds.row(row);
        for (index, (reading, odds)) in self.readings.iter().zip(&self.odds).enumerate() {
            let error = odds / total - f32::from(index == best);
            if error.abs() < NEGLIGIBLE {
                continue;
            }
            self.feature_odds.blame(row, reading.features * error);
            for side in 0..2 {
                let [code, bearing] = odds_places(sample, &reading.point, side);
                self.code_odds.blame(code.0, in_lane(code.1, error));
                self.bearing_odds.blame(bearing.0, in_lane(bearing.1, error));
            }
            self.policy.blame(
                &mut self.messages,
                sample.context,
                reading,
                weights * error,
                POLICY_SHARE,
            );
        }
        (total / self.odds[best]).ln()
    }
}

#[cfg(test)]
mod tests {
    use itsutsu_gomoku::lab::{Network, judged, self_play};
    use itsutsu_gomoku::{Gomoku, RuleSet};
    use itsutsu_kit::{Engine, Game, Named, Options};

    use super::*;

    #[test]
    fn it_learns_and_the_engine_computes_what_it_learnt() {
        let mut rng = Rng::new(1);
        let mut model = Model::new(&mut rng);
        let network = Network::new(&model.numbers());
        let play = |&rule_set| self_play(&network, rule_set, 15, 100, sigmoid, &mut rng);
        let samples: Vec<_> = RuleSet::ALL.iter().flat_map(play).collect();
        let batch: Vec<_> = samples.iter().collect();
        let losses: Vec<_> = (0..40).map(|_| model.learn(&batch, 0.004)).collect();
        assert!((0..2).all(|kind| losses[39][kind] < losses[0][kind] / 2.0), "{losses:?}");

        let network = Network::new(&model.numbers());
        for options in ["rules=freestyle size=20", "rules=renju"] {
            let rules = Gomoku::parse_rules(&Options::from_words(options)).unwrap();
            let mut game = Gomoku::new(&rules, &Gomoku::deal(&rules, &mut rng).unwrap()).unwrap();
            for _ in 0..16 {
                game.play(rng.pick(&game.legal_moves()).unwrap()).unwrap();
                let (sample, value, odds) = judged(&network, &game);
                model.messages.send(&sample);
                assert!((model.value(&sample).logit - value).abs() < 0.1);
                model.weigh_moves(&sample);
                // The engine rounds each feature, and the sum.
                assert!(
                    model.odds.iter().zip(odds).all(|(learnt, odds)| (learnt - odds).abs() < 0.25)
                );
                model.messages.recall(&sample);
            }
        }
    }
}
