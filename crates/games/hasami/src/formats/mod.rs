//! `startpos` or a position, then optionally `moves 5i5e …`, one game a line; and KIF.

mod kif;

use std::num::NonZeroUsize;
use std::time::Duration;

use itsutsu_kit::text::{Line, excerpt, from_slashed_board, split_at_moves, value_of, with_moves};
use itsutsu_kit::thinker::proof_report;
use itsutsu_kit::transcript::{self, Notation, SetUp};
use itsutsu_kit::{
    Facts, Fault, Formats, Game, Item, Items, Named, Options, Record, Side, Stop, fault, numbered,
    on_best_cpu,
};
use serde_json::json;

use crate::{Hasami, RuleSet, Square, engine};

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
        transcript::read(text, options)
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

impl Notation for Hasami {
    const EXAMPLE: &'static str = "5i5e";

    fn move_length(text: &str) -> Option<usize> {
        let square = |text: &str| {
            let mut letters = text.chars();
            Square::parse(letters.next()?, letters.next()?)?;
            Some(text.len() - letters.as_str().len())
        };
        let after_origin = &text[square(text)?..];
        let destination = after_origin.strip_prefix(['-', '→']).unwrap_or(after_origin);
        Some(text.len() - destination.len() + square(destination)?)
    }

    fn read_position<'a>(
        line: &'a str,
        _: &mut (impl Iterator<Item = Line<'a>> + Clone),
        options: &Options,
    ) -> Option<Result<SetUp<'a, Self>, Fault>> {
        // A board that is cut short has too few slashes to be told by them alone.
        let (head, _) = split_at_moves(line);
        let is_short_board =
            matches!(head.split_once(' '), Some((ranks, "b" | "w")) if ranks.contains('/'));
        let board = from_slashed_board(line).or(is_short_board.then_some(line))?;
        Some(read_board(board, options))
    }

    fn not_a_game(line: &str) -> Fault {
        fault!("hasami-not-a-game", text = excerpt(line))
    }

    fn read_setting(line: &str) -> Option<Result<(&'static str, String), Fault>> {
        let name = value_of(line, &["rule", "rules", "ルール"])?;
        Some(match RuleSet::from_name(name) {
            Some(rule_set) => Ok(("rules", rule_set.name().to_owned())),
            None => Err(fault!("skipped-kind", kind = excerpt(name))),
        })
    }
}

fn read_board<'a>(line: &'a str, options: &Options) -> Result<SetUp<'a, Hasami>, Fault> {
    let (head, moves) = split_at_moves(line);
    // USI adds the pieces in hand, which are none, and the move's number.
    let bare = head.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').strip_suffix(" -");
    let position = bare.unwrap_or(head);
    if position.ends_with(['B', 'W']) && !position.contains('p') {
        return Err(fault!("hasami-all-capitals"));
    }
    Ok((Record::new(Hasami::parse_rules(options)?, position.parse()?)?, moves))
}
