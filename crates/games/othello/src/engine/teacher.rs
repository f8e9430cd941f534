//! Othello's part in lessons. Its feats are `turn N`, to turn that many discs or more, and `force-pass`.

use itsutsu_kit::coach::duel::{self, Duel};
use itsutsu_kit::coach::{Aim, Feat, Judgement, Problem, Reason, Rebuttal, Teacher, Tried};
use itsutsu_kit::{Game, Record, Stop, say};

use crate::rules::bitboard::indices;
use crate::{Move, Othello};

pub(super) struct OthelloTeacher;

fn turned_by(game: &Othello, mv: Move) -> u64 {
    match mv {
        Move::Place(square) => game.position().discs.flips(square.bit()),
        Move::Pass => 0,
    }
}

impl Teacher<Othello> for OthelloTeacher {
    fn place(&self, game: &Othello, name: &str) -> Option<usize> {
        game.place(&name.parse().ok()?)
    }

    fn attempt(
        &self,
        feat: &Feat,
        record: &Record<Othello>,
        &mv: &Move,
        _: &Stop,
    ) -> Option<Tried<Othello>> {
        let game = record.game();
        let is_right = match feat.name.as_str() {
            "turn" => turned_by(game, mv).count_ones() >= feat.count()?,
            "force-pass" => game.after(mv)?.position().discs.moves() == 0,
            _ => return None,
        };
        Tried::at_once(record, &mv, is_right)
    }

    fn rebut(
        &self,
        problem: &Problem<Othello>,
        &wrong: &Move,
        stop: &Stop,
    ) -> Option<Rebuttal<Othello>> {
        let Aim::Feat(feat) = &problem.aim else { return duel::rebut(problem, &wrong, stop) };
        let game = problem.record.game();
        let mut line = vec![wrong];
        let (says, evidence) = if feat.name == "turn" {
            let turned = turned_by(game, wrong);
            (say!("othello-why-turns-fewer").with("count", turned.count_ones()), turned)
        } else {
            let after = game.after(wrong)?;
            let reply = *after.legal_moves().first()?;
            line.push(reply);
            let says = say!("othello-why-leaves-a-move").with("reply", reply.to_string());
            (says, after.position().discs.moves())
        };
        let reason = Reason::new(says.with("played", wrong.to_string()), indices(evidence));
        Some(Rebuttal::new(problem.record.clone(), line, Some(reason)))
    }

    fn judge(&self, game: &Othello, mv: &Move, stop: &Stop) -> Option<Judgement<Move>> {
        duel::judge_move(game, mv, stop)
    }
}
