//! What has been deleted. Games and shelved rules stay in the bin for [`BIN_DAYS`], hidden from every list
//! but its own, and are left out of backups.

use itsutsu_kit::Options;

use crate::archive::batches;
use crate::rows::{Row, ShelfRow, now};
use crate::tables::{Result, Selection, Tables};
use crate::{Archive, Stored};

pub const BIN_DAYS: u32 = 30;

impl Archive {
    /// Puts games in the bin, or takes them out of it.
    pub fn set_deleted(&self, ids: Vec<u64>, deleted: bool) {
        let deleted_at = deleted.then(now);
        batches(ids).try_for_each(|ids| {
            self.change(move |tables| {
                ids.iter()
                    .try_for_each(|&id| tables.revise_game(id, |row| row.set_deleted(deleted_at)))
            })
        });
    }

    /// The games in the bin, the one deleted last first.
    pub fn binned(&self, skip: u32, count: u32) -> Vec<Stored> {
        self.select(Selection::Deleted, skip, count)
    }

    /// In the order of [`Archive::binned`].
    pub fn binned_ids(&self) -> Vec<u64> {
        self.select_ids(Selection::Deleted)
    }

    /// The rules in the bin, each with its game's name. [`crate::Store::shelve`] takes them out.
    pub fn binned_rules(&self) -> Vec<(String, Options)> {
        let rows = self.read(|tables| tables.shelf()).into_iter().rev();
        rows.filter(|row| row.deleted_at.is_some()).map(|row| (row.game, row.rules)).collect()
    }

    /// Removes all that is in the bin, for good.
    pub fn empty_bin(&self) {
        self.change(|tables| remove_deleted_before(tables, i64::MAX));
    }
}

/// What was deleted before this time has had its days in the bin.
pub(crate) fn expiry() -> i64 {
    now() - i64::from(BIN_DAYS) * 24 * 60 * 60
}

pub(crate) fn has_expired(tables: &dyn Tables) -> Result<bool> {
    let has_games = !tables.ids(&Selection::DeletedBefore(expiry()), 0, 1)?.is_empty();
    Ok(has_games
        || tables.shelf()?.iter().any(|row| row.deleted_at.is_some_and(|at| at < expiry())))
}

pub(crate) fn remove_deleted_before(tables: &mut dyn Tables, time: i64) -> Result<()> {
    for id in tables.all_ids(&Selection::DeletedBefore(time))? {
        tables.remove_game(id)?;
    }
    for row in tables.shelf()? {
        if row.deleted_at.is_some_and(|at| at < time) {
            tables.unshelve(&row)?;
        }
    }
    Ok(())
}

/// Bins rules, unless they are on the shelf and so in no danger.
pub(crate) fn discard(tables: &mut dyn Tables, row: &ShelfRow) -> Result<()> {
    if tables.shelf()?.iter().any(|own| own.is_same(row) && own.deleted_at.is_none()) {
        return Ok(());
    }
    tables.put(Row::Shelf(row.clone()))
}
