//! KIF (kakinoki.o.oo7.jp/kif_format.html), with the additions that `docs/hasami.md` lists. Captures and
//! the result come from replaying the moves, whatever the file says of them.

use std::time::Duration;

use encoding_rs::SHIFT_JIS;
use itsutsu_kit::text::{excerpt, normalise, plain, raw_lines};
use itsutsu_kit::{Fault, Game, Named, Options, Record, Seat, Side, Verdict, fault};

use crate::{Hasami, Move, Position, Square};

const TAGS: [(&str, &str); 6] = [
    ("開始日時", "date"),
    ("終了日時", "ended"),
    ("棋戦", "event"),
    ("場所", "place"),
    ("先手", "black"),
    ("後手", "white"),
];
const SIDES: [&str; 2] = ["先手", "後手"];
const MOVES_BEGIN: &str = "手数----指手---------消費時間--";
const RULE: &str = "+---------------------------+";
/// The pieces that only ordinary shogi has.
const SHOGI_PIECES: &str = "玉王飛角金銀桂香龍竜馬全圭杏";

pub fn cell(piece: Option<Side>) -> &'static str {
    piece.map_or(" ・", |side| [" 歩", "vと"][side as usize])
}

pub fn is_kif(text: &str) -> bool {
    let starts =
        ["#kif", "手数-", "手合割", "先手:", "後手:", "先手の持駒", "後手の持駒", "開始日時"];
    raw_lines(text).take(100).map(|(_, line)| normalise(line).trim().to_ascii_lowercase()).any(
        |line| {
            starts.iter().any(|start| line.starts_with(start))
                || (line.starts_with("1 ") && line.contains("歩("))
        },
    )
}

/// What stands above the moves.
#[derive(Default)]
struct Heading {
    tags: Options,
    rule_set: Option<String>,
    /// In the letters of a position's text form.
    ranks: Vec<String>,
    white_begins: bool,
}

impl Heading {
    fn take(&mut self, raw: &str, line: &str) -> Result<(), Fault> {
        if let Some(row) = line.strip_prefix('|') {
            self.ranks.push(rank(row.split('|').next().unwrap_or_default())?);
        } else if line.starts_with("後手番") || line.starts_with("上手番") {
            self.white_begins = true;
        } else if let Some((key, value)) = raw.split_once(|c| plain(c) == Some(':')) {
            let (key, value) = (normalise(key), value.trim());
            match key.trim() {
                "ルール" => self.rule_set = Some(normalise(value)),
                key if key.ends_with("持駒") && value.contains(|c| SHOGI_PIECES.contains(c)) => {
                    return Err(fault!("kif-is-shogi"));
                }
                key => TAGS
                    .iter()
                    .filter(|(name, _)| *name == key && !value.is_empty())
                    .for_each(|(_, tag)| self.tags.set(tag, value)),
            }
        }
        Ok(())
    }

    fn into_record(self, options: &Options) -> Result<Record<Hasami>, Fault> {
        // With no diagram KIF means the start of shogi, unless our own key says otherwise.
        if self.ranks.is_empty() && self.rule_set.is_none() {
            return Err(fault!("kif-is-shogi"));
        }
        let board = self.ranks.join("/");
        let by_count = if board.matches('P').count().max(board.matches('p').count()) > 9 {
            "dai"
        } else {
            "three"
        };
        let name = options.get("rules").or(self.rule_set.as_deref()).unwrap_or(by_count);
        let first = if self.white_begins { Side::White } else { Side::Black };
        let rules = Hasami::parse_rules(
            &Options::default().with("rules", name).with("first", first.name()),
        );
        let rules = rules.map_err(|_| fault!("skipped-kind", kind = excerpt(name)))?;
        let start = if board.is_empty() {
            Position::standard(rules)
        } else {
            format!("{board} {}", &first.name()[..1]).parse()?
        };
        let mut record = Record::new(rules, start)?;
        record.tags = self.tags;
        Ok(record)
    }
}

