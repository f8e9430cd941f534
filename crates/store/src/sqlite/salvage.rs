//! Reading what can still be read of a file that is damaged, or cannot be written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use itsutsu_kit::Save;
use rusqlite::{Connection, OpenFlags};

use super::{Sqlite, schema};
use crate::rows::{GameRow, Row};
use crate::tables::{Result, Tables};

/// Opens it without changing it. In a read-only folder, that takes SQLite's `immutable`.
pub(super) fn open_to_read(file: &Path) -> Option<Sqlite> {
    let escaped: String =
        file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    ["mode=ro", "immutable=1"].into_iter().find_map(|how| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection =
            Connection::open_with_flags(format!("file:{escaped}?{how}"), flags).ok()?;
        // This also lets a file that has been cut short be read as far as it goes.
        connection.execute_batch("PRAGMA writable_schema = ON").ok()?;
        schema::version(&connection).ok()?;
        Some(Sqlite::new(connection, file))
    })
}

/// The games that the file is known to have had, whether or not they can still be read.
pub(super) struct Census {
    pub ids: BTreeSet<u64>,
    /// Whether the table or an index could be read from end to end, so that these are all of them.
    pub is_whole: bool,
}

/// Gives `each` the IDs that `query` finds up to any damage. Returns whether there was none.
fn scan(connection: &Connection, query: &str, mut each: impl FnMut(u64)) -> bool {
    let mut scan = || -> rusqlite::Result<()> {
        for id in connection.prepare(query)?.query_map([], |row| row.get(0))? {
            each(i64::cast_unsigned(id?));
        }
        Ok(())
    };
    scan().is_ok()
}

/// A scan ends at the first damaged page, so the table and an index are each read from both ends.
pub(super) fn census(source: &Sqlite) -> Census {
    let mut census = Census { ids: BTreeSet::new(), is_whole: false };
    for order in ["id", "id DESC", "recency", "recency DESC"] {
        let query = format!("SELECT id FROM games ORDER BY {order}");
        census.is_whole |= scan(&source.connection, &query, |id| _ = census.ids.insert(id));
    }
    census
}

/// Copies all that can be reached in the usual way. Returns the IDs of the games among it.
pub(super) fn copy(
    source: &Sqlite,
    census: &Census,
    into: &mut dyn Tables,
) -> Result<BTreeSet<u64>> {
    for row in (source as &dyn Tables).small_rows().into_iter().flatten().flatten() {
        into.put(row)?;
    }
    let mut copied = BTreeSet::new();
    for game in census.ids.iter().filter_map(|&id| source.game(id).ok()?) {
        // A snapshot may have the same game with its save unharmed.
        if into.game(game.id)?.is_none() || Save::from_json(&game.save).is_ok() {
            copied.insert(game.id);
            into.put(Row::Game(game))?;
        }
    }
    Ok(copied)
}

/// The games on intact pages that hang from a damaged one. SQLite is told that each page in turn is the root
/// of the table, in a transaction that is never committed, and reads whatever is there.
pub(super) fn orphans(source: &Sqlite) -> Result<Vec<GameRow>> {
    let connection = Connection::open_with_flags(&source.file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch("PRAGMA writable_schema = ON")?;
    let pages: u32 = connection.pragma_query_value(None, "page_count", |row| row.get(0))?;
    let probe = Sqlite::new(connection, &source.file);
    let mut found: BTreeMap<u64, GameRow> = BTreeMap::new();
    for page in 2..=pages {
        probe.connection.flush_prepared_statement_cache();
        probe.connection.execute_batch(&format!(
            "BEGIN; UPDATE sqlite_schema SET rootpage = {page} WHERE name = 'games';
             PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON"
        ))?;
        let mut ids = Vec::new();
        scan(&probe.connection, "SELECT id FROM games NOT INDEXED", |id| ids.push(id));
        // If the usual way finds no such game, this is a page that was freed.
        for id in ids.into_iter().filter(|&id| source.game(id).is_err()) {
            let Ok(Some(game)) = probe.game(id) else { continue };
            let is_game = Save::from_json(&game.save).is_ok_and(|save| save.game == game.game);
            if is_game && found.get(&id).is_none_or(|other| other.recency < game.recency) {
                found.insert(id, game);
            }
        }
        // A transaction that has met damage allows no more changes, so each page has its own.
        probe.connection.execute_batch("ROLLBACK")?;
    }
    Ok(found.into_values().collect())
}
