//! How a played line comes out worse than the best one, in the words of a Hasami shogi teacher.

mod captures;
mod course;
mod standing;

use itsutsu_kit::coach::duel::Flaw;
use itsutsu_kit::thinker::Line;

pub(super) use self::captures::is_enclosure;
use self::course::Lines;
use crate::{Hasami, Move};

type Motif = fn(&Lines) -> Option<Flaw>;

/// The most telling first. `coach-lab hasami reasons` says which are worth keeping.
const DECISIVE: &[Motif] =
    &[captures::misses_capture, captures::loses_piece, captures::misses_piece, captures::bad_trade];

/// These explain an error only where it leaves the mover standing worse.
const GRADUAL: &[Motif] = &[
    captures::misses_trade,
    standing::leaves_fortress,
    standing::loses_initiative,
    standing::loose_piece,
    standing::half_sandwich,
    standing::misses_threat,
    standing::less_room,
];

pub(super) fn between(game: &Hasami, played: &Line<Move>, best: &Line<Move>) -> Vec<Flaw> {
    let lines = Lines::new(game, played, best);
    let gradual = if lines.stands_worse() { GRADUAL } else { &[] };
    let found = DECISIVE.iter().chain(gradual).filter_map(|motif| motif(&lines));
    found.map(|flaw| flaw.naming::<Hasami>(played, best)).collect()
}
