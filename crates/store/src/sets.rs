//! Settings that hold what a player has done, as sets of words. Adding to one and restoring a backup both take the
//! union, so nothing that was done is lost to another copy of the program.

use std::collections::BTreeSet;

use crate::Store;
use crate::keeper::Change;
use crate::rows::Row;
use crate::tables::{Result, Tables};

/// Past this, the words that come first as text are dropped. Those of a growing set begin with a time.
const MOST_WORDS: usize = 4000;

pub(crate) fn is_set(key: &str) -> bool {
    key.starts_with("progress-")
}

pub(crate) fn add(tables: &mut dyn Tables, key: &str, words: &str) -> Result<()> {
    let settings = tables.settings()?;
    let own = settings.get(key).unwrap_or_default();
    let all: BTreeSet<_> = own.split_whitespace().chain(words.split_whitespace()).collect();
    let excess = all.len().saturating_sub(MOST_WORDS);
    let value = Vec::from_iter(all.into_iter().skip(excess)).join(" ");
    tables.put(Row::Setting { key: key.to_owned(), value })
}

impl Store {
    /// Adds a word to the setting `key`, which begins with `progress-`.
    pub fn note_progress(&self, key: &str, word: &str) {
        debug_assert!(is_set(key));
        self.write(Change::Progress { key: key.to_owned(), word: word.to_owned() });
    }
}
