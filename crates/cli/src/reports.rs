//! The verbs that print and end: `show`, `perft` and `generate`.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use itsutsu_kit::{Facts, Fault, Formats, Item, Options, Record, Rng, Status, facts, fault, say};
use serde_json::Value;

use crate::input::Input;
use crate::output::Output;

pub fn show<G: Formats>(input: &Input, options: &Options, output: &mut Output) {
    input.read::<G>(options, |item| {
        match item {
            Ok(Item::Game(record)) => output.result(G::facts(&record), |_, facts| {
                describe(&G::diagram(record.game().view()), facts)
            }),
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
            Value::String(text) => text.clone(),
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
    let spinner = ProgressBar::new_spinner().with_style(style("{spinner} {elapsed}"));
    spinner.enable_steady_tick(Duration::from_millis(200));
    let began = Instant::now();
    let nodes = game.perft(depth);
    let seconds = began.elapsed().as_secs_f64();
    spinner.finish_and_clear();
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
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(count).with_style(style("{wide_bar} {pos}/{len}"));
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

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
