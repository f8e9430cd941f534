//! What is said of each move of a game, and what that adds up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Advice, Message, Record, Side, Solver, Stop, named_enum};

/// A move that loses this many points of winning chance counts as half accurate.
const HALF_ACCURATE: f32 = 10.0;

named_enum! {
    #[derive(Serialize, Deserialize)]
    pub enum Grade {
        Best = "best",
        Good = "good",
        Inaccuracy = "inaccuracy",
        Mistake = "mistake",
        Blunder = "blunder",
        Unknown = "unknown",
    }
}

impl Grade {
    /// Of a move other than the best, by the points of winning chance that it lost.
    pub fn of_loss(points: f32) -> Self {
        match points {
            15.0.. => Self::Blunder,
            10.0.. => Self::Mistake,
            5.0.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    pub fn is_error(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }
}

/// A sentence that is true of a position, and the places that show it, by the game's own indices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub says: Message,
    pub evidence: Vec<usize>,
}

impl Reason {
    pub fn new(says: Message, evidence: impl IntoIterator<Item = usize>) -> Self {
        Self { says, evidence: evidence.into_iter().collect() }
    }

    pub fn recommending<M>(self, moves: Vec<M>) -> Advice<M> {
        Advice { evidence: self.evidence, ..Advice::new(self.says, moves) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "M: crate::wire::Textual")]
#[non_exhaustive]
pub struct Judgement<M> {
    /// How many steps of the record come before the move.
    pub step: usize,
    /// `None` in a solitaire.
    pub side: Option<Side>,
    #[serde(with = "crate::wire::text")]
    pub played: M,
    /// The played move itself, where none is known to be better.
    #[serde(with = "crate::wire::text")]
    pub best: M,
    /// The mover's winning chance in percent, after the played move and after the best.
    pub chances: [f32; 2],
    /// In a game that is won by a margin, how much of that was lost.
    pub lost_margin: Option<f32>,
    pub grade: Grade,
    /// Whether the loss is certain rather than estimated.
    pub proven: bool,
    pub reason: Option<Reason>,
    /// Where luck has a part: whether what was in sight showed the move to be wrong.
    pub foreseeable: Option<bool>,
}

impl<M: Clone + PartialEq> Judgement<M> {
    /// A proven one in a solitaire. `chances` are as in [`Judgement::chances`].
    pub fn new(step: usize, played: M, best: M, chances: [f32; 2]) -> Self {
        let grade =
            if played == best { Grade::Best } else { Grade::of_loss(chances[1] - chances[0]) };
        Self {
            step,
            side: None,
            played,
            best,
            chances,
            lost_margin: None,
            grade,
            proven: true,
            reason: None,
            foreseeable: None,
        }
    }

    pub fn unknown(step: usize, played: M) -> Self {
        let judgement = Self::new(step, played.clone(), played, [50.0; 2]);
        Self { grade: Grade::Unknown, proven: false, ..judgement }
    }

    /// In points of winning chance.
    pub fn lost_chance(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }

    /// In the game's own margin if it has one, or else in points of winning chance.
    pub fn loss(&self) -> f32 {
        self.lost_margin.unwrap_or(self.lost_chance())
    }
}

/// Hears of each judgement as it is made. A later one of the same move replaces the earlier.
pub type Report<'a, M> = &'a mut dyn FnMut(Judgement<M>);

/// The judgements so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Review<M>(BTreeMap<usize, Judgement<M>>);

impl<M> Default for Review<M> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<M: Clone + PartialEq> Review<M> {
    /// All of [`Solver::review`] at once.
    pub fn of<G: Solver<Move = M>>(record: &Record<G>, effort: u64, stop: &Stop) -> Self {
        let mut review = Self::default();
        G::review(record, effort, stop, &mut |judgement| review.add(judgement));
        review
    }

    pub fn add(&mut self, judgement: Judgement<M>) {
        self.0.insert(judgement.step, judgement);
    }

    pub fn get(&self, step: usize) -> Option<&Judgement<M>> {
        self.0.get(&step)
    }

    /// In the order of play.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Judgement<M>> + ExactSizeIterator {
        self.0.values()
    }

    /// From 0 to 100. With no move to judge, nothing was lost.
    pub fn accuracy(&self, side: Option<Side>) -> f32 {
        let own = self.moves().filter(|mv| mv.side == side && mv.grade != Grade::Unknown);
        let (sum, count) = own.fold((0.0, 0.0), |(sum, count), mv| {
            (sum + 0.5_f32.powf(mv.lost_chance() / HALF_ACCURATE), count + 1.0)
        });
        if count == 0.0 { 100.0 } else { 100.0 * sum / count }
    }

    /// The move that lost most, and of equals the last, from which there was no way back. It is one of
    /// `side`'s if they made any error, because that is what they came to learn.
    pub fn turning_point(&self, side: Option<Side>) -> Option<&Judgement<M>> {
        let rank = |mv: &Judgement<M>| (mv.side == side && mv.grade.is_error(), mv.lost_chance());
        let losses = self.moves().filter(|mv| mv.lost_chance() > 0.0);
        losses.reduce(|worst, next| if rank(next) >= rank(worst) { next } else { worst })
    }
}
