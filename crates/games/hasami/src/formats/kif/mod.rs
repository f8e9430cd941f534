//! KIF (kakinoki.o.oo7.jp/kif_format.html), with the additions that `docs/hasami.md` lists. Captures and
//! the result come from replaying the moves, whatever the file says of them.

mod ki2;
mod read;
mod write;

use itsutsu_kit::{Side, TimeControl};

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

/// The key of the clock, whose value is free text. Ours is as shogi servers write it: `10分+30秒` has byo-yomi.
const CLOCK: &str = "持ち時間";

fn write_clock(control: TimeControl) -> String {
    let text = control.to_string();
    match text.split_once(['+', '/']) {
        Some((minutes, seconds)) if text.contains('+') => format!("{minutes}分+{seconds}秒加算"),
        Some((minutes, seconds)) => format!("{minutes}分+{seconds}秒"),
        None => format!("{text}分"),
    }
}

fn read_clock(value: &str) -> Option<TimeControl> {
    let (minutes, rest) = value.trim_start_matches('各').split_once('分')?;
    let text = match rest.strip_prefix('+').and_then(|rest| rest.split_once('秒')) {
        Some((seconds, "加算")) => format!("{minutes}+{seconds}"),
        Some((seconds, "")) => format!("{minutes}/{seconds}"),
        _ if rest.is_empty() => minutes.to_owned(),
        _ => return None,
    };
    text.parse().ok()
}
