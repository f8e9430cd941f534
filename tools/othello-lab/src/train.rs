//! From zero weights, rounds of self-play and fitting, each round searching harder than the last.
//! The result depends on the seed alone, not on the number of threads.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Instant;

use itsutsu_kit::Rng;
use itsutsu_kit::cpu::prefer_huge_pages;
use itsutsu_kit::packing::pack;
use itsutsu_othello::Size;
use itsutsu_othello::training::{
    Effort, LAYERS, Model, STEPS_PER_DISC, Sample, Weights, self_play,
};
use rayon::prelude::*;

struct Round {
    thousands_of_games: u64,
    effort: Effort,
    /// How many of the latest rounds are then fitted to. Older labels came from weaker weights.
    kept: usize,
    /// One pass over the samples at each.
    rates: &'static [f32],
    /// Until a row has been seen about this often in a pass, it learns at the full rate.
    common: f32,
}

/// Labels that lean on the search are steady, so the first rounds learn quickly from them.
const fn early(thousands_of_games: u64, depth: u32, solves_from: u32, kept: usize) -> Round {
    let effort = Effort { depth, solves_from, from_later: 0.7, random_one_in: 12 };
    Round { thousands_of_games, effort, kept, rates: &[0.01, 0.003], common: 300.0 }
}

/// But they flatten the opening, which only the ends of games can put right.
const fn late(depth: u32, kept: usize, rates: &'static [f32]) -> Round {
    let effort = Effort { depth, solves_from: 12, from_later: 0.93, random_one_in: 50 };
    Round { thousands_of_games: 50, effort, kept, rates, common: 3000.0 }
}

const ROUNDS: [Round; 20] = [
    early(20, 1, 8, 1),
    early(40, 2, 10, 1),
    early(60, 2, 10, 1),
    early(100, 2, 10, 1),
    early(100, 2, 11, 2),
    early(100, 3, 11, 2),
    early(100, 3, 11, 3),
    early(100, 3, 12, 3),
    early(70, 4, 12, 4),
    early(70, 4, 12, 5),
    late(2, 1, &[0.003]),
    late(2, 2, &[0.003]),
    late(2, 2, &[0.003]),
    late(2, 2, &[0.003]),
    late(2, 3, &[0.002]),
    late(2, 3, &[0.002]),
    late(2, 4, &[0.002]),
    late(2, 4, &[0.0015]),
    late(2, 5, &[0.001]),
    late(2, 8, &[0.0005]),
];
const BATCH: u64 = 500;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row([f32; LAYERS]);

/// Writes the weights to `out` after every round.
pub fn train(size: Size, seed: u64, out: &Path) -> std::io::Result<()> {
    // The small board has far fewer weights to learn, and a short opening.
    let (rounds, scale) = if size.get() == 8 { (ROUNDS.len(), 1.0) } else { (10, 0.15) };
    let (model, began) = (Model::new(size), Instant::now());
    let (mut rows, mut kept) = (Vec::with_capacity(model.row_count()), VecDeque::new());
    prefer_huge_pages(rows.spare_capacity_mut());
    rows.resize(model.row_count(), Row::default());
    let mut rng = Rng::new(seed);
    for round in &ROUNDS[..rounds] {
        let weights = Weights::unpack(size, &packed(&rows)).expect("they were made for this size");
        let (effort, round_seed) = (round.effort, rng.next_u64());
        let games = (round.thousands_of_games as f64 * 1000.0 * scale) as u64;
        let play = |batch| {
            self_play(size, &weights, effort, BATCH as usize, &mut Rng::numbered(round_seed, batch))
        };
        let fresh: Vec<_> =
            (0..games.div_ceil(BATCH)).into_par_iter().flat_map_iter(play).collect();
        let unseen = mean_error(&model, &rows, &fresh[..fresh.len() / 10]);
        kept.push_front(fresh);
        kept.truncate(round.kept);
        let mut samples: Vec<_> = kept.iter().flatten().copied().collect();
        fit(&model, &mut rows, &mut samples, round, &mut rng);
        std::fs::write(out, packed(&rows))?;
        println!(
            "{:5.0} s: {games} games at depth {}; error {unseen:.3} before fitting, {:.3} after",
            began.elapsed().as_secs_f64(),
            effort.depth,
            mean_error(&model, &rows, &kept[0][..kept[0].len() / 10]),
        );
    }
    Ok(())
}

fn packed(rows: &[Row]) -> Vec<u8> {
    let layer = |layer| rows.iter().map(move |row: &Row| row.0[layer]);
    pack(
        (0..LAYERS)
            .flat_map(layer)
            .map(|discs: f32| (discs * STEPS_PER_DISC as f32).round() as i16),
    )
}

fn predict(rows: &[Row], used: &[u32], shares: [f32; LAYERS]) -> f32 {
    let mut sums = [0.0; LAYERS];
    for &row in used {
        sums.iter_mut().zip(rows[row as usize].0).for_each(|(sum, weight)| *sum += weight);
    }
    sums.into_iter().zip(shares).map(|(sum, share)| sum * share).sum()
}

/// In discs.
fn mean_error(model: &Model, rows: &[Row], samples: &[Sample]) -> f64 {
    let error = |sample: &Sample| {
        let (used, shares) = model.terms(sample);
        f64::from((sample.label - predict(rows, &used, shares)).abs())
    };
    samples.iter().map(error).sum::<f64>() / samples.len() as f64
}

/// Stochastic gradient descent on the Huber loss. A common row takes smaller steps, or it would never
/// settle.
fn fit(model: &Model, rows: &mut [Row], samples: &mut [Sample], round: &Round, rng: &mut Rng) {
    const STRIDE: usize = 8;
    rng.shuffle(samples);
    let mut counts = vec![0_usize; rows.len()];
    for sample in samples.iter().step_by(STRIDE) {
        model.terms(sample).0.into_iter().for_each(|row| counts[row as usize] += STRIDE);
    }
    let paces: Vec<_> =
        counts.iter().map(|&count| (round.common / (round.common + count as f32)).sqrt()).collect();
    for rate in round.rates {
        for sample in &*samples {
            let (used, shares) = model.terms(sample);
            let step = rate * (sample.label - predict(rows, &used, shares)).clamp(-10.0, 10.0);
            for row in used {
                let step = step * paces[row as usize];
                let weights = &mut rows[row as usize].0;
                weights.iter_mut().zip(shares).for_each(|(weight, share)| *weight += step * share);
            }
        }
    }
}
