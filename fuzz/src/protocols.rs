//! The targets at each end of a protocol. Searches are kept as short as they can be.

use std::io::{Cursor, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use itsutsu_arena::{Contest, Entrant, Protocol, Settings, Strength, Wire};
use itsutsu_kit::conformance::record;
use itsutsu_kit::{Formats, Options};

use crate::explain;

const HASTY: Settings = Settings {
    strength: Strength::Full,
    threads: NonZeroUsize::MIN,
    time: Some(Duration::from_millis(1)),
    depth: Some(1),
    book: false,
    seed: 0,
};

/// Takes an engine's answers, which must not be able to steer a terminal.
struct Listener;

impl Write for Listener {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        let answer = String::from_utf8_lossy(bytes);
        assert!(!answer.contains(|c: char| c.is_control() && c != '\n'), "{answer:?}");
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Our engine reads `bytes` from its manager.
pub fn commands<G: Formats>(bytes: &[u8], protocol: &str) {
    let wire = Wire {
        input: Box::new(Cursor::new(bytes.to_vec())),
        output: Box::new(Listener),
        explain: Box::new(explain),
    };
    let rules = G::parse_rules(&Options::default()).expect("the defaults are sound");
    Protocol::<G>::find(Some(protocol)).expect("it is known").serve(wire, rules, HASTY);
}

/// Our manager reads `bytes` from an engine, which is `cat`.
pub fn replies<G: Formats>(bytes: &[u8], protocol: &str) {
    let script = std::env::temp_dir().join(format!("itsutsu-replies-{}", std::process::id()));
    std::fs::write(&script, bytes).expect("the folder is writable");
    let outside = Entrant::parse(&format!("cat '{}'", script.display()), Some(protocol));
    let opening = record::<G>("", "startpos");
    let contest = Contest {
        entrants: [outside.expect("it is known"), Entrant::Own(Strength::Full)],
        rules: opening.rules().clone(),
        openings: vec![opening],
        games: 1,
        settings: HASTY,
        depth: None,
        patience: Duration::from_secs(5),
    };
    let played = contest.run(|played| {
        assert!(played.record.ending().is_some());
        played.forfeit.inspect(|(_, fault)| drop(explain(fault)));
        ControlFlow::Continue(())
    });
    std::fs::remove_file(script).ok();
    played.expect("cat can be started");
}
