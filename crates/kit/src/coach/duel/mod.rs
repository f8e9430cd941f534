//! Reviews and hints for any two-player game.
//!
//! A review searches each position for the best move other than the one played (`judge`), and carries
//! values back from the end of the game, so that each position has one (`story`). It then spends the rest of
//! its budget where a deeper search could change that story (`attention`). Last, it plays out the two lines
//! of each error, and asks the game what differs between them (`verdict`).

mod attention;
mod hint;
mod judge;
mod reviewing;
mod story;
mod verdict;
mod weighing;

pub use self::hint::{best_play, hint, hint_with_line};
pub use self::reviewing::review;
pub use self::weighing::{judge_move, rebut};
#[doc(hidden)]
pub use self::{
    reviewing::{Surveyed, survey},
    verdict::flaws,
    weighing::losses,
};
use super::Reason;
use crate::thinker::{Line, Score};
use crate::{Arg, Engine, Message};

pub trait Duel: Engine<View = Self> {
    /// What the searches of a whole review may cost, exact solves apart.
    const REVIEW_NODES: u64;
    /// The log-odds of winning for each unit of an estimate, fitted by `coach-lab curve`.
    const STEEPNESS: f32;

    /// [`Duel::STEEPNESS`] as it is in this position, where an estimate may be surer than usual, or less sure.
    fn steepness(&self) -> f32 {
        Self::STEEPNESS
    }

    /// Whether it is near enough to the end to be searched without a limit.
    fn is_solvable(&self) -> bool {
        false
    }

    /// False while an opening rule asks for something other than the best move.
    fn is_ordinary_play(&self) -> bool {
        true
    }

    /// In a game that is won by a margin: that of the side whose turn it would be, were this the end.
    fn margin(&self) -> Option<i32> {
        None
    }

    /// Whether a move rests on deeper searches than a review's, and so is never faulted.
    fn is_book_move(&self, _mv: &Self::Move) -> bool {
        false
    }

    /// Whether two positions differ only by a turn or a reflection of the board.
    fn mirrors(&self, _other: &Self) -> bool {
        false
    }

    /// Every way in which `played` comes out worse than `best`, the most telling first.
    fn flaws(&self, _played: &Line<Self::Move>, _best: &Line<Self::Move>) -> Vec<Flaw> {
        Vec::new()
    }

    /// The most telling of [`Duel::flaws`]. A game may give this in their place.
    fn flaw(&self, played: &Line<Self::Move>, best: &Line<Self::Move>) -> Option<Reason> {
        self.flaws(played, best).into_iter().next().map(|flaw| flaw.reason)
    }

    /// What a move achieves at once.
    fn merit(&self, mv: &Self::Move) -> Option<Reason>;

    /// The index of the place where a move ends.
    fn place(&self, mv: &Self::Move) -> Option<usize>;

    /// A move as a sentence names it.
    fn name(mv: &Self::Move) -> Arg {
        mv.to_string().into()
    }
}

/// In percent. A proven result is all or nothing, and a draw is half.
pub fn chance<G: Duel>(score: Score) -> f32 {
    chance_on_curve(G::STEEPNESS, score)
}

fn chance_on_curve(steepness: f32, score: Score) -> f32 {
    match score {
        Score::Estimate(value) => (100.0 / (1.0 + (-steepness * value).exp())).clamp(1.0, 99.0),
        Score::Exact(margin) => 50.0 + 50.0 * margin.signum() as f32,
        Score::Win(_) => 100.0,
        Score::Loss(_) => 0.0,
    }
}

/// A difference between two lines of play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flaw {
    pub reason: Reason,
    /// How many moves of each line must be played for it to be seen.
    pub plies: usize,
}

impl Flaw {
    pub fn new(says: Message, evidence: impl IntoIterator<Item = usize>, plies: usize) -> Self {
        Self { reason: Reason::new(says, evidence), plies }
    }

    /// Gives its sentence the first moves of the two lines, as `played` and `best`.
    #[must_use]
    pub fn naming<G: Duel>(mut self, played: &Line<G::Move>, best: &Line<G::Move>) -> Self {
        let [played, best] = [played, best].map(|line| G::name(&line.moves[0]));
        self.reason.says = self.reason.says.with("played", played).with("best", best);
        self
    }
}

/// By how much the best line's `standing`, from each of its positions, beats the played line's on average.
/// What one position shows may be gone in the next, and explains an error only if the difference lasts.
pub fn lasting_difference(
    played: impl Iterator<Item = f32>,
    best: impl Iterator<Item = f32>,
) -> f32 {
    let differences: Vec<_> = played.zip(best).map(|(played, best)| best - played).collect();
    differences.iter().sum::<f32>() / differences.len().max(1) as f32
}

/// Gives a sentence something that was counted after so many plies of the played line, and of the best: each time
/// for the mover, and then for the opponent.
pub fn with_counts(
    says: Message,
    plies: usize,
    [[own, theirs], [other, others]]: [[u32; 2]; 2],
) -> Message {
    says.with("ply", plies)
        .with("own", own)
        .with("theirs", theirs)
        .with("other", other)
        .with("others", others)
}
