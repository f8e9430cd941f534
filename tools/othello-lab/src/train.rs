//! The course of self-play: from no knowledge, each stage searching harder than the last.

use std::path::Path;

use itsutsu_kit::Rng;
use itsutsu_kit::packing::Layout;
use itsutsu_othello::Size;
use itsutsu_othello::lab::{Effort, LAYOUT, Sample, Weights, self_play};
use lab_kit::course::{Stage, Student, teach};

use crate::model::Model;

const GAMES_A_PLAY: usize = 25;
/// The small board has far fewer weights to learn.
const SMALL_BOARD_SCALE: f64 = 0.06;

const fn effort(depth: u32, solves_from: u32, from_later: f32, random_one_in: usize) -> Effort {
    Effort { depth, solves_from, from_later, random_one_in }
}

/// Labels that lean on the search are steady, but they flatten the opening, which only the ends of games can put right.
const STAGES: [Stage<Effort>; 4] = [
    Stage { rounds: 50, plays: 480, effort: effort(2, 10, 0.9, 25), passes: 1.5, window: 3 },
    Stage { rounds: 50, plays: 800, effort: effort(3, 11, 0.86, 25), passes: 2.2, window: 8 },
    Stage { rounds: 60, plays: 560, effort: effort(4, 12, 0.82, 20), passes: 5.0, window: 30 },
    Stage { rounds: 30, plays: 320, effort: effort(5, 13, 0.8, 20), passes: 9.0, window: 60 },
];

struct Trainee {
    size: Size,
    model: Model,
    errors: f64,
    samples: usize,
}

impl Trainee {
    fn new(size: Size, rng: &mut Rng) -> Self {
        Self { size, model: Model::new(size, rng), errors: 0.0, samples: 0 }
    }
}

pub fn train(size: Size, seed: u64, scale: f64, out: &Path) -> std::io::Result<()> {
    let mut rng = Rng::new(seed);
    let mut trainee = Trainee::new(size, &mut rng);
    let scale = if size.get() == 8 { scale } else { scale * SMALL_BOARD_SCALE };
    teach(&mut trainee, &STAGES, scale, &mut rng, out)
}

impl Student for Trainee {
    type Sample = Sample;
    type Effort = Effort;
    type Player = (Size, Weights);

    const LAYOUT: Layout = LAYOUT;
    const BATCH: usize = 2048;

    fn numbers(&self) -> Vec<i16> {
        self.model.numbers()
    }

    fn player(&self, numbers: &[i16]) -> Self::Player {
        (self.size, Weights::new(self.size, numbers))
    }

    fn play((size, weights): &Self::Player, effort: Effort, rng: &mut Rng) -> Vec<Sample> {
        self_play(*size, weights, effort, GAMES_A_PLAY, rng)
    }

    fn learn(&mut self, batch: &[&Sample], pace: f32) {
        self.errors += f64::from(self.model.learn(batch, pace));
        self.samples += batch.len();
    }

    fn finish_round(&mut self) -> String {
        self.model.forget_a_little();
        let samples = std::mem::take(&mut self.samples);
        let error = std::mem::take(&mut self.errors) / samples.max(1) as f64;
        format!("fitted {samples} with an error of {error:.3} discs")
    }
}

#[cfg(test)]
mod tests {
    use lab_kit::course::fingerprint;

    use super::*;

    #[test]
    fn the_course_is_the_one_that_made_the_shipped_weights() {
        let trainee = Trainee::new(Size::ALL[1], &mut Rng::new(1));
        assert_eq!(fingerprint(trainee, &STAGES, 2), 7_199_399_259_090_617_519);
    }
}
