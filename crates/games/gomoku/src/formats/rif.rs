//! renju.net's database: XML with tables of rules, players and tournaments, and then games that refer to
//! them by number.
//!
//! ```text
//! <game rule="1" black="7" white="9" tournament="3" bresult="0.5"><move>h8 i9 g7</move></game>
//! ```

use std::collections::HashMap;
use std::time::Duration;

use itsutsu_kit::markup::{Markup, Piece, Tag};
use itsutsu_kit::text::{holds_moves, normalise, split_moves, stray_moves};
use itsutsu_kit::transcript::award;
use itsutsu_kit::{Concession, Fault, Options, Record, Side, fault};

use super::empty_board;
use super::rule_names::{Stated, excuse_last_foul};
use crate::{Gomoku, RuleSet};

pub fn find(text: &str) -> Option<Markup<'_>> {
    Markup::find(text, &["database"])
}

pub fn read<'a>(
    markup: Markup<'a>,
    options: &'a Options,
) -> impl Iterator<Item = Result<Record<Gomoku>, Fault>> + 'a {
    let mut database = Database { markup, options, entries: HashMap::new() };
    std::iter::from_fn(move || database.next_game())
}

struct Database<'a> {
    markup: Markup<'a>,
    options: &'a Options,
    /// By the name of their element, and their number.
    entries: HashMap<(&'static str, String), Entry>,
}

struct Entry {
    name: String,
    /// A tournament's first day.
    start: Option<String>,
}

/// What a game's element holds.
#[derive(Default)]
struct Content {
    moves: String,
    info: String,
}

impl Database<'_> {
    fn next_game(&mut self) -> Option<Result<Record<Gomoku>, Fault>> {
        let mut is_in_info = false;
        loop {
            let piece = self.markup.next()?;
            let line = self.markup.line();
            match piece {
                Ok(Piece::Start(tag)) if tag.name() == "game" => {
                    let game = self.content().and_then(|content| self.game(&tag, &content));
                    return Some(game.map_err(|fault| fault.at_line(line)));
                }
                Ok(Piece::Start(tag)) => {
                    is_in_info |= tag.name() == "info";
                    self.note(&tag);
                }
                Ok(Piece::End(name)) => is_in_info &= name != "info",
                Ok(Piece::Text(text)) if !is_in_info && holds_moves(text.trim()) => {
                    return Some(Err(stray_moves((line, &text))));
                }
                Ok(_) => {}
                Err(fault) => return Some(Err(fault)),
            }
        }
    }

    /// Keeps a row of one of the tables.
    fn note(&mut self, tag: &Tag) {
        let table = ["rule", "player", "tournament"].into_iter().find(|table| *table == tag.name());
        let Some(key) = table.zip(plain(tag, "id")) else { return };
        let parts: Vec<_> =
            ["name", "surname"].iter().filter_map(|part| tag.attribute(part)).collect();
        let name = parts.join(" ").trim().to_owned();
        self.entries.insert(key, Entry { name, start: plain(tag, "start") });
    }

    /// Reads to the end of a game's element.
    fn content(&mut self) -> Result<Content, Fault> {
        let mut content = Content::default();
        let mut is_in_info = false;
        for piece in &mut self.markup {
            match piece? {
                Piece::Start(tag) if tag.name() == "game" => break,
                Piece::Start(tag) => is_in_info |= tag.name() == "info",
                Piece::End(name) if name == "game" => return Ok(content),
                Piece::End(name) => is_in_info &= name != "info",
                Piece::Text(text) if is_in_info => content.info += &text,
                Piece::Text(text) => content.moves += &normalise(&text).replace('\n', " "),
                _ => {}
            }
        }
        Err(fault!("not-markup"))
    }

    fn game(&self, tag: &Tag, content: &Content) -> Result<Record<Gomoku>, Fault> {
        tag.check()?;
        let entry = |table, attribute| self.entries.get(&(table, plain(tag, attribute)?));
        let count = split_moves(&content.moves).count();
        if count == 0 {
            return Err(fault!("skipped-no-moves"));
        }
        // Black's points.
        let points = plain(tag, "bresult").and_then(|points| points.parse::<f32>().ok());
        let winner = match points {
            Some(1.0) => Some(Side::Black),
            Some(0.0) => Some(Side::White),
            _ => None,
        };
        let name = entry("rule", "rule").map(|rule| rule.name.clone());
        let is_gomoku = name.as_ref().is_some_and(|name| name.to_lowercase().contains("gomoku"));
        let likely = Some(if is_gomoku { RuleSet::Standard } else { RuleSet::Renju });
        let mut record = Stated { size: Some(15), name, likely }.read(self.options, |rules| {
            let mut record = empty_board(rules)?;
            record.add_comment(content.info.trim());
            let played = split_moves(&content.moves).zip(1..).try_for_each(|(mv, number)| {
                let played =
                    mv.parse().and_then(|mv| record.play_written(None, mv, Duration::ZERO));
                played.map_err(|fault| fault.at_move(number))
            });
            excuse_last_foul(&mut record, played, count, winner)?;
            Ok(record)
        })?;
        record.finish_reading();
        match winner {
            Some(winner) => award(&mut record, winner, Concession::Resignation),
            None if points == Some(0.5) => record.agree_on_draw(),
            None => {}
        }
        let tournament = entry("tournament", "tournament");
        for (name, value) in [
            ("black", entry("player", "black").map(|player| &player.name)),
            ("white", entry("player", "white").map(|player| &player.name)),
            ("event", tournament.map(|tournament| &tournament.name)),
            ("date", tournament.and_then(|tournament| tournament.start.as_ref())),
        ] {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                record.tags.set(name, value);
            }
        }
        Ok(record)
    }
}

/// An attribute that is a number or a date, rather than a name.
fn plain(tag: &Tag, name: &str) -> Option<String> {
    Some(normalise(&tag.attribute(name)?).trim().to_owned())
}
