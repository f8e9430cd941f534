//! The check that no input with a move in it reads, without an error, as fewer moves. The fuzzer shares it.
//!
//! Each format has a count of its own here, which knows nothing of the readers. It counts only what is
//! beyond doubt a move of a main line, so it is never more than a reader should find.

use itsutsu_kit::text::{is_comment, normalise};
use itsutsu_kit::{Formats, Item, Options, Record};

/// The remarks that tell the player of a move that was left out.
const ADMISSIONS: [&str; 3] = ["remark-foul", "remark-prose", "took-main-line"];

/// `target` is a fuzz target's name, such as `gomoku-sgf`.
pub fn check<G: Formats>(target: &str, text: &str) {
    let mut records: Vec<Record<G>> = Vec::new();
    let mut is_reported = false;
    itsutsu_kit::read::<G>(text, &Options::default(), |item| {
        match item {
            Ok(Item::Game(record)) => records.push(record),
            Ok(_) => {}
            Err(_) => is_reported = true,
        }
        !is_reported
    });
    let mut remarks = records.iter().flat_map(Record::remarks);
    if is_reported || remarks.any(|remark| ADMISSIONS.contains(&remark.id.as_str())) {
        return;
    }
    let is_document = G::read_document(text, &Options::default()).is_some();
    let plain = normalise(text);
    let lines: Vec<_> = plain.lines().map(str::trim).filter(|line| !is_comment(line)).collect();
    let moves: Vec<_> = records.iter().flat_map(Record::moves).map(|mv| mv.to_string()).collect();
    let (wanted, found) = match target.split_once('-') {
        Some((_, "sgf" | "ggf")) if is_document => (tree_moves(text), moves.len()),
        Some((_, "psq")) if is_document => (psq_moves(&lines), moves.len()),
        Some((_, "kif")) if is_document => (kif_moves(&lines), moves.len()),
        Some((_, "rif")) if is_document => (rif_moves(text), moves.len()),
        Some((_, "rawvf")) if is_document => {
            (clicks(&lines), records.iter().map(|record| record.footage.trail.len()).sum())
        }
        Some(("mines" | "mahjong", "text")) if !is_document => (id_moves(&lines), moves.len()),
        Some((game, format @ ("pgn" | "text"))) if is_document == (format == "pgn") => {
            // Prose may repeat a move, so each square need only have been played somewhere.
            let named = loose_moves(game, &lines, format == "pgn");
            (named.len(), named.iter().filter(|mv| moves.contains(mv)).count())
        }
        _ => return,
    };
    assert!(found >= wanted, "{text:?} has {wanted} moves, and reads as {found}");
}

/// `B[…]` and `W[…]` with a point in them, in a text with one game, no variation and no escape.
fn tree_moves(text: &str) -> usize {
    let Some((above, game)) = text.split_once("(;") else { return 0 };
    if game.contains(['(', '\\', '［', '#', '%', '`'])
        || game.contains("//") && !game.contains("BO[")
    {
        return 0;
    }
    let is_point = |value: &str| match value.split('/').next().unwrap_or_default().as_bytes() {
        [column, row] => {
            (b'a'..b't').contains(&column.to_ascii_lowercase()) && row.is_ascii_alphanumeric()
        }
        _ => false,
    };
    let is_move = |property: &&str| {
        let (name, value) = property.split_once('[').unwrap_or_default();
        ["B", "W"].contains(&name.trim_start_matches([';', ' ', '\n'])) && is_point(value)
    };
    if above.contains(['[', '#', '%', ';', '/']) {
        0
    } else {
        game.split(']').filter(is_move).count()
    }
}

fn psq_moves(lines: &[&str]) -> usize {
    let is_move = |line: &&&str| {
        line.split(',').count() == 3 && line.split(',').all(|field| field.parse::<u32>().is_ok())
    };
    lines.iter().filter(is_move).count()
}

/// An illegal move that loses the game is dropped, so a text that speaks of a foul is not counted.
fn kif_moves(lines: &[&str]) -> usize {
    if lines.iter().any(|line| line.contains("反則")) {
        return 0;
    }
    let is_move = |letters: &&[char]| matches!(letters, ['1'..='9', rank, '歩' | 'と'] if "一二三四五六七八九".contains(*rank));
    let played = lines.iter().filter(|line| !line.starts_with(['*', '&']));
    let played =
        played.filter(|line| line.split('(').next().is_some_and(|start| !start.contains(':')));
    played.map(|line| line.chars().collect::<Vec<_>>().windows(3).filter(is_move).count()).sum()
}

