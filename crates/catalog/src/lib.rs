//! The one list of games. Generic code reaches a game by name through a [`Visitor`].

pub use itsutsu_gomoku as gomoku;
pub use itsutsu_hasami as hasami;
use itsutsu_kit::{Formats, Game};
pub use itsutsu_mahjong as mahjong;
pub use itsutsu_mines as mines;
pub use itsutsu_othello as othello;

/// Something to do with a game whose type is known only at run time.
pub trait Visitor {
    type Output;

    fn visit<G: Formats>(self) -> Self::Output;
}

macro_rules! games {
    ($($game:ty),*) => {
        /// Every game's name, in the order of the home screen.
        pub const NAMES: &[&str] = &[$(<$game>::NAME),*];

        /// Visits the game with this name or alias, in any letter case.
        pub fn visit<V: Visitor>(name: &str, visitor: V) -> Option<V::Output> {
            $(if answers_to::<$game>(name) {
                return Some(visitor.visit::<$game>());
            })*
            None
        }
    };
}

games!(mines::Mines, gomoku::Gomoku, othello::Othello, mahjong::Mahjong, hasami::Hasami);

fn answers_to<G: Game>(name: &str) -> bool {
    G::ALIASES.iter().chain(&[G::NAME]).any(|known| known.eq_ignore_ascii_case(name))
}
