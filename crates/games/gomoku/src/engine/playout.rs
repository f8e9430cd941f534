//! One game of self-play, and the labels that it gives its positions.

use itsutsu_kit::cpu::Portable;
use itsutsu_kit::thinker::{Limits, Line, Thinker};
use itsutsu_kit::{Game, Rng, Side, Stop};

use super::Searcher;
use super::board::{Board, NOWHERE, index, point};
use super::judge::Judge;
use super::moves::MoveList;
use super::network::{Network, bearing, context};
use super::opening::random_stone;
use super::selectivity::Selectivity;
use super::shapes::{Shape, Threat};
use crate::rules::Opening;
use crate::{Gomoku, Move, Position, RuleSet, Rules};

/// Shapes below this have no stone in them. A point with no other sends no message, so that the network does not
/// depend on the size of the board.
pub const LEAST_TELLING_SHAPE: usize = Shape::Two as usize;
/// The share of a label that comes from later in the game rather than from the position's own search.
const FROM_LATER: f32 = 0.75;
/// Most positions that a search evaluates follow a poor move, so one move in this many is a random one
/// of the likeliest few.
const STRAY_ONE_IN: usize = 10;
const STRAYS: usize = 12;
const LONGEST_GAME: usize = 120;
/// Within this of 0 or 1, a chance is a proof.
const CERTAIN: f32 = 0.000_01;

#[derive(Clone, Copy)]
pub struct SamplePoint {
    /// The mover's, then the opponent's.
    pub codes: [u16; 2],
    /// A nibble for each direction, likewise.
    pub shapes: u32,
    pub column: u8,
    pub row: u8,
    pub bearings: [u8; 2],
}

pub struct Sample {
    /// The moves that the policy chooses among, then the other empty points that tell.
    pub points: Box<[SamplePoint]>,
    pub moves: usize,
    /// Which of those moves was best, unless all of them lose.
    pub best: Option<usize>,
    pub is_threatened: bool,
    pub context: usize,
    /// The mover's chance of winning, with a draw as half.
    pub label: f32,
}

struct Step {
    /// Neither of these where the move was forced.
    sample: Option<Sample>,
    chance: Option<f32>,
    /// Whether the best move was played.
    is_followed: bool,
}

/// Plays one game after a random opening. `sigmoid` turns log-odds into a chance.
pub fn self_play(
    network: &Network,
    rule_set: RuleSet,
    size: u8,
    nodes: u64,
    sigmoid: fn(f32) -> f32,
    rng: &mut Rng,
) -> Vec<Sample> {
    let mut searcher =
        Searcher { selectivity: Selectivity::SELF_PLAY, ..Searcher::new(network, 1 << 19) };
    let mut search = |game: &Gomoku, nodes| {
        let limits = Limits::NONE.nodes(nodes).varied(0);
        searcher.search(game, limits, &Stop::default(), &mut |_| {}).lines.pop()
    };
    let mut game = opening(rule_set, size, &mut search, rng);
    let mut steps = Vec::new();
    while steps.len() < LONGEST_GAME
        && let Some(line) = search(&game, nodes)
        && let Move::Place(best) = line.moves[0]
    {
        let board = Board::new(&game);
        let is_forced = board.has(board.turn ^ 1, Threat::Five);
        if board.has(board.turn, Threat::Five) || (!is_forced && board.short_win().is_some()) {
            steps.push(Step { sample: None, chance: Some(1.0), is_followed: false });
            break;
        }
        let mut next = line.moves[0];
        if is_forced {
            steps.push(Step { sample: None, chance: None, is_followed: true });
        } else {
            if rng.below(STRAY_ONE_IN) == 0 {
                next = likely_move(network, &game, rng).unwrap_or(next);
            }
            let chance = sigmoid(line.score.value());
            let sample = sample(&board, rule_set, (chance > CERTAIN).then_some(index(best)));
            let is_followed = next == line.moves[0];
            steps.push(Step { sample: Some(sample), chance: Some(chance), is_followed });
        }
        game.play(next).expect("the engine's moves are legal");
    }
    labelled(steps)
}

/// Level games last longer and teach more, but a lopsided start is kept in the end.
fn opening(
    rule_set: RuleSet,
    size: u8,
    search: &mut impl FnMut(&Gomoku, u64) -> Option<Line<Move>>,
    rng: &mut Rng,
) -> Gomoku {
    let rules = Rules { rule_set, size, first: Side::Black, opening: Opening::Free };
    let start = Gomoku::new(&rules, &Position::empty(size, rules.first)).expect("the sizes agree");
    let mut game = start.clone();
    for _ in 0..5 {
        game = start.clone();
        for _ in 0..2 + rng.below(7) {
            if let Some(next) = random_stone(&game, rng).and_then(|mv| game.after(mv)) {
                game = next;
            }
        }
        if search(&game, 100).is_some_and(|line| line.score.value().abs() < 0.8) {
            break;
        }
    }
    game
}

/// Blends each chance with those that followed it.
fn labelled(steps: Vec<Step>) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut later = None::<f32>;
    for Step { sample, chance, is_followed } in steps.into_iter().rev() {
        let label = match (chance, later.filter(|_| is_followed)) {
            (Some(chance), Some(later)) if (CERTAIN..1.0 - CERTAIN).contains(&chance) => {
                Some(chance + FROM_LATER * (later - chance))
            }
            (chance, later) => chance.or(later),
        };
        later = label.map(|label| 1.0 - label);
        samples.extend(sample.zip(label).map(|(sample, label)| Sample { label, ..sample }));
    }
    samples
}

fn likely_move(network: &Network, game: &Gomoku, rng: &mut Rng) -> Option<Move> {
    let mut board = Board::new(game);
    let judge = Judge::new(Portable, network, game.rule_set, &board);
    let mut stack = Vec::new();
    let list = MoveList::new(&board, &judge, &mut stack, [(NOWHERE, 0); 2]);
    let likeliest = std::iter::from_fn(|| list.next(&mut stack)).map(|(at, _)| at);
    let allowed: Vec<_> = likeliest.filter(|&at| !board.is_forbidden(at)).take(STRAYS).collect();
    rng.pick(&allowed).map(|at| Move::Place(point(at)))
}

pub(super) fn sample(board: &Board, rule_set: RuleSet, best: Option<usize>) -> Sample {
    let mut points = Vec::new();
    board.likely_moves(|at| points.push(at));
    let moves = points.len();
    let best = points.iter().position(|&at| Some(at) == best);
    let tells = |at: usize| (0..8).any(|line| board.has_shape(at, line / 4, line % 4, Shape::Two));
    let others: Vec<_> = board.vacant().filter(|&at| tells(at) && !points.contains(&at)).collect();
    let describe = |at: usize| SamplePoint {
        codes: [board.turn, board.turn ^ 1].map(|side| board.code(at, side).number() as u16),
        shapes: board.spot(at).shapes.rotate_right(16 * board.turn as u32),
        column: point(at).column,
        row: point(at).row,
        bearings: board.recent().map(|stone| bearing(at as i32 - stone as i32) as u8),
    };
    Sample {
        points: points.into_iter().chain(others).map(describe).collect(),
        moves,
        best,
        is_threatened: board.is_threatened(),
        context: context(rule_set, board.turn),
        label: 0.0,
    }
}
