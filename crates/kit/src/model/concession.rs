//! Why a game was given up. Every kind is the same step, and a tag tells them apart.

use crate::{Game, Named, Record, Side, named_enum};

pub(crate) const TAG: &str = "lost-by";

named_enum! {
    pub enum Concession {
        Resignation = "resigned",
        Time = "out-of-time",
        Forfeit = "forfeited",
    }
}

impl Concession {
    /// What a word that stands among a game's moves says, in any case.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "resign" | "resigns" | "resigned" | "resignation" | "投了" => Some(Self::Resignation),
            "time" | "timeout" | "時間切れ" => Some(Self::Time),
            "forfeit" | "forfeits" | "forfeited" => Some(Self::Forfeit),
            _ => None,
        }
    }

    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Resignation => "end-resigned",
            Self::Time => "end-out-of-time",
            Self::Forfeit => "end-forfeited",
        }
    }
}

impl<G: Game> Record<G> {
    /// Ends the game against `side`, unless it has ended already.
    pub fn concede(&mut self, side: Side, how: Concession) {
        let has_ended_it = self.resign(self.seat_of(side), self.time_played()).is_ok();
        if has_ended_it && how != Concession::Resignation {
            self.tags.set(TAG, how.name());
        }
    }

    /// Of a game that ends by being given up, wherever the cursor is. Its name is also a message's ID.
    pub fn concession(&self) -> Concession {
        self.tags.get(TAG).and_then(Concession::from_name).unwrap_or(Concession::Resignation)
    }
}
