//! What a review costs, and how often a much longer one blames the same move.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use itsutsu_kit::coach::Review;
use itsutsu_kit::coach::duel::{self, Duel};
use itsutsu_kit::{Record, Rng, Stop};

use crate::games::sample;

const LONGER: u64 = 30;

fn review<G: Duel>(record: &Record<G>, effort: u64) -> Review<G::Move> {
    let mut review = Review::default();
    duel::review(record, effort, &Stop::default(), &mut |judgement| review.add(judgement));
    review
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

/// The top level's ten moves are spread evenly over the same game, the quick ones included.
pub fn cost<G: Duel>(games: u64, seed: u64) {
    let (top, mut times) = (G::LEVELS[G::LEVELS.len() - 1], Vec::new());
    for mut record in (0..games).map(|number| sample::<G>(seed, number)) {
        let reviewing = seconds(|| review(&record, 1));
        let think = |tenth: usize| {
            record.go_to((2 * tenth + 1) * record.steps().len() / 20);
            seconds(|| G::think(record.game(), top, &mut Rng::new(seed), &Stop::default()))
        };
        times.push([reviewing, (0..10).map(think).sum()]);
    }
    let [ours, top] =
        [0, 1].map(|side| times.iter().map(|pair| pair[side]).sum::<f64>() / games as f64);
    let slowest = times.iter().map(|pair| pair[0]).fold(0.0, f64::max);
    println!(
        "{}: a review takes {ours:.2} s (at most {slowest:.2}), ten top moves {top:.2} s: {:.2}×",
        G::NAME,
        ours / top
    );
}

/// The cache has a line for each game: the points that each step lost, by the longer review. A run that is
/// cut short goes on from there.
pub fn agreement<G: Duel>(games: u64, seed: u64, cache: &Path) -> io::Result<()> {
    let mut file = OpenOptions::new().create(true).append(true).open(cache)?;
    let (known, mut same, mut near) = (std::fs::read_to_string(cache)?, 0, 0);
    for number in 0..games {
        let record = sample::<G>(seed, number);
        let line = match known.lines().nth(number as usize) {
            Some(line) => line.to_owned(),
            None => {
                let longer = review(&record, LONGER);
                let lost = |step| longer.get(step).map_or(0.0, |mv| mv.lost_chance()).to_string();
                let line = (0..record.steps().len()).map(lost).collect::<Vec<_>>().join(" ");
                writeln!(file, "{line}")?;
                line
            }
        };
        let losses: Result<Vec<f32>, _> = line.split(' ').map(str::parse).collect();
        let losses = losses.map_err(io::Error::other)?;
        if losses.len() != record.steps().len() {
            return Err(io::Error::other("the cache is of other games"));
        }
        let named = review(&record, 1).turning_point(None).map_or(0.0, |mv| losses[mv.step]);
        let shortfall = losses.into_iter().fold(0.0, f32::max) - named;
        same += u32::from(shortfall == 0.0);
        near += u32::from(shortfall < 5.0);
    }
    println!(
        "{}: the same worst move in {same} of {games}; within 5 points of it in {near}",
        G::NAME
    );
    Ok(())
}
