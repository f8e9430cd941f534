//! What was played from a position in a collection of games.

use crate::{Game, Save};

#[derive(Clone, Debug, PartialEq)]
pub struct Continuation<M> {
    pub mv: M,
    /// Of the games in which it was played: Black's wins, draws, and White's wins.
    pub results: [u32; 3],
}

impl<M> Continuation<M> {
    pub fn games(&self) -> u32 {
        self.results.iter().sum()
    }
}

pub trait Explorer<G: Game>: Send + Sync {
    /// A game that has no result, or does not start as usual, is left out.
    fn add(&mut self, save: &Save);

    /// The most played first. A game counts by whatever order of moves it came here.
    fn continuations(&self, game: &G) -> Vec<Continuation<G::Move>>;
}
