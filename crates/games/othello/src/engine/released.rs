//! What the first release offered a trainer: a linear evaluation, and self-play by it. The engine no longer uses
//! that evaluation, so its games come from a plain search.

use itsutsu_kit::cpu::Portable;
use itsutsu_kit::hash_table::HashTable;
use itsutsu_kit::packing::unpack;
use itsutsu_kit::thinker::Limits;
use itsutsu_kit::{Rng, Stop};

use super::evaluation;
use super::patterns::{Rows, mirror_digits, squares};
use super::playout::{self, Playout};
pub use super::playout::{Effort, Sample};
use super::search::Worker;
use super::team::Team;
use crate::rules::bitboard::{Discs, indices};
use crate::rules::vector::Bitboards;
use crate::{Move, Size, Square};

pub const LAYERS: usize = 8;
/// The stored weights count in this part of a disc.
pub const STEPS_PER_DISC: i32 = 16;

/// Each in four rotations. The last is the mirror image of the one before, and shares its weights.
const SHAPES: [&str; 14] = [
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "e1 d2 c3 b4 a5 b2 d4",
    "f1 e2 d3 c4 b5 a6 d1 a4",
    "g1 f2 e3 d4 c5 b6 a7 h1 a8",
    "a1 b2 c3 d4 e5 f6 g7 h8 b1 a2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
    "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
    "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5",
];
const FEATURES: usize = 4 * SHAPES.len();
const MOBILITIES: usize = 32;

/// The evaluation as a linear model: the sum over a sample's rows of each layer times its share.
pub struct Model {
    size: Size,
    /// Each one's squares, and where its arrangements begin in `rows`.
    features: Vec<(Vec<u64>, usize)>,
    rows: Rows,
}

impl Model {
    pub fn new(size: Size) -> Self {
        let mut rows = Rows::default();
        let mut features = Vec::new();
        let mut start = 0;
        for (number, shape) in SHAPES.into_iter().enumerate() {
            let shape = squares(shape, size);
            if number < SHAPES.len() - 1 {
                start = rows.places.len();
                let mut mirrors =
                    (4..8).map(|mirror| mirror_digits(&shape, |at| at.mapped(mirror, size)));
                let digits = mirrors.find(|digits| !digits.is_sorted());
                rows.add(&digits.unwrap_or_else(|| (0..shape.len()).collect()), 3, start);
            }
            for turns in 0..4 {
                features
                    .push((shape.iter().map(|at| at.mapped(turns, size).bit()).collect(), start));
            }
        }
        Self { size, features, rows }
    }

    pub fn row_count(&self) -> usize {
        self.rows.count + 2 * MOBILITIES
    }

    pub fn terms(&self, sample: &Sample) -> ([u32; FEATURES + 2], [f32; LAYERS]) {
        self.terms_of(sample.discs(self.size))
    }

    fn terms_of(&self, discs: Discs) -> ([u32; FEATURES + 2], [f32; LAYERS]) {
        let mut rows = [0; FEATURES + 2];
        let digit = |square: u64| {
            1 + usize::from(discs.mine & square != 0) - usize::from(discs.theirs & square != 0)
        };
        for (row, (squares, start)) in rows.iter_mut().zip(&self.features) {
            let arrangement = squares.iter().rfold(0, |number, &square| 3 * number + digit(square));
            *row = self.rows.places[start + arrangement].1;
        }
        for (side, moves) in Portable.moves_of_both(discs).into_iter().enumerate() {
            let moves = (moves.count_ones() as usize).min(MOBILITIES - 1);
            rows[FEATURES + side] = (self.rows.count + side * MOBILITIES + moves) as u32;
        }
        (rows, self.shares(discs.empties() as i32))
    }

    /// The first layer is common to all stages, the second tells odd from even, and the rest are knots of a broken line.
    fn shares(&self, empties: i32) -> [f32; LAYERS] {
        const WHOLE: i32 = 64;
        let middle = empties / 4 * 4 + 2;
        let along = ((middle - 6) * WHOLE / i32::from(self.size.get())).clamp(0, 5 * WHOLE);
        let share = |layer| match layer {
            0 => WHOLE,
            1 => (empties % 2 * 2 - 1) * (WHOLE - middle).max(0) / 2,
            knot => (WHOLE - (along - (knot as i32 - 2) * WHOLE).abs()).max(0),
        };
        std::array::from_fn(|layer| share(layer) as f32 / WHOLE as f32)
    }
}

