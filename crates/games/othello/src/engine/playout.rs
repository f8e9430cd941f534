//! One game of self-play, and the labels that it gives its positions.

use itsutsu_kit::Rng;
use itsutsu_kit::thinker::Limits;

use super::search::Worker;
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

impl Sample {
    pub(super) fn discs(&self, size: Size) -> Discs {
        Discs { mine: self.mine, theirs: self.theirs, empty: size.area() ^ self.mine ^ self.theirs }
    }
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

/// The counts of empty squares that a game passes through.
pub(super) fn empties(size: Size) -> impl Iterator<Item = u32> {
    (FEWEST_EMPTIES..=Position::standard(size).discs.empties()).rev()
}

/// And its score, unless the game is over.
pub(super) fn best_move(
    worker: &mut Worker<impl Bitboards>,
    discs: Discs,
    depth: u32,
) -> Option<(Move, f32)> {
    let best = worker.deepen(discs, Limits::NONE.depth(depth), &mut |_| {}).lines.pop()?;
    Some((best.moves[0], best.score.value()))
}

struct Step {
    discs: Discs,
    score: f32,
    /// Whether what came after it says more about it.
    is_followed: bool,
}

pub(super) struct Playout {
    discs: Discs,
    /// Moves are random down to this many empty squares.
    random_until: u32,
    steps: Vec<Step>,
}

impl Playout {
    pub fn new(size: Size, rng: &mut Rng) -> Self {
        let discs = Position::standard(size).discs;
        let random_until = discs.empties() - rng.below(2 * usize::from(size.get())) as u32;
        Self { discs, random_until, steps: Vec::new() }
    }

    /// Plays on until fewer than `empties` squares are left. `search` is like [`best_move`].
    pub fn advance(
        &mut self,
        empties: u32,
        search: &mut impl FnMut(Discs, u32) -> Option<(Move, f32)>,
        effort: Effort,
        rng: &mut Rng,
    ) {
        let is_solved = empties <= effort.solves_from;
        let depth = if is_solved { u32::MAX } else { effort.depth };
        while self.discs.empties() == empties
            && let Some((best, score)) = search(self.discs, depth)
        {
            let discs = self.discs;
            // A solve's choice among equals depends on how it orders its moves, and the weights should not.
            let strays =
                is_solved || empties >= self.random_until || rng.below(effort.random_one_in) == 0;
            self.steps.push(Step { discs, score, is_followed: !strays });
            self.discs = match best {
                Move::Place(square) if !strays => discs.place(square.bit()),
                _ => match rng.pick(&each(discs.moves()).collect::<Vec<_>>()) {
                    Some(square) => discs.place(square),
                    None => discs.pass(),
                },
            };
        }
    }

    pub fn samples(self, from_later: f32) -> impl Iterator<Item = Sample> {
        let mut later = None;
        self.steps.into_iter().rev().filter_map(move |Step { discs, score, is_followed }| {
            let blend = |later: f32| score + from_later * (later - score);
            let label = later.filter(|_| is_followed).map_or(score, blend);
            later = Some(-label);
            (discs.moves() != 0).then_some(Sample { mine: discs.mine, theirs: discs.theirs, label })
        })
    }
}
