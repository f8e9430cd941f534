//! Lines to and from another program.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use itsutsu_kit::text::{excerpt, normalise};
use itsutsu_kit::{Fault, fault};

/// A longer line is cut here. A whole game on one line is far shorter.
const LONGEST_LINE: u64 = 1 << 16;

pub fn lines(source: impl Read) -> impl Iterator<Item = String> {
    let mut source = BufReader::new(source);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        (&mut source)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)
            .ok()
            .filter(|&read| read > 0)?;
        if bytes.last() != Some(&b'\n') {
            source.skip_until(b'\n').ok()?;
        }
        Some(normalise(&String::from_utf8_lossy(&bytes)).trim().to_owned())
    })
}

/// An outside engine. Threads do the reading and writing, so that it can hang without holding us up.
/// Dropping it ends the process.
pub struct Process {
    child: Child,
    to: Sender<String>,
    from: Receiver<String>,
    patience: Duration,
}

impl Process {
    /// `command` is a program and its arguments, quoted as in a shell, but no shell is run.
    pub fn start(command: &str, patience: Duration) -> Result<Self, Fault> {
        let cannot =
            |cause: String| fault!("engine-cannot-start", command = command, cause = cause);
        let words = if Path::new(command).is_file() {
            Some(vec![command.to_owned()])
        } else {
            shlex::split(command)
        };
        let words = words
            .filter(|words| !words.is_empty())
            .ok_or_else(|| fault!("engine-bad-command", command = excerpt(command)))?;
        let mut program = Command::new(&words[0]);
        program
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = program.spawn().map_err(|error| cannot(error.to_string()))?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((to, outbox), (inbox, from)) = (mpsc::channel::<String>(), mpsc::sync_channel(256));
        std::thread::spawn(move || {
            outbox.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        std::thread::spawn(move || lines(stdout).try_for_each(|line| inbox.send(line)));
        Ok(Self { child, to, from, patience })
    }

    /// If it has died, the next wait for an answer says so.
    pub fn send(&self, line: &str) {
        self.to.send(format!("{line}\n")).ok();
    }

    /// Skips lines until `wanted` makes something of one.
    pub fn expect<T>(&self, mut wanted: impl FnMut(&str) -> Option<T>) -> Result<T, Fault> {
        let began = Instant::now();
        loop {
            let left = self.patience.checked_sub(began.elapsed()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.from.recv_timeout(left)).map(|line| wanted(&line)) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => {}
                Err(RecvTimeoutError::Timeout) => return Err(fault!("engine-hung")),
                Err(RecvTimeoutError::Disconnected) => return Err(fault!("engine-crashed")),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It has been told to quit, and gets a moment to do so.
        for _ in 0..20 {
            if !matches!(self.child.try_wait(), Ok(None)) {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
