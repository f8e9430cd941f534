//! KI2's moves, as newspapers print them: `▲７五歩`. They name no origin, and where several pieces can reach
//! the square, a letter or two says which.

use itsutsu_kit::text::excerpt;
use itsutsu_kit::{Fault, Game, Side, fault};

use crate::{Hasami, Move, Square};

pub const BLACK_MARKS: [char; 2] = ['▲', '☗'];
pub const MARKS: [char; 6] = ['▲', '☗', '△', '☖', '▽', '⛉'];

/// The one legal move that `word`, without its mark, describes.
pub fn find_move(game: &Hasami, word: &str) -> Result<Move, Fault> {
    let not_a_move = || fault!("not-a-move", text = excerpt(word), example = "▲7五歩");
    let letters: Vec<_> = word.chars().filter(|c| *c != ' ').take(6).collect();
    let [file, rank, '歩' | 'と', ref hints @ ..] = letters[..] else { return Err(not_a_move()) };
    let to = Square::parse(file, rank).ok_or_else(not_a_move)?;
    let mut moves = game.legal_moves();
    moves.retain(|mv| mv.to == to);

    // Directions are the mover's own, and White sits at the top.
    let facing = if game.position().0.turn == Side::Black { 1 } else { -1 };
    let advance = |mv: &Move| facing * (i32::from(mv.from.row) - i32::from(to.row));
    let rightward = |mv: &Move| facing * i32::from(mv.from.column);
    // In `右寄` the way of moving narrows the choice first.
    for hint in hints.iter().rev() {
        let leftmost = moves.iter().map(rightward).min();
        let rightmost = moves.iter().map(rightward).max();
        match hint {
            '上' | '直' | '行' => moves.retain(|mv| advance(mv) > 0),
            '引' | '下' => moves.retain(|mv| advance(mv) < 0),
            '寄' => moves.retain(|mv| advance(mv) == 0),
            '左' => moves.retain(|mv| Some(rightward(mv)) == leftmost),
            '右' => moves.retain(|mv| Some(rightward(mv)) == rightmost),
            _ => return Err(not_a_move()),
        }
    }
    match moves[..] {
        [mv] => Ok(mv),
        [] => Err(fault!("ki2-no-piece", text = excerpt(word))),
        _ => Err(fault!("ki2-several-pieces", text = excerpt(word))),
    }
}
