//! What the trainer needs of the engine: labelled positions from self-play, and the rows of weights
//! that each one uses.

use itsutsu_kit::hash_table::HashTable;
use itsutsu_kit::thinker::Limits;
use itsutsu_kit::{Rng, Stop, compiled_for, on_best_cpu};

pub use super::evaluation::{LAYERS, STEPS_PER_DISC, Weights};
use super::evaluation::{WHOLE, blend, mobility_row, row_count};
use super::patterns::{FEATURES, Patterns, table_of};
use super::search::Worker;
use super::team::Team;
use crate::rules::bitboard::{Discs, each};
use crate::rules::vector::Bitboards;
use crate::{Move, Position, Size};

/// Nearer the end than this, the evaluation is not used.
const FEWEST_EMPTIES: u32 = 5;

#[derive(Clone, Copy)]
pub struct Sample {
    mine: u64,
    theirs: u64,
    /// The mover's expected final margin.
    pub label: f32,
}

/// How self-play searches, and labels what it plays.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: u32,
    pub solves_from: u32,
    /// The share of a label that comes from later in the game rather than from the position's own search.
    pub from_later: f32,
    /// Most positions that a search evaluates follow a bad move, so one move in this many is random.
    pub random_one_in: usize,
}

/// Plays games from random openings. They advance together, a move each in turn, so that one stage's
/// weights stay in the cache.
pub fn self_play(
    size: Size,
    weights: &Weights,
    effort: Effort,
    games: usize,
    rng: &mut Rng,
) -> Vec<Sample> {
    let (mut table, stop, start) =
        (HashTable::new(1 << 18), Stop::default(), Position::standard(size).discs);
    let opening = |_| start.empties() - rng.below(2 * usize::from(size.get())) as u32;
    let playout = |random_until| Playout { discs: start, random_until, steps: Vec::new() };
    let mut playouts: Vec<_> = (0..games).map(opening).map(playout).collect();
    for empties in (FEWEST_EMPTIES..=start.empties()).rev() {
        table.begin_search();
        let team = Team::new(&table, weights, size, Limits::NONE, &stop);
        on_best_cpu!(|cpu| {
            let mut worker = Worker::new(cpu, &team);
            for playout in &mut playouts {
                while playout.discs.empties() == empties
                    && playout.step(&mut worker, effort, rng).is_some()
                {}
            }
        });
    }
    playouts.into_iter().flat_map(|playout| playout.samples(effort.from_later)).collect()
}

struct Playout {
    discs: Discs,
    /// Moves are random down to this many empty squares.
    random_until: u32,
    /// Each position, its score, and whether what came after it says more about it.
    steps: Vec<(Discs, f32, bool)>,
}

impl Playout {
    /// `None` once the game is over.
    fn step(
        &mut self,
        worker: &mut Worker<impl Bitboards>,
        effort: Effort,
        rng: &mut Rng,
    ) -> Option<()> {
        let (discs, is_solved) = (self.discs, self.discs.empties() <= effort.solves_from);
        let limits = Limits::NONE.depth(if is_solved { u32::MAX } else { effort.depth });
        let best = worker.deepen(discs, limits, &mut |_| {}).lines.pop()?;
        let strays = discs.empties() >= self.random_until || rng.below(effort.random_one_in) == 0;
        self.steps.push((discs, best.score.value(), !strays && !is_solved));
        self.discs = match best.moves[0] {
            Move::Pass => discs.pass(),
            Move::Place(_) if strays => {
                discs.place(rng.pick(&each(discs.moves()).collect::<Vec<_>>())?)
            }
            Move::Place(square) => discs.place(square.bit()),
        };
        Some(())
    }

    fn samples(self, from_later: f32) -> impl Iterator<Item = Sample> {
        let mut later = None;
        self.steps.into_iter().rev().filter_map(move |(discs, score, follows)| {
            let blend = |later: f32| score + from_later * (later - score);
            let label = later.filter(|_| follows).map_or(score, blend);
            later = Some(-label);
            (discs.moves() != 0).then_some(Sample { mine: discs.mine, theirs: discs.theirs, label })
        })
    }
}

/// The evaluation as a linear model: the sum over a sample's rows of each layer times its share.
pub struct Model {
    patterns: Patterns,
    area: u64,
    shares: Vec<[f32; LAYERS]>,
}

impl Model {
    pub fn new(size: Size) -> Self {
        let shares = |empties| blend(size, empties).map(|share| share as f32 / WHOLE as f32);
        Self {
            patterns: Patterns::new(size),
            area: size.area(),
            shares: (0..64).map(shares).collect(),
        }
    }

    pub fn row_count(&self) -> usize {
        row_count(&self.patterns)
    }

    pub fn terms(
        &self,
        &Sample { mine, theirs, .. }: &Sample,
    ) -> ([u32; FEATURES + 2], [f32; LAYERS]) {
        let (discs, patterns) =
            (Discs { mine, theirs, empty: self.area ^ mine ^ theirs }, &self.patterns);
        on_best_cpu!(|cpu| compiled_for!(cpu, {
            let (features, mut rows) = (patterns.features(discs), [0; FEATURES + 2]);
            for (feature, row) in rows[..FEATURES].iter_mut().enumerate() {
                let table = &patterns.rows[table_of(feature)];
                *row = table[(table.len() / 2).wrapping_add_signed(features.0[feature].into())];
            }
            for (side, discs) in [discs, discs.pass()].into_iter().enumerate() {
                let moves = cpu.moves(discs).count_ones() as usize;
                rows[FEATURES + side] = mobility_row(patterns, side, moves) as u32;
            }
            (rows, self.shares[discs.empties() as usize])
        }))
    }
}
