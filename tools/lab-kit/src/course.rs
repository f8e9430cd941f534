//! Learning by self-play, in rounds. While one thread fits the games so far, the rest play the next round's with the
//! weights as they were before it began. So the result depends on the seed alone, not on the threads or their speed.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::time::Instant;

use itsutsu_kit::Rng;
use itsutsu_kit::packing::Layout;
use rayon::prelude::*;

const ROUNDS_A_CHECKPOINT: usize = 8;

/// Some rounds that are alike.
pub struct Stage<E> {
    pub rounds: usize,
    /// How many times a round calls [`Student::play`], in a whole course.
    pub plays: usize,
    pub effort: E,
    /// The samples that are fitted for each new one.
    pub passes: f64,
    /// How many of the latest rounds they are drawn from. Older labels came from weaker weights.
    pub window: usize,
}

pub trait Student: Send {
    type Sample: Send + Sync;
    type Effort: Copy + Send + Sync;
    /// The engine's own form of the weights.
    type Player: Sync;

    const LAYOUT: Layout;
    const BATCH: usize;

    /// The weights, as they go in the file.
    fn numbers(&self) -> Vec<i16>;

    fn player(&self, numbers: &[i16]) -> Self::Player;

    fn play(player: &Self::Player, effort: Self::Effort, rng: &mut Rng) -> Vec<Self::Sample>;

    /// One step. `pace` falls from 1 to 0 over the course.
    fn learn(&mut self, batch: &[&Self::Sample], pace: f32);

    /// Ends a round, and describes its losses.
    fn finish_round(&mut self) -> String;
}

/// Writes the weights to `out` every few rounds, and at the end. `scale` is the share of each round's games that is played.
pub fn teach<S: Student>(
    student: &mut S,
    stages: &[Stage<S::Effort>],
    scale: f64,
    rng: &mut Rng,
    out: &Path,
) -> io::Result<()> {
    let save = |numbers| std::fs::write(out, S::LAYOUT.write(numbers));
    run(student, stages, scale, rng, save)?;
    save(student.numbers())
}

fn run<S: Student>(
    student: &mut S,
    stages: &[Stage<S::Effort>],
    scale: f64,
    rng: &mut Rng,
    save: impl Fn(Vec<i16>) -> io::Result<()> + Sync,
) -> io::Result<()> {
    let began = Instant::now();
    let rounds: Vec<_> =
        stages.iter().flat_map(|stage| std::iter::repeat_n(stage, stage.rounds)).collect();
    let mut kept: VecDeque<Vec<S::Sample>> = VecDeque::new();
    let mut passes = 0.0;
    // The last round's games are fitted in one more, which plays none.
    for round in 0..=rounds.len() {
        let stage = rounds.get(round);
        let numbers = student.numbers();
        let player = student.player(&numbers);
        let seed = rng.next_u64();
        let paces = [round, round + 1].map(|done| 1.0 - done as f32 / (rounds.len() + 1) as f32);
        let checkpoint = || if round % ROUNDS_A_CHECKPOINT == 0 { save(numbers) } else { Ok(()) };
        let play = || stage.map_or(Vec::new(), |stage| play::<S>(&player, stage, scale, seed));
        let timed_fit = || {
            let began = Instant::now();
            fit(student, &kept, passes, paces, rng);
            began.elapsed().as_secs_f64()
        };
        let (fit_seconds, (written, fresh)) =
            rayon::join(timed_fit, || rayon::join(checkpoint, play));
        written?;
        println!(
            "{:5.0} s: round {round} of {}, {} positions; {} in {fit_seconds:.1} s",
            began.elapsed().as_secs_f64(),
            rounds.len(),
            fresh.len(),
            student.finish_round(),
        );
        if let Some(stage) = stage {
            kept.push_front(fresh);
            kept.truncate(stage.window);
            passes = stage.passes;
        }
    }
    Ok(())
}

fn play<S: Student>(
    player: &S::Player,
    stage: &Stage<S::Effort>,
    scale: f64,
    seed: u64,
) -> Vec<S::Sample> {
    let plays = (stage.plays as f64 * scale).ceil() as usize;
    let play = |number| S::play(player, stage.effort, &mut Rng::numbered(seed, number as u64));
    (0..plays).into_par_iter().with_max_len(1).flat_map_iter(play).collect()
}

fn fit<S: Student>(
    student: &mut S,
    kept: &VecDeque<Vec<S::Sample>>,
    passes: f64,
    [first_pace, last_pace]: [f32; 2],
    rng: &mut Rng,
) {
    let rounds: Vec<_> = kept.iter().filter(|samples| !samples.is_empty()).collect();
    let newest = rounds.first().map_or(0, |samples| samples.len());
    let batches = (newest as f64 * passes / S::BATCH as f64).ceil() as usize;
    for done in 0..batches {
        let draw = |_| {
            let samples = rounds[rng.below(rounds.len())];
            &samples[rng.below(samples.len())]
        };
        let batch: Vec<_> = (0..S::BATCH).map(draw).collect();
        student.learn(&batch, first_pace + (last_pace - first_pace) * done as f32 / batches as f32);
    }
}

/// A digest of the weights that a few games at each stage's effort lead to, on so many threads. A test that pins it will
/// notice any change after which the shipped weights are no longer what their course makes.
pub fn fingerprint<S: Student>(mut student: S, stages: &[Stage<S::Effort>], threads: usize) -> u64 {
    let brief = |stage: &Stage<S::Effort>| Stage { rounds: 1, plays: 2, passes: 1.0, ..*stage };
    let stages: Vec<_> = stages.iter().map(brief).collect();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads can be started");
    pool.install(|| run(&mut student, &stages, 1.0, &mut Rng::new(1), |_| Ok(())))
        .expect("nothing is written");
    let mix = |digest: u64, number: i16| {
        (digest ^ u64::from(number as u16)).wrapping_mul(0x100_0000_01b3)
    };
    student.numbers().into_iter().fold(0, mix)
}
