//! What a game's engine can tell a player, and playing a solitaire by itself.

use serde::{Deserialize, Serialize};

use crate::coach::{Explorer, NamedOpening, Report, Setter, Teacher};
use crate::thinker::Limits;
use crate::{Engine, Fault, Message, Options, Record, Rng, Stop, fault};

/// A sentence about a position, and what on the board it is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "M: crate::wire::Textual")]
pub struct Advice<M> {
    pub says: Message,
    /// The moves that it recommends, in order. One may do the work of a later one.
    #[serde(with = "crate::wire::texts")]
    pub moves: Vec<M>,
    /// The places that prove it, by the game's own indices.
    pub evidence: Vec<usize>,
    /// After how many steps the game could last be won, where that is known.
    pub back_to: Option<usize>,
}

impl<M> Advice<M> {
    pub fn new(says: Message, moves: Vec<M>) -> Self {
        Self { says, moves, evidence: Vec::new(), back_to: None }
    }
}

/// Advice, and the best play that starts with its move.
pub type AdviceAndLine<M> = (Advice<M>, Vec<M>);

/// A kind of help that a game may offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    Hint,
    Outlook,
    /// Hints that follow themselves.
    Watch,
    /// Back to where [`Solver::hindsight`] says.
    Rewind,
    Shuffle,
}

/// How a position stands, to be shown for as long as the player wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub says: Message,
    /// Whether the game can still be won, where that is certain.
    pub winnable: Option<bool>,
    /// For each place, the chance that it hides a danger.
    pub risks: Vec<Option<f64>>,
    pub exact: bool,
}

/// Deals a game from the seed and plays it. Returns whether it won.
pub type Autoplayer = Box<dyn FnMut(&mut Rng) -> Result<bool, Fault>>;

/// Every method may take a while; `stop` asks it to give up. `None` means that it has nothing to say.
pub trait Solver: Engine {
    const AIDS: &'static [Aid] = &[];
    /// Options that autoplay sets, as `key=value` words, where they differ from the game's defaults.
    const AUTOPLAY_DEFAULTS: &'static str = "";
    /// How far live analysis goes. Where there is any, it is what [`Aid::Outlook`] shows.
    const ANALYSIS: Option<Limits> = None;
    const PUZZLES: Option<&'static dyn Setter<Self>> = None;
    const TEACHER: Option<&'static dyn Teacher<Self>> = None;

    /// The next thing to do, in a game that is not over.
    fn hint(_rules: &Self::Rules, _view: &Self::View, _stop: &Stop) -> Option<Advice<Self::Move>> {
        None
    }

    /// As [`Solver::hint`]. A two-player game adds the best play, starting with the advised move.
    fn hint_with_line(
        rules: &Self::Rules,
        view: &Self::View,
        stop: &Stop,
    ) -> Option<AdviceAndLine<Self::Move>> {
        Some((Self::hint(rules, view, stop)?, Vec::new()))
    }

    /// In a two-player game, both sides' best moves: to the end if that is proven, and otherwise a few.
    fn best_play(_view: &Self::View, _stop: &Stop) -> Vec<Self::Move> {
        Vec::new()
    }

    fn outlook(_view: &Self::View, _stop: &Stop) -> Option<Outlook> {
        None
    }

    /// What could have been done instead, in a game that is lost, or doomed, at its cursor.
    fn hindsight(_record: &Record<Self>, _stop: &Stop) -> Option<Advice<Self::Move>> {
        None
    }

    /// Judges each move of a whole record but its forced passes. A search gets `effort` times its usual
    /// budget. Returns how many nodes were searched.
    fn review(
        _record: &Record<Self>,
        _effort: u64,
        _stop: &Stop,
        _report: Report<Self::Move>,
    ) -> u64 {
        0
    }

    /// An empty one, in a game whose openings are worth looking up.
    fn explorer() -> Option<Box<dyn Explorer<Self>>> {
        None
    }

    /// That of this very position.
    fn opening_name(_view: &Self::View) -> Option<Message> {
        None
    }

    /// Those that a game under these rules can begin with.
    fn named_openings(_rules: &Self::Rules) -> Vec<NamedOpening<Self::Move>> {
        Vec::new()
    }

    /// A move that rearranges what is left so that the game can be won.
    fn shuffle(_view: &Self::View, _rng: &mut Rng) -> Result<Self::Move, Fault> {
        Err(fault!("no-such-aid"))
    }

    fn autoplayer(_options: &Options) -> Result<Autoplayer, Fault> {
        Err(fault!("option-no-autoplay"))
    }
}
