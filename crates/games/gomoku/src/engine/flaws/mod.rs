//! How a played line comes out worse than the best one, in the words of a renju teacher.

mod course;
mod shape;
mod wins;

use itsutsu_kit::coach::duel::Flaw;
use itsutsu_kit::thinker::{Line, Score};

use self::course::Lines;
pub(super) use self::course::Makes;
use crate::{Gomoku, Move};

type Motif = fn(&Lines) -> Option<Flaw>;

/// The most telling first. `coach-lab gomoku reasons` says which are worth keeping.
const DECISIVE: &[Motif] = &[
    wins::misses_five,
    wins::leaves_four,
    wins::leaves_three,
    wins::misses_win,
    shape::blocks_into_loss,
    wins::allows_win,
    shape::adrift,
];

/// These explain an error only where no win is forced, and it leaves the mover standing worse.
const GRADUAL: &[Motif] = &[
    shape::blocks_worse,
    shape::wasted_threat,
    shape::key_point,
    shape::leaves_two,
    shape::loses_initiative,
    shape::near_edge,
    shape::builds_less,
    shape::blocks_less,
    shape::gives_room,
    shape::falls_behind,
];

pub(super) fn between(game: &Gomoku, played: &Line<Move>, best: &Line<Move>) -> Vec<Flaw> {
    let Some(lines) = Lines::new(game, played, best) else { return Vec::new() };
    let is_open = !matches!(played.score, Score::Loss(_)) && !matches!(best.score, Score::Win(_));
    let gradual = if is_open && lines.stands_worse() { GRADUAL } else { &[] };
    let found = DECISIVE.iter().chain(gradual).filter_map(|motif| motif(&lines));
    found.map(|flaw| flaw.naming::<Gomoku>(played, best)).collect()
}
