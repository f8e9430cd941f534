//! A two-player game's moves as people type and paste them: a game to a line or over many, numbered or not,
//! and alone or inside a message.
//!
//! Every line is used, or is known to have no moves in it, or is reported. Text goes through `tokens`,
//! `line` (what one line holds), `entries` (what it gives by itself) and `games` (which lines make one).

mod entries;
mod games;
mod line;
mod scribe;
mod tokens;

use self::entries::{Entries, Part};
use self::games::Games;
pub use self::scribe::award;
pub(crate) use self::scribe::{Ending, Scribe};
use crate::text::{Line, excerpt, pass_length, uncommented_lines};
use crate::{Engine, Fault, Item, Items, Options, Record, fault};

/// How a game's moves and positions are written.
pub trait Notation: Engine {
    /// A move, for messages.
    const EXAMPLE: &'static str;

    /// The length in bytes of the move or the pass that `text` starts with. By default, a move is a square.
    fn move_length(text: &str) -> Option<usize> {
        let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let is_square = digits > 0 && text.starts_with(|c: char| c.is_ascii_alphabetic());
        is_square.then_some(1 + digits).or_else(|| pass_length(text))
    }

    /// Whether something in the form of a move could be one, on the largest board.
    fn is_on_board(_mv: &str) -> bool {
        true
    }

    /// The position that `line` begins, if it is not a list of moves. Any more of its lines are taken
    /// from `below`.
    fn read_position<'a>(
        line: &'a str,
        below: &mut (impl Iterator<Item = Line<'a>> + Clone),
        options: &Options,
    ) -> Option<Result<SetUp<'a, Self>, Fault>>;

    /// The fault for a line that is neither moves nor a position.
    fn not_a_game(line: &str) -> Fault {
        fault!("not-a-move", text = excerpt(line), example = Self::EXAMPLE)
    }

    /// The option, and its value, that a line such as `Rules: renju` sets for the games below it.
    fn read_setting(_line: &str) -> Option<Result<(&'static str, String), Fault>> {
        None
    }

    /// Whether `word` stands in a move's place for a step of an opening rule that lays no piece.
    fn is_opening_word(_game: &Self, _word: &str) -> bool {
        false
    }

    /// Black's margin by a score such as `26-38`, in a game that counts something.
    fn margin(_game: &Self, _black: usize, _white: usize) -> Option<i32> {
        None
    }
}

/// A game from some position, and the text after that, which may hold moves.
pub type SetUp<'a, G> = (Record<G>, &'a str);

/// The games of normalised text. A text with none gives a single fault, whatever its length.
pub fn read<'a, G: Notation>(text: &'a str, options: &'a Options) -> Items<'a, G> {
    let lines = uncommented_lines(text).map(|(number, line)| (number, line.trim()));
    let entries = Entries::new(lines.clone(), options);
    // Most texts begin with a game, so this look ahead is short.
    let mut ahead = entries.clone();
    let mut parts = std::iter::from_fn(|| ahead.next::<G>()).map(|entry| entry.part);
    if parts.any(|part| matches!(part, Part::Game(..))) {
        return Box::new(Games::new(entries).map(|game| game.map(Item::Game)));
    }
    let fault = match lines.take(2).collect::<Vec<_>>()[..] {
        [] => None,
        [(number, line)] => Some(G::not_a_game(line).at_line(number)),
        _ => Some(fault!("input-no-moves", example = G::EXAMPLE)),
    };
    Box::new(fault.map(Err).into_iter())
}
