//! The stored games as a collection. Its calls wait for the store's thread and some take a while, so it
//! can be cloned and sent to another. Long work goes in batches, between which play is saved as usual.

use std::sync::mpsc::{self, Sender};

use itsutsu_kit::coach::Career;
use itsutsu_kit::{Engine, Message, Save, say};
use rusqlite::{params, params_from_iter};
use sha2::{Digest, Sha256};

use crate::database::{Database, Error, seconds_since_1970};
use crate::listing::{names, result};
use crate::worker::Request;
use crate::{Filter, Stored};

/// As many games as take some hundredths of a second.
pub const BATCH: usize = 500;

#[derive(Clone)]
pub struct Archive(pub(crate) Sender<Request>);

/// The same game gets the same ID, so that importing a file twice adds nothing.
fn digest(json: &str) -> i64 {
    Sha256::digest(json)[..8].iter().fold(0, |id, &byte| id << 8 | i64::from(byte)) & i64::MAX
}

impl Archive {
    /// The one saved last first, and then imported ones in the order in which they came.
    pub fn page(&self, filter: &Filter, skip: u32, count: u32) -> Vec<Stored> {
        let (condition, mut values) = filter.condition();
        values.extend([count.into(), skip.into()]);
        let clause = format!("WHERE {condition} ORDER BY recency DESC LIMIT ? OFFSET ?");
        self.read(move |database| database.games(&clause, params_from_iter(values)))
    }

    /// In the order of [`Archive::page`].
    pub fn ids(&self, filter: &Filter) -> Vec<u64> {
        let (condition, values) = filter.condition();
        self.select_ids(format!("WHERE {condition} ORDER BY recency DESC"), values)
    }

    /// The player's own finished games of one kind, in the order in which they ended.
    pub fn finished(&self, game: &'static str) -> Vec<u64> {
        let clause =
            "WHERE game = ? AND NOT imported AND ended NOTNULL AND NOT deleted ORDER BY ended";
        self.select_ids(clause.to_owned(), vec![game.to_owned().into()])
    }

    /// Those that can be read, a batch at a time.
    pub fn saves<'a>(&'a self, ids: &'a [u64]) -> impl Iterator<Item = Save> + 'a {
        let batch = |ids: &[u64]| {
            let ids = ids.to_vec();
            self.read(move |database| {
                let each = ids.iter().map(|id| database.games("WHERE id = ?", [id.cast_signed()]));
                each.collect::<Result<Vec<_>, _>>()
            })
        };
        ids.chunks(BATCH).flat_map(batch).flatten().filter_map(|stored| stored.save.ok())
    }

    pub fn career<G: Engine>(&self) -> Career {
        let mut career = Career::default();
        for save in self.saves(&self.finished(G::NAME)) {
            career.add::<G>(&save);
        }
        career
    }

    /// Returns how many were not there already, or `None` if they could not be written.
    pub fn import(&self, saves: Vec<Save>) -> Option<usize> {
        let row = |mut save: Save| {
            save.imported = true;
            let json = save.to_json();
            (digest(&json), result(&save), names(&save), save.game, json)
        };
        let rows: Vec<_> = saves.into_iter().map(row).collect();
        self.change(move |database| {
            let (now, transaction, mut added) = (seconds_since_1970(), database.begin()?, 0);
            for (id, result, names, game, json) in rows {
                let mut statement = transaction.prepare_cached(
                    "INSERT INTO games (id, game, begun, recency, saved_at, save, imported, result, names)
                     VALUES (?, ?, 1, (SELECT min(coalesce(min(recency), 0), 0) - 1 FROM games), ?, ?, 1, ?, ?)
                     ON CONFLICT DO UPDATE SET deleted = 0 WHERE deleted",
                )?;
                added += statement.execute(params![id, game, now, json, result, names])?;
            }
            transaction.commit()?;
            Ok(added)
        })
    }

    /// A deleted game can be brought back until the store is closed.
    pub fn set_deleted(&self, ids: &[u64], deleted: bool) {
        let batch = |ids: &[u64]| {
            let ids = ids.to_vec();
            self.change(move |database| {
                let transaction = database.begin()?;
                for id in ids {
                    let mut statement =
                        transaction.prepare_cached("UPDATE games SET deleted = ? WHERE id = ?")?;
                    statement.execute(params![deleted, id.cast_signed()])?;
                }
                Ok(transaction.commit()?)
            })
        };
        ids.chunks(BATCH).try_for_each(batch);
    }

    pub(crate) fn select_ids(
        &self,
        clause: String,
        values: Vec<rusqlite::types::Value>,
    ) -> Vec<u64> {
        self.read(move |database| {
            let mut statement = database.0.prepare(&format!("SELECT id FROM games {clause}"))?;
            let ids = statement.query_map(params_from_iter(values), |row| row.get::<_, i64>(0))?;
            Ok(ids.map(|id| id.map(i64::cast_unsigned)).collect::<Result<_, _>>()?)
        })
    }

    pub(crate) fn read<T: Default + Send + 'static>(
        &self,
        read: impl FnOnce(&Database) -> Result<T, Error> + Send + 'static,
    ) -> T {
        self.run(say!("store-cannot-read"), |database| read(database)).unwrap_or_default()
    }

    pub(crate) fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Database) -> Result<T, Error> + Send + 'static,
    ) -> Option<T> {
        self.run(say!("store-cannot-change"), change)
    }

    /// `None` if it failed, which is reported as `trouble`, or if the store has closed.
    fn run<T: Send + 'static>(
        &self,
        trouble: Message,
        work: impl FnOnce(&mut Database) -> Result<T, Error> + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        let work = move |database: &mut Database| {
            reply.send(work(database)?).ok();
            Ok(())
        };
        self.0.send(Request::Run(Box::new(work), trouble)).ok()?;
        answer.recv().ok()
    }
}
