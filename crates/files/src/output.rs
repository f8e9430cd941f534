//! Writing games to a file, whole or not at all.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use itsutsu_kit::{Fault, Formats, Item, fault};

use crate::extension;
use crate::input::in_file;

/// Our own records, which every game has.
const RECORDS: &str = "txt";

/// Those that [`write`] knows for `G`, the most usual first.
pub fn extensions<G: Formats>() -> Vec<&'static str> {
    G::WRITES.iter().copied().chain([RECORDS]).collect()
}

/// Whether [`write`] could put any number of games in `path`.
pub fn check_holds_many<G: Formats>(path: &Path) -> Result<(), Fault> {
    let known: Vec<_> = G::HOLDS_MANY.iter().copied().chain([RECORDS]).collect();
    match extension(path).is_some_and(|format| known.contains(&format.as_str())) {
        true => Ok(()),
        false => Err(fault!(
            "option-unknown-format",
            file = path.display().to_string(),
            known = known.join(", ")
        )),
    }
}

/// Writes the format that `path`'s extension names. On a fault, whatever was there is untouched.
pub fn write<G: Formats>(items: &[Item<G>], path: &Path) -> Result<(), Fault> {
    let (name, known) = (path.display().to_string(), extensions::<G>());
    let record = |item: &Item<G>| match item {
        Item::Game(record) => Ok(itsutsu_kit::write(record)),
        Item::Outline { .. } => Err(fault!("output-not-a-game")),
    };
    let bytes = match (extension(path).as_deref(), items) {
        (Some(RECORDS), [item @ Item::Outline { .. }]) => G::export(item, RECORDS),
        (Some(RECORDS), _) => {
            items.iter().map(record).collect::<Result<String, _>>().map(String::into_bytes)
        }
        (Some(format), _) if G::HOLDS_MANY.contains(&format) => {
            let files: Result<Vec<_>, _> =
                items.iter().map(|item| G::export(item, format)).collect();
            files.map(|files| files.concat())
        }
        (Some(format), [item]) if known.contains(&format) => G::export(item, format),
        (Some(format), _) if known.contains(&format) => {
            Err(fault!("output-holds-one", count = items.len()))
        }
        _ => return Err(fault!("option-unknown-format", file = name, known = known.join(", "))),
    };
    let unwritable = |error: std::io::Error| fault!("output-unwritable", cause = error.to_string());
    bytes
        .and_then(|bytes| replace(path, &bytes).map_err(unwritable))
        .map_err(|fault| in_file(&name, &fault))
}

fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    // A link is followed, so that the file behind it is what gets replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_extension(format!("{}.part", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| std::fs::rename(&draft, &path))
        .inspect_err(|_| drop(std::fs::remove_file(&draft)))
}
