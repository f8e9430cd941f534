//! How a played line comes out worse than the best one, in the words of an Othello teacher.

mod corners;
mod course;
mod ending;
mod mobility;

use itsutsu_kit::coach::duel::Flaw;
use itsutsu_kit::thinker::Line;

use self::course::Lines;
use crate::{Move, Othello};

type Motif = fn(&Lines) -> Option<Flaw>;

/// The most telling first. `coach-lab othello reasons` says which are worth keeping.
const MOTIFS: &[Motif] = &[
    corners::stoner_trap,
    corners::wedge,
    corners::gives_corner,
    corners::misses_corner,
    ending::parity,
    corners::x_square,
    corners::gives_diagonal,
    corners::misses_diagonal,
    mobility::out_of_moves,
    mobility::lets_escape,
    mobility::edge_tempo,
    mobility::gives_tempo,
    mobility::quiet_move,
    mobility::wall,
    mobility::breaks_wall,
    corners::c_square,
    ending::stable_discs,
    mobility::gives_quiet_move,
    mobility::fewer_moves,
    mobility::frontier,
];

/// A long frontier costs moves later than is in sight, so these explain an error even where none is lost yet.
const OF_THE_FRONTIER: &[Motif] = &[mobility::quiet_move, mobility::wall, mobility::frontier];

pub(super) fn between(game: &Othello, played: &Line<Move>, best: &Line<Move>) -> Vec<Flaw> {
    let lines = Lines::new(game.position(), played, best);
    let motifs = if lines.stands_worse() {
        MOTIFS
    } else if lines.stays_exposed() {
        OF_THE_FRONTIER
    } else {
        &[]
    };
    let found = motifs.iter().filter_map(|motif| motif(&lines)).chain(ending::count(&lines));
    found.map(|flaw| flaw.naming::<Othello>(played, best)).collect()
}
