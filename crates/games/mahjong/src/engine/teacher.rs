//! Mahjong solitaire's part in lessons. A pair can lose only by leaving the wrong two of its kind, so each reason
//! says where those lie.

use itsutsu_kit::coach::{Appraisal, Judgement, Problem, Reason, Rebuttal, Teacher, Tried};
use itsutsu_kit::{Game, Message, Rng, Stop, say};

use super::Answer;
use super::puzzles::{play_at_random, wins_at_random};
use super::review::{EXPLAINING_WORK, explain};
use super::solver::Budget;
use crate::{Mahjong, Move, Slot};

/// A row of this many tiles is long, and a tile with this many layers under it tops a tall stack.
const LONG_ROW: usize = 6;
const TALL_STACK: u8 = 2;
/// How many games at random rate a problem, or are looked through for a dead end to show.
const PLAYS: usize = 200;
/// That of a player who takes pairs at random, and what each tile on the table adds for a person.
const RANDOM_PLAYER: f32 = 500.0;
const PER_TILE: f32 = 20.0;

pub(super) struct MahjongTeacher;

/// How many tiles stand side by side with `tile`, itself included.
fn row_length(game: &Mahjong, tile: usize) -> usize {
    let own = game.slots()[tile];
    let is_there = |x: &u8| game.tiles().any(|other| game.slots()[other] == Slot { x: *x, ..own });
    let left = (0..=own.x).rev().step_by(2).take_while(is_there).count();
    left + (own.x..=u8::MAX).step_by(2).skip(1).take_while(is_there).count()
}

/// For a pair that loses, and leaves `twins`.
fn why_it_loses(game: &Mahjong, twins: &[usize]) -> Message {
    match twins.iter().find(|&&tile| game.is_free(tile)) {
        None => say!("mahjong-why-too-soon"),
        Some(&free) if game.slots()[free].z >= TALL_STACK => say!("mahjong-why-tall-stack"),
        Some(&free) if row_length(game, free) >= LONG_ROW => say!("mahjong-why-long-row"),
        Some(_) => say!("mahjong-why-wrong-pair"),
    }
}

impl Teacher<Mahjong> for MahjongTeacher {
    fn place(&self, game: &Mahjong, name: &str) -> Option<usize> {
        name.parse().ok().filter(|&tile| tile < game.slots().len())
    }

    /// The line goes as far as play can, with the twins still on the table.
    fn rebut(
        &self,
        problem: &Problem<Mahjong>,
        wrong: &Move,
        _: &Stop,
    ) -> Option<Rebuttal<Mahjong>> {
        let (&Move::Pair([taken, _]), game) = (wrong, problem.record.game()) else { return None };
        let after = game.after(wrong.clone())?;
        let twins: Vec<_> =
            after.tiles().filter(|&tile| game.kind(tile) == game.kind(taken)).collect();
        let mut rng = Rng::new(0);
        let endings = (0..PLAYS).map(|_| play_at_random(after.clone(), &mut rng));
        let (moves, _) = endings.max_by_key(|(moves, end)| {
            (end.tiles().any(|tile| twins.contains(&tile)), moves.len())
        })?;
        let says = why_it_loses(game, &twins).with("tile", game.kind(taken).name());
        let line = [vec![wrong.clone()], moves].concat();
        Some(Rebuttal::new(problem.record.clone(), line, Some(Reason::new(says, twins))))
    }

    fn judge(&self, game: &Mahjong, mv: &Move, stop: &Stop) -> Option<Judgement<Move>> {
        let &Move::Pair(pair) = mv else { return None };
        if game.after(mv.clone())?.advice(stop) != Answer::Unsolvable {
            return None;
        }
        let Answer::Solvable(way) = game.advice(stop) else { return None };
        let mut judgement = Judgement::new(0, mv.clone(), Move::pair(*way.first()?), [0.0, 100.0]);
        let (reason, foreseeable) = explain(game, pair, &mut Budget::new(EXPLAINING_WORK, stop));
        judgement.reason = Some(reason);
        judgement.foreseeable = foreseeable;
        Some(judgement)
    }

    /// By how seldom play at random solves it, on the Elo scale, and by how much there is to look at.
    fn appraise(&self, problem: &Problem<Mahjong>, stop: &Stop) -> Option<Appraisal<Move>> {
        let game = problem.record.game();
        let wins = wins_at_random(game, PLAYS, &mut Rng::new(0));
        let odds = (PLAYS - wins + 1) as f32 / (wins + 1) as f32;
        let rating =
            RANDOM_PLAYER + 400.0 * odds.log10().max(-1.0) + PER_TILE * game.tiles().count() as f32;
        let mut traps = game.legal_moves();
        traps.retain(|mv| problem.attempt(mv, stop) == Some(Tried::Wrong));
        Some(Appraisal::new(rating, traps))
    }
}
