//! The connection, and the statements that play itself needs.

use std::path::Path;
use std::time::{Duration, SystemTime};

use itsutsu_kit::{Fault, Options, Save};
use rusqlite::{Connection, Params, Row, Transaction, TransactionBehavior, params};

use crate::listing::{names, result};
use crate::{Stored, schema};

/// Recency is a count rather than a time, because the system's clock can jump. A game keeps the place in
/// the order of endings that it first got.
const KEEP_GAME: &str = "
    WITH next(count) AS (SELECT max(coalesce(max(recency), 0), 0) + 1 FROM games)
    INSERT INTO games (id, game, begun, recency, saved_at, save, imported, result, names, ended)
    SELECT ?, ?, ?, count, ?, ?, ?, ?, ?, iif(?, count, NULL) FROM next WHERE true
    ON CONFLICT DO UPDATE SET
        (begun, recency, saved_at, save, imported, result, names, ended, deleted) =
        (excluded.begun, excluded.recency, excluded.saved_at, excluded.save, excluded.imported,
         excluded.result, excluded.names, coalesce(ended, excluded.ended), 0)";

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("schema version {0} is newer than this program")]
    Newer(u32),
}

pub(crate) enum Change {
    Game { id: u64, begun: bool, save: Box<Save> },
    Setting { key: String, value: String },
    Shelf { game: &'static str, rules: Options, keep: bool },
}

impl Change {
    pub fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game { id, .. }, Self::Game { id: other, .. }) => id == other,
            (Self::Setting { key, .. }, Self::Setting { key: other, .. }) => key == other,
            _ => false,
        }
    }
}

pub(crate) fn seconds_since_1970() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}

/// Whatever the column holds, damage is this save's fault alone.
pub(crate) fn read_save(row: &Row, column: usize) -> rusqlite::Result<Result<Save, Fault>> {
    Ok(Save::from_json(&String::from_utf8_lossy(
        row.get_ref(column)?.as_bytes().unwrap_or_default(),
    )))
}

pub(crate) struct Database(pub Connection);

impl Database {
    pub fn open(file: &Path) -> Result<Self, Error> {
        if let Some(folder) = file.parent() {
            std::fs::create_dir_all(folder)?;
        }
        Self::prepare(Connection::open(file)?)
    }

    pub fn in_memory() -> Result<Self, Error> {
        Self::prepare(Connection::open_in_memory()?)
    }

    fn prepare(mut connection: Connection) -> Result<Self, Error> {
        connection.busy_timeout(Duration::from_secs(3))?;
        schema::version(&connection)?;
        // Writes are off the drawing thread, so they can afford to outlast a power cut as well.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
        schema::upgrade(&mut connection)?;
        Ok(Self(connection))
    }

    pub fn begin(&mut self) -> Result<Transaction<'_>, Error> {
        Ok(self.0.transaction_with_behavior(TransactionBehavior::Immediate)?)
    }

    /// Writes all of `changes` or none.
    pub fn write(&mut self, changes: &[Change]) -> Result<(), Error> {
        let (now, transaction) = (seconds_since_1970(), self.begin()?);
        for change in changes {
            match change {
                Change::Game { id, begun, save } => transaction.execute(
                    KEEP_GAME,
                    params![
                        id.cast_signed(),
                        save.game,
                        begun,
                        now,
                        save.to_json(),
                        save.imported,
                        result(save),
                        names(save),
                        save.verdict.is_some()
                    ],
                ),
                Change::Setting { key, value } => {
                    transaction.execute("REPLACE INTO settings VALUES (?, ?)", [key, value])
                }
                Change::Shelf { game, rules, keep } => {
                    let statement = if *keep {
                        "INSERT OR IGNORE INTO shelf VALUES (?, ?)"
                    } else {
                        "DELETE FROM shelf WHERE game = ? AND rules = ?"
                    };
                    transaction.execute(statement, [*game, &rules.to_json()])
                }
            }?;
        }
        Ok(transaction.commit()?)
    }

    /// Ends the chance to undo a deletion.
    pub fn empty_bin(&self) -> Result<(), Error> {
        if self.0.prepare("SELECT 1 FROM games WHERE deleted")?.exists([])? {
            self.0.execute("DELETE FROM games WHERE deleted", [])?;
        }
        Ok(())
    }

    /// An imported game has a recency below zero until it is opened.
    pub fn latest(&self, game: &str) -> Result<Option<Stored>, Error> {
        let clause = "WHERE game = ? AND recency > 0 AND NOT deleted ORDER BY recency DESC LIMIT 1";
        Ok(self.games(clause, [game])?.pop())
    }

    pub fn games(&self, clause: &str, parameters: impl Params) -> Result<Vec<Stored>, Error> {
        let mut statement =
            self.0.prepare_cached(&format!("SELECT id, saved_at, save FROM games {clause}"))?;
        let rows = statement.query_map(parameters, |row| {
            let id = row.get::<_, i64>(0)?.cast_unsigned();
            Ok(Stored { id, saved_at: row.get(1)?, save: read_save(row, 2)? })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn shelf(&self, game: &str) -> Result<Vec<Options>, Error> {
        let mut statement =
            self.0.prepare("SELECT rules FROM shelf WHERE game = ? ORDER BY rowid")?;
        let rows = statement.query_map([game], |row| row.get::<_, String>(0))?;
        Ok(rows.filter_map(|row| Options::from_json(&row.ok()?)).collect())
    }

    pub fn best_times(&self, game: &str) -> Result<Vec<(Options, Duration)>, Error> {
        let mut statement = self.0.prepare(
            "SELECT save -> 'rules', min(save ->> '$.steps[#-1][1]') FROM games
             WHERE game = ? AND NOT imported AND NOT deleted AND result = 'won'
             AND CASE WHEN json_valid(save) THEN save ->> 'hints' IS NULL AND save ->> 'undos' = 0
                 AND save ->> '$.steps[#-1][1]' > 0 END
             GROUP BY 1",
        )?;
        let rows = statement
            .query_map([game], |row| Ok((row.get::<_, String>(0)?, row.get::<_, i64>(1)?)))?;
        let best = |(rules, millis): (String, i64)| {
            Some((Options::from_json(&rules)?, Duration::from_millis(millis.cast_unsigned())))
        };
        Ok(rows.filter_map(|row| best(row.ok()?)).collect())
    }

    pub fn settings(&self) -> Result<Options, Error> {
        let mut settings = Options::default();
        let mut statement = self.0.prepare("SELECT key, value FROM settings")?;
        for row in statement
            .query_map([], |row| Ok((row.get::<_, String>(0)?, row.get::<_, String>(1)?)))?
        {
            let (key, value) = row?;
            settings.set(&key, value);
        }
        Ok(settings)
    }
}
