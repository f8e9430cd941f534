//! The tables in an SQLite file.

mod recovery;
mod replacing;
mod salvage;
mod schema;
mod selections;
mod snapshots;
mod worker;

use std::path::{Path, PathBuf};
use std::time::Duration;

use itsutsu_kit::{Message, Options, Save};
use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::types::{FromSql, Value};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, params, params_from_iter};

use self::schema::INDEXED;
use crate::listing::unaccented;
use crate::rows::{GameRow, PuzzleRow, Row, STUDY, ShelfRow};
use crate::tables::{Error, MOST_TWINS, Result, Selection, Tables};

/// How long another copy of the program may hold the file.
const PATIENCE: Duration = Duration::from_secs(3);
const GAME_COLUMNS: &str = "id, game, begun, recency, saved_at, save, imported, result, names, ended, combed, deleted, deleted_at, identity";

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType, Utf8Error};
        let is_corrupt = matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        );
        match is_corrupt
            || matches!(error, FromSqlConversionFailure(..) | InvalidColumnType(..) | Utf8Error(..))
        {
            true => Self::Damaged(error.to_string()),
            false => Self::Failed(error.to_string()),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

struct Sqlite {
    connection: Connection,
    file: PathBuf,
    /// What was at that path as it was opened.
    identity: Option<u64>,
}

impl Sqlite {
    fn open(file: &Path) -> Result<Self> {
        file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut connection = Connection::open(file)?;
        connection.busy_timeout(PATIENCE)?;
        schema::version(&connection)?;
        // Writes are off the drawing thread, so they can afford to outlast a power cut as well.
        // On macOS only `fullfsync` makes the drive empty its own cache.
        let journal = || {
            connection.execute_batch(
                "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;",
            )
        };
        // SQLite does not wait here for another copy that is making the same new file.
        let is_busy =
            |error: rusqlite::Error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
        for _ in (0..30).take_while(|_| journal().is_err_and(is_busy)) {
            std::thread::sleep(PATIENCE / 30);
        }
        journal()?;
        // A batch of imports touches more pages than the usual 2 MB hold, and would write many of them twice.
        connection
            .execute_batch("PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000;")?;
        schema::upgrade(&mut connection)?;
        Ok(Self::new(connection, file))
    }

    fn new(connection: Connection, file: &Path) -> Self {
        let mentions = |call: &mut Context| {
            let [names, word] = [0, 1].map(|index| {
                String::from_utf8_lossy(call.get_raw(index).as_bytes().unwrap_or_default())
            });
            Ok(unaccented(&names).contains(&*word))
        };
        // Without it only a search would fail, which would then say so.
        connection.create_scalar_function("mentions", 2, FunctionFlags::SQLITE_UTF8, mentions).ok();
        Self { connection, file: file.to_owned(), identity: recovery::identity(file) }
    }

    /// Whether another copy has set it aside, and put a new one in its place.
    fn is_replaced(&self) -> bool {
        recovery::identity(&self.file).is_some_and(|now| Some(now) != self.identity)
    }

    fn execute(&self, statement: &str, parameters: impl Params) -> Result<()> {
        self.connection.prepare_cached(statement)?.execute(parameters)?;
        Ok(())
    }

    fn remove_edits(&self, id: u64) -> Result<()> {
        self.execute("DELETE FROM edits WHERE study = ?", [id.cast_signed()])
    }

    fn query<T>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(query)?;
        Ok(statement.query_map(parameters, read)?.collect::<rusqlite::Result<_>>()?)
    }
}

/// Whatever the column holds, damage to it is that row's alone.
fn text(row: &rusqlite::Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}

/// A file that cannot be written is not upgraded, and so may lack the later columns.
fn later<T: FromSql + Default>(row: &rusqlite::Row, column: usize) -> rusqlite::Result<T> {
    if column < row.as_ref().column_count() { row.get(column) } else { Ok(T::default()) }
}

fn game_row(row: &rusqlite::Row) -> rusqlite::Result<GameRow> {
    let save = text(row, 5)?;
    let (result, names) = match text(row, 7) {
        Ok(result) => (result, text(row, 8)?),
        Err(_) => Save::from_json(&save)
            .map(|save| GameRow::of(&save))
            .map(|row| (row.result, row.names))
            .unwrap_or_default(),
    };
    Ok(GameRow {
        id: row.get(0).map(i64::cast_unsigned)?,
        game: text(row, 1)?,
        begun: row.get(2)?,
        recency: row.get(3)?,
        saved_at: row.get(4)?,
        save,
        imported: later(row, 6)?,
        result,
        names,
        ended: later(row, 9)?,
        combed: later(row, 10)?,
        deleted: later(row, 11)?,
        deleted_at: later(row, 12)?,
        identity: later::<Option<i64>>(row, 13)?.map(i64::cast_unsigned),
    })
}

impl Tables for Sqlite {
    fn begin(&mut self) -> Result<()> {
        if self.is_replaced() {
            *self = Self::open(&self.file)?;
        }
        self.execute("BEGIN IMMEDIATE", [])
    }

    fn end(&mut self, keep: bool) -> Result<()> {
        self.execute(if keep { "COMMIT" } else { "ROLLBACK" }, [])
    }

