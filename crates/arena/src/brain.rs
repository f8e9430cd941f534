//! One of our engines at a chosen strength, against the clock.

use std::num::NonZeroUsize;
use std::time::Duration;

use itsutsu_kit::thinker::{Analysis, Limits, Progress, Thinker};
use itsutsu_kit::{Engine, Fault, Player, Rng, Stop};

use crate::clock::{tighter, within};

pub(crate) const HASH_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strength {
    /// Counted from 1.
    Level(u8),
    /// Limited by time and depth alone.
    Full,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub strength: Strength,
    pub threads: NonZeroUsize,
    /// The most for one move.
    pub time: Option<Duration>,
    /// In place of any that the protocol asks for.
    pub depth: Option<u32>,
    /// Whether full strength plays from the opening book.
    pub book: bool,
    pub seed: u64,
}

impl Settings {
    pub fn check<G: Engine>(&self) -> Result<(), Fault> {
        match self.strength {
            Strength::Level(level) => Player::check_level::<G>(level),
            Strength::Full => Ok(()),
        }
    }
}

pub(crate) struct Brain<G: Engine> {
    pub settings: Settings,
    pub rng: Rng,
    hash_bytes: usize,
    thinker: Option<Box<dyn Thinker<G>>>,
}

impl<G: Engine> Brain<G> {
    pub fn new(settings: Settings) -> Self {
        Self { settings, rng: Rng::new(settings.seed), hash_bytes: HASH_BYTES, thinker: None }
    }

    /// Forgets what it has searched, and loads what the first move would otherwise wait for.
    pub fn prepare(&mut self, game: &G, hash_bytes: usize) {
        if std::mem::replace(&mut self.hash_bytes, hash_bytes) != hash_bytes {
            self.thinker = None;
        }
        self.thinker.iter_mut().for_each(|thinker| thinker.forget());
        self.analyse(game, Limits::NONE.nodes(1), None, &Stop::default(), &mut |_| {});
    }

    pub fn analyse(
        &mut self,
        game: &G,
        limits: Limits,
        time: Option<Duration>,
        stop: &Stop,
        progress: Progress<G::Move>,
    ) -> Analysis<G::Move> {
        self.thinker = self.thinker.take().or_else(|| G::thinker(self.hash_bytes));
        let Some(thinker) = &mut self.thinker else { return Analysis::OVER };
        let limits = limits
            .threads(self.settings.threads)
            .depth(self.settings.depth.unwrap_or(limits.depth));
        within(time, stop, || thinker.search(game.view(), limits, stop, progress))
    }

    /// `time` is what the protocol's clock allows. `None` only where the game is over.
    pub fn choose(
        &mut self,
        game: &G,
        limits: Limits,
        time: Option<Duration>,
        stop: &Stop,
        progress: Progress<G::Move>,
    ) -> Option<G::Move> {
        let time = tighter(time, self.settings.time);
        if let Strength::Level(level) = self.settings.strength {
            let level = G::LEVELS[usize::from(level) - 1];
            return within(time, stop, || G::think(game.view(), level, &mut self.rng, stop));
        }
        if let [only] = &game.legal_moves()[..] {
            return Some(only.clone());
        }
        if let Some(choice) =
            within(time, stop, || G::opening_choice(game.view(), &mut self.rng, stop))
        {
            return Some(choice);
        }
        let book = G::book_move(game.view(), &mut self.rng).filter(|_| self.settings.book);
        let limits = limits.varied(self.rng.next_u64());
        book.or_else(|| self.analyse(game, limits, time, stop, progress).best_move())
    }
}
