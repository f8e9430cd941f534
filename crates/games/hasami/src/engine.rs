//! Alpha-beta search on material, with captures followed past the horizon.

use itsutsu_kit::search::{Budget, INFINITY, WIN, deepen};
use itsutsu_kit::{Engine, Fault, Game, Level, Rng, Side, Solver, Stop};

use crate::rules::bitboard::{DIRECTIONS, Pieces, each, home, neighbours, ray, step};
use crate::{Hasami, Move, Position, RuleSet, Rules};

const PIECE: i32 = 100;
/// For each row of opposing pieces that is closed at one end and open at the other.
const HALF_SANDWICH: i32 = 6;
/// For each piece off its home ranks, so that the computer comes out to play.
const ADVANCED: i32 = 2;
/// In `dai`, for each pair of neighbours in a row off the home ranks; more for threes and fours.
const LINK: i32 = 6;
/// A position that has been seen before leads towards a draw.
const REPEATED: i32 = 15;

impl Solver for Hasami {}

impl Engine for Hasami {
    const LEVELS: &'static [Level] = &[
        Level::new(0, 0, 0),
        Level::new(1, 2_000, 190),
        Level::new(1, 4_000, 40),
        Level::new(2, 30_000, 20),
        Level::new(3, 250_000, 8),
        Level::new(20, 3_000_000, 3),
    ];

    fn deal(rules: &Rules, _: &mut Rng) -> Result<Position, Fault> {
        Ok(Position::standard(*rules))
    }

    fn think(game: &Self, level: Level, rng: &mut Rng, stop: &Stop) -> Option<Move> {
        game.status().seat()?;
        let (pieces, rule_set) = (game.position().0, game.rule_set);
        if level.depth == 0 {
            return random_move(pieces, rule_set, rng);
        }
        let moves: Vec<_> = pieces.moves(!0, rule_set).collect();
        let best = deepen(&moves, level, rng, stop, |(from, to), depth, floor, budget| {
            let next = pieces.play(from, to, rule_set);
            let penalty =
                REPEATED * game.earlier.iter().filter(|earlier| **earlier == next).count() as i32;
            Some(
                -search(next, rule_set, depth as i32, -INFINITY, -floor - penalty, budget)?
                    - penalty,
            )
        });
        best.map(Move::from_bits)
    }
}

/// A piece that can move, then one of its destinations: not the same as a move chosen evenly.
fn random_move(pieces: Pieces, rule_set: RuleSet, rng: &mut Rng) -> Option<Move> {
    let movable: Vec<_> =
        each(pieces.mine).filter(|&from| pieces.destinations(from, rule_set) != 0).collect();
    let from = rng.pick(&movable)?;
    let to = rng.pick(&each(pieces.destinations(from, rule_set)).collect::<Vec<_>>())?;
    Some(Move::from_bits((from, to)))
}

/// At `depth` 0 and below only captures are tried.
fn search(
    pieces: Pieces,
    rule_set: RuleSet,
    depth: i32,
    mut alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Option<i32> {
    budget.spend()?;
    // The more depth is left, the sooner the win.
    if let Some((winner, _)) = pieces.goal(rule_set) {
        return Some(if winner == pieces.turn { WIN + depth } else { -WIN - depth });
    }
    let reachable = pieces.destinations(pieces.mine, rule_set);
    if reachable == 0 {
        return Some(-WIN - depth);
    }
    if depth <= 0 {
        alpha = alpha.max(evaluate(pieces, rule_set));
    }
    let contact = reachable & neighbours(pieces.theirs);
    let captures_there =
        |&to: &u128| Pieces { mine: pieces.mine | to, ..pieces }.captures(to, rule_set).0 != 0;
    let capturing = if alpha < beta { each(contact).filter(captures_there).sum() } else { 0 };
    let stages = [capturing, contact ^ capturing, reachable ^ contact];
    for &targets in
        stages.iter().take(if depth > 0 { 3 } else { 1 }).filter(|targets| **targets != 0)
    {
        for (from, to) in pieces.moves(targets, rule_set) {
            let next = pieces.play(from, to, rule_set);
            // The piece that moved may have been the one that the capture needed.
            if depth > 0 || next.mine != pieces.theirs {
                alpha = alpha.max(-search(next, rule_set, depth - 1, -beta, -alpha, budget)?);
                if alpha >= beta {
                    return Some(alpha);
                }
            }
        }
    }
    Some(alpha)
}

fn evaluate(pieces: Pieces, rule_set: RuleSet) -> i32 {
    let count = |squares: u128| squares.count_ones() as i32;
    let worth = |own: u128, opposing: u128, side: Side| {
        let open_ends = DIRECTIONS
            .map(|direction| step(ray(own, opposing, direction), direction) & pieces.empty());
        let away = own & !home(side, 2);
        let links = |direction| {
            let longer = |row: &u128| Some(step(*row, direction) & away);
            let rows = std::iter::successors(Some(away), longer).skip(1);
            rows.zip([1, 2, 4]).map(|(row, weight)| weight * count(row)).sum::<i32>()
        };
        PIECE * count(own)
            + HALF_SANDWICH * open_ends.into_iter().map(count).sum::<i32>()
            + ADVANCED * count(away)
            + if rule_set == RuleSet::Dai { LINK * (links(1) + links(10)) } else { 0 }
    };
    worth(pieces.mine, pieces.theirs, pieces.turn) - worth(pieces.theirs, pieces.mine, !pieces.turn)
}
