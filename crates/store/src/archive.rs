//! The stored games as a collection. Its calls wait for the store and some take a while, so it can be
//! cloned and sent to another thread. Long work goes in batches, between which play is saved as usual.

use std::any::Any;
use std::sync::{Arc, mpsc};

use itsutsu_kit::coach::Career;
use itsutsu_kit::{Engine, Fault, Message, Save, say};

use crate::identity::{Arrival, take_in};
use crate::keeper::Request;
use crate::rows::GameRow;
use crate::tables::{Result, Selection, Tables};
use crate::{Filter, Stored};

/// As many games as take some hundredths of a second.
pub const BATCH: usize = 500;

#[derive(Clone)]
pub struct Archive {
    pub(crate) send: Arc<dyn Fn(Request) + Send + Sync>,
    /// Where the store is, or would be if it could be opened.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no files"))]
    pub(crate) file: Option<std::path::PathBuf>,
}

/// What came of one batch of an import or a backup.
#[derive(Debug, Default)]
pub struct Intake {
    /// Games that were new, or had got further.
    pub added: usize,
    pub known: usize,
    pub faults: Vec<Fault>,
}

/// `ids` in lots of [`BATCH`].
pub(crate) fn batches(ids: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
    let mut ids = ids.into_iter();
    std::iter::from_fn(move || (ids.len() > 0).then(|| ids.by_ref().take(BATCH).collect()))
}

impl Archive {
    /// The one saved last first, and then imported ones in the order in which they came.
    pub fn page(&self, filter: &Filter, skip: u32, count: u32) -> Vec<Stored> {
        self.select(Selection::Listed(filter.clone()), skip, count)
    }

    /// In the order of [`Archive::page`].
    pub fn ids(&self, filter: &Filter) -> Vec<u64> {
        self.select_ids(Selection::Listed(filter.clone()))
    }

    /// The player's own finished games of one kind, in the order in which they ended.
    pub fn finished(&self, game: &'static str) -> Vec<u64> {
        self.select_ids(Selection::Finished(game))
    }

    /// The last `count` of [`Archive::finished`].
    pub fn lately_finished(&self, game: &'static str, count: usize) -> Vec<u64> {
        let mut ids = self.finished(game);
        ids.split_off(ids.len().saturating_sub(count))
    }

    /// Those that can be read, a batch at a time.
    pub fn saves(&self, ids: Vec<u64>) -> impl Iterator<Item = Save> + use<> {
        let archive = self.clone();
        let rows = batches(ids).flat_map(move |ids| archive.read(move |tables| tables.games(&ids)));
        rows.filter_map(|row| Save::from_json(&row.save).ok())
    }

    /// In the order of `ids`, without any that are gone.
    pub fn stored(&self, ids: Vec<u64>) -> Vec<Stored> {
        self.read(move |tables| tables.games(&ids)).iter().map(GameRow::stored).collect()
    }

    pub fn career<G: Engine>(&self) -> Career {
        let mut career = Career::default();
        for save in self.saves(self.finished(G::NAME)) {
            career.add::<G>(&save);
        }
        career
    }

    /// A game that is here already gains what the new source adds to it. `None` if they could not be written.
    pub fn import(&self, saves: Vec<Save>) -> Option<Intake> {
        if saves.is_empty() {
            return Some(Intake::default());
        }
        let row = |mut save: Save| {
            save.imported = true;
            GameRow::of(&save)
        };
        let rows: Vec<_> = saves.into_iter().map(row).collect();
        self.identify().for_each(drop);
        self.change(move |tables| {
            let ([least, _], mut added) = (tables.recency_range()?, 0);
            for row in &rows {
                let arrival = take_in(tables, row, least.saturating_sub(1 + added as i64))?;
                added += usize::from(!matches!(arrival, Arrival::Known));
            }
            Ok(Intake { added, known: rows.len() - added, faults: Vec::new() })
        })
    }

    pub(crate) fn select(&self, selection: Selection, skip: u32, count: u32) -> Vec<Stored> {
        let rows = self.read(move |tables| tables.games(&tables.ids(&selection, skip, count)?));
        rows.iter().map(GameRow::stored).collect()
    }

    pub(crate) fn select_ids(&self, selection: Selection) -> Vec<u64> {
        self.read(move |tables| tables.all_ids(&selection))
    }

    pub(crate) fn read<T: Default + Send + 'static>(
        &self,
        read: impl Fn(&dyn Tables) -> Result<T> + Send + 'static,
    ) -> T {
        self.try_read(read).unwrap_or_default()
    }

    pub(crate) fn try_read<T: Send + 'static>(
        &self,
        read: impl Fn(&dyn Tables) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        self.run(say!("store-cannot-read"), move |tables| read(tables))
    }

    /// In one transaction.
    pub(crate) fn change<T: Send + 'static>(
        &self,
        change: impl Fn(&mut dyn Tables) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        self.run(say!("store-cannot-change"), move |tables| {
            tables.transact(|tables| change(tables))
        })
    }

    /// `None` if it failed, which is reported as `trouble`, or if the store has closed.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        trouble: Message,
        work: impl Fn(&mut dyn Tables) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        // In a box, so that the channel is not compiled again for each type.
        let (reply, answer) = mpsc::channel::<Box<dyn Any + Send>>();
        let work = move |tables: &mut dyn Tables| {
            work(tables).map(|done| drop(reply.send(Box::new(done))))
        };
        (self.send)(Request::Run(Box::new(work), trouble));
        Some(*answer.recv().ok()?.downcast().expect("the work sends its own result"))
    }
}