fn rank(cells: &str) -> Result<String, Fault> {
    let (mut letters, mut is_white) = (String::new(), false);
    for c in cells.chars().filter(|c| *c != ' ') {
        match c {
            'v' | 'V' => is_white = true,
            '・' | '･' => letters.push('1'),
            '歩' | 'と' => letters.push(if std::mem::take(&mut is_white) { 'p' } else { 'P' }),
            _ if SHOGI_PIECES.contains(c) => return Err(fault!("kif-is-shogi")),
            _ => {
                return Err(fault!(
                    "board-bad-letter",
                    letter = c.to_string(),
                    known = "歩 vと ・"
                ));
            }
        }
    }
    match letters.len() {
        9 => Ok(letters),
        _ => Err(fault!("board-row-length", row = excerpt(cells), wanted = 9u8)),
    }
}

/// What follows the number of a move's line. The column numbers above a diagram are not one.
fn after_number(line: &str) -> Option<&str> {
    let (number, rest) = line.split_once(' ')?;
    (number.parse::<u32>().is_ok() && !rest.is_ascii())
        .then_some(rest.trim_start_matches([' ', '▲', '△', '☗', '☖']))
}

pub fn read(text: &str, options: &Options) -> Result<Record<Hasami>, Fault> {
    let lines =
        raw_lines(text).map(|(number, raw)| (number, raw, normalise(raw).trim().to_owned()));
    let mut lines = lines
        .filter(|(.., line)| !line.is_empty() && !line.starts_with(['#', '*', '&']))
        .peekable();
    let (mut heading, mut in_moves) = (Heading::default(), false);
    while let Some((number, raw, line)) = lines.next_if(|(.., line)| {
        !in_moves && after_number(line).is_none_or(|rest| !rest.contains('('))
    }) {
        in_moves = line.starts_with("手数-");
        heading.take(raw, &line).map_err(|fault| fault.at_line(number))?;
    }
    let mut record = heading.into_record(options)?;
    while let Some((number, _, line)) = lines.next() {
        if line.starts_with("変化") {
            record
                .tags
                .set("variations", 1 + lines.filter(|(.., line)| line.starts_with("変化")).count());
            break;
        }
        let count = record.cursor() + 1;
        follow(&mut record, &line).map_err(|fault| fault.at_move(count).at_line(number))?;
    }
    Ok(record)
}

fn follow(record: &mut Record<Hasami>, line: &str) -> Result<(), Fault> {
    let not_a_move = || fault!("not-a-move", text = excerpt(line), example = "1 7五歩(79)");
    if line.starts_with("まで") {
        let winner = Side::ALL
            .iter()
            .find(|&&side| line.contains(&format!("{}の勝ち", SIDES[side as usize])));
        winner.inspect(|&&winner| record.concede(!winner));
        return Ok(());
    }
    let entry = after_number(line).ok_or_else(not_a_move)?;
    let (word, time) = entry.split_at(
        entry
            .find(')')
            .filter(|_| entry.starts_with(|c: char| c.is_ascii_digit()))
            .map_or(entry.len(), |at| at + 1),
    );
    let starts = |words: &[&str]| words.iter().any(|start| word.starts_with(start));
    match word.chars().filter(|c| *c != ' ').collect::<Vec<_>>()[..] {
        [file, rank, '歩' | 'と', '(', from_file, from_rank @ '1'..='9', ')'] => {
            let from = Square::parse(from_file, char::from(from_rank as u8 - b'1' + b'a'));
            let (from, to) = from.zip(Square::parse(file, rank)).ok_or_else(not_a_move)?;
            record.play(Move { from, to }, record.time_played() + spent(time).unwrap_or_default())
        }
        _ if word.contains(|c| SHOGI_PIECES.contains(c) || "打成同".contains(c)) => {
            Err(fault!("kif-is-shogi"))
        }
        _ if starts(&["投了", "切れ負け", "時間切れ", "反則負け"]) => {
            record.concede(record.game().position().0.turn);
            Ok(())
        }
        _ if starts(&["中断", "千日手", "詰み", "持将棋", "反則勝ち", "不戦"]) => {
            Ok(())
        }
        _ => Err(not_a_move()),
    }
}

/// The move's own time in `( 0:01/00:00:01)`.
fn spent(text: &str) -> Option<Duration> {
    let (minutes, seconds) = text.split_once('(')?.1.split(['/', ')']).next()?.split_once(':')?;
    let number = |text: &str| text.trim().parse::<u32>().ok().map(u64::from);
    Some(Duration::from_secs(60 * number(minutes)? + number(seconds)?))
}

