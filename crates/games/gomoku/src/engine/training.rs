//! What the trainer needs of the engine: labelled positions from self-play, in the network's own terms.

use itsutsu_kit::thinker::{Limits, Thinker};
use itsutsu_kit::{Engine, Game, Options, Rng, Stop};

use super::Searcher;
use super::board::{Board, index};
pub use super::lanes::LANES;
use super::moves::MoveList;
use super::network::bearing;
pub use super::network::{BEARINGS, BIT, HEAD, HEAD_ONE, HIDDEN, LANE_ONE, Network, POOLING, ROW};
use super::opening::random_stone;
pub use super::shapes::{CODES, SHAPES, combinations};
use super::shapes::{Shape, Threat};
use crate::{Gomoku, Move};

/// Shapes below this have no stone in them. A point with no other adds nothing to the value, so that
/// the network does not depend on the size of the board.
pub const LEAST_TELLING_SHAPE: usize = Shape::Two as usize;
/// The share of a label that comes from later in the game rather than from the position's own search.
const FROM_LATER: f32 = 0.7;
/// Most positions that a search evaluates follow a poor move, so one move in this many is a random one
/// of the likeliest few.
const STRAY_ONE_IN: usize = 10;
const LONGEST_GAME: usize = 110;

#[derive(Clone, Copy)]
pub struct SamplePoint {
    /// The mover's, then the opponent's.
    pub codes: [u16; 2],
    pub bearings: [u8; 2],
}

pub struct Sample {
    /// The moves that the policy chooses among, then the other empty points that tell.
    pub points: Box<[SamplePoint]>,
    pub moves: usize,
    /// Which of those moves was best, unless all of them lose.
    pub best: Option<usize>,
    pub is_threatened: bool,
    /// The mover's chance of winning, with a draw as half.
    pub label: f32,
}

/// Plays one game of freestyle after a random opening.
pub fn self_play(network: &Network, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let rules = Gomoku::parse_rules(&Options::default()).expect("the defaults are valid");
    let start = Gomoku::deal(&rules, rng)
        .and_then(|start| Gomoku::new(&rules, &start))
        .expect("it is the usual start");
    let (mut searcher, stop) = (Searcher::new(network, 1 << 19), Stop::default());
    let mut search = |game: &Gomoku, nodes| {
        searcher.search(game, Limits::NONE.nodes(nodes).varied(0), &stop, &mut |_| {}).lines.pop()
    };
    let mut game = start.clone();
    // Level games last longer and teach more, but a lopsided start is kept in the end.
    for _ in 0..4 {
        game = start.clone();
        for _ in 0..2 + rng.below(7) {
            random_stone(&game, rng).and_then(|mv| game.play(mv).ok());
        }
        if search(&game, 100).is_some_and(|line| line.score.value().abs() < 0.8) {
            break;
        }
    }
    // Each position, its chance unless its move was forced, and whether the best move followed.
    let mut steps = Vec::new();
    while let Some(line) = search(&game, nodes).filter(|_| steps.len() < LONGEST_GAME) {
        let (board, Move::Place(best)) = (Board::new(&game, network), line.moves[0]) else { break };
        let chance = 1.0 / (1.0 + (-line.score.value()).exp());
        let is_forced = board.has(board.turn ^ 1, Threat::Five);
        if board.has(board.turn, Threat::Five) || (!is_forced && board.short_win().is_some()) {
            steps.push((None, Some(1.0), false));
            break;
        }
        let stray = (!is_forced && rng.below(STRAY_ONE_IN) == 0)
            .then(|| likely_move(&board, rng))
            .flatten();
        let sample = (!is_forced).then(|| sample(&board, (chance > 0.001).then_some(index(best))));
        steps.push((sample, (!is_forced).then_some(chance), stray.is_none()));
        game.play(stray.unwrap_or(line.moves[0])).expect("the engine's moves are legal");
    }
    let (mut samples, mut later) = (Vec::new(), None::<f32>);
    for (sample, chance, follows) in steps.into_iter().rev() {
        let label = match (chance, later.filter(|_| follows)) {
            (Some(chance), Some(later)) if (0.001..0.999).contains(&chance) => {
                Some(chance + FROM_LATER * (later - chance))
            }
            (chance, later) => chance.or(later),
        };
        later = label.map(|label| 1.0 - label);
        samples.extend(sample.zip(label).map(|(sample, label)| Sample { label, ..sample }));
    }
    samples
}

fn likely_move(board: &Board, rng: &mut Rng) -> Option<Move> {
    let mut stack = Vec::new();
    let list = MoveList::new(board, &mut stack, [0; 2]);
    let likeliest: Vec<_> = std::iter::from_fn(|| list.next(&mut stack)).take(12).collect();
    rng.pick(&likeliest).map(|(at, _)| Move::Place(super::board::point(at)))
}

fn sample(board: &Board, best: Option<usize>) -> Sample {
    let mut points = Vec::new();
    board.likely_moves(|at| points.push(at));
    let (moves, best) = (points.len(), points.iter().position(|&at| Some(at) == best));
    let tells = |at: usize| (0..8).any(|line| board.has_shape(at, line / 4, line % 4, Shape::Two));
    let others: Vec<_> = board.vacant().filter(|&at| tells(at) && !points.contains(&at)).collect();
    let describe = |at: usize| SamplePoint {
        codes: [board.turn, board.turn ^ 1].map(|side| board.code(at, side).number() as u16),
        bearings: board.recent().map(|stone| bearing(at as i32 - stone as i32) as u8),
    };
    let points = points.into_iter().chain(others).map(describe).collect();
    Sample { points, moves, best, is_threatened: board.is_threatened(), label: 0.0 }
}
