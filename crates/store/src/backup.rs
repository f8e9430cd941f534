//! All of a player's data as one file of JSON lines: a header, a row on each line, and a count that shows
//! the file to be whole.

use itsutsu_kit::{Fault, fault};
use serde::{Deserialize, Serialize};

use crate::Archive;
use crate::archive::batches;
use crate::rows::{GameRow, Row};
use crate::tables::{self, Selection};

pub(crate) const VERSION: u32 = 1;

/// The first line and the last.
#[derive(Serialize, Deserialize)]
pub(crate) enum Frame {
    #[serde(rename = "itsutsu-backup")]
    Version(u32),
    #[serde(rename = "rows")]
    Rows(usize),
}

impl Frame {
    fn to_line(&self) -> Vec<u8> {
        line(serde_json::json!(self).to_string())
    }
}

fn line(json: String) -> Vec<u8> {
    (json + "\n").into_bytes()
}

impl Archive {
    /// The file, a part at a time.
    pub fn backup(&self) -> impl Iterator<Item = Result<Vec<u8>, Fault>> + use<> {
        let start = self.try_read(|tables| {
            let small: tables::Result<Vec<_>> = tables.small_rows().into_iter().collect();
            let mut small = small?.concat();
            small.retain(|row| !matches!(row, Row::Shelf(shelved) if shelved.deleted_at.is_some()));
            Ok((small, tables.all_ids(&Selection::All)?))
        });
        let (small, ids) = start.unzip();
        let archive = self.clone();
        let games = batches(ids.unwrap_or_default()).map(move |ids| {
            archive.try_read(move |tables| {
                let row = |game| Row::Game(GameRow { identity: None, ..game });
                Ok(tables.games(&ids)?.into_iter().map(row).collect())
            })
        });
        let mut count = 0;
        let rest = [small].into_iter().chain(games).map(Some).chain([None]).map(move |rows| {
            let Some(rows) = rows else { return Ok(Frame::Rows(count).to_line()) };
            let rows: Vec<Row> = rows.ok_or_else(|| fault!("backup-unreadable"))?;
            count += rows.len();
            Ok(rows.iter().flat_map(|row| line(row.to_json())).collect())
        });
        [Ok(Frame::Version(VERSION).to_line())].into_iter().chain(rest)
    }
}
