//! The move that lost, and whether the tiles in sight gave it away.

use itsutsu_kit::coach::{Judgement, Reason, Report};
use itsutsu_kit::{Game, Record, Rng, Stop, say};

use super::solver::{Budget, solve};
use super::{ADVICE_WORK, Answer};
use crate::{Mahjong, Move};

/// How many other ways of laying the hidden tiles are tried.
const ARRANGEMENTS: usize = 64;

pub(super) fn review(record: &Record<Mahjong>, stop: &Stop, report: Report<Move>) {
    let mut turns = Vec::new();
    let mut game = record.opening().clone();
    for mv in record.steps().iter().map_while(|step| step.action.as_move()) {
        turns.push((game.clone(), mv.clone()));
        game.play(mv.clone()).expect("a recorded move was legal when it was made");
    }
    let mut after = game.solve_within(ADVICE_WORK, stop);
    for (step, (game, mv)) in turns.into_iter().enumerate().rev() {
        let before = match (&after, &mv) {
            (Answer::Solvable(_), &Move::Pair(pair)) => Answer::Solvable(vec![pair]),
            _ => game.solve_within(ADVICE_WORK, stop),
        };
        let judgement = match (&before, &after) {
            (_, Answer::Solvable(_)) => Judgement::new(step, mv.clone(), mv, [100.0; 2]),
            (Answer::Unsolvable, Answer::Unsolvable) => {
                Judgement::new(step, mv.clone(), mv, [0.0; 2])
            }
            (Answer::Solvable(line), Answer::Unsolvable) => {
                let mut judgement =
                    Judgement::new(step, mv.clone(), Move::pair(line[0]), [0.0, 100.0]);
                let (reason, foreseeable) = match mv {
                    Move::Pair(pair) => explain(&game, pair, stop),
                    Move::Shuffle(_) => (Reason::new(say!("mahjong-why-shuffle"), []), Some(false)),
                };
                (judgement.reason, judgement.foreseeable) = (Some(reason), foreseeable);
                judgement
            }
            _ => Judgement::unknown(step, mv),
        };
        if stop.is_requested() {
            return;
        }
        report(judgement);
        after = before;
    }
}

/// Why `pair` lost, and whether that could have been known. Only what was in sight before it counts.
fn explain(game: &Mahjong, pair: [usize; 2], stop: &Stop) -> (Reason, Option<bool>) {
    let mut pile = game.pile();
    let hidden: Vec<_> = game.tiles().filter(|&tile| !pile.is_in_sight(tile)).collect();
    pile.take(pair);
    let groups = pile.groups(game.kinds());
    let twins = || groups[game.kind(pair[0]).number()].iter().copied();

    // With every doubt in the player's favour: only the last two of a kind, both in sight, wait for each other.
    let (mut eased, mut is_moving) = (pile.clone(), true);
    while std::mem::take(&mut is_moving) {
        for group in &groups {
            let is_bound = group.len() == 2 && group.iter().all(|tile| !hidden.contains(tile));
            for &tile in group {
                if eased.is_free(tile)
                    && (!is_bound || group.iter().all(|&twin| eased.came_free(twin)))
                {
                    eased.lift(tile);
                    is_moving = true;
                }
            }
        }
    }
    if eased.left > 0 {
        let stuck = twins().filter(|&tile| !eased.is_gone(tile));
        return (Reason::new(say!("mahjong-why-deadlock"), stuck), Some(true));
    }
    if hidden.iter().all(|&tile| game.kind(tile) == game.kind(hidden[0])) {
        return (Reason::new(say!("mahjong-why-all-known"), twins()), Some(true));
    }
    let (mut kinds, mut rng) = (game.kinds().to_vec(), Rng::new(0));
    let could_have_won = |_| {
        (1..hidden.len()).for_each(|last| kinds.swap(hidden[last], hidden[rng.below(last + 1)]));
        let budget = Budget { work: ADVICE_WORK / ARRANGEMENTS as u64, stop };
        matches!(solve(&pile, &kinds, budget), Answer::Solvable(_))
    };
    match (0..ARRANGEMENTS).any(could_have_won) {
        true => (Reason::new(say!("mahjong-why-hidden"), twins()), Some(false)),
        false => (Reason::new(say!("mahjong-why-unlikely", count = ARRANGEMENTS), twins()), None),
    }
}
