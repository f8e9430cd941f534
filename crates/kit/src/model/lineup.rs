//! What is settled before a game begins: its rules, who plays, and on what terms.

use serde::{Deserialize, Serialize};

use crate::{Engine, Named, Options, Player, Save, Seat, Side, TimeControl, Verdict};

/// What a two-player game is played under, besides its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Terms {
    pub clock: Option<TimeControl>,
    /// How many pieces Black is given, up to [`Engine::MOST_HANDICAP`].
    pub handicap: u8,
    /// As in a tournament: nothing marks where a move is allowed, and a foul loses the game.
    pub fouls_lose: bool,
}

/// Two players' names, and their score in the games before this one. Each is by seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pairing {
    /// Empty where none was given.
    pub names: [String; 2],
    pub half_points: [u32; 2],
    /// Whether the two sit the other way round from their first game.
    pub is_swapped: bool,
}

impl Pairing {
    /// 1 for whoever had the first seat in the first game, and 2 for the other.
    pub fn player_number(&self, seat: Seat) -> usize {
        1 + usize::from((seat == Seat::Two) != self.is_swapped)
    }

    /// Files name the players by colour, which an opening rule may swap. `sides` is by seat.
    pub(crate) fn write_names(&self, sides: [Side; 2], tags: &mut Options) {
        if self.names.iter().all(String::is_empty) {
            return;
        }
        for (side, name) in sides.into_iter().zip(&self.names) {
            if name.is_empty() { tags.remove(side.name()) } else { tags.set(side.name(), name) }
        }
    }

    pub(crate) fn score(&mut self, verdict: Verdict) {
        for seat in Seat::BOTH {
            let gained = match verdict {
                Verdict::Win(winner) => 2 * u32::from(winner == seat),
                _ => 1,
            };
            let own = &mut self.half_points[seat as usize];
            *own = own.saturating_add(gained);
        }
    }

    pub(crate) fn change_seats(&mut self) {
        self.names.reverse();
        self.half_points.reverse();
        self.is_swapped = !self.is_swapped;
    }
}

/// All that a new game is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lineup {
    pub rules: Options,
    pub players: [Player; 2],
    /// Whether the computer's level is picked to suit the player.
    pub adapts: bool,
    pub terms: Terms,
    /// They are used only where both players are people.
    pub names: [String; 2],
}

impl Lineup {
    /// What a newcomer gets.
    pub fn usual<G: Engine>() -> Self {
        let rules = G::parse_rules(&Options::default()).expect("the default rules can be played");
        Self {
            rules: G::write_rules(&rules),
            players: Player::defaults::<G>(),
            adapts: false,
            terms: Terms::default(),
            names: Default::default(),
        }
    }

    /// For another game like a stored one.
    pub fn of(save: &Save) -> Self {
        Self {
            rules: save.rules.clone(),
            players: save.players,
            adapts: save.adaptive,
            terms: save.terms(),
            names: save.pairing().names.clone(),
        }
    }
}
