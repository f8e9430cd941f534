//! Fits and measures the coach: `docs/coach.md` and `docs/performance.md` say how.

mod curve;
mod games;
mod ladder;
mod reviews;

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::hasami::Hasami;
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::coach::duel::Duel;

#[derive(Parser)]
struct Arguments {
    game: Name,
    #[command(subcommand)]
    task: Task,
    #[arg(long, global = true, default_value_t = 100)]
    games: u64,
    #[arg(long, global = true, default_value_t = 2026)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Gomoku,
    Othello,
    Hasami,
}

#[derive(Subcommand)]
enum Task {
    /// Fit the curve from an estimate to a winning chance, on games of a level against itself
    Curve { level: usize },
    /// Play each of these levels against the one below
    Ladder { levels: Vec<u8> },
    /// Time reviews beside ten moves of the top level
    Cost,
    /// Compare each review's worst move with that of one 30 times longer, which the file keeps
    Agreement { cache: PathBuf },
}

fn main() -> std::io::Result<()> {
    let arguments = Arguments::parse();
    match arguments.game {
        Name::Gomoku => run::<Gomoku>(arguments),
        Name::Othello => run::<Othello>(arguments),
        Name::Hasami => run::<Hasami>(arguments),
    }
}

fn run<G: Duel>(Arguments { task, games, seed, .. }: Arguments) -> std::io::Result<()> {
    match task {
        Task::Curve { level } => curve::fit::<G>(level, games, seed),
        Task::Ladder { levels } => {
            levels.into_iter().for_each(|level| ladder::step::<G>(level, games, seed));
        }
        Task::Cost => reviews::cost::<G>(games, seed),
        Task::Agreement { cache } => reviews::agreement::<G>(games, seed, &cache)?,
    }
    Ok(())
}
