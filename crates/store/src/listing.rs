//! Which games to list.

use std::borrow::Cow;

use itsutsu_kit::text::normalise;
use itsutsu_kit::{Named, named_enum};

use crate::rows::GameRow;

named_enum! {
    pub enum Source {
        Played = "played",
        Imported = "imported",
    }
}

named_enum! {
    /// The first three are a lone person's.
    pub enum Ending {
        Won = "won",
        Drawn = "drawn",
        Lost = "lost",
        Unfinished = "unfinished",
    }
}

/// Games that have begun and are not deleted. `None` lets any through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub game: Option<&'static str>,
    pub source: Option<Source>,
    pub ending: Option<Ending>,
    /// Each of its words must be somewhere among the players, the event and the date.
    pub words: String,
}

pub(crate) fn searchable(text: &str) -> String {
    normalise(text).to_lowercase()
}

/// Each plain letter, and the small letters that a search takes for it.
const ACCENTED: [(&str, &str); 21] = [
    ("a", "àáâãäåāăą"),
    ("ae", "æ"),
    ("c", "çćĉċč"),
    ("d", "ðďđ"),
    ("e", "èéêëēĕėęě"),
    ("g", "ĝğġģ"),
    ("h", "ĥħ"),
    ("i", "ìíîïĩīĭįı"),
    ("j", "ĵ"),
    ("k", "ķ"),
    ("l", "ĺļľŀł"),
    ("n", "ñńņň"),
    ("o", "òóôõöøōŏő"),
    ("oe", "œ"),
    ("r", "ŕŗř"),
    ("s", "śŝşšș"),
    ("ss", "ß"),
    ("t", "ţťŧț"),
    ("u", "ùúûüũūŭůűų"),
    ("y", "ýÿŷ"),
    ("z", "źżž"),
];

/// Of a [`searchable`] text. Stored ones keep their accents, as earlier releases wrote them.
pub(crate) fn unaccented(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::new();
    for letter in text.chars().filter(|mark| !('\u{300}'..='\u{36f}').contains(mark)) {
        match ACCENTED.iter().find(|(_, accented)| accented.contains(letter)) {
            Some((base, _)) => plain.push_str(base),
            None => plain.push(letter),
        }
    }
    plain.into()
}

impl Filter {
    pub(crate) fn search_words(&self) -> Vec<String> {
        unaccented(&searchable(&self.words)).split_whitespace().map(str::to_owned).collect()
    }

    /// `words` are the filter's own [`Filter::search_words`].
    pub(crate) fn admits(&self, row: &GameRow, words: &[String]) -> bool {
        row.begun
            && self.game.is_none_or(|game| game == row.game)
            && self.source.is_none_or(|source| (source == Source::Imported) == row.imported)
            && self.ending.is_none_or(|ending| ending.name() == row.result)
            && words.iter().all(|word| unaccented(&row.names).contains(word))
    }
}
