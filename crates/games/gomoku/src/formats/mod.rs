//! Pos strings (`h8i9`) and boards (`9/9/…/9 b`, then optionally `moves …`), one game a line; and the
//! files that `docs/gomoku.md` lists.

mod psq;
mod sgf;

use std::num::NonZeroUsize;
use std::time::Duration;

use itsutsu_kit::sgf::{games, trees};
use itsutsu_kit::text::{
    lines, lists_squares, split_at_moves, split_moves, strip_prefix_in_any_case,
};
use itsutsu_kit::thinker::proof_report;
use itsutsu_kit::{
    Facts, Fault, Formats, Game, Item, Items, Options, Record, Side, Stop, fault, numbered,
};

use crate::rules::Opening;
use crate::{Gomoku, Move, Point, Position, Rules, engine};

impl Formats for Gomoku {
    const READS: &'static [&'static str] = &["psq", "pos"];
    const WRITES: &'static [&'static str] = &["sgf", "psq", "pos"];
    const HOLDS_MANY: &'static [&'static str] = &["sgf", "pos"];
    const SOLVE_TIME: Option<Duration> = Some(Duration::from_secs(10));

    fn read_document<'a>(text: &'a str, options: &'a Options) -> Option<Items<'a, Self>> {
        if psq::is_psq(text) {
            return Some(numbered(psq::read(text, options)));
        }
        games(text, |tree| sgf::read(tree, options))
    }

    fn claims(text: &str) -> bool {
        psq::is_psq(text)
            || trees(text)
                .next()
                .is_some_and(|tree| tree.is_ok_and(|tree| sgf::may_be_gomoku(&tree)))
    }

    fn export(item: &Item<Self>, extension: &str) -> Result<Vec<u8>, Fault> {
        let Item::Game(record) = item else { return Err(fault!("output-not-a-game")) };
        let is_plain = starts_as_usual(record)
            && record
                .turns()
                .filter(|(_, mv)| *mv != Move::Pass)
                .zip(0..)
                .all(|((side, _), number)| side as usize == number % 2);
        let text = match extension {
            "sgf" => sgf::write(record),
            "psq" | "pos" if !is_plain => return Err(fault!("gomoku-needs-sgf")),
            "psq" => psq::write(record),
            "pos" if record.game().played().is_empty() => "startpos\n".to_owned(),
            "pos" => record
                .game()
                .played()
                .iter()
                .map(Point::to_string)
                .chain(["\n".to_owned()])
                .collect(),
            _ => return Err(fault!("cannot-export")),
        };
        Ok(text.into_bytes())
    }

    fn solve(game: &Self, stop: &Stop) -> Result<(Facts, String), Fault> {
        Self::solve_on(game, NonZeroUsize::MIN, stop)
    }

    fn solve_on(game: &Self, threads: NonZeroUsize, stop: &Stop) -> Result<(Facts, String), Fault> {
        Ok(proof_report(game, game.position().turn, &engine::prove(game, threads, stop)))
    }

    fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Self> {
        // The pos string of an empty board is the empty string.
        let text = if text.is_empty() { "startpos" } else { text };
        let is_content = |line: &str| {
            lists_squares(line)
                || is_board(line)
                || strip_prefix_in_any_case(line, "startpos").is_some()
        };
        let games = lines(text, is_content)
            .map(|(number, line)| read_line(line, options).map_err(|fault| fault.at_line(number)));
        Box::new(games.map(|game| game.map(Item::Game)))
    }

    fn write(record: &Record<Self>) -> String {
        let moves = pos_string(record);
        match (starts_as_usual(record), moves.is_empty()) {
            (true, true) => "startpos".to_owned(),
            (true, false) => moves,
            (false, _) => format!("{} moves {moves}", record.start()),
        }
    }

    fn facts(record: &Record<Self>) -> Facts {
        let game = record.game();
        let position =
            if starts_as_usual(record) { pos_string(record) } else { game.position().to_string() };
        let mut facts = Self::two_player_facts(record, position);
        facts.insert(
            "forbidden".to_owned(),
            game.forbidden().iter().map(|(point, _)| point.to_string()).collect(),
        );
        facts
    }

    fn diagram(game: &Self) -> String {
        let (position, forbidden) = (game.position(), game.forbidden());
        let mut text = String::new();
        for row in (0..position.size()).rev() {
            text += &format!("{:2}", row + 1);
            for point in (0..position.size()).map(|column| Point { column, row }) {
                text.push(if game.last_stone() == Some(point) { '>' } else { ' ' });
                text.push(match position.stone(point) {
                    Some(Side::Black) => 'X',
                    Some(Side::White) => 'O',
                    None if forbidden.iter().any(|(other, _)| *other == point) => '!',
                    None => '.',
                });
            }
            text.push('\n');
        }
        text += "  ";
        text.extend((0..position.size()).flat_map(|column| [' ', char::from(b'a' + column)]));
        text
    }
}

fn pos_string(record: &Record<Gomoku>) -> String {
    record.moves().map(|mv| mv.to_string()).collect()
}

/// A pos string can tell only a game that Black began on an empty board.
fn starts_as_usual(record: &Record<Gomoku>) -> bool {
    *record.start() == Position::empty(record.rules().size, Side::Black)
}

fn is_board(line: &str) -> bool {
    line.matches('/').nth(2).is_some()
}

fn read_line(line: &str, options: &Options) -> Result<Record<Gomoku>, Fault> {
    let rules = Gomoku::parse_rules(options)?;
    let (head, moves) = split_at_moves(line);
    if is_board(head) {
        let start: Position = head.parse()?;
        let size = if options.get("size").is_some() { rules.size } else { start.size() };
        return Record::replay(Rules { size, ..rules }, start, split_moves(moves));
    }
    let moves = if head.eq_ignore_ascii_case("startpos") { moves } else { line };
    Record::replay(rules, Position::empty(rules.size, rules.first), split_moves(moves))
}

/// Other programs' files hold the stones of a Swap2 opening, but not its choices.
fn rules_for_file(
    options: &Options,
    size: Option<usize>,
    named: Option<&str>,
) -> Result<Rules, Fault> {
    let rules = match named.filter(|_| options.get("rules").is_none()) {
        Some(rule_set) => Gomoku::parse_rules(&options.clone().with("rules", rule_set))?,
        None => Gomoku::parse_rules(options)?,
    };
    let checked = |size| Rules::check_size(size).map_err(|_| fault!("skipped-size", size = size));
    Ok(Rules { size: size.map_or(Ok(rules.size), checked)?, opening: Opening::Free, ..rules })
}

/// Files count rows from the top.
fn from_top((column, row): (u8, u8), size: u8) -> Option<Point> {
    (column.max(row) < size).then(|| Point { column, row: size - 1 - row })
}
