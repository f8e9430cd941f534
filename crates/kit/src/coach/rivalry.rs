//! What the games between two people at one board add up to.

use crate::{Player, Save, Seat, Verdict, Worth};

/// One of a pair: by name, or else as the first or the second player of each series.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    Named(String),
    Numbered(usize),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rivalry {
    pub rivals: [Rival; 2],
    pub wins: [usize; 2],
    pub draws: usize,
}

impl Rivalry {
    /// Takes the next game to have ended into `all`, if it counts. The pair that played last comes last.
    pub fn add(all: &mut Vec<Self>, save: &Save) {
        let is_between_people =
            save.players == [Player::Person; 2] && save.worth() == Worth::Counted;
        let Some(verdict @ (Verdict::Win(_) | Verdict::Draw)) =
            save.verdict.filter(|_| is_between_people)
        else {
            return;
        };
        let seated = Seat::BOTH.map(|seat| match save.pairing().names[seat as usize].as_str() {
            "" => Rival::Numbered(save.pairing().player_number(seat)),
            name => Rival::Named(name.to_owned()),
        });
        let mut rivals = seated.clone();
        rivals.sort();
        let mut rivalry = match all.iter().position(|known| known.rivals == rivals) {
            Some(index) => all.remove(index),
            None => Self { rivals, wins: [0, 0], draws: 0 },
        };
        match verdict {
            Verdict::Win(seat) => {
                rivalry.wins[usize::from(seated[seat as usize] != rivalry.rivals[0])] += 1
            }
            _ => rivalry.draws += 1,
        }
        all.push(rivalry);
    }
}
