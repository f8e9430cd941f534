//! Where games and settings are kept: one SQLite file, written by a thread of its own.
//!
//! No call fails. What goes wrong is reported through [`Store::take_trouble`], and play goes on.

mod archive;
mod database;
mod listing;
mod mistakes;
mod schema;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;
use std::time::Duration;

use etcetera::BaseStrategy;
use itsutsu_kit::{Engine, Fault, Message, Options, Rng, Save, Session, say};

pub use crate::archive::{Archive, BATCH};
use crate::database::{Change, Database};
pub use crate::listing::{Ending, Filter, Source};
use crate::worker::Request;

const FILE_NAME: &str = "itsutsu.sqlite3";

/// A game as it was last saved.
#[derive(Clone, Debug)]
pub struct Stored {
    pub id: u64,
    /// Seconds since 1970.
    pub saved_at: i64,
    pub save: Result<Save, Fault>,
}

impl Stored {
    pub fn resume<G: Engine>(&self, rng: Rng) -> Result<Session<G>, Fault> {
        Session::resume(self.id, self.save.as_ref().map_err(Fault::clone)?, rng)
    }
}

/// Dropping it waits for the last writes.
pub struct Store {
    archive: Archive,
    worker: Option<JoinHandle<()>>,
    troubles: Receiver<Message>,
}

impl Store {
    /// The store in `ITSUTSU_HOME`, or else in the platform's data folder.
    pub fn open_default() -> Self {
        let chosen =
            std::env::var_os("ITSUTSU_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("itsutsu"))
        };
        match chosen.or_else(usual) {
            Some(folder) => Self::open(&folder),
            None => Self::start(None, Some(say!("store-no-folder"))),
        }
    }

    /// Returns at once: the file is opened in the background.
    pub fn open(folder: &Path) -> Self {
        Self::start(Some(folder.join(FILE_NAME)), None)
    }

    pub fn in_memory() -> Self {
        Self::start(None, None)
    }

    fn start(file: Option<PathBuf>, warning: Option<Message>) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, troubles) = mpsc::channel();
        warning.and_then(|warning| outbox.send(warning).ok());
        let thread = std::thread::spawn(move || worker::serve(file, &inbox, &outbox));
        Self { archive: Archive(requests), worker: Some(thread), troubles }
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    /// Saves `session` if it has changed, without waiting for the disk.
    pub fn keep<G: Engine>(&self, session: &mut Session<G>) {
        if let Some(save) = session.take_save() {
            self.send(Request::Write(Change::Game {
                id: session.id(),
                begun: session.has_begun(),
                save: Box::new(save),
            }));
        }
    }

    /// The game of this name that was saved last.
    pub fn latest(&self, game: &'static str) -> Option<Stored> {
        self.archive.read(move |database| database.latest(game))
    }

    /// Games that have begun, the one saved last first.
    pub fn page(&self, skip: u32, count: u32) -> Vec<Stored> {
        self.archive.page(&Filter::default(), skip, count)
    }

    /// The rules that the player has made or imported for a game, the oldest first.
    pub fn shelf(&self, game: &'static str) -> Vec<Options> {
        self.archive.read(move |database| database.shelf(game))
    }

    /// Puts `rules` on the shelf, where they are not yet, or takes them off.
    pub fn shelve(&self, game: &'static str, rules: &Options, keep: bool) {
        self.send(Request::Write(Change::Shelf { game, rules: rules.clone(), keep }));
    }

    /// The shortest time in which a solitaire was solved without help, for each set of rules.
    pub fn best_times(&self, game: &'static str) -> Vec<(Options, Duration)> {
        self.archive.read(move |database| database.best_times(game))
    }

    pub fn settings(&self) -> Options {
        self.archive.read(Database::settings)
    }

    pub fn set_setting(&self, key: &str, value: &str) {
        self.send(Request::Write(Change::Setting { key: key.to_owned(), value: value.to_owned() }));
    }

    /// Waits until everything sent so far is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.archive.read(|_| Ok(()))
    }

    /// Something that went wrong, which the player should be told.
    pub fn take_trouble(&self) -> Option<Message> {
        self.troubles.try_recv().ok()
    }

    fn send(&self, request: Request) {
        // The worker ends early only if SQLite has no memory, which it has reported.
        self.archive.0.send(request).ok();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.send(Request::Close);
        self.worker.take().map(JoinHandle::join);
    }
}
