//! Transcripts (`f5d6c3`) and OBF lines (`BOARD SIDE; …`), one game a line.

use itsutsu_kit::text::{lines, names_a_square, split_at_moves, split_moves};
use itsutsu_kit::{Facts, Fault, Formats, Game, Item, Items, Options, Record, Side};
use serde_json::json;

use crate::{Othello, Position, Square};

impl Formats for Othello {
    fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Self> {
        let is_content = |line: &str| names_a_square(line) || is_board(line) || line == "startpos";
        Box::new(lines(text, is_content).map(|(number, line)| {
            read_line(line, options).map(Item::Game).map_err(|fault| fault.at_line(number))
        }))
    }

    fn write(record: &Record<Self>) -> String {
        let moves: String =
            record.moves().map(|mv| mv.to_string()).filter(|mv| mv != "pass").collect();
        match (*record.start() == Position::standard(*record.rules()), moves.is_empty()) {
            (true, true) => "startpos".to_owned(),
            (true, false) => moves,
            (false, true) => record.start().to_string(),
            (false, false) => format!("{} moves {moves}", record.start()),
        }
    }

    fn facts(record: &Record<Self>) -> Facts {
        let position = record.game().position();
        let mut facts = Self::two_player_facts(record, position.to_string());
        let discs =
            json!({ "black": position.count(Side::Black), "white": position.count(Side::White) });
        facts.insert("discs".to_owned(), discs);
        facts
    }

    fn diagram(game: &Self) -> String {
        let position = game.position();
        let size = position.size().get();
        let mut text: String =
            (0..size).map(|column| format!(" {}", char::from(b'a' + column))).collect();
        text.insert(0, ' ');
        for row in 0..size {
            text += &format!("\n{}", row + 1);
            text.extend((0..size).map(|column| Square { column, row }).map(|square| {
                match position.disc(square) {
                    Some(Side::Black) => " X",
                    Some(Side::White) => " O",
                    None if game.is_legal(square) => " *",
                    None => " .",
                }
            }));
        }
        text + &format!("\nX {}  O {}", position.count(Side::Black), position.count(Side::White))
    }
}

/// No transcript starts with this many of a board's letters and no digit among them.
fn is_board(line: &str) -> bool {
    let start = || line.chars().filter(|c| *c != ' ').take(16);
    !start().any(|c| c.is_ascii_digit()) && start().filter(|c| "XxOo-.*".contains(*c)).count() >= 8
}

fn read_line(line: &str, options: &Options) -> Result<Record<Othello>, Fault> {
    let size = Othello::parse_rules(options)?;
    let (head, moves) = split_at_moves(line);
    if head.eq_ignore_ascii_case("startpos") {
        return Record::replay(size, Position::standard(size), split_moves(moves));
    }
    if !is_board(line) {
        return Record::replay(size, Position::standard(size), split_moves(line));
    }
    // What follows the semicolon of an OBF line is analysis, not play.
    let (board, moves) = split_at_moves(line.split(';').next().unwrap_or(line));
    let start: Position = board.parse()?;
    let size = if options.get("size").is_some() { size } else { start.size() };
    Record::replay(size, start, split_moves(moves))
}