/// `７五`.
fn destination(square: Square) -> String {
    let file = char::from_u32(u32::from('０') + u32::from(square.file()))
        .expect("it is a full-width digit");
    format!("{file}{}", square.kanji_rank())
}

pub fn write(record: &Record<Hasami>, encoding: &str) -> String {
    let tag = |&(name, tag): &(&str, &str)| {
        Some(format!("{name}：{}", record.tags.get(tag)?.replace(char::is_control, " ")))
    };
    let mut lines = vec![format!("#KIF version=2.0 encoding={encoding}")];
    lines.extend(TAGS[..4].iter().filter_map(tag));
    lines.push(format!("ルール：{}", record.rules().rule_set.name()));
    lines.extend(["後手の持駒：なし", "  ９ ８ ７ ６ ５ ４ ３ ２ １", RULE].map(str::to_owned));
    for row in 0..9 {
        let cells: String =
            (0..9).map(|column| cell(record.start().piece(Square { column, row }))).collect();
        lines.push(format!("|{cells}|{}", Square { column: 0, row }.kanji_rank()));
    }
    lines.extend([RULE, "先手の持駒：なし"].map(str::to_owned));
    lines.extend((record.start().0.turn == Side::White).then(|| "後手番".to_owned()));
    lines.extend(TAGS[4..].iter().filter_map(tag));
    lines.push(MOVES_BEGIN.to_owned());
    write_moves(record, &mut lines);
    let end = if cfg!(windows) { "\r\n" } else { "\n" };
    lines.join(end) + end
}

fn write_moves(record: &Record<Hasami>, lines: &mut Vec<String>) {
    let (mut game, mut totals, mut before, mut count) = (record.opening().clone(), [0; 2], 0, 0);
    let times = |spent: u64, total: u64| {
        format!(
            "({:2}:{:02}/{:02}:{:02}:{:02})",
            spent / 60,
            spent % 60,
            total / 3600,
            total / 60 % 60,
            total % 60
        )
    };
    for ((side, mv), step) in record.turns().zip(record.steps()) {
        let spent =
            step.at.as_secs().saturating_sub(std::mem::replace(&mut before, step.at.as_secs()));
        (count, totals[side as usize]) = (count + 1, totals[side as usize] + spent);
        let (piece, origin) =
            (["歩", "と"][side as usize], format!("{}{}", mv.from.file(), mv.from.row + 1));
        lines.push(format!(
            "{count:4} {}{piece}({origin})   {}",
            destination(mv.to),
            times(spent, totals[side as usize])
        ));
        game.play(mv).expect("a recorded move is legal");
        let mut taken =
            game.last_played().map(|played| played.captured.clone()).unwrap_or_default();
        taken.sort_by_key(|square| (square.file(), square.row));
        if !taken.is_empty() {
            lines.push(format!(
                "*取り：{}",
                taken.into_iter().map(destination).collect::<Vec<_>>().join(" ")
            ));
        }
    }
    let (outcome, mover) = (record.status().outcome(), game.position().0.turn);
    let mover_has_lost =
        outcome.is_some_and(|outcome| outcome.verdict == Verdict::Win(Seat::from(!mover)));
    let marker = match outcome.map(|outcome| outcome.reason) {
        None => Some("中断"),
        Some("end-repetition") => Some("千日手"),
        Some("end-quiet-limit") => Some("持将棋"),
        // No marker says that the side to move has won.
        _ if !mover_has_lost => None,
        Some("end-resigned") => Some("投了"),
        Some(_) => Some("詰み"),
    };
    if let Some(marker) = marker {
        let padding = " ".repeat(13 - 2 * marker.chars().count());
        lines.push(format!(
            "{:4} {marker}{padding}{}",
            count + 1,
            times(0, totals[mover as usize])
        ));
    }
    let result = match outcome.map(|outcome| outcome.verdict) {
        Some(Verdict::Win(seat)) => format!("{}の勝ち", SIDES[seat as usize]),
        _ => marker.unwrap_or_default().to_owned(),
    };
    lines.push(format!("まで{count}手で{result}"));
}

pub fn in_shift_jis(text: &str) -> Result<Vec<u8>, Fault> {
    match text.chars().find(|c| SHIFT_JIS.encode(&c.to_string()).2) {
        Some(letter) => Err(fault!("kif-needs-kifu", letter = letter.to_string())),
        None => Ok(SHIFT_JIS.encode(text).0.into_owned()),
    }
}
