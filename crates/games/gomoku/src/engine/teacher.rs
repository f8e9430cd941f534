//! Gomoku's part in lessons. Its feats are `twos N`, to make that many open twos with one stone, and `fours`, to win
//! with nothing but fours, however many it takes.

use std::time::Duration;

use itsutsu_kit::coach::duel::{self, Duel};
use itsutsu_kit::coach::{Aim, Feat, Judgement, Problem, Reason, Rebuttal, Teacher, Tried};
use itsutsu_kit::thinker::{Line, Score};
use itsutsu_kit::{Game, Record, Stop, say};

use super::flaws::Makes;
use crate::{Gomoku, Move};

/// No board has room for a longer run that a person would play out.
const MOST_FOURS: u32 = 40;

pub(super) struct GomokuTeacher;

/// Whether `mv` makes five, or a four that wins with `moves` more.
fn wins_by_fours(game: &Gomoku, mv: Move, moves: u32, stop: &Stop) -> Option<bool> {
    let after = game.after(mv)?;
    match after.status().seat() {
        Some(_) => after.is_lost_to_fours(moves, stop),
        None => Some(!after.winning_row().is_empty()),
    }
}

/// Five of the mover's own or else the block of a four, if there is either and the rules allow it.
fn forced_reply(game: &Gomoku) -> Option<Move> {
    let me = game.side_to_play()?;
    let points = [me, !me].into_iter().flat_map(|side| game.completions(side, true));
    points.map(Move::Place).find(|&mv| game.after(mv).is_some())
}

impl Teacher<Gomoku> for GomokuTeacher {
    fn place(&self, game: &Gomoku, name: &str) -> Option<usize> {
        game.place(&name.parse().ok()?)
    }

    fn attempt(
        &self,
        feat: &Feat,
        record: &Record<Gomoku>,
        &mv: &Move,
        stop: &Stop,
    ) -> Option<Tried<Gomoku>> {
        if feat.name == "twos" {
            let twos = Makes::by(record.game(), mv).open_twos;
            return Tried::at_once(record, &mv, twos >= feat.count()? as usize);
        } else if feat.name != "fours" {
            return None;
        } else if !wins_by_fours(record.game(), mv, MOST_FOURS, stop)? {
            return Some(Tried::Wrong);
        }
        let mut record = record.clone();
        record.play(mv, Duration::ZERO).ok()?;
        if record.ending().is_some() {
            return Some(Tried::Solved(record));
        }
        // Black can only play elsewhere when the block is forbidden.
        let game = record.game();
        let reply = forced_reply(game).or_else(|| game.legal_moves().pop())?;
        record.play(reply, Duration::ZERO).ok()?;
        Some(Tried::Onward(Problem::new(record, Aim::Feat(feat.clone()))))
    }

    /// For fours, the start of a shortest win.
    fn ways(&self, feat: &Feat, game: &Gomoku, stop: &Stop) -> Vec<Move> {
        let mut moves = game.legal_moves();
        if feat.name != "fours" {
            return moves;
        }
        moves.retain(|&mv| wins_by_fours(game, mv, MOST_FOURS, stop) == Some(true));
        moves.sort_by_cached_key(|&mv| {
            (0..MOST_FOURS).find(|&moves| wins_by_fours(game, mv, moves, stop) != Some(false))
        });
        moves
    }

    fn rebut(
        &self,
        problem: &Problem<Gomoku>,
        &wrong: &Move,
        stop: &Stop,
    ) -> Option<Rebuttal<Gomoku>> {
        let Aim::Feat(feat) = &problem.aim else { return duel::rebut(problem, &wrong, stop) };
        let game = problem.record.game();
        if feat.name == "twos" {
            let says = say!("gomoku-why-fewer-twos")
                .with("played", wrong.to_string())
                .with("count", Makes::by(game, wrong).open_twos);
            return Some(Rebuttal::new(
                problem.record.clone(),
                vec![wrong],
                Some(Reason::new(says, [])),
            ));
        }
        let win = problem.solution_line(stop)?;
        let after = game.after(wrong)?;
        // Given a free move, the opponent takes the point where the win began.
        let spoiler = win.first().copied().filter(|&mv| after.after(mv).is_some());
        let line = Vec::from_iter([wrong].into_iter().chain(forced_reply(&after).or(spoiler)));
        let played = Line { moves: line.clone(), score: Score::Estimate(0.0) };
        let best = Line { score: Score::Win(win.len() as u32), moves: win };
        Some(Rebuttal::new(problem.record.clone(), line, game.flaw(&played, &best)))
    }

    fn judge(&self, game: &Gomoku, mv: &Move, stop: &Stop) -> Option<Judgement<Move>> {
        duel::judge_move(game, mv, stop)
    }
}
