//! Trains the Othello engine, writes its opening book, and times it beside Edax: `docs/training.md` and
//! `docs/performance.md` say how.

mod book;
mod edax;
mod model;
mod train;

use std::path::PathBuf;

use clap::Parser;
use itsutsu_othello::Size;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
enum Task {
    /// Train the weights of the 8x8 and 6x6 boards from self-play
    Train {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// The share of the games to play
        #[arg(long, default_value_t = 1.0)]
        scale: f64,
        #[arg(long, default_value = "crates/games/othello/src/engine")]
        folder: PathBuf,
    },
    /// Print the opening book, by the built-in weights
    Book {
        #[arg(long, default_value_t = 2400)]
        positions: usize,
        #[arg(long, default_value_t = 20)]
        depth: u32,
    },
    /// Solve the positions of an OBF file and count perft 11, with both programs in turn
    Edax { itsutsu: PathBuf, edax: PathBuf, positions: PathBuf },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Train { seed, scale, folder } => {
            for &size in &Size::ALL[..2] {
                train::train(
                    size,
                    seed,
                    scale,
                    &folder.join(format!("weights-{}.bin", size.get())),
                )?;
            }
        }
        Task::Book { positions, depth } => println!("{}", book::lines(positions, depth).join("\n")),
        Task::Edax { itsutsu, edax, positions } => edax::compare(&itsutsu, &edax, &positions)?,
    }
    Ok(())
}
