//! Copies of the whole file, to recover from. There is one for each of the last few days on which it changed.
//!
//! They are named `NUMBER-DATE.sqlite3`. The number gives their order, because the system's clock can jump.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OpenFlags};

use crate::tables::Result;

const MOST: usize = 3;
/// Older ones go sooner, rather than take more than this together. The newest always stays.
const MOST_BYTES: u64 = 512 << 20;
/// Up to this many games, a snapshot takes too little time to be worth putting off until tomorrow.
const FEW_GAMES: u32 = 10_000;
/// Start-up is left in peace.
const FIRST_WAIT: Duration = Duration::from_secs(60);
const LATER_WAIT: Duration = Duration::from_secs(60 * 60);

pub(super) struct Snapshot {
    pub path: PathBuf,
    pub date: String,
    number: u64,
}

pub(super) fn folder(file: &Path) -> PathBuf {
    file.with_file_name("snapshots")
}

fn files(file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder(file)).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The newest first.
pub(super) fn list(file: &Path) -> Vec<Snapshot> {
    let read = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".sqlite3")?;
        let (number, date) = name.split_once('-')?;
        Some(Snapshot { number: number.parse().ok()?, date: date.to_owned(), path })
    };
    let mut snapshots: Vec<_> = files(file).filter_map(read).collect();
    snapshots.sort_by_key(|snapshot| std::cmp::Reverse(snapshot.number));
    snapshots
}

/// Takes them on a thread of its own while the store is open, and once more as it closes.
pub(super) struct Schedule {
    file: PathBuf,
    next: Instant,
    running: Option<JoinHandle<()>>,
}

impl Schedule {
    pub fn new(file: PathBuf) -> Self {
        Self { file, next: Instant::now() + FIRST_WAIT, running: None }
    }

    pub fn tick(&mut self, has_changed: bool) {
        if Instant::now() >= self.next && has_changed {
            self.next = Instant::now() + LATER_WAIT;
            let file = self.file.clone();
            self.running = Some(std::thread::spawn(move || drop(take(&file, true))));
        }
    }

    /// A snapshot that fails is not reported: nothing has been lost, and the store tells of its own troubles.
    pub fn finish(self, has_changed: bool) {
        if let Some(thread) = self.running {
            thread.join().ok();
        }
        take(&self.file, has_changed).ok();
    }
}

fn open(file: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

fn count_games(connection: &Connection) -> Result<u32> {
    Ok(connection.query_one("SELECT count(*) FROM games", [], |row| row.get(0))?)
}

/// A damaged file cannot be copied, so it never replaces a good snapshot.
fn take(file: &Path, has_changed: bool) -> Result<()> {
    let newest = list(file).into_iter().next();
    if newest.is_some() && !has_changed {
        return Ok(());
    }
    let store = open(file)?;
    let today: String = store.query_one("SELECT date('now', 'localtime')", [], |row| row.get(0))?;
    let games = count_games(&store)?;
    let mut number = newest.as_ref().map_or(1, |newest| newest.number.saturating_add(1));
    if let Some(newest) = newest.filter(|newest| newest.date == today) {
        let before = open(&newest.path).and_then(|snapshot| count_games(&snapshot)).unwrap_or(0);
        if games > FEW_GAMES && games.abs_diff(before) < before / 4 {
            return Ok(());
        }
        // Today's is replaced, unless the store has lost games since.
        if games >= before {
            number = newest.number;
        }
    }
    if games == 0 {
        return Ok(());
    }

    fs::create_dir_all(folder(file))?;
    remove_drafts(file);
    let draft = folder(file).join(format!("{}.part", std::process::id()));
    let copy = || -> Result<()> {
        store.execute_batch("PRAGMA fullfsync = ON")?;
        store.execute("VACUUM INTO CAST(? AS TEXT)", [draft.as_os_str().as_encoded_bytes()])?;
        Ok(fs::rename(&draft, folder(file).join(format!("{number}-{today}.sqlite3")))?)
    };
    copy().inspect_err(|_| remove_drafts(file))?;
    remove_old(file)
}

/// Those of a program that was killed, or whose disk filled.
fn remove_drafts(file: &Path) {
    for path in files(file)
        .filter(|path| path.extension().is_some_and(|end| end == "part" || end == "part-journal"))
    {
        fs::remove_file(path).ok();
    }
}

fn remove_old(file: &Path) -> Result<()> {
    let mut bytes = 0;
    for (index, snapshot) in list(file).into_iter().enumerate() {
        bytes += snapshot.path.metadata()?.len();
        if index >= MOST || (index > 0 && bytes > MOST_BYTES) {
            fs::remove_file(snapshot.path)?;
        }
    }
    Ok(())
}
