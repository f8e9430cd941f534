//! The thread that owns the database. Reads queue behind writes, so they always see them.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};

use itsutsu_kit::{Message, say};

use crate::database::{Change, Database, Error};

pub(crate) type Work = Box<dyn FnOnce(&mut Database) -> Result<(), Error> + Send>;

pub(crate) enum Request {
    Write(Change),
    /// With what to say if it fails.
    Run(Work, Message),
    Close,
}

/// Serves `requests` until told to close. With no `file`, nothing outlives the process.
pub(crate) fn serve(
    file: Option<PathBuf>,
    requests: &Receiver<Request>,
    troubles: &Sender<Message>,
) {
    let name = file.as_ref().map(|file| file.display().to_string()).unwrap_or_default();
    let report = |message: Message, error: Error| {
        // Nobody may be left to tell, if this is the last write before the program ends.
        troubles.send(message.with("file", name.as_str()).with("cause", error.to_string())).ok();
    };
    // A file that cannot be used is left exactly as it is, and play goes on from memory.
    let opened = file.and_then(|file| {
        Database::open(&file).map_err(|error| report(say!("store-cannot-open"), error)).ok()
    });
    let Some(mut database) = opened.or_else(|| Database::in_memory().ok()) else { return };

    // A change that could not be written stays here, and is tried again with the next.
    let mut unwritten: Vec<Change> = Vec::new();
    let mut failing = false;
    let mut flush = |database: &mut Database, unwritten: &mut Vec<Change>| {
        let written = if unwritten.is_empty() { Ok(()) } else { database.write(unwritten) };
        let was_failing = std::mem::replace(&mut failing, written.is_err());
        match written {
            Ok(()) => unwritten.clear(),
            Err(error) if !was_failing => report(say!("store-cannot-write"), error),
            Err(_) => {}
        }
    };
    'serving: while let Ok(first) = requests.recv() {
        for request in [first].into_iter().chain(requests.try_iter()) {
            match request {
                Request::Write(change) => {
                    unwritten.retain(|earlier| !change.supersedes(earlier));
                    unwritten.push(change);
                }
                Request::Run(work, trouble) => {
                    flush(&mut database, &mut unwritten);
                    work(&mut database).unwrap_or_else(|error| report(trouble, error));
                }
                Request::Close => break 'serving,
            }
        }
        flush(&mut database, &mut unwritten);
    }
    flush(&mut database, &mut unwritten);
    // What is left in it stays hidden, and goes the next time.
    database.empty_bin().ok();
}
