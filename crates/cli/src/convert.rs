//! `convert`: an input in another format.

use std::path::Path;
use std::sync::mpsc;

use itsutsu_files::{Input, Losses};
use itsutsu_kit::{Fault, Formats, Item, Options, facts, say};

use crate::output::Output;

/// Reads the input twice, to check it and to write it, so that its games are never all in memory.
pub fn convert<G: Formats>(
    input: &Input,
    out: &Path,
    options: &Options,
    output: &mut Output,
) -> Result<(), Fault> {
    let (mut count, mut failure) = (0, Ok(()));
    let mut losses = Losses::default();
    input.read::<G>(options, |item| {
        match item {
            Ok(item) => {
                if let Item::Game(record) = &item {
                    output.remark_on(record);
                }
                losses.note(&item, out);
                count += 1;
            }
            // What is skipped stays in the input, unless that is about to be replaced.
            Err(fault) if fault.is_skip() && !input.is_at(out) => output.error(&fault),
            Err(fault) => failure = Err(fault),
        }
        failure.is_ok()
    });
    failure?;
    if count == 0 {
        return Ok(());
    }
    std::thread::scope(|scope| {
        let (sender, items) = mpsc::sync_channel(64);
        scope.spawn(move || {
            input.read::<G>(options, |item| item.map_or(true, |item| sender.send(item).is_ok()))
        });
        itsutsu_files::write_bytes(
            itsutsu_files::encode::<G, _>(items.into_iter(), count, out)?,
            out,
        )
    })?;
    let file = out.display().to_string();
    output.report_losses(&losses, out);
    output.result(facts! { "file": file }, |words, _| {
        words.say(&say!("file-written", file = file.as_str()))
    });
    Ok(())
}
