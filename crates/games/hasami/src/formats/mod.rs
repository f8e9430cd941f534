//! `startpos` or a position, then optionally `moves 5i5e …`, one game a line; and KIF.

mod kif;

use std::num::NonZeroUsize;
use std::time::Duration;

use itsutsu_kit::text::{excerpt, lines, split_at_moves, strip_prefix_in_any_case, with_moves};
use itsutsu_kit::thinker::proof_report;
use itsutsu_kit::{
    Facts, Fault, Formats, Game, Item, Items, Options, Record, Side, Stop, fault, numbered,
    on_best_cpu,
};
use serde_json::json;

use crate::{Hasami, Move, Position, Square, engine};

impl Formats for Hasami {
    const READS: &'static [&'static str] = &["kif", "kifu"];
    const WRITES: &'static [&'static str] = &["kifu", "kif"];
    const SOLVE_TIME: Option<Duration> = Some(Duration::from_secs(10));

    fn read_document<'a>(text: &'a str, options: &'a Options) -> Option<Items<'a, Self>> {
        kif::is_kif(text).then(|| numbered(kif::read(text, options)))
    }

    fn claims(text: &str) -> bool {
        kif::is_kif(text)
    }

    fn export(item: &Item<Self>, extension: &str) -> Result<Vec<u8>, Fault> {
        match (item, extension) {
            (Item::Game(record), "kifu") => Ok(kif::write(record, "UTF-8").into_bytes()),
            (Item::Game(record), "kif") => kif::in_shift_jis(&kif::write(record, "Shift_JIS")),
            _ => Err(fault!("cannot-export")),
        }
    }

    fn solve(game: &Self, stop: &Stop) -> Result<(Facts, String), Fault> {
        Self::solve_on(game, NonZeroUsize::MIN, stop)
    }

    fn solve_on(game: &Self, threads: NonZeroUsize, stop: &Stop) -> Result<(Facts, String), Fault> {
        let analysis = on_best_cpu!(|cpu| engine::prove(cpu, game, threads, stop));
        Ok(proof_report(game, game.position().0.turn, &analysis))
    }

    fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Self> {
        let is_content = |line: &str| {
            line.to_ascii_lowercase().contains("startpos")
                || line.matches('/').nth(2).is_some()
                || starts_with_move(line)
        };
        let read = move |(number, line)| {
            Ok(Item::Game(read_line(line, options).map_err(|fault| fault.at_line(number))?))
        };
        Box::new(lines(text, is_content).map(read))
    }

    fn write(record: &Record<Self>) -> String {
        with_moves(record.start(), record.moves())
    }

    fn facts(record: &Record<Self>) -> Facts {
        let game = record.game();
        let mut facts = Self::two_player_facts(record, game.position().to_string());
        let captures =
            json!({ "black": game.captures(Side::Black), "white": game.captures(Side::White) });
        facts.insert("captures".to_owned(), captures);
        facts
    }

    fn diagram(game: &Self) -> String {
        let mut text = "  9  8  7  6  5  4  3  2  1\n".to_owned();
        for square in Square::all() {
            text += kif::cell(game.position().piece(square));
            if square.column == 8 {
                text += &format!("  {} {}\n", char::from(b'a' + square.row), square.kanji_rank());
            }
        }
        text + &format!("歩 +{}  と +{}", game.captures(Side::Black), game.captures(Side::White))
    }
}

fn starts_with_move(line: &str) -> bool {
    line.split(' ').next().is_some_and(|word| word.parse::<Move>().is_ok())
}

fn read_line(line: &str, options: &Options) -> Result<Record<Hasami>, Fault> {
    let rules = Hasami::parse_rules(options)?;
    let line = strip_prefix_in_any_case(line, "position ").unwrap_or(line);
    let (start, moves) = match split_at_moves(line) {
        _ if starts_with_move(line) => (Position::standard(rules), line),
        (head, moves) if head.eq_ignore_ascii_case("startpos") => {
            (Position::standard(rules), moves)
        }
        (head, moves) if head.contains('/') => {
            // USI adds the pieces in hand, which are none, and the move's number.
            let position = strip_prefix_in_any_case(head, "sfen ").unwrap_or(head);
            let bare = position
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
                .strip_suffix(" -");
            let position = bare.unwrap_or(position);
            if position.ends_with(['B', 'W']) && !position.contains('p') {
                return Err(fault!("hasami-all-capitals"));
            }
            (position.parse()?, moves)
        }
        _ => return Err(fault!("hasami-not-a-game", text = excerpt(line))),
    };
    Record::replay(rules, start, moves.split([' ', ',']).filter(|word| !word.is_empty()))
}
