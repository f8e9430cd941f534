//! The verbs that print and end: `show`, `convert`, `perft` and `generate`.

use std::path::Path;
use std::sync::mpsc;

use itsutsu_files::Input;
use itsutsu_kit::{Facts, Fault, Formats, Item, Options, Record, Rng, Status, facts, fault, say};
use serde_json::Value;

use crate::output::Output;
use crate::progress::{bar, timed};

pub fn show<G: Formats>(input: &Input, options: &Options, output: &mut Output) {
    input.read::<G>(options, |item| {
        match item {
            Ok(Item::Game(record)) => {
                record.remark().inspect(|remark| output.warn(remark));
                output.result(G::facts(&record), |_, facts| {
                    describe(&G::diagram(record.game().view()), facts)
                })
            }
            Ok(Item::Outline { facts, diagram, .. }) => {
                output.result(facts, |_, facts| describe(&diagram, facts))
            }
            Err(fault) => output.error(&fault),
        }
        output.is_open()
    });
}

/// The picture, then a line for each fact, under the name that it has in JSON.
fn describe(diagram: &str, facts: &Facts) -> String {
    fn plain(value: &Value) -> String {
        match value {
            Value::Null => "-".to_owned(),
            // A name from a file must not be able to steer the terminal.
            Value::String(text) => text.replace(char::is_control, "?"),
            Value::Array(values) if values.is_empty() => "-".to_owned(),
            Value::Array(values) => values.iter().map(plain).collect::<Vec<_>>().join(" "),
            Value::Object(fields) => fields
                .iter()
                .map(|(name, value)| format!("{name} {}", plain(value)))
                .collect::<Vec<_>>()
                .join(", "),
            _ => value.to_string(),
        }
    }
    facts.iter().fold(format!("{diagram}\n"), |text, (name, value)| {
        text + &format!("{name}: {}\n", plain(value))
    })
}

/// Reads the input twice, to check it and to write it, so that its games are never all in memory.
pub fn convert<G: Formats>(
    input: &Input,
    out: &Path,
    options: &Options,
    output: &mut Output,
) -> Result<(), Fault> {
    let (mut count, mut failure) = (0, Ok(()));
    input.read::<G>(options, |item| {
        match item {
            Ok(item) => {
                if let Item::Game(record) = &item {
                    record.remark().inspect(|remark| output.warn(remark));
                }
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
    output.result(facts! { "file": file }, |words, _| {
        words.say(&say!("file-written", file = file.as_str()))
    });
    Ok(())
}

pub fn perft<G: Formats>(
    depth: u32,
    input: Option<&Input>,
    options: &Options,
    output: &mut Output,
) -> Result<(), Fault> {
    let mut count = |item: Result<Item<G>, Fault>| {
        match item.and_then(fixed_position) {
            Ok(game) => report_perft(&game, depth, output),
            Err(fault) => output.error(&fault),
        }
        output.is_open()
    };
    match input {
        Some(input) => input.read(options, count),
        None if G::SOLITAIRE => return Err(fault!("option-needs-deal")),
        None => {
            let rules = G::parse_rules(options)?;
            let start = G::deal(&rules, &mut Rng::new(0))?;
            count(Record::new(rules, start).map(Item::Game));
        }
    }
    Ok(())
}

fn fixed_position<G: Formats>(item: Item<G>) -> Result<G, Fault> {
    match item {
        Item::Game(record) if record.status() != Status::Undealt => Ok(record.game().clone()),
        Item::Outline { rules: Err(fault), .. } => Err(fault),
        _ => Err(fault!("option-needs-deal")),
    }
}

fn report_perft<G: Formats>(game: &G, depth: u32, output: &mut Output) {
    let (nodes, seconds) = timed(|| game.perft(depth));
    output.result(facts! { "depth": depth, "nodes": nodes, "seconds": seconds }, |words, _| {
        words.say(&say!(
            "perft-result",
            depth = depth,
            nodes = nodes.to_string(),
            seconds = format!("{seconds:.3}")
        ))
    });
}

pub fn generate<G: Formats>(
    mut rng: Rng,
    count: u64,
    options: &Options,
    output: &mut Output,
) -> Result<(), Fault> {
    let progress = bar(count);
    for _ in 0..count {
        let (facts, picture) = G::generate(options, &mut rng.fork())?;
        progress.suspend(|| output.result(facts, |_, _| picture + "\n"));
        progress.inc(1);
        if !output.is_open() {
            break;
        }
    }
    Ok(())
}
