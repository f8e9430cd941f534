//! One game is one record, whatever file it came from.
//!
//! An imported game's *identity* is a digest of [`Save::identity`]. Games that share one are *twins*, and twins are
//! the same game unless their names, dates, results or times tell them apart. A new game takes its identity as its ID
//! where that is free, so only the others need an index.

use itsutsu_kit::Save;

use crate::archive::batches;
use crate::rows::{GameRow, Row, digest};
use crate::tables::{Result, Selection, Tables};
use crate::{Archive, Stored};

pub(crate) fn identity(save: &Save) -> u64 {
    digest(&save.identity())
}

/// What became of a game that was offered to the store.
pub(crate) enum Arrival {
    New,
    /// It was in the bin.
    Recalled,
    Known,
}

/// Finds the game that `row` is another source of, and adds to it what only `row` knows. It comes out of the bin.
pub(crate) fn complete_known(
    tables: &mut dyn Tables,
    row: &GameRow,
) -> Result<Option<(GameRow, Arrival)>> {
    let twins =
        row.identity.map_or(Ok(Vec::new()), |identity| tables.twins(identity, &row.names))?;
    // Nearly every game has none, and need not be parsed.
    let Some(save) = twins.first().and_then(|_| Save::from_json(&row.save).ok()) else {
        return Ok(None);
    };
    let mut candidates: Vec<_> = (twins.into_iter())
        .filter_map(|twin| Some((Save::from_json(&twin.save).ok()?, twin)))
        .filter(|(own, _)| own.could_be(&save))
        .collect();
    // One that says the same of the game is the likeliest.
    candidates.sort_by_key(|(own, twin)| (own.tags() != save.tags(), twin.deleted, twin.id));
    let Some((mut own, mut known)) = candidates.into_iter().next() else { return Ok(None) };
    let arrival = if known.deleted { Arrival::Recalled } else { Arrival::Known };
    let is_completed = own.complete_from(&save);
    if is_completed {
        let GameRow { save, result, names, .. } = GameRow::of(&own);
        known = GameRow { save, result, names, ..known };
    }
    if is_completed || known.deleted {
        known.set_deleted(None);
        tables.put(Row::Game(known.clone()))?;
    }
    Ok(Some((known, arrival)))
}

/// Stores an imported game at `recency`, unless it is known.
pub(crate) fn take_in(tables: &mut dyn Tables, row: &GameRow, recency: i64) -> Result<Arrival> {
    if let Some((_, arrival)) = complete_known(tables, row)? {
        return Ok(arrival);
    }
    let mut id = row.id;
    while tables.game(id)?.is_some() {
        id = digest(&format!("{id} {}", row.save));
    }
    tables.put(Row::Game(GameRow { id, recency, ..row.clone() }))?;
    Ok(Arrival::New)
}

impl Archive {
    /// Whether [`Archive::identify`] has anything to do.
    pub fn has_unidentified(&self) -> bool {
        self.read(|tables| Ok(!tables.ids(&Selection::Unidentified, 0, 1)?.is_empty()))
    }

    /// Works out the identities of the games that an earlier release imported, a batch at a time. Each step gives how
    /// many are done, of how many. Whatever is done stays done, so it may be stopped at any point.
    pub fn identify(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let archive = self.clone();
        let listed =
            std::iter::once_with(move || (archive.select_ids(Selection::Unidentified), archive));
        listed.flat_map(|(ids, archive)| {
            let (mut done, count) = (0, ids.len());
            batches(ids).map_while(move |ids| {
                done += ids.len();
                archive
                    .change(move |tables| ids.iter().try_for_each(|&id| identify(tables, id)))?;
                Some([done, count])
            })
        })
    }

    /// The stored game that `save` is another source of, with whatever `save` adds to it.
    pub(crate) fn find_known(&self, save: &Save) -> Option<Stored> {
        self.identify().for_each(drop);
        let row = GameRow::of(save);
        let (known, _) = self.change(move |tables| complete_known(tables, &row))??;
        Some(known.stored())
    }
}

/// A save that cannot be read is its own only twin.
fn identify(tables: &mut dyn Tables, id: u64) -> Result<()> {
    tables.revise_game(id, |row| {
        row.identity = Some(Save::from_json(&row.save).map_or(id, |save| identity(&save)));
    })
}
