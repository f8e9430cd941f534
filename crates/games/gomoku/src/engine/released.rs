//! What the first release offered a trainer. Its network is today's without messages, so it is converted and played
//! by the same engine.

use itsutsu_kit::Rng;
use itsutsu_kit::packing::unpack;

use super::network::{self, CONTEXTS, FEATURES, GATES, MESSAGE};
pub use super::network::{BEARINGS, BIT, HEAD_ONE, HIDDEN, POOLING};
use super::playout;
pub use super::playout::LEAST_TELLING_SHAPE;
pub use super::shapes::{CODES, SHAPES, combinations};
use crate::RuleSet;

pub const LANES: usize = 16;
/// A row's lanes as its own side's and as the other's; then its policy as the mover's and as the opponent's, in quiet
/// positions and under threat.
pub const ROW: usize = 2 * LANES + 4;
/// After the rows: the hidden layer's weights by input, its biases, the output's weights and bias, and the policy of
/// each bearing from the last stone and from the one before.
pub const HEAD: usize = (2 * LANES + 2) * HIDDEN + 1 + 2 * BEARINGS;
/// What 1 is stored as in lanes.
pub const LANE_ONE: f32 = 64.0;

pub struct Network(network::Network);

impl Network {
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let old = unpack(packed).filter(|numbers| numbers.len() == CODES * ROW + HEAD)?;
        let (rows, head) = old.split_at(CODES * ROW);
        let (hidden, head) = head.split_at(2 * LANES * HIDDEN);
        let (output, bearings) = head.split_at(2 * HIDDEN + 1);
        let zeros = |count| std::iter::repeat_n(0, count);

        let mut numbers: Vec<i16> = zeros(2 * CODES * MESSAGE).collect();
        for side in 0..2 {
            for row in rows.chunks(ROW) {
                numbers.extend(row[..2 * LANES].iter().cycle().skip(side * LANES).take(FEATURES));
            }
        }
        numbers.extend(zeros(2 * (GATES + CODES) * FEATURES));
        // The lanes keep their finer steps, which doubles the features.
        numbers.extend(hidden.iter().map(|weight| weight / 2));
        numbers.extend(zeros(FEATURES * HIDDEN));
        numbers.extend(output);
        numbers.extend(zeros(HIDDEN - 1 + 2 * FEATURES));
        for side in 0..2 {
            for row in rows.chunks(ROW) {
                numbers.extend([row[2 * LANES + side], row[2 * LANES + 2 + side]]);
            }
        }
        numbers.extend((0..BEARINGS).flat_map(|at| [bearings[at], bearings[BEARINGS + at]]));

        let mut network = network::Network::new(&numbers.repeat(CONTEXTS));
        network.is_lively.fill(true);
        Some(Self(network))
    }
}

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
    let point = |at: &playout::SamplePoint| SamplePoint { codes: at.codes, bearings: at.bearings };
    let sample = |playout::Sample { points, moves, best, is_threatened, label, .. }| Sample {
        points: points.iter().map(point).collect(),
        moves,
        best,
        is_threatened,
        label,
    };
    let sigmoid = |logit: f32| 1.0 / (1.0 + (-logit).exp());
    let samples = playout::self_play(&network.0, RuleSet::Freestyle, 15, nodes, sigmoid, rng);
    samples.into_iter().map(sample).collect()
}

#[cfg(test)]
mod tests {
    use itsutsu_kit::cpu::Portable;
    use itsutsu_kit::packing::pack;
    use itsutsu_kit::{Engine, Game, Options};

    use super::super::board::Board;
    use super::super::judge::Judge;
    use super::*;
    use crate::Gomoku;

    #[test]
    fn a_converted_network_gives_the_value_that_the_first_release_defined() {
        let mut rng = Rng::new(1);
        let mut old: Vec<_> =
            (0..CODES * ROW + HEAD).map(|_| 2 * rng.below(61) as i16 - 60).collect();
        old[..ROW].fill(0);
        let network = Network::unpack(&pack(old.clone())).unwrap();
        assert!(!self_play(&network, 20, &mut rng).is_empty());

        let rules = Gomoku::parse_rules(&Options::default()).unwrap();
        let game = Gomoku::new(&rules, &Gomoku::deal(&rules, &mut rng).unwrap()).unwrap();
        let board = Board::new(&game.after("h8".parse().unwrap()).unwrap());
        let lane =
            |at, side, lane: usize| f32::from(old[board.code(at, side).number() * ROW + lane % 32]);
        let input = |input| -> f32 {
            let feature = |at| (lane(at, 1, input) + lane(at, 0, LANES + input)).max(0.0);
            board.vacant().map(feature).sum::<f32>() * POOLING / LANE_ONE
        };
        let head =
            |row: usize, unit: usize| f32::from(old[CODES * ROW + row * HIDDEN + unit]) / HEAD_ONE;
        let hidden =
            |unit| (0..32).map(|row| input(row) * head(row, unit)).sum::<f32>() + head(32, unit);
        let logit: f32 = (0..HIDDEN).map(|unit| hidden(unit).max(0.0) * head(33, unit)).sum();
        let value = Judge::new(Portable, &network.0, RuleSet::Freestyle, &board).evaluate(&board);
        assert!(value != 0 && (value as f32 - (logit + head(34, 0)) * network::LOGIT).abs() < 1.1);
    }
}