pub struct Weights {
    model: Model,
    rows: Vec<[i16; LAYERS]>,
}

impl Weights {
    pub fn unpack(size: Size, packed: &[u8]) -> Option<Self> {
        let model = Model::new(size);
        let count = model.row_count();
        let layers = unpack(packed).filter(|layers| layers.len() == LAYERS * count)?;
        let rows = (0..count).map(|row| std::array::from_fn(|layer| layers[layer * count + row]));
        Some(Self { model, rows: rows.collect() })
    }

    fn evaluate(&self, discs: Discs) -> f32 {
        let (rows, shares) = self.model.terms_of(discs);
        let sum = |layer: usize| -> i32 {
            rows.iter().map(|&row| i32::from(self.rows[row as usize][layer])).sum()
        };
        (0..LAYERS).map(|layer| sum(layer) as f32 * shares[layer]).sum::<f32>()
            / STEPS_PER_DISC as f32
    }

    /// Alpha-beta. The move is a pass if there is none to choose.
    fn search(&self, discs: Discs, depth: u32, mut alpha: f32, beta: f32) -> (Move, f32) {
        let [moves, replies] = Portable.moves_of_both(discs);
        if moves | replies == 0 {
            return (Move::Pass, discs.final_margin() as f32);
        } else if moves == 0 {
            return (Move::Pass, -self.search(discs.pass(), depth, -beta, -alpha).1);
        } else if depth == 0 {
            return (Move::Pass, self.evaluate(discs));
        }
        let mut best = (Move::Pass, f32::MIN);
        for square in indices(moves) {
            let score = -self.search(Portable.place(discs, square), depth - 1, -beta, -alpha).1;
            if score > best.1 {
                best = (Move::Place(Square::from_index(square)), score);
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }
}

/// Plays games from random openings.
pub fn self_play(
    size: Size,
    weights: &Weights,
    effort: Effort,
    games: usize,
    rng: &mut Rng,
) -> Vec<Sample> {
    let table = HashTable::new(1 << 18);
    let stop = Stop::default();
    let team = Team::new(&table, evaluation::Weights::of(size), size, Limits::NONE, &stop);
    let mut solver = Worker::new(Portable, &team);
    let mut search = |discs: Discs, depth: u32| {
        if depth >= discs.empties() || discs.moves() | discs.pass().moves() == 0 {
            return playout::best_move(&mut solver, discs, depth);
        }
        Some(weights.search(discs, depth.max(1), f32::MIN, f32::MAX))
    };
    let mut samples = Vec::new();
    for _ in 0..games {
        let mut playout = Playout::new(size, rng);
        for empties in playout::empties(size) {
            playout.advance(empties, &mut search, effort, rng);
        }
        samples.extend(playout.samples(effort.from_later));
    }
    samples
}

#[cfg(test)]
mod tests {
    use itsutsu_kit::packing::pack;

    use super::*;

    #[test]
    fn weights_of_the_first_releases_size_play_games_that_are_labelled_by_them() {
        let size = Size::ALL[1];
        let model = Model::new(size);
        assert_eq!([Model::new(Size::ALL[0]).row_count(), model.row_count()], [232_534, 40_996]);
        let zeros = |count| pack(vec![0; count]);
        assert!(Weights::unpack(size, &zeros(10)).is_none());
        let weights = Weights::unpack(size, &zeros(LAYERS * model.row_count())).unwrap();
        let effort = Effort { depth: 1, solves_from: 6, from_later: 0.0, random_one_in: 9 };
        let samples = self_play(size, &weights, effort, 3, &mut Rng::new(1));
        let (solved, searched): (Vec<&Sample>, _) =
            samples.iter().partition(|at| at.discs(size).empties() <= 6);
        assert!(solved.iter().any(|sample| sample.label != 0.0));
        assert!(searched.len() > 60 && searched.iter().all(|sample| sample.label == 0.0));
    }
}
