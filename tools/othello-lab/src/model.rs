//! The network in floating point, fitted to the Huber loss of its margins.
//!
//! A batch uses few of the patterns' many rows, so those take a step at once, each at a rate of its own (Adagrad). The heads
//! are fitted by Adam, and share their weights with the stages near them.

use itsutsu_kit::cpu::{prefer_huge_pages, prefetch};
use itsutsu_kit::{Rng, compiled_for, on_best_cpu};
use itsutsu_othello::Size;
use itsutsu_othello::lab::{
    CORNERS, HEAD_ONE, HIDDEN, INPUTS, Inputs, LANE_ONE, LANES, MOBILITIES, NARROW_ROWS,
    OUTPUT_DISCS, Reader, STAGES, Sample, WIDE_ROWS,
};
use lab_kit::{Floats, Table, TableSettings, noise};

// These were set by the error on unseen positions, after eight million others.
const ROW_RATE: f32 = 0.2;
const ROW_DECAY: f32 = 0.006;
const HEAD_RATE: f32 = 0.0015;
const HEAD_DECAY: f32 = 0.1;
/// An error of more discs than this teaches no more.
const HUBER: f32 = 8.0;
/// How much of its past gradients a row remembers after a round. The labels change as the engine learns.
const MEMORY: f32 = 0.97;
/// A corner's sum saturates here, as it does in the engine's bytes.
const MOST: f32 = 127.0;

type Lanes = Floats<LANES>;

pub struct Model {
    pub reader: Reader,
    /// In the file's units, unrounded.
    rows: Vec<Lanes>,
    /// For each row, the sum of its squared gradients.
    experience: Vec<f32>,
    starts: Table<LANES>,
    direct: Table<LANES>,
    narrow: Table<HIDDEN>,
}

/// What the network made of one position.
struct Activity {
    sums: [Lanes; CORNERS],
    /// The positive parts and the negative.
    inputs: [Lanes; 2],
    hidden: Floats<HIDDEN>,
    discs: f32,
}

/// Each stage's row is built on one for all stages, one for its parity and one for its eighth of the game.
fn stage_shares(rows: usize) -> impl Iterator<Item = Option<Vec<usize>>> {
    (0..STAGES * rows).map(move |index| {
        let (stage, row) = (index / rows, index % rows);
        Some([0, 1 + stage % 2, 3 + stage / 4].map(|group| group * rows + row).to_vec())
    })
}

fn mobility_rows(inputs: &Inputs) -> [usize; 2] {
    [0, 1]
        .map(|side| inputs.stage * NARROW_ROWS + INPUTS + side * MOBILITIES + inputs.mobility[side])
}

impl Model {
    pub fn new(size: Size, rng: &mut Rng) -> Self {
        let reader = Reader::new(size);
        let mut rows = Vec::with_capacity(reader.row_count);
        prefer_huge_pages(rows.spare_capacity_mut());
        rows.resize(reader.row_count, Lanes::ZERO);
        let settings = |one| TableSettings { one, decay: HEAD_DECAY, pace: 1.0 };
        let mut small = |_| Floats(std::array::from_fn(|_| 0.05 * noise(rng)));
        let starts = Table::new(settings(LANE_ONE), stage_shares(1), &mut small);
        let direct = Table::new(settings(HEAD_ONE), stage_shares(WIDE_ROWS - 1), &mut small);
        let narrow = Table::new(settings(HEAD_ONE), stage_shares(NARROW_ROWS), |part| {
            let spread = match part {
                ..INPUTS => 0.15,
                _ if part == NARROW_ROWS - 1 => 0.4,
                _ => 0.0,
            };
            Floats(std::array::from_fn(|_| spread * noise(rng)))
        });
        Self { experience: vec![0.0; reader.row_count], reader, rows, starts, direct, narrow }
    }

    pub fn numbers(&self) -> Vec<i16> {
        let byte = |weight: i16| weight.clamp(-MOST as i16, MOST as i16);
        let mut numbers: Vec<_> =
            self.rows.iter().flat_map(|row| row.stored(1.0).map(byte)).collect();
        let mut direct = self.direct.stored();
        for start in self.starts.stored() {
            numbers.extend(start.map(byte));
            numbers.extend(direct.by_ref().take(WIDE_ROWS - 1).flatten());
        }
        numbers.extend(self.narrow.stored().flatten());
        numbers
    }

    /// Returns the sum of the errors, in discs, each measured before the step that it caused.
    pub fn learn(&mut self, batch: &[&Sample], pace: f32) -> f32 {
        batch.iter().copied().for_each(prefetch);
        let inputs: Vec<_> = batch.iter().map(|sample| self.reader.inputs(sample)).collect();
        let model = &mut *self;
        let errors = on_best_cpu!(|cpu| compiled_for!(cpu, {
            let mut errors = 0.0;
            for (index, sample) in batch.iter().enumerate() {
                if let Some(next) = inputs.get(index + 1) {
                    model.prefetch(next);
                }
                let activity = model.predict(&inputs[index]);
                let error = activity.discs - sample.label;
                errors += error.abs();
                let pulls = model.blame_head(&inputs[index], &activity, error);
                model.correct_rows(&inputs[index], &activity, pulls, ROW_RATE * pace);
            }
            errors
        }));
        self.starts.step(HEAD_RATE * pace);
        self.direct.step(HEAD_RATE * pace);
        self.narrow.step(HEAD_RATE * pace);
        errors
    }

