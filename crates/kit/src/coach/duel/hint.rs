//! The best move in a position, why, and what follows it.

use super::judge::Judge;
use super::{Duel, chance};
use crate::coach::Reason;
use crate::thinker::{Line, Score};
use crate::{Advice, AdviceAndLine, Rng, Stop, say};

/// A hint gets one part in this many of a review's budget.
const HINT_PARTS: u64 = 8;
/// As many plies of a line that proves nothing as are worth watching.
const SHOWN: usize = 6;

fn best_line<G: Duel>(game: &G, stop: &Stop) -> Option<Line<G::Move>> {
    let mut judge = Judge::new(stop)?;
    let best = judge.lines(game, G::REVIEW_NODES / HINT_PARTS, 1)?.into_iter().next()?;
    let is_solved = matches!(best.score, Score::Exact(_));
    let mut line = judge.carry_on(game, best, is_solved)?;
    if matches!(line.score, Score::Estimate(_)) {
        line.moves.truncate(SHOWN);
    }
    Some(line)
}

/// Both sides' best moves from here: to the end if that is proven, and otherwise a few.
pub fn best_play<G: Duel>(game: &G, stop: &Stop) -> Vec<G::Move> {
    best_line(game, stop).map_or(Vec::new(), |line| line.moves)
}

/// The best move, and what it achieves.
pub fn hint<G: Duel>(game: &G, stop: &Stop) -> Option<Advice<G::Move>> {
    hint_with_line(game, stop).map(|(advice, _)| advice)
}

/// As [`hint`], with the [`best_play`] that starts with its move.
pub fn hint_with_line<G: Duel>(game: &G, stop: &Stop) -> Option<AdviceAndLine<G::Move>> {
    if !game.is_ordinary_play() {
        let choice = G::opening_choice(game, &mut Rng::new(0), stop)?;
        return Some((Advice::new(say!("hint-opening-rule"), vec![choice]), Vec::new()));
    }
    let best = best_line(game, stop)?;
    let verdict = match best.score {
        Score::Exact(0) => say!("hint-draws"),
        Score::Exact(margin @ 1..) => say!("hint-wins-by", margin = margin.unsigned_abs()),
        Score::Exact(margin) => say!("hint-loses-by", margin = margin.unsigned_abs()),
        Score::Win(_) => say!("hint-wins"),
        Score::Loss(_) => say!("hint-resists"),
        score => say!("hint-estimate", chance = chance::<G>(score).round() as u32),
    };
    let reason = match forced_win(game, &best).or_else(|| game.merit(&best.moves[0])) {
        Some(Reason { says, evidence }) => {
            Reason { says: say!("sentences", first = says, second = verdict), evidence }
        }
        None => Reason::new(verdict, []),
    };
    Some((reason.recommending(vec![best.moves[0].clone()]), best.moves))
}

fn forced_win<G: Duel>(game: &G, line: &Line<G::Move>) -> Option<Reason> {
    let Score::Win(plies @ 2..) = line.score else { return None };
    let says = say!("why-forces-win", best = G::name(&line.moves[0]), moves = plies.div_ceil(2));
    let later_moves = line.moves.iter().step_by(2).skip(1);
    Some(Reason::new(says, later_moves.filter_map(|mv| game.place(mv))))
}
