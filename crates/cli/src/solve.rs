//! `solve`: the exact answer for each position of an input.

use std::num::NonZeroUsize;
use std::time::Duration;

use itsutsu_arena::within;
use itsutsu_files::Input;
use itsutsu_kit::{Facts, Fault, Formats, Game, Item, Options, Stop, facts, fault};

use crate::output::Output;
use crate::progress::timed;

pub fn solve<G: Formats>(
    input: &Input,
    time: Option<Duration>,
    threads: NonZeroUsize,
    options: &Options,
    output: &mut Output,
) {
    let mut count = 0_usize;
    input.read::<G>(options, |item| {
        count += 1;
        if let Ok(Item::Game(record)) = &item {
            output.remark_on(record);
        }
        let blame = |fault: Fault| match (fault.is_bad_usage(), count) {
            (true, _) => fault,
            (_, 1) => input.blame(fault),
            _ => input.blame(fault!("at-position", number = count, cause = fault.message())),
        };
        let answer =
            item.and_then(|item| solve_one(item, time.or(G::SOLVE_TIME), threads).map_err(blame));
        let is_bad_usage = answer.as_ref().is_err_and(Fault::is_bad_usage);
        match answer {
            Ok((facts, picture)) => output.result(facts, |_, _| picture),
            Err(fault) => output.error(&fault),
        }
        output.is_open() && !is_bad_usage
    });
}

/// The answer's facts, with the time that it took, and its picture.
fn solve_one<G: Formats>(
    item: Item<G>,
    time: Option<Duration>,
    threads: NonZeroUsize,
) -> Result<(Facts, String), Fault> {
    let view = position(item)?;
    let stop = Stop::default();
    let (answer, seconds) = timed(|| within(time, &stop, || G::solve_on(&view, threads, &stop)));
    let (facts, picture) = answer?;
    Ok((facts.into_iter().chain(facts! { "seconds": seconds }).collect(), picture))
}

fn position<G: Game>(item: Item<G>) -> Result<G::View, Fault> {
    match item {
        Item::Game(record) => Ok(record.game().view().clone()),
        Item::Outline { view, .. } => view.ok_or_else(|| fault!("input-not-a-position")),
    }
}
