//! The best move in a position, why, and what follows it.

use super::judge::Judge;
use super::{Duel, chance_on_curve};
use crate::coach::Reason;
use crate::thinker::{Line, Score};
use crate::{Advice, AdviceAndLine, Message, Rng, Stop, say};

/// A hint gets one part in this many of a review's budget.
const HINT_PARTS: u64 = 8;
/// As many plies of a line that proves nothing as are worth watching.
const SHOWN: usize = 6;

fn best_line<G: Duel>(judge: &mut Judge<G>, game: &G) -> Option<Line<G::Move>> {
    let best = judge.lines(game, G::REVIEW_NODES / HINT_PARTS, 1)?.into_iter().next()?;
    let is_solved = matches!(best.score, Score::Exact(_));
    judge.carry_on(game, best, is_solved)
}

fn worth_watching<M>(mut line: Line<M>) -> Vec<M> {
    if matches!(line.score, Score::Estimate(_)) {
        line.moves.truncate(SHOWN);
    }
    line.moves
}

/// Both sides' best moves from here: to the end if that is proven, and otherwise a few.
pub fn best_play<G: Duel>(game: &G, stop: &Stop) -> Vec<G::Move> {
    let best = Judge::new(stop).and_then(|mut judge| best_line(&mut judge, game));
    best.map_or(Vec::new(), worth_watching)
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
    let mut judge = Judge::new(stop)?;
    let best = best_line(&mut judge, game)?;
    let verdict = match best.score {
        Score::Exact(0) => say!("hint-draws"),
        Score::Exact(margin @ 1..) => say!("hint-wins-by", margin = margin.unsigned_abs()),
        Score::Exact(margin) => say!("hint-loses-by", margin = margin.unsigned_abs()),
        Score::Win(_) => say!("hint-wins"),
        Score::Loss(_) => say!("hint-resists"),
        score => {
            say!("hint-estimate", chance = chance_on_curve(game.steepness(), score).round() as u32)
        }
    };
    let achievement = forced_win(game, &best).or_else(|| game.merit(&best.moves[0]));
    let reason = match achievement {
        Some(Reason { says, evidence }) => {
            Reason { says: say!("sentences", first = says, second = verdict), evidence }
        }
        None => match against_the_next_best(&mut judge, game, &best) {
            Some(flaw) => Reason::new(say!("sentences", first = verdict, second = flaw), []),
            None => Reason::new(verdict, []),
        },
    };
    Some((reason.recommending(vec![best.moves[0].clone()]), worth_watching(best)))
}

/// A quiet move achieves nothing that can be named, so it is explained by what is wrong with its rival.
fn against_the_next_best<G: Duel>(
    judge: &mut Judge<G>,
    game: &G,
    best: &Line<G::Move>,
) -> Option<Message> {
    let lines = judge.lines(game, G::REVIEW_NODES / HINT_PARTS, 2)?;
    let rival = lines.into_iter().find(|line| line.moves[0] != best.moves[0])?;
    // The search may score a move and its mirror image a little differently.
    let is_mirrored =
        game.after(rival.moves[0].clone())?.mirrors(&game.after(best.moves[0].clone())?);
    if is_mirrored || rival.score.value() >= best.score.value() {
        return None;
    }
    let is_solved = matches!(rival.score, Score::Exact(_));
    let rival = judge.carry_on(game, rival, is_solved)?;
    Some(game.flaw(&rival, best)?.says)
}

fn forced_win<G: Duel>(game: &G, line: &Line<G::Move>) -> Option<Reason> {
    let Score::Win(plies @ 2..) = line.score else { return None };
    let says = say!("why-forces-win", best = G::name(&line.moves[0]), moves = plies.div_ceil(2));
    let later_moves = line.moves.iter().step_by(2).skip(1);
    Some(Reason::new(says, later_moves.filter_map(|mv| game.place(mv))))
}