    fn put(&mut self, row: Row) -> Result<()> {
        if let Row::Game(game) = &row
            && game.result == STUDY
        {
            self.remove_edits(game.id)?;
        }
        match row {
            Row::Game(row) => self.execute(
                &format!("REPLACE INTO games ({GAME_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
                params![
                    row.id.cast_signed(), row.game, row.begun, row.recency, row.saved_at, row.save,
                    row.imported, row.result, row.names, row.ended, row.combed, row.deleted, row.deleted_at,
                    row.identity.map(u64::cast_signed)
                ],
            ),
            Row::Puzzle(PuzzleRow { game, save, goal, tries, solved }) => self.execute(
                "INSERT INTO puzzles VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET tries = ?4, solved = ?5",
                params![game, save, goal, tries, solved],
            ),
            Row::Setting { key, value } => self.execute("REPLACE INTO settings VALUES (?, ?)", [key, value]),
            Row::Shelf(row) => self.execute(
                "INSERT INTO shelf VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET deleted_at = ?3",
                params![row.game, row.rules.to_json(), row.deleted_at],
            ),
        }
    }

    fn add_edits(&mut self, id: u64, json: &str) -> Result<()> {
        self.execute("INSERT INTO edits VALUES (?, ?)", params![id.cast_signed(), json])
    }

    fn remove_game(&mut self, id: u64) -> Result<()> {
        self.remove_edits(id)?;
        self.execute("DELETE FROM games WHERE id = ?", [id.cast_signed()])
    }

    fn unshelve(&mut self, row: &ShelfRow) -> Result<()> {
        self.execute(
            "DELETE FROM shelf WHERE game = ? AND rules = ?",
            [&row.game, &row.rules.to_json()],
        )
    }

    fn ids(&self, selection: &Selection, skip: u32, count: u32) -> Result<Vec<u64>> {
        let (clause, values) = selections::clause(selection);
        let values = values.into_iter().map(Value::from).chain([count.into(), skip.into()]);
        let query = format!("SELECT id FROM games WHERE {clause} LIMIT ? OFFSET ?");
        self.query(&query, params_from_iter(values), |row| row.get(0).map(i64::cast_unsigned))
    }

    fn game(&self, id: u64) -> Result<Option<GameRow>> {
        let mut statement = self.connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        match statement.query_row([id.cast_signed()], game_row).optional()? {
            Some(row) if row.result == STUDY => {
                let query = "SELECT edits FROM edits WHERE study = ? ORDER BY rowid";
                Ok(Some(
                    row.with_edits(&self.query(query, [id.cast_signed()], |row| text(row, 0))?),
                ))
            }
            row => Ok(row),
        }
    }

    fn twins(&self, identity: u64, names: &str) -> Result<Vec<GameRow>> {
        let others = format!("SELECT * FROM games WHERE {INDEXED} AND identity = ?1");
        let query = format!(
            "SELECT * FROM games WHERE id = ?1 AND identity = ?1
             UNION ALL SELECT * FROM ({others} AND names = ?2 LIMIT {MOST_TWINS})
             UNION ALL SELECT * FROM ({others} LIMIT {MOST_TWINS})"
        );
        self.query(&query, params![identity.cast_signed(), names], game_row)
    }

    fn recency_range(&self) -> Result<[i64; 2]> {
        let query = "SELECT (SELECT min(recency) FROM games), (SELECT max(recency) FROM games)";
        let [least, most]: [Option<i64>; 2] = self
            .connection
            .prepare_cached(query)?
            .query_one([], |row| Ok([row.get(0)?, row.get(1)?]))?;
        Ok([least.unwrap_or(0).min(0), most.unwrap_or(0).max(0)])
    }

    fn puzzles(&self) -> Result<Vec<PuzzleRow>> {
        self.query(
            "SELECT game, save, goal, tries, solved FROM puzzles ORDER BY rowid",
            [],
            |row| {
                let game = text(row, 0)?;
                let save = text(row, 1)?;
                let goal = text(row, 2)?;
                Ok(PuzzleRow { game, save, goal, tries: row.get(3)?, solved: row.get(4)? })
            },
        )
    }

    fn settings(&self) -> Result<Options> {
        let pairs = self.query("SELECT key, value FROM settings", [], |row| {
            Ok((text(row, 0)?, text(row, 1)?))
        })?;
        Ok(pairs
            .into_iter()
            .fold(Options::default(), |settings, (key, value)| settings.with(&key, value)))
    }

    fn shelf(&self) -> Result<Vec<ShelfRow>> {
        let rows = self.query("SELECT * FROM shelf ORDER BY rowid", [], |row| {
            let game = text(row, 0)?;
            let deleted_at = later(row, 2)?;
            Ok(Options::from_json(&text(row, 1)?).map(|rules| ShelfRow { game, rules, deleted_at }))
        });
        Ok(rows?.into_iter().flatten().collect())
    }

    fn has_changed_file(&self) -> Option<bool> {
        Some(self.connection.total_changes() > 0)
    }

    fn recover(&mut self) -> Result<Message> {
        // The file is closed before it is moved, which Windows insists on.
        self.connection = Connection::open_in_memory()?;
        let told = match self.is_replaced() {
            true => recovery::last_aside(&self.file),
            false => recovery::set_aside(&self.file),
        };
        *self = Self::open(&self.file)?;
        told
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_commit_is_synced_in_full() {
        let folder = tempfile::tempdir().unwrap();
        let tables = Sqlite::open(&folder.path().join("file")).unwrap();
        let pragma =
            |name| tables.connection.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
        assert_eq!([pragma("synchronous"), pragma("fullfsync")], [Ok(2), Ok(1)]);
    }
}
