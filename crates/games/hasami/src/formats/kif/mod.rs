//! KIF (kakinoki.o.oo7.jp/kif_format.html), with the additions that `docs/hasami.md` lists. Captures and
//! the result come from replaying the moves, whatever the file says of them.

mod ki2;
mod read;
mod write;

use itsutsu_kit::Side;

pub use self::read::{is_kif, read};
pub use self::write::{in_shift_jis, write};

/// The keys that are kept as a record's tags. The players' come last.
const TAGS: [(&str, &str); 7] = [
    ("開始日時", "date"),
    ("終了日時", "ended"),
    ("棋戦", "event"),
    ("表題", "title"),
    ("場所", "place"),
    ("先手", "black"),
    ("後手", "white"),
];
const SIDES: [&str; 2] = ["先手", "後手"];
/// Begins the comment that lists a move's captures.
const CAPTURES: &str = "取り：";

pub fn cell(piece: Option<Side>) -> &'static str {
    piece.map_or(" ・", |side| [" 歩", "vと"][side as usize])
}
