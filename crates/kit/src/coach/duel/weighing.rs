//! One move against a better one, with no game around it: for a problem's wrong answer, and the coach in play.

use super::judge::Judge;
use super::story::final_score;
use super::{Duel, chance_on_curve, verdict};
use crate::coach::{Aim, Goal, Grade, Judgement, Problem, Rebuttal};
use crate::thinker::{Line, Score};
use crate::{Solver, Stop};

/// Each search gets one part in this many of a review's budget, so that the player hardly waits.
const PARTS: u64 = 32;
const HASH_BYTES: usize = 4 << 20;

/// `mv`, and the best play after it.
fn line_after<G: Duel>(judge: &mut Judge<G>, game: &G, mv: &G::Move) -> Option<Line<G::Move>> {
    let after = game.after(mv.clone())?;
    let mut moves = vec![mv.clone()];
    let score = match final_score(&after, game.status().seat()) {
        Some(score) => score,
        None => {
            let reply = judge.lines(&after, G::REVIEW_NODES / PARTS, 1)?.into_iter().next()?;
            moves.extend(reply.moves);
            reply.score
        }
    };
    Some(Line { moves, score: score.for_the_last_mover() })
}

/// With the reason and the lines that a review would give.
fn compare<G: Duel>(
    judge: &mut Judge<G>,
    game: &G,
    played: Line<G::Move>,
    best: Line<G::Move>,
) -> Option<Judgement<G::Move>> {
    let chances = [&played, &best].map(|line| chance_on_curve(game.steepness(), line.score));
    let mut judgement = Judgement::new(0, played.moves[0].clone(), best.moves[0].clone(), chances);
    judgement.side = game.side_to_play();
    judgement.proven =
        [&played, &best].iter().all(|line| !matches!(line.score, Score::Estimate(_)));
    let played = judge.carry_on(game, played, game.is_solvable())?;
    let best = judge.carry_on(game, best, game.is_solvable())?;
    verdict::explain(&mut judgement, game, &played, &best);
    Some(judgement)
}

/// As [`Teacher::judge`](crate::coach::Teacher::judge).
pub fn judge_move<G: Duel>(game: &G, mv: &G::Move, stop: &Stop) -> Option<Judgement<G::Move>> {
    if !game.is_ordinary_play() || game.is_book_move(mv) {
        return None;
    }
    let mut judge = Judge::with_table(HASH_BYTES, stop)?;
    let choice = judge.lines(game, G::REVIEW_NODES / PARTS, 1)?.into_iter().next()?;
    if choice.moves[0] == *mv {
        return None;
    }
    // Both are searched from a ply further on, so that neither is seen further than the other.
    let best = line_after(&mut judge, game, &choice.moves[0])?;
    let played = line_after(&mut judge, game, mv)?;
    if played.score.value() >= best.score.value() {
        return None;
    }
    let loses_at_once = played.score == Score::Loss(2);
    let mut judgement = compare(&mut judge, game, played, best)?;
    // A beginner must hear of that even in a game that is lost already.
    if loses_at_once {
        judgement.grade = Grade::Blunder;
    }
    Some(judgement)
}

/// As [`Teacher::rebut`](crate::coach::Teacher::rebut), for any aim but a game's own feats.
pub fn rebut<G: Duel + Solver>(
    problem: &Problem<G>,
    wrong: &G::Move,
    stop: &Stop,
) -> Option<Rebuttal<G>> {
    let game = problem.record.game();
    let mut judge = Judge::with_table(HASH_BYTES, stop)?;
    let best = match problem.aim {
        // The search may have another win in mind than the quickest.
        Aim::Goal(Goal::WinIn(_)) => {
            let moves = problem.solution_line(stop)?;
            Line { score: Score::Win(moves.len() as u32), moves }
        }
        _ => line_after(&mut judge, game, &problem.solution(stop)?)?,
    };
    let played = line_after(&mut judge, game, wrong)?;
    let judgement = compare(&mut judge, game, played, best)?;
    Some(Rebuttal::new(problem.record.clone(), judgement.played_line(), judgement.reason))
}

/// The best `count` moves by a search of `nodes`, each with the points of winning chance that it loses.
#[doc(hidden)]
pub fn losses<G: Duel>(game: &G, nodes: u64, count: usize) -> Vec<(Line<G::Move>, f32)> {
    let stop = Stop::default();
    let lines = Judge::with_table((4 * nodes.min(8 << 20) as usize).max(1 << 16), &stop)
        .and_then(|mut judge| judge.lines(game, nodes, count));
    let lines = lines.unwrap_or_default();
    let chance = |line: &Line<G::Move>| chance_on_curve(game.steepness(), line.score);
    let best = lines.first().map_or(0.0, chance);
    lines.into_iter().map(|line| (line.clone(), best - chance(&line))).collect()
}
