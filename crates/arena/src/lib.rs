//! Engines against the clock and against each other: both ends of each protocol, and matches.
//! `docs/engines.md` describes them.

mod brain;
mod clock;
mod contest;
mod contestant;
mod desk;
mod gomocup;
mod gtp;
mod nboard;
mod pipes;
mod statistics;
mod usi;

use std::any::Any;
use std::num::NonZeroUsize;

use itsutsu_kit::text::excerpt;
use itsutsu_kit::{Fault, Game, fault};

pub use self::brain::{Settings, Strength};
pub use self::clock::{USUAL_THINKING, run_job, within};
pub use self::contest::{Contest, Played};
use self::contestant::Driver;
pub use self::contestant::Entrant;
use self::desk::Desk;
pub use self::desk::Wire;
pub use self::statistics::{Sequential, Tally};

/// Each is a [`Protocol`] of its own game. A game's first is its default.
static PROTOCOLS: &[&(dyn Any + Sync)] =
    &[&nboard::PROTOCOL, &gtp::PROTOCOL, &gomocup::PROTOCOL, &usi::PROTOCOL];

pub struct Protocol<G: Game> {
    name: &'static str,
    /// Where its tournaments allow an engine only so many.
    usual_threads: Option<NonZeroUsize>,
    /// What a line means for a search that is running when it arrives.
    urgency: fn(&str) -> desk::Urgency,
    serve: fn(&mut Desk, G::Rules, Settings),
    driver: fn() -> Box<dyn Driver<G>>,
}

impl<G: Game> Protocol<G> {
    /// The game's protocol of that name, or its default one.
    pub fn find(name: Option<&str>) -> Result<&'static Self, Fault> {
        let own = || PROTOCOLS.iter().filter_map(|&any| (any as &dyn Any).downcast_ref::<Self>());
        let known: Vec<_> = own().map(|protocol| protocol.name).collect();
        let found =
            own().find(|protocol| name.is_none_or(|name| name.eq_ignore_ascii_case(protocol.name)));
        found.ok_or_else(|| match name.filter(|_| !known.is_empty()) {
            Some(name) => fault!(
                "option-unknown",
                option = "protocol",
                value = excerpt(name),
                known = known.join(", ")
            ),
            None => fault!("option-no-opponent"),
        })
    }

    pub fn usual_threads(&self) -> Option<NonZeroUsize> {
        self.usual_threads
    }

    /// Is the engine, until it is told to quit, its input ends or its output is closed.
    pub fn serve(&self, wire: Wire, rules: G::Rules, settings: Settings) {
        (self.serve)(&mut Desk::new(wire, self.urgency), rules, settings);
    }
}
