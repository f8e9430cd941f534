//! Trains the Hasami shogi engine, and measures it beside the baseline: `docs/hasami.md` and
//! `docs/performance.md` say how.

mod baseline;
mod train;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Train the evaluation from self-play
    Train {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value = "crates/games/hasami/src/engine/weights.bin")]
        out: PathBuf,
    },
    /// Speak USI for the baseline program, so that `itsutsu match --depth N` can play it
    Usi { baseline: PathBuf },
    /// Count perft 5 with both programs in turn
    Perft { itsutsu: PathBuf, baseline: PathBuf },
}

fn main() -> std::io::Result<()> {
    match Task::parse() {
        Task::Train { seed, out } => std::fs::write(out, train::train_all(seed)),
        Task::Usi { baseline } => baseline::usi(&baseline),
        Task::Perft { itsutsu, baseline } => baseline::perft(&itsutsu, &baseline),
    }
}
