//! Reading a backup. Every line is restored or reported, and backups that are joined end to end are all read.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use itsutsu_kit::{Fault, Save, fault};

use crate::backup::{Frame, VERSION};
use crate::identity::identity;
use crate::merge::merge;
use crate::rows::Row;
use crate::{Archive, BATCH, Intake};

/// How far into a file its header may be.
const HEAD_BYTES: u64 = 4096;
const MOST_LINE_MEBIBYTES: u32 = 64;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Says what is wrong with a save, which the store itself cannot replay.
pub type CheckSave = fn(&Save) -> Result<(), Fault>;

/// A file that has been read as far as its header.
pub struct Backup<R> {
    lines: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line_number: usize,
    /// How many rows the present backup has had. `None` after its last line.
    rows: Option<usize>,
    has_ended: bool,
}

impl<R: Read> Backup<R> {
    /// `None` if it is some other kind of file.
    pub fn open(source: R) -> Option<Result<Self, Fault>> {
        let mut lines =
            BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(source));
        let mut head =
            lines.by_ref().take(HEAD_BYTES).split(b'\n').map_while(|line| line.ok()).zip(1..);
        let (version, line_number) =
            head.find_map(|(line, number)| match serde_json::from_slice(&line) {
                Ok(Frame::Version(version)) => Some((version, number)),
                _ => None,
            })?;
        Some(check_version(version).map(|()| Self {
            lines,
            line_number,
            rows: Some(0),
            has_ended: false,
        }))
    }

    /// The next row, or what is wrong in its place.
    pub(crate) fn next_row(&mut self) -> Option<Result<Row, Fault>> {
        while !self.has_ended {
            let line = match self.next_line() {
                Ok(Some(line)) => line,
                ending => {
                    self.has_ended = true;
                    return ending.err().or(self.rows.map(|_| fault!("backup-cut-short"))).map(Err);
                }
            };
            let line = line.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(&line);
            let error = match serde_json::from_slice(line) {
                Ok(row) => return Some(Ok(self.count(row))),
                Err(error) => error,
            };
            // A file with no last line break puts its count and the next one's header on one line.
            let frames: Result<Vec<_>, _> =
                serde_json::Deserializer::from_slice(line).into_iter().collect();
            let Ok(frames) = frames else {
                let fault =
                    fault!("backup-bad-row", column = error.column()).at_line(self.line_number);
                return Some(Err(self.count(fault)));
            };
            let faults: Vec<_> =
                frames.into_iter().filter_map(|frame| self.pass(frame).err()).collect();
            if let Some(fault) = faults.into_iter().next_back() {
                return Some(Err(fault));
            }
        }
        None
    }

    fn count<T>(&mut self, row: T) -> T {
        self.rows = self.rows.map(|rows| rows + 1);
        row
    }

    fn pass(&mut self, frame: Frame) -> Result<(), Fault> {
        let is_whole = match frame {
            Frame::Rows(count) => self.rows.take().is_none_or(|rows| rows >= count),
            Frame::Version(version) => {
                check_version(version).inspect_err(|_| self.has_ended = true)?;
                self.rows.replace(0).is_none()
            }
        };
        if is_whole { Ok(()) } else { Err(fault!("backup-cut-short")) }
    }

    /// The next that is not blank.
    fn next_line(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        let most = u64::from(MOST_LINE_MEBIBYTES) << 20;
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            self.line_number += 1;
            match self.lines.by_ref().take(most).read_until(b'\n', &mut line) {
                Err(error) => return Err(fault!("input-unreadable", cause = error.to_string())),
                Ok(0) => return Ok(None),
                Ok(length) if length as u64 == most => {
                    return Err(fault!("backup-long-line", mebibytes = MOST_LINE_MEBIBYTES)
                        .at_line(self.line_number));
                }
                Ok(_) => {}
            }
        }
        Ok(Some(line))
    }
}

fn check_version(version: u32) -> Result<(), Fault> {
    if version > VERSION { Err(fault!("backup-newer", version = version)) } else { Ok(()) }
}

impl Archive {
    /// Nothing is done until the result is iterated over.
    pub fn restore<R: Read>(&self, backup: Backup<R>) -> Restoring<R> {
        let offsets = self.read(|tables| tables.recency_range());
        Restoring { archive: self.clone(), backup, offsets, check: |_| Ok(()) }
    }
}

pub struct Restoring<R> {
    archive: Archive,
    backup: Backup<R>,
    /// The range of recencies that was there before.
    offsets: [i64; 2],
    check: CheckSave,
}

impl<R: Read> Restoring<R> {
    /// Reports and leaves out each game that `check` finds fault with, besides those that are not saves at all.
    pub fn checking(self, check: CheckSave) -> Self {
        Self { check, ..self }
    }

    /// An imported game gets its identity here, because a backup's word for it is not to be trusted.
    fn checked(&self, mut row: Row) -> Result<Row, Fault> {
        let (game, save) = match &row {
            Row::Game(row) => (&row.game, &row.save),
            Row::Puzzle(row) => (&row.game, &row.save),
            Row::Setting { .. } | Row::Shelf(_) => return Ok(row),
        };
        let checked = Save::from_json(save).and_then(|save| match save.game == *game {
            true => (self.check)(&save).map(|()| save),
            false => Err(fault!("another-game", game = itsutsu_kit::text::excerpt(&save.game))),
        });
        let save = checked.map_err(|fault| fault.at_line(self.backup.line_number))?;
        if let Row::Game(row) = &mut row {
            row.identity = row.imported.then(|| identity(&save));
        }
        Ok(row)
    }
}

impl<R: Read> Iterator for Restoring<R> {
    type Item = Intake;

    fn next(&mut self) -> Option<Intake> {
        let mut rows = Vec::new();
        let mut faults = Vec::new();
        while rows.len() + faults.len() < BATCH
            && let Some(row) = self.backup.next_row()
        {
            match row.and_then(|row| self.checked(row)) {
                Ok(row) => rows.push(row),
                Err(fault) => faults.push(fault),
            }
        }
        if rows.is_empty() && faults.is_empty() {
            return None;
        }
        let offsets = self.offsets;
        self.archive.identify().for_each(drop);
        let games = rows.iter().filter(|row| matches!(row, Row::Game(game) if game.begun)).count();
        let Some(added) = self.archive.change(move |tables| merge(tables, &rows, offsets)) else {
            self.backup.has_ended = true;
            faults.push(fault!("backup-not-restored"));
            return Some(Intake { faults, ..Intake::default() });
        };
        Some(Intake { added, known: games - added, faults })
    }
}
