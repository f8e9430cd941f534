//! What a game counts for. The result's banner, Records, best times, the rating and the running score all ask here.

use serde::{Deserialize, Serialize};

use crate::{Player, Verdict, named_enum};

/// Where a game came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Origin {
    /// The usual start, or a deal that the player has not seen.
    #[default]
    Fresh,
    ReplayedDeal,
    /// A position that the player made, or took from another game.
    SetUp,
    /// Its moves came from a file or a paste.
    Opened,
    /// Against a person at another machine.
    Online,
}

/// Something that happened in a game, after which its result says nothing of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Spoiler {
    EngineFailed,
    /// It was given up before any person had moved.
    NoMoves,
}

named_enum! {
    /// That a game counts, or else why it does not.
    #[non_exhaustive]
    pub enum Worth {
        Counted = "counted",
        Helped = "helped",
        Handicap = "handicap",
        SetUp = "set-up",
        ReplayedDeal = "replayed-deal",
        Opened = "opened",
        EngineFailed = "engine-failed",
        NoMoves = "no-moves",
    }
}

/// All that a game's worth depends on. It is noted as the game is played, so a stored result never changes.
pub(crate) struct Circumstances {
    pub origin: Origin,
    pub spoiler: Option<Spoiler>,
    pub is_helped: bool,
    pub has_handicap: bool,
    pub players: [Player; 2],
    /// Without one, the worth is what it would be if the game were won.
    pub verdict: Option<Verdict>,
}

impl Circumstances {
    pub fn worth(&self) -> Worth {
        let person = Player::lone_person(self.players);
        let (is_lost, is_between_people) = match self.verdict {
            Some(Verdict::Win(seat)) => (person == Some(seat.other()), person.is_none()),
            Some(Verdict::Draw) => (false, person.is_none()),
            verdict => (verdict == Some(Verdict::Failed), false),
        };
        match (self.origin, self.spoiler) {
            (Origin::Opened, _) => Worth::Opened,
            (_, Some(Spoiler::EngineFailed)) => Worth::EngineFailed,
            (_, Some(Spoiler::NoMoves)) => Worth::NoMoves,
            // A loss stands, or a hint would be a way out of every lost game. Two people settle that themselves.
            _ if self.is_helped && !is_lost && !is_between_people => Worth::Helped,
            (Origin::SetUp, _) => Worth::SetUp,
            (Origin::ReplayedDeal, _) => Worth::ReplayedDeal,
            _ if self.has_handicap && !is_between_people => Worth::Handicap,
            _ => Worth::Counted,
        }
    }
}
