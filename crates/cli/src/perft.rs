//! `perft`: counting lines of play, to check the rules.

use itsutsu_files::Input;
use itsutsu_kit::{Fault, Formats, Item, Options, Record, Rng, Status, facts, fault, say};

use crate::output::Output;
use crate::progress::timed;

pub fn perft<G: Formats>(
    depth: u32,
    input: Option<&Input>,
    options: &Options,
    output: &mut Output,
) -> Result<(), Fault> {
    let mut count = |item: Result<Item<G>, Fault>| {
        if let Ok(Item::Game(record)) = &item {
            output.remark_on(record);
        }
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
