//! Writing a backup over a file without losing what that file held.

use std::fs::File;
use std::path::{Path, PathBuf};

use itsutsu_kit::{Fault, fault};

use super::recovery::with_suffix;
use super::snapshots;
use crate::merge::holds;
use crate::rows::Row;
use crate::{Archive, BATCH, Backup};

impl Archive {
    /// Refuses a `path` that is the store itself, or one of the files that belong to it.
    pub fn check_backup_path(&self, path: &Path) -> Result<(), Fault> {
        let Some(file) = &self.file else { return Ok(()) };
        let target = resolved(path);
        // The store's name may be a link. SQLite's files then lie beside its target, and ours beside the link.
        let link =
            resolved(file.parent().unwrap_or(file)).join(file.file_name().unwrap_or_default());
        let is_part_of = |store: &Path| {
            let rest = target
                .as_os_str()
                .as_encoded_bytes()
                .strip_prefix(store.as_os_str().as_encoded_bytes());
            rest.is_some_and(|rest| {
                matches!(rest, b"" | b"-wal" | b"-shm" | b"-journal" | b".new")
                    || rest.starts_with(b".damaged-")
            })
        };
        if is_part_of(&link)
            || is_part_of(&resolved(file))
            || target.starts_with(resolved(&snapshots::folder(file)))
        {
            return Err(fault!("backup-over-store").in_file(&path.display().to_string()));
        }
        Ok(())
    }

    /// If the file at `path` holds anything that a backup would not, copies it to a name that starts the same,
    /// and returns that.
    pub fn keep_old_backup(&self, path: &Path) -> Result<Option<PathBuf>, Fault> {
        let has_content = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if !has_content || self.has_all_of(path) == Some(true) {
            return Ok(None);
        }
        let mut names = (1_u32..).map(|number| with_suffix(path, &format!(".kept-{number}")));
        let kept =
            names.find(|name| name.symlink_metadata().is_err()).expect("there is no end of names");
        let copy = || {
            let mut copy = File::create_new(&kept)?;
            copy.set_permissions(path.metadata()?.permissions())?;
            std::io::copy(&mut File::open(path)?, &mut copy)?;
            copy.sync_all()
        };
        if let Err(error) = copy() {
            std::fs::remove_file(&kept).ok();
            return Err(fault!("backup-not-kept", cause = error.to_string()));
        }
        Ok(Some(kept))
    }

    /// `None` if either the file or the store cannot be read in full.
    fn has_all_of(&self, path: &Path) -> Option<bool> {
        let mut backup = Backup::open(File::open(path).ok()?)?.ok()?;
        let (shelf, puzzles) = self.try_read(|tables| Ok((tables.shelf()?, tables.puzzles()?)))?;
        loop {
            let rows: Result<Vec<_>, _> =
                std::iter::from_fn(|| backup.next_row()).take(BATCH).collect();
            let rows = rows.ok()?;
            if rows.is_empty() {
                return Some(true);
            }
            let mut games = Vec::new();
            for row in rows {
                match row {
                    Row::Game(game) => games.push(game),
                    Row::Shelf(row) if !shelf.contains(&row) => return Some(false),
                    Row::Puzzle(row) if puzzles.iter().all(|own| own.save != row.save) => {
                        return Some(false);
                    }
                    _ => {}
                }
            }
            let has_games = self.try_read(move |tables| {
                games.iter().try_fold(true, |so_far, game| Ok(so_far && holds(tables, game)?))
            })?;
            if !has_games {
                return Some(false);
            }
        }
    }
}

/// With links followed, even if the file itself is not there yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let by_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(by_folder).unwrap_or(path)
}
