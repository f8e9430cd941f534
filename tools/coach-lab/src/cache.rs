//! Slow results, kept as a line of JSON for each game, so that a run that is cut short goes on from there.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::Path;

use itsutsu_kit::{Game, Record};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What `work` gives for each of `records`. It is run only for those that the file does not have yet.
pub fn each<G: Game, T: Serialize + DeserializeOwned>(
    records: &[Record<G>],
    path: &Path,
    work: impl Fn(&Record<G>) -> T,
) -> io::Result<Vec<T>> {
    let mut file = OpenOptions::new().create(true).append(true).open(path)?;
    let known = std::fs::read_to_string(path)?;
    let mut lines = known.lines();
    let mut results = Vec::new();
    for record in records {
        let (steps, result) = match lines.next() {
            Some(line) => serde_json::from_str(line)?,
            None => {
                let entry = (record.steps().len(), work(record));
                writeln!(file, "{}", serde_json::to_string(&entry)?)?;
                entry
            }
        };
        if steps != record.steps().len() {
            return Err(io::Error::other("the cache is of other games"));
        }
        results.push(result);
    }
    Ok(results)
}
