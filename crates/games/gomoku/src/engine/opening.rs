//! Openings that are meant to be level: for matches, and for both seats of Swap2.

use itsutsu_kit::thinker::{Limits, Line, Thinker, level_opening};
use itsutsu_kit::{Game, Rng, Stop};

use super::Searcher;
use super::network::BUILT_IN;
use crate::{Gomoku, Move, Point, Position, Rules, Swap2};

/// In log-odds: about 57% to 43%.
const LEVEL_ENOUGH: f32 = 0.3;
const JUDGING_NODES: u64 = 40_000;
/// How many third stones are weighed for Swap2.
const OFFERS: u64 = 20;

/// The first stone anywhere, and each other within three points of the one before.
pub(super) fn random_stone(game: &Gomoku, rng: &mut Rng) -> Option<Move> {
    let is_near = |mv: &Move| match (*mv, game.last_stone()) {
        (Move::Place(point), Some(last)) => {
            point.column.abs_diff(last.column).max(point.row.abs_diff(last.row)) <= 3
        }
        (mv, _) => mv != Move::Pass,
    };
    rng.pick(&game.legal_moves().into_iter().filter(is_near).collect::<Vec<_>>())
}

pub(super) fn balanced(rules: &Rules, rng: &mut Rng) -> Vec<Move> {
    let start =
        Gomoku::new(rules, &Position::empty(rules.size, rules.first)).expect("the sizes agree");
    // Under Swap2 three stones are an offer, and the choice of colour is still to come.
    let stones = if start.swap2().is_some() { 3 } else { 3 + rng.below(4) };
    level_opening(
        &start,
        stones,
        Limits::NONE.nodes(JUDGING_NODES),
        LEVEL_ENOUGH,
        rng,
        random_stone,
    )
}

pub(super) fn swap2(game: &Gomoku, rng: &mut Rng, stop: &Stop) -> Option<Move> {
    let (stage, mut searcher) = (game.swap2()?, Searcher::new(&BUILT_IN, 1 << 20));
    let mut judge = |game: &Gomoku, nodes| {
        searcher.search(game, Limits::NONE.nodes(nodes), stop, &mut |_| {}).lines.pop()
    };
    let size = game.position().size();
    match stage {
        // Black's lead is too great for any third stone to undo unless play starts near an edge.
        Swap2::Offer(0) => {
            let (along, inward) = (rng.below(size.into()) as u8, rng.below(3) as u8);
            Some(Move::Place(Point { column: along, row: inward }.mapped(rng.below(8), size)))
        }
        Swap2::Offer(1) => random_stone(game, rng),
        Swap2::Offer(_) => {
            let tilt = |mv: Move| {
                let offered = game.after(mv)?;
                Some((judge(&offered, JUDGING_NODES / 5)?.score.value().abs(), mv))
            };
            let offers = (0..OFFERS).filter_map(|_| random_stone(game, rng)).filter_map(tilt);
            offers.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| mv)
        }
        Swap2::Choice | Swap2::LastChoice => {
            let Line { moves, score } = judge(game, 4 * JUDGING_NODES)?;
            Some(if score.value() < 0.0 { Move::Pass } else { moves[0] })
        }
        Swap2::KeepOrAdd => Some(Move::Pass),
    }
}
