//! Lines from standard input. A thread reads them, so that waiting for one need not keep a flag from falling.

use std::io::{BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use itsutsu_files::decode;
use itsutsu_kit::text::normalise;
use itsutsu_kit::{Fault, fault};

const LONGEST_LINE: u64 = 4096;

static LINES: LazyLock<Mutex<Receiver<Result<String, Fault>>>> = LazyLock::new(|| {
    let (outbox, lines) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        std::iter::from_fn(read_line).try_for_each(|line| outbox.send(line))
    });
    Mutex::new(lines)
});

pub enum Typed {
    /// Trimmed, and in lower case.
    Line(String),
    Unreadable(Fault),
    NotYet,
    End,
}

/// Whether a person is typing, who can be asked a question. A script's next line would be taken for the answer.
pub fn has_person() -> bool {
    std::io::stdin().is_terminal()
}

/// Waits for the next line, for no longer than `patience`.
pub fn wait(patience: Option<Duration>) -> Typed {
    let lines = LINES.lock().unwrap_or_else(PoisonError::into_inner);
    match lines.recv_timeout(patience.unwrap_or(Duration::MAX)) {
        Ok(Ok(line)) => Typed::Line(normalise(&line).trim().to_lowercase()),
        Ok(Err(fault)) => Typed::Unreadable(fault),
        Err(RecvTimeoutError::Timeout) => Typed::NotYet,
        Err(RecvTimeoutError::Disconnected) => Typed::End,
    }
}

fn read_line() -> Option<Result<String, Fault>> {
    let (mut stdin, mut bytes) = (std::io::stdin().lock(), Vec::new());
    let read = stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
    let length = read.ok().filter(|length| *length > 0)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n').ok()?;
        return Some(Err(fault!("text-line-too-long")));
    }
    Some(decode(&bytes))
}
