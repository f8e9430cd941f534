//! Where games and settings are kept: one SQLite file, written by a thread of its own.
//!
//! No call fails. What goes wrong is reported through [`Store::take_trouble`], and play goes on.

mod database;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use etcetera::BaseStrategy;
use itsutsu_kit::{Engine, Fault, Message, Options, Rng, Save, Session, say};

use crate::database::{Change, Database, Error};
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
    worker: Option<(Sender<Request>, JoinHandle<()>)>,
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
        Self { worker: Some((requests, thread)), troubles }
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
        self.read(move |database| database.latest(game))
    }

    /// Games that have begun, the one saved last first.
    pub fn page(&self, skip: u32, count: u32) -> Vec<Stored> {
        self.read(move |database| database.page(skip, count))
    }

    /// The rules that the player has made or imported for a game, the oldest first.
    pub fn shelf(&self, game: &'static str) -> Vec<Options> {
        self.read(move |database| database.shelf(game))
    }

    /// Puts `rules` on the shelf, where they are not yet, or takes them off.
    pub fn shelve(&self, game: &'static str, rules: &Options, keep: bool) {
        self.send(Request::Write(Change::Shelf { game, rules: rules.clone(), keep }));
    }

    /// The shortest time in which a solitaire was solved without hints, for each set of rules.
    pub fn best_times(&self, game: &'static str) -> Vec<(Options, Duration)> {
        self.read(move |database| database.best_times(game))
    }

    pub fn settings(&self) -> Options {
        self.read(Database::settings)
    }

    pub fn set_setting(&self, key: &str, value: &str) {
        self.send(Request::Write(Change::Setting { key: key.to_owned(), value: value.to_owned() }));
    }

    /// Waits until everything sent so far is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.read(|_| Ok(()))
    }

    /// Something that went wrong, which the player should be told.
    pub fn take_trouble(&self) -> Option<Message> {
        self.troubles.try_recv().ok()
    }

    fn read<T: Default + Send + 'static>(
        &self,
        read: impl FnOnce(&Database) -> Result<T, Error> + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        self.send(Request::Read(Box::new(move |database| {
            reply.send(read(database)?).ok();
            Ok(())
        })));
        answer.recv().unwrap_or_default()
    }

    fn send(&self, request: Request) {
        if let Some((requests, _)) = &self.worker {
            // The worker ends early only if SQLite has no memory, which it has reported.
            requests.send(request).ok();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.worker.take() {
            drop(requests);
            thread.join().ok();
        }
    }
}
