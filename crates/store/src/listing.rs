//! Which games to list.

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

impl Filter {
    pub(crate) fn search_words(&self) -> Vec<String> {
        searchable(&self.words).split_whitespace().map(str::to_owned).collect()
    }

    /// `words` are the filter's own [`Filter::search_words`].
    pub(crate) fn admits(&self, row: &GameRow, words: &[String]) -> bool {
        row.begun
            && self.game.is_none_or(|game| game == row.game)
            && self.source.is_none_or(|source| (source == Source::Imported) == row.imported)
            && self.ending.is_none_or(|ending| ending.name() == row.result)
            && words.iter().all(|word| row.names.contains(word))
    }
}
