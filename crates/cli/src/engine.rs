//! `engine`: one of the games' engines on standard input and output.

use itsutsu_arena::{Protocol, Settings, Strength, Wire};
use itsutsu_kit::{Fault, Formats, Rng};
use itsutsu_words::{Language, Words};

use crate::args::{Serve, threads_or_all};
use crate::input::options;

pub fn serve<G: Formats>(flags: &Serve) -> Result<(), Fault> {
    let protocol = Protocol::<G>::find(flags.protocol.as_deref())?;
    let rules = G::parse_rules(&options::<G>(&flags.rules)?)?;
    let settings = Settings {
        strength: flags.level.map_or(Strength::Full, Strength::Level),
        threads: threads_or_all(flags.threads.or(protocol.usual_threads())),
        time: flags.time,
        depth: flags.depth,
        book: !flags.no_book,
        seed: flags.seed.unwrap_or_else(Rng::fresh_seed),
    };
    settings.check::<G>()?;
    // The protocols are in ASCII, but for what an error quotes.
    let words = Words::new(Language::English);
    let wire = Wire {
        input: Box::new(std::io::stdin()),
        output: Box::new(std::io::stdout()),
        explain: Box::new(move |fault| words.fault(fault).replace('×', "x").replace('…', "...")),
    };
    protocol.serve(wire, rules, settings);
    Ok(())
}
