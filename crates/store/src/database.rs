//! The SQLite schema and its statements. `docs/storage.md` describes the tables.

use std::path::Path;
use std::time::{Duration, SystemTime};

use itsutsu_kit::{Options, Save};
use rusqlite::{Connection, Params, TransactionBehavior, params};

use crate::Stored;

const SCHEMA_VERSION: u32 = 2;
/// Each version only adds to the last, so this also upgrades an older file.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        begun INTEGER NOT NULL,
        recency INTEGER NOT NULL,
        saved_at INTEGER NOT NULL,
        save TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS games_by_recency ON games (recency);
    CREATE INDEX IF NOT EXISTS games_by_game ON games (game, recency);
    CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS shelf (game TEXT NOT NULL, rules TEXT NOT NULL, UNIQUE (game, rules));";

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

pub(crate) struct Database(Connection);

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

    fn prepare(connection: Connection) -> Result<Self, Error> {
        connection.busy_timeout(Duration::from_secs(3))?;
        let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > SCHEMA_VERSION {
            return Err(Error::Newer(version));
        }
        // Writes are off the drawing thread, so they can afford to outlast a power cut as well.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
        if version < SCHEMA_VERSION {
            connection.execute_batch(&format!(
                "BEGIN IMMEDIATE; {SCHEMA} PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;"
            ))?;
        }
        Ok(Self(connection))
    }

    /// Writes all of `changes` or none.
    pub fn write(&mut self, changes: &[Change]) -> Result<(), Error> {
        let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for change in changes {
            match change {
                // Recency is a count rather than a time, because the system's clock can jump.
                Change::Game { id, begun, save } => transaction.execute(
                    "REPLACE INTO games VALUES (?, ?, ?, (SELECT coalesce(max(recency), 0) + 1 FROM games), ?, ?)",
                    params![id.cast_signed(), save.game, begun, now, save.to_json()],
                ),
                Change::Setting { key, value } => transaction.execute("REPLACE INTO settings VALUES (?, ?)", [key, value]),
                Change::Shelf { game, rules, keep } => {
                    let statement = if *keep { "INSERT OR IGNORE INTO shelf VALUES (?, ?)" } else { "DELETE FROM shelf WHERE game = ? AND rules = ?" };
                    transaction.execute(statement, [*game, &rules.to_json()])
                }
            }?;
        }
        Ok(transaction.commit()?)
    }

    pub fn latest(&self, game: &str) -> Result<Option<Stored>, Error> {
        Ok(self.games("WHERE game = ? ORDER BY recency DESC LIMIT 1", [game])?.pop())
    }

    pub fn page(&self, skip: u32, count: u32) -> Result<Vec<Stored>, Error> {
        self.games("WHERE begun ORDER BY recency DESC LIMIT ? OFFSET ?", [count, skip])
    }

    fn games(&self, clause: &str, parameters: impl Params) -> Result<Vec<Stored>, Error> {
        let mut statement =
            self.0.prepare(&format!("SELECT id, saved_at, save FROM games {clause}"))?;
        let rows = statement.query_map(parameters, |row| {
            let save = Save::from_json(&String::from_utf8_lossy(
                row.get_ref(2)?.as_bytes().unwrap_or_default(),
            ));
            Ok(Stored { id: row.get::<_, i64>(0)?.cast_unsigned(), saved_at: row.get(1)?, save })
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
             WHERE game = ? AND CASE WHEN json_valid(save) THEN save ->> 'verdict' = 'solved'
                 AND save ->> 'hints' IS NULL AND save ->> '$.steps[#-1][1]' > 0 END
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
