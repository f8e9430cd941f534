//! Writing KIF.

use encoding_rs::SHIFT_JIS;
use itsutsu_kit::text::{inert, inert_line, restored};
use itsutsu_kit::{Fault, Game, Named, Record, Seat, Side, Verdict, fault};

use super::{CAPTURES, CLOCK, SIDES, TAGS, cell, write_clock};
use crate::{Hasami, Move, Square};

const MOVES_BEGIN: &str = "手数----指手---------消費時間--";
const RULE: &str = "+---------------------------+";

/// `７五`.
fn destination(square: Square) -> String {
    let file = char::from_u32(u32::from('０') + u32::from(square.file()))
        .expect("it is a full-width digit");
    format!("{file}{}", square.kanji_rank())
}

pub fn write(record: &Record<Hasami>, encoding: &str) -> String {
    let tag = |&(name, tag): &(&str, &str)| {
        Some(format!("{name}：{}", inert_line(record.tags.get(tag)?)))
    };
    let mut lines = vec![format!("#KIF version=2.0 encoding={encoding}")];
    lines.extend(TAGS[..5].iter().filter_map(tag));
    lines.extend(record.time_control().map(|control| format!("{CLOCK}：{}", write_clock(control))));
    lines.push(format!("ルール：{}", record.rules().rule_set.name()));
    lines.extend(["後手の持駒：なし", "  ９ ８ ７ ６ ５ ４ ３ ２ １", RULE].map(str::to_owned));
    for row in 0..9 {
        let cells: String =
            (0..9).map(|column| cell(record.start().piece(Square { column, row }))).collect();
        lines.push(format!("|{cells}|{}", Square { column: 0, row }.kanji_rank()));
    }
    lines.extend([RULE, "先手の持駒：なし"].map(str::to_owned));
    lines.extend((record.start().0.turn == Side::White).then(|| "後手番".to_owned()));
    lines.extend(TAGS[5..].iter().filter_map(tag));
    lines.push(MOVES_BEGIN.to_owned());
    write_comment(record.comment(0), &mut lines);
    write_moves(record, &mut lines);
    write_variations(record, &mut lines);
    let end = if cfg!(windows) { "\r\n" } else { "\n" };
    lines.join(end) + end
}

fn write_comment(comment: Option<&str>, lines: &mut Vec<String>) {
    lines.extend(inert(comment.unwrap_or_default()).lines().map(|line| format!("*{line}")));
}

/// `  12 ７五歩(79)`.
fn entry(number: usize, side: Side, mv: Move) -> String {
    let piece = ["歩", "と"][side as usize];
    format!("{number:4} {}{piece}({}{})", destination(mv.to), mv.from.file(), mv.from.row + 1)
}

/// After a move that has an alternative still to come.
fn fork_mark(has_alternative: bool) -> &'static str {
    if has_alternative { "+" } else { "" }
}

/// KIF lists them as a walk through the tree meets them.
fn write_variations(record: &Record<Hasami>, lines: &mut Vec<String>) {
    record.walk(|point| {
        if point.is_main {
            return;
        }
        if !point.is_first || lines.last().is_some_and(|line| line.starts_with("まで")) {
            lines.extend([String::new(), format!("変化：{}手", point.depth + 1)]);
        }
        let entry = entry(point.depth + 1, point.before.position().0.turn, *point.mv);
        lines.push(format!("{entry}   ( 0:00/00:00:00){}", fork_mark(!point.is_last)));
        write_comment(point.annotation.map(|annotation| annotation.note.as_str()), lines);
    });
}

/// The seconds spent on a move, and by its player so far.
fn times(spent: u64, total: u64) -> String {
    let (hours, minutes, seconds) = (total / 3600, total / 60 % 60, total % 60);
    format!("({:2}:{:02}/{hours:02}:{minutes:02}:{seconds:02})", spent / 60, spent % 60)
}

fn write_moves(record: &Record<Hasami>, lines: &mut Vec<String>) {
    let mut game = record.opening().clone();
    let mut totals = [0_u64; 2];
    let mut before = 0;
    let mut count = 0;
    for ((side, mv), step) in record.turns().zip(record.steps()) {
        let spent =
            step.at.as_secs().saturating_sub(std::mem::replace(&mut before, step.at.as_secs()));
        (count, totals[side as usize]) = (count + 1, totals[side as usize].saturating_add(spent));
        let fork = fork_mark(record.is_whole() && record.continuations(count - 1).nth(1).is_some());
        lines.push(format!(
            "{}   {}{fork}",
            entry(count, side, mv),
            times(spent, totals[side as usize])
        ));
        game.play(mv).expect("a recorded move is legal");
        let mut taken =
            game.last_played().map(|played| played.captured.clone()).unwrap_or_default();
        taken.sort_by_key(|square| (square.file(), square.row));
        if !taken.is_empty() {
            lines.push(format!(
                "*{CAPTURES}{}",
                taken.into_iter().map(destination).collect::<Vec<_>>().join(" ")
            ));
        }
        write_comment(record.comment(count), lines);
    }
    let mover = game.position().0.turn;
    write_ending(record, mover, totals[mover as usize], count, lines);
}

/// After `count` moves. `mover` would be next, and has spent `total` seconds.
fn write_ending(
    record: &Record<Hasami>,
    mover: Side,
    total: u64,
    count: usize,
    lines: &mut Vec<String>,
) {
    let outcome = record.status().outcome();
    let mover_has_lost =
        outcome.is_some_and(|outcome| outcome.verdict == Verdict::Win(Seat::from(!mover)));
    let reason = outcome.map(|outcome| outcome.reason);
    let marker = match reason {
        None => Some("中断"),
        Some("end-repetition") => Some("千日手"),
        Some("end-quiet-limit" | "end-agreed") => Some("持将棋"),
        Some("end-forfeited") => Some(if mover_has_lost { "反則負け" } else { "反則勝ち" }),
        // No other marker says that the side to move has won.
        _ if !mover_has_lost => None,
        Some("end-resigned") => Some("投了"),
        Some("end-out-of-time") => Some("切れ負け"),
        Some(_) => Some("詰み"),
    };
    if let Some(marker) = marker {
        let padding = " ".repeat(13 - 2 * marker.chars().count());
        lines.push(format!("{:4} {marker}{padding}{}", count + 1, times(0, total)));
    }
    let result = match outcome.map(|outcome| outcome.verdict) {
        Some(Verdict::Win(seat)) => {
            let cause =
                if reason == Some("end-out-of-time") { "時間切れにより" } else { "" };
            format!("{cause}{}の勝ち", SIDES[seat as usize])
        }
        _ => marker.unwrap_or_default().to_owned(),
    };
    lines.push(format!("まで{count}手で{result}"));
}

/// Shift_JIS has no pictures of control characters, so each becomes a space.
pub fn in_shift_jis(text: &str) -> Result<Vec<u8>, Fault> {
    let spaced = text
        .chars()
        .zip(restored(text).chars())
        .map(|(c, meant)| if c == meant { c } else { ' ' })
        .collect::<String>()
        // Shift_JIS has one wave dash, which Windows takes for the tilde.
        .replace('〜', "～");
    match SHIFT_JIS.encode(&spaced) {
        (bytes, _, false) => Ok(bytes.into_owned()),
        _ => {
            let letter = spaced.chars().map(String::from).find(|c| SHIFT_JIS.encode(c).2);
            Err(fault!("kif-needs-kifu", letter = letter.unwrap_or_default()))
        }
    }
}
