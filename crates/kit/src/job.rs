//! Work that a [`Session`](crate::Session) hands out, to be run on whatever thread the caller likes.

use crate::{Engine, Fault, Level, Rng, Stop, fault};

pub struct Job<G: Engine> {
    pub(crate) id: u64,
    pub(crate) view: G::View,
    pub(crate) task: Task<G>,
    pub(crate) rng: Rng,
    pub(crate) stop: Stop,
}

pub(crate) enum Task<G: Engine> {
    Deal { rules: G::Rules, first: G::Move },
    Think(Level),
}

/// What a job found. Its session drops it if the position has changed since.
pub struct Answer<G: Engine> {
    pub(crate) id: u64,
    pub(crate) found: Result<Found<G>, Fault>,
}

pub(crate) enum Found<G: Engine> {
    Start(G::Start),
    Move(G::Move),
}

impl<G: Engine> Job<G> {
    pub fn run(mut self) -> Answer<G> {
        let found = match &self.task {
            Task::Deal { rules, first } => {
                G::deal_around(rules, &self.view, first.clone(), &mut self.rng, &self.stop)
                    .map(Found::Start)
            }
            Task::Think(level) => G::think(&self.view, *level, &mut self.rng, &self.stop)
                .map(Found::Move)
                .ok_or_else(|| fault!("game-is-over")),
        };
        Answer { id: self.id, found }
    }
}
