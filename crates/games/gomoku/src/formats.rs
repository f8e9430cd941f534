//! Pos strings (`h8i9`) and boards (`9/9/…/9 b`, then optionally `moves …`), one game a line.

use itsutsu_kit::text::{lines, names_a_square, split_at_moves, split_moves};
use itsutsu_kit::{Facts, Fault, Formats, Game, Item, Items, Options, Record, Side};

use crate::{Gomoku, Point, Position, Rules};

impl Formats for Gomoku {
    fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Self> {
        // The pos string of an empty board is the empty string.
        let text = if text.is_empty() { "startpos" } else { text };
        let is_content = |line: &str| names_a_square(line) || is_board(line) || line == "startpos";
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
