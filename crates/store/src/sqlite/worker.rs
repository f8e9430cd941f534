//! The thread that owns the file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use etcetera::BaseStrategy;
use itsutsu_kit::say;

use super::snapshots::Schedule;
use super::{Sqlite, recovery, salvage};
use crate::keeper::{Keeper, Reporter, Request};
use crate::memory::Memory;
use crate::tables::{Error, Tables};
use crate::{Archive, Store};

const FILE_NAME: &str = "itsutsu.sqlite3";

impl Store {
    /// The store in `ITSUTSU_HOME`, or else in the platform's data folder.
    pub fn open_default() -> Self {
        match Self::default_folder() {
            Some(folder) => Self::open(&folder),
            None => Self::on_this_thread(Memory::default(), Some(say!("store-no-folder"))),
        }
    }

    /// That of [`Store::open_default`].
    pub fn default_folder() -> Option<PathBuf> {
        let chosen =
            std::env::var_os("ITSUTSU_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        chosen.or_else(|| {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("itsutsu"))
        })
    }

    /// `None` for one that is only in memory.
    pub fn folder(&self) -> Option<&Path> {
        self.archive.file.as_deref()?.parent()
    }

    /// Returns at once: the file is opened in the background.
    pub fn open(folder: &Path) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, troubles) = mpsc::channel();
        let file = folder.join(FILE_NAME);
        let reporter = Reporter { place: file.display().to_string(), troubles: outbox.clone() };
        let closer = requests.clone();
        let send = Arc::new(move |request| drop(requests.send(Some(request))));
        let archive = Archive { send, file: Some(file.clone()) };
        let thread = std::thread::spawn(move || {
            let keeper = Keeper::new(open(&file, &reporter), reporter);
            serve(keeper, &inbox, Schedule::new(file));
        });
        let close = move || drop(closer.send(None).map(|()| thread.join()));
        Self { archive, close: Some(Box::new(close)), troubles, outbox }
    }
}

/// A file that cannot be used is left exactly as it is, and play goes on from memory.
fn open(file: &Path, reporter: &Reporter) -> Box<dyn Tables> {
    recovery::finish(file);
    let opened = match recovery::has_been_emptied(file) {
        true => Err(Error::Damaged(String::new())),
        false => Sqlite::open(file),
    };
    let opened = opened.or_else(|error| {
        let Error::Damaged(_) = error else { return Err(error) };
        reporter.tell(recovery::set_aside(file)?);
        Sqlite::open(file)
    });
    let mut memory = Memory::default();
    match opened {
        Ok(tables) => return Box::new(tables),
        Err(Error::Newer(version)) => reporter.tell(say!("store-newer").with("version", version)),
        Err(error) => {
            reporter.tell(say!("store-cannot-open").with("cause", error.to_string()));
            if let Some(source) = salvage::open_to_read(file) {
                salvage::copy(&source, &salvage::census(&source), &mut memory).ok();
            }
        }
    }
    Box::new(memory)
}

/// `None` closes the store.
fn serve(mut keeper: Keeper, requests: &Receiver<Option<Request>>, mut snapshots: Schedule) {
    'serving: while let Ok(first) = requests.recv() {
        for request in [first].into_iter().chain(requests.try_iter()) {
            let Some(request) = request else { break 'serving };
            keeper.take(request);
        }
        keeper.flush();
        snapshots.tick(keeper.has_changed_file() == Some(true));
    }
    keeper.flush();
    keeper.remove_expired();
    if let Some(has_changed) = keeper.has_changed_file() {
        snapshots.finish(has_changed);
    }
}
