//! What a game's engine can tell a player, and playing a solitaire by itself.

use crate::{Engine, Fault, Message, Options, Record, Rng, Stop, fault};

/// A sentence about a position, and what on the board it is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M> {
    pub says: Message,
    /// The moves that it recommends, in order. One may do the work of a later one.
    pub moves: Vec<M>,
    /// The places that prove it, by the game's own indices.
    pub evidence: Vec<usize>,
}

/// How a position stands, to be shown for as long as the player wants.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub says: Message,
    /// For each place, the chance that it hides a danger.
    pub risks: Vec<Option<f64>>,
    pub exact: bool,
}

/// Deals a game from the seed and plays it. Returns whether it won.
pub type Autoplayer = Box<dyn FnMut(&mut Rng) -> Result<bool, Fault>>;

/// Every method may take a while, and gives `None` once `stop` is requested or with nothing to say.
pub trait Solver: Engine {
    /// Whether the game has hints and an outlook.
    const ADVISES: bool = false;
    /// Options that autoplay sets, as `key=value` words, where they differ from the game's defaults.
    const AUTOPLAY_DEFAULTS: &'static str = "";

    /// The next thing to do, in a game that is not over.
    fn hint(_rules: &Self::Rules, _view: &Self::View, _stop: &Stop) -> Option<Advice<Self::Move>> {
        None
    }

    fn outlook(_view: &Self::View, _stop: &Stop) -> Option<Outlook> {
        None
    }

    /// What could have been done instead, in a game that is lost at its cursor.
    fn hindsight(_record: &Record<Self>, _stop: &Stop) -> Option<Advice<Self::Move>> {
        None
    }

    fn autoplayer(_options: &Options) -> Result<Autoplayer, Fault> {
        Err(fault!("option-no-autoplay"))
    }
}
