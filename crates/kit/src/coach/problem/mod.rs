//! A position with something to do in it: a lesson's exercise, or a puzzle.
//!
//! A [`Puzzle`] is the kind of problem whose aim is a [`Goal`](super::Goal). Whatever the aim, a wrong move has a
//! [`Rebuttal`], and the motif of its reason is the idea that the problem teaches.

mod aim;
mod appraisal;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::aim::{Aim, Feat};
pub use self::appraisal::Appraisal;
use super::{Answered, Judgement, Puzzle, Reason};
use crate::{Game, Record, Solver, Stop};

/// A game's own part in lessons, and in coaching. `None` means that it was stopped, or cannot tell.
pub trait Teacher<G: Game>: Sync {
    /// The index of the place with this name, as a [`Reason`] gives it.
    fn place(&self, game: &G, name: &str) -> Option<usize>;

    /// What a legal move comes to. `None` also for a feat that the game does not have.
    fn attempt(
        &self,
        _feat: &Feat,
        _record: &Record<G>,
        _mv: &G::Move,
        _stop: &Stop,
    ) -> Option<Tried<G>> {
        None
    }

    /// Moves among which the first that is right is the one to show.
    fn ways(&self, _feat: &Feat, game: &G, _stop: &Stop) -> Vec<G::Move> {
        game.legal_moves()
    }

    /// What shows a legal move to be wrong.
    fn rebut(&self, problem: &Problem<G>, wrong: &G::Move, stop: &Stop) -> Option<Rebuttal<G>>;

    /// One move by itself, as a review would judge it but in a moment. `None` also where there is nothing to fault.
    fn judge(&self, game: &G, mv: &G::Move, stop: &Stop) -> Option<Judgement<G::Move>>;

    /// For a solitaire, which has no levels to try a problem on.
    fn appraise(&self, _problem: &Problem<G>, _stop: &Stop) -> Option<Appraisal<G::Move>> {
        None
    }
}

/// The position is at the record's end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Problem<G: Game> {
    pub record: Record<G>,
    pub aim: Aim,
}

/// What a move in a [`Problem`] comes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub enum Tried<G: Game> {
    Wrong,
    /// What is left, after any reply.
    Onward(Problem<G>),
    Solved(Record<G>),
}

impl<G: Game> Tried<G> {
    /// For a problem of one move.
    pub fn at_once(record: &Record<G>, mv: &G::Move, is_right: bool) -> Option<Self> {
        let mut record = record.clone();
        record.play(mv.clone(), Duration::ZERO).ok()?;
        Some(if is_right { Self::Solved(record) } else { Self::Wrong })
    }
}

/// What happens to a wrong move, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Rebuttal<G: Game> {
    /// The problem's position. Where something is hidden, it may be another that looks the same.
    pub from: Record<G>,
    #[serde(with = "crate::wire::texts")]
    pub line: Vec<G::Move>,
    pub reason: Option<Reason>,
    /// Whether the game's outlook shows what was wrong.
    pub shows_outlook: bool,
}

impl<G: Game> Rebuttal<G> {
    pub fn new(from: Record<G>, line: Vec<G::Move>, reason: Option<Reason>) -> Self {
        Self { from, line, reason, shows_outlook: false }
    }

    pub fn motif(&self) -> Option<&str> {
        self.reason.as_ref().map(Reason::motif)
    }
}

impl<G: Game> From<Puzzle<G>> for Problem<G> {
    fn from(puzzle: Puzzle<G>) -> Self {
        Self { record: puzzle.record, aim: Aim::Goal(puzzle.goal) }
    }
}

impl<G: Solver> Problem<G> {
    pub fn new(record: Record<G>, aim: Aim) -> Self {
        Self { record, aim }
    }

    /// `None` for an illegal move, for one that the problem takes no notice of, or once it is stopped.
    pub fn attempt(&self, mv: &G::Move, stop: &Stop) -> Option<Tried<G>> {
        self.record.game().after(mv.clone())?;
        match &self.aim {
            &Aim::Goal(goal) => {
                let puzzle = Puzzle { record: self.record.clone(), goal };
                Some(match puzzle.answer(mv.clone(), stop)? {
                    Answered::Wrong => Tried::Wrong,
                    Answered::Onward(rest) => Tried::Onward(rest.into()),
                    Answered::Solved(record) => Tried::Solved(record),
                })
            }
            Aim::Best(answers) => {
                Tried::at_once(&self.record, mv, answers.contains(&mv.to_string()))
            }
            Aim::Feat(feat) => G::TEACHER?.attempt(feat, &self.record, mv, stop),
        }
    }

    /// One of the right moves.
    pub fn solution(&self, stop: &Stop) -> Option<G::Move> {
        match &self.aim {
            &Aim::Goal(goal) => Puzzle { record: self.record.clone(), goal }.solution(stop),
            Aim::Best(answers) => answers.first()?.parse().ok(),
            Aim::Feat(feat) => {
                let is_right = |mv: &G::Move| {
                    self.attempt(mv, stop).is_some_and(|tried| tried != Tried::Wrong)
                };
                G::TEACHER?.ways(feat, self.record.game(), stop).into_iter().find(is_right)
            }
        }
    }

    /// Right moves and the replies to them, until it is solved.
    pub fn solution_line(&self, stop: &Stop) -> Option<Vec<G::Move>> {
        let mut left = self.clone();
        loop {
            match left.attempt(&left.solution(stop)?, stop)? {
                Tried::Wrong => return None,
                Tried::Onward(rest) => left = rest,
                Tried::Solved(record) => {
                    return Some(record.moves().skip(self.record.moves().count()).collect());
                }
            }
        }
    }

    /// For a move that the rules refuse, the reason is theirs and nothing is played.
    pub fn rebuttal(&self, wrong: &G::Move, stop: &Stop) -> Option<Rebuttal<G>> {
        match self.record.game().clone().play(wrong.clone()) {
            Ok(()) => G::TEACHER?.rebut(self, wrong, stop),
            Err(fault) => {
                let reason = Reason::new(fault.cause, []);
                Some(Rebuttal::new(self.record.clone(), Vec::new(), Some(reason)))
            }
        }
    }
}