    pub fn forget_a_little(&mut self) {
        for experience in &mut self.experience {
            *experience *= MEMORY;
        }
    }

    #[inline(always)]
    fn prefetch(&self, inputs: &Inputs) {
        for &row in inputs.rows.as_flattened() {
            prefetch(&self.rows[row as usize].0[0]);
            prefetch(&self.rows[row as usize].0[LANES / 2]);
            prefetch(&self.experience[row as usize]);
        }
    }

    #[inline(always)]
    fn predict(&mut self, inputs: &Inputs) -> Activity {
        let start = self.starts.row(inputs.stage) * LANE_ONE;
        let mut sums = [start; CORNERS];
        let mut parts = [Lanes::ZERO; 2];
        for (corner, sum) in sums.iter_mut().enumerate() {
            for rows in &inputs.rows {
                let whole = *sum + self.rows[rows[corner] as usize].rounded();
                *sum = whole.map(|lane| lane.clamp(-MOST - 1.0, MOST));
            }
            parts[0] += (*sum * LANE_ONE.recip()).positive_part();
            parts[1] += (*sum * -LANE_ONE.recip()).positive_part();
        }
        let first = inputs.stage * NARROW_ROWS;
        let [own, other] = mobility_rows(inputs);
        let mut hidden = [self.narrow.row(own), self.narrow.row(other)];
        let mut direct = Lanes::ZERO;
        for sign in 0..2 {
            direct += parts[sign] * self.direct.row(2 * inputs.stage + sign);
            for lane in 0..LANES {
                hidden[sign] += self.narrow.row(first + sign * LANES + lane) * parts[sign].0[lane];
            }
        }
        let hidden = (hidden[0] + hidden[1]).positive_part();
        let output = (hidden * self.narrow.row(first + NARROW_ROWS - 1)).sum() + direct.sum();
        Activity { sums, inputs: parts, hidden, discs: output * OUTPUT_DISCS }
    }

    /// Returns the gradient of the head's inputs.
    #[inline(always)]
    fn blame_head(&mut self, inputs: &Inputs, activity: &Activity, error: f32) -> [Lanes; 2] {
        let error = error.clamp(-HUBER, HUBER) / OUTPUT_DISCS;
        let first = inputs.stage * NARROW_ROWS;
        let output = first + NARROW_ROWS - 1;
        self.narrow.blame(output, activity.hidden * error);
        let blame = (self.narrow.row(output) * error).where_positive(activity.hidden);
        for row in mobility_rows(inputs) {
            self.narrow.blame(row, blame);
        }
        let mut pulls = [Lanes::ZERO; 2];
        for (sign, pull) in pulls.iter_mut().enumerate() {
            for lane in 0..LANES {
                let row = first + sign * LANES + lane;
                self.narrow.blame(row, blame * activity.inputs[sign].0[lane]);
                pull.0[lane] = (self.narrow.row(row) * blame).sum();
            }
            self.direct.blame(2 * inputs.stage + sign, activity.inputs[sign] * error);
            *pull += self.direct.row(2 * inputs.stage + sign) * error;
        }
        pulls
    }

    #[inline(always)]
    fn correct_rows(&mut self, inputs: &Inputs, activity: &Activity, pulls: [Lanes; 2], rate: f32) {
        for (corner, &sum) in activity.sums.iter().enumerate() {
            let gradient =
                pulls[0].where_positive(sum) + (pulls[1] * -1.0).where_positive(sum * -1.0);
            let gradient = gradient.where_positive(sum.map(|lane| MOST - lane.abs()));
            self.starts.blame(inputs.stage, gradient);
            let surprise = (gradient * gradient).sum();
            for rows in &inputs.rows {
                let row = rows[corner] as usize;
                self.experience[row] += surprise;
                let step = rate / (1.0 + self.experience[row]).sqrt();
                self.rows[row] =
                    self.rows[row] * (1.0 - step * ROW_DECAY) + gradient * (-step * LANE_ONE);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use itsutsu_othello::lab::{Effort, Weights, self_play};

    use super::*;

    #[test]
    fn it_learns_and_the_engine_computes_what_it_learnt() {
        for size in [Size::ALL[0], Size::ALL[1]] {
            let mut rng = Rng::new(1);
            let mut model = Model::new(size, &mut rng);
            let effort = Effort { depth: 1, solves_from: 6, from_later: 0.9, random_one_in: 9 };
            let samples =
                self_play(size, &Weights::new(size, &model.numbers()), effort, 10, &mut rng);
            let batch: Vec<_> = samples.iter().collect();
            let errors: Vec<_> = (0..10).map(|_| model.learn(&batch, 1.0)).collect();
            assert!(errors[9] < errors[0] / 2.0, "{errors:?}");
            let weights = Weights::new(size, &model.numbers());
            for sample in &samples {
                let learnt = model.predict(&model.reader.inputs(sample)).discs.clamp(-63.0, 63.0);
                assert!((learnt - model.reader.evaluate(&weights, sample)).abs() < 0.02);
            }
        }
    }
}