fn rif_moves(text: &str) -> usize {
    if text.contains("<!") || text.matches("<?").count() > 1 || text.contains("<info") {
        return 0;
    }
    let lists =
        text.split(">\n<move>").skip(1).filter_map(|rest| Some(rest.split_once("</move>")?.0));
    lists
        .filter(|list| !list.contains('<'))
        .flat_map(|list| list.split(' '))
        .flat_map(|word| squares(word, 15))
        .count()
}

fn clicks(lines: &[&str]) -> usize {
    let is_click = |line: &&&str| {
        let words: Vec<_> = line.split(' ').collect();
        let has_place = line.ends_with(')') && !line.contains(':');
        words.len() > 2 && ["lc", "lr", "rc", "rr"].contains(&words[1]) && has_place
    };
    lines.iter().filter(is_click).count()
}

/// The words after `moves` on a line with a game ID.
fn id_moves(lines: &[&str]) -> usize {
    let with_ids = lines.iter().filter(|line| line.contains("mines:") || line.contains("mahjong:"));
    let lists =
        with_ids.filter(|line| !line.contains('"')).filter_map(|line| line.split_once(" moves "));
    let is_move = |word: &&str| {
        let pair = word.trim_start_matches(['f', 'q', 'c']).split_once([',', '-']);
        pair.is_some_and(|(one, other)| one.parse::<u8>().is_ok() && other.parse::<u8>().is_ok())
    };
    lists.flat_map(|(_, moves)| moves.split(' ')).filter(is_move).count()
}

/// The moves that stand as words of their own, outside tags, comments, variations and analysis.
fn loose_moves(game: &str, lines: &[&str], is_pgn: bool) -> Vec<String> {
    // A title above PGN's tags may name one square.
    let lines =
        lines.iter().skip_while(|line| is_pgn && !(line.starts_with('[') && line.ends_with("\"]")));
    let lines = lines.take_while(|line| !(is_pgn && line.contains(['{', '('])));
    let lines = lines.filter(|line| !(is_pgn && line.contains('[')));
    let words = lines.flat_map(|line| line.split(';').next().unwrap_or_default().split(' '));
    let is_hasami_move = |word: &str| {
        matches!(word.as_bytes(), [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i'])
    };
    let moves = words.flat_map(|word| match game {
        "hasami" => Vec::from_iter(is_hasami_move(word).then(|| word.to_owned())),
        "gomoku" => squares(word, 15),
        _ => squares(word, 8),
    });
    moves.collect()
}

/// The squares of a word that is nothing else, on a board of that size.
fn squares(word: &str, size: u8) -> Vec<String> {
    let mut found = Vec::new();
    let mut rest = word;
    while let Some(column) = rest.bytes().next() {
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let row = rest.get(1..=digits).and_then(|row| row.parse::<u8>().ok());
        match row {
            Some(row) if (b'a'..b'a' + size).contains(&column) && (1..=size).contains(&row) => {
                found.push(format!("{}{row}", char::from(column)));
            }
            _ => return Vec::new(),
        }
        rest = &rest[1 + digits..];
    }
    found
}

#[test]
fn the_counts_see_the_samples_moves() {
    let sample = crate::sample;
    let count = |name, count: fn(&[&str]) -> usize| {
        count(&normalise(&sample(name)).lines().map(str::trim).collect::<Vec<_>>())
    };
    assert_eq!(tree_moves("(;GM[4]AB[aa];B[hh]\n;W[ii])"), 2);
    assert_eq!(rif_moves("<game>\n<move>h8 i9</move></game>"), 2);
    assert_eq!(count("gomoku-psq.psq", psq_moves), 3);
    assert_eq!(count("hasami-kif.kifu", kif_moves), 7);
    assert_eq!(count("mines-rawvf.rawvf", clicks), 8);
    assert_eq!(count("mines-text.record.txt", id_moves), 4);
    assert_eq!(count("gomoku-text.pos", |lines| loose_moves("gomoku", lines, false).len()), 8);
}
