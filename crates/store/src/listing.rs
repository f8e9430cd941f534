//! Which games to list, and the columns that are kept beside each save so that none need be read for that.

use itsutsu_kit::coach::Fate;
use itsutsu_kit::text::normalise;
use itsutsu_kit::{Named, Save, named_enum};
use rusqlite::types::Value;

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

fn searchable(text: &str) -> String {
    normalise(text).to_lowercase()
}

impl Filter {
    /// A condition on `games`, and the values of its parameters.
    pub(crate) fn condition(&self) -> (String, Vec<Value>) {
        let mut condition = String::from(match self.source {
            None => "begun AND NOT deleted",
            Some(Source::Played) => "begun AND NOT deleted AND NOT imported",
            Some(Source::Imported) => "begun AND NOT deleted AND imported",
        });
        let words = searchable(&self.words);
        let tests = (self.game.map(|game| ("game = ?", game)).into_iter())
            .chain(self.ending.map(|ending| ("result = ?", ending.name())))
            .chain(words.split_whitespace().map(|word| ("instr(names, ?)", word)));
        let values = tests.map(|(test, value)| {
            condition += &format!(" AND {test}");
            Value::from(value.to_owned())
        });
        let values = values.collect();
        (condition, values)
    }
}

pub(crate) fn result(save: &Save) -> &'static str {
    match save.verdict {
        Some(_) => Fate::of(save).map_or("over", Fate::name),
        None => Ending::Unfinished.name(),
    }
}

pub(crate) fn names(save: &Save) -> String {
    let tags = ["black", "white", "event", "date"].map(|tag| save.tags().get(tag));
    searchable(&tags.into_iter().flatten().collect::<Vec<_>>().join(" "))
}
