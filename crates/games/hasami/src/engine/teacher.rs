//! Hasami shogi's part in lessons. Each of its feats takes one move:
//!
//! - `reach SQUARE` ends there.
//! - `capture N` takes that many pieces, or more.
//! - `threaten` prepares a capture, and leaves no piece to be taken.
//! - `fortress` leaves no piece that the reply can take, or even threaten.

use itsutsu_kit::coach::duel::{self, Duel};
use itsutsu_kit::coach::{Aim, Feat, Judgement, Problem, Reason, Rebuttal, Teacher, Tried};
use itsutsu_kit::{Game, Message, Record, Stop, say};

use super::flaws::is_enclosure;
use super::reasons::{greatest_capture, name, places};
use crate::{Hasami, Move, Square};

pub(super) struct HasamiTeacher;

fn square(name: &str) -> Option<Square> {
    let [file, rank] = name.chars().collect::<Vec<_>>()[..] else { return None };
    Square::parse(file, rank)
}

/// The most that the side which makes `mv` could take if it moved again.
fn threatened_by(game: &Hasami, mv: Move) -> u128 {
    greatest_capture(game.pieces_after(mv).turned(), game.rule_set)
}

/// The mover's first move that takes anything, or failing that the first that `threatens` to, with the pieces.
fn attack(game: &Hasami, threatens: bool) -> Option<(Move, u128)> {
    let moves = game.legal_moves();
    let find = |prey: fn(&Hasami, Move) -> u128| {
        moves.iter().map(|&mv| (mv, prey(game, mv))).find(|(_, prey)| *prey != 0)
    };
    find(Hasami::taken_by).or_else(|| threatens.then(|| find(threatened_by))?)
}

/// What is wrong with a move that does not do `feat` as `best` does, the pieces that show it, and any reply.
fn shortfall(
    feat: &Feat,
    game: &Hasami,
    wrong: Move,
    best: Move,
) -> Option<(Message, u128, Option<Move>)> {
    let after = game.after(wrong)?;
    let taken = game.taken_by(best);
    Some(match (feat.name.as_str(), attack(&after, feat.name == "fortress")) {
        ("reach", _) => (say!("hasami-why-stops-elsewhere"), best.to.bit(), None),
        ("capture", _) if is_enclosure(game.position().0, best, game.pieces_after(best)) => {
            (say!("hasami-why-misses-shut-in"), taken, None)
        }
        ("capture", _) if taken.count_ones() > 1 => {
            (say!("hasami-why-misses-row").with("count", taken.count_ones()), taken, None)
        }
        ("capture", _) => (say!("hasami-why-misses-capture"), taken, None),
        (_, None) => (say!("hasami-why-misses-threat"), threatened_by(game, best), None),
        (_, Some((reply, prey))) => {
            let says = match after.taken_by(reply) {
                0 => say!("hasami-why-opens-fortress"),
                _ => say!("hasami-why-loses-piece"),
            };
            (says.with("reply", Hasami::name(&reply)), prey, Some(reply))
        }
    })
}

impl Teacher<Hasami> for HasamiTeacher {
    fn place(&self, _: &Hasami, name: &str) -> Option<usize> {
        places(square(name)?.bit()).next()
    }

    fn attempt(
        &self,
        feat: &Feat,
        record: &Record<Hasami>,
        &mv: &Move,
        _: &Stop,
    ) -> Option<Tried<Hasami>> {
        let game = record.game();
        let is_right = match feat.name.as_str() {
            "reach" => mv.to == square(&feat.detail)?,
            "capture" => game.taken_by(mv).count_ones() >= feat.count()?,
            "threaten" => threatened_by(game, mv) != 0 && game.exposed_by(mv) == 0,
            "fortress" => attack(&game.after(mv)?, true).is_none(),
            _ => return None,
        };
        Tried::at_once(record, &mv, is_right)
    }

    fn rebut(
        &self,
        problem: &Problem<Hasami>,
        &wrong: &Move,
        stop: &Stop,
    ) -> Option<Rebuttal<Hasami>> {
        let Aim::Feat(feat) = &problem.aim else { return duel::rebut(problem, &wrong, stop) };
        let best = problem.solution(stop)?;
        let (says, pieces, reply) = shortfall(feat, problem.record.game(), wrong, best)?;
        if pieces == 0 {
            return None;
        }
        let says = says
            .with("played", Hasami::name(&wrong))
            .with("best", Hasami::name(&best))
            .with("square", name(pieces));
        let line = [wrong].into_iter().chain(reply).collect();
        Some(Rebuttal::new(problem.record.clone(), line, Some(Reason::new(says, places(pieces)))))
    }

    fn judge(&self, game: &Hasami, mv: &Move, stop: &Stop) -> Option<Judgement<Move>> {
        duel::judge_move(game, mv, stop)
    }
}
