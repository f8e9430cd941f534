//! Work that a [`Session`](crate::Session) hands out, to be run on whatever thread the caller likes.

use std::num::NonZeroUsize;

use crate::thinker::Limits;
use crate::{Engine, Fault, Level, Rng, Stop, fault};

const FULL_HASH_BYTES: usize = 64 << 20;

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
    ThinkUntilStopped { only: Option<G::Move> },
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
    /// At full strength it has no budget: whoever runs it requests this once the time is up.
    pub fn timer(&self) -> Option<Stop> {
        matches!(self.task, Task::ThinkUntilStopped { .. }).then(|| self.stop.clone())
    }

    fn think_until_stopped(&mut self) -> Option<G::Move> {
        let (view, rng, stop) = (&self.view, &mut self.rng, &self.stop);
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        G::opening_choice(view, rng, stop).or_else(|| G::book_move(view, rng)).or_else(|| {
            let limits = Limits::NONE.threads(threads).varied(rng.next_u64());
            G::thinker(FULL_HASH_BYTES)?.search(view, limits, stop, &mut |_| {}).best_move()
        })
    }

    pub fn run(mut self) -> Answer<G> {
        let moved = |mv: Option<_>| mv.map(Found::Move).ok_or_else(|| fault!("game-is-over"));
        let found = match &self.task {
            Task::Deal { rules, first } => {
                G::deal_around(rules, &self.view, first.clone(), &mut self.rng, &self.stop)
                    .map(Found::Start)
            }
            Task::Think(level) => moved(G::think(&self.view, *level, &mut self.rng, &self.stop)),
            Task::ThinkUntilStopped { only } => {
                moved(only.clone().or_else(|| self.think_until_stopped()))
            }
        };
        Answer { id: self.id, found }
    }
}
