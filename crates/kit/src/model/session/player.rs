//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use crate::{Engine, Fault, Seat, fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Person,
    /// At a level counted from 1.
    Computer(u8),
}

impl Player {
    /// Above every level: all cores, for as long as whoever runs its [`Job`](crate::Job) allows.
    pub const FULL_STRENGTH: Self = Self::Computer(u8::MAX);

    /// Refuses a level that `G` does not have.
    pub fn check_level<G: Engine>(level: u8) -> Result<(), Fault> {
        match G::LEVELS.len() {
            0 => Err(fault!("option-no-opponent")),
            top if (1..=top).contains(&level.into()) => Ok(()),
            top => Err(fault!("option-level", level = level, top = top)),
        }
    }

    /// A person against a gentle computer, or alone at a solitaire.
    pub fn defaults<G: Engine>() -> [Self; 2] {
        let gentle = G::LEVELS.len().min(3) as u8;
        [Self::Person, if gentle == 0 { Self::Person } else { Self::Computer(gentle) }]
    }

    /// The seat of the only person, in a game against the computer.
    pub fn lone_person(players: [Self; 2]) -> Option<Seat> {
        match players {
            [Self::Person, Self::Computer(_)] => Some(Seat::One),
            [Self::Computer(_), Self::Person] => Some(Seat::Two),
            _ => None,
        }
    }
}
