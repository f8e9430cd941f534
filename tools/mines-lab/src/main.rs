//! The workshop of Minesweeper's engine. `docs/minesweeper.md` has the commands.

mod fit;
mod peers;
mod self_play;
mod sgt;

use std::path::PathBuf;

use clap::Parser;
use itsutsu_kit::{Game, Options};
use itsutsu_mines::{Mines, Rules};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
enum Task {
    /// Play games, and write their positions and outcomes to EXAMPLES
    Play {
        examples: PathBuf,
        #[command(flatten)]
        games: self_play::Games,
    },
    /// Fit a network to files of examples
    Fit {
        network: PathBuf,
        #[arg(required = true)]
        examples: Vec<PathBuf>,
        #[arg(long, default_value_t = 5)]
        epochs: usize,
        /// Fit the network that plays, with this critic as its baseline. Without one, fit a critic
        #[arg(long)]
        critic: Option<PathBuf>,
    },
    /// Estimate the win rate, with a third of the games that counting wins would need
    Rate {
        /// Such as "preset=expert start=safe"
        options: String,
        #[command(flatten)]
        games: self_play::Games,
    },
    /// Time exact probabilities beside peers
    Odds {
        /// Positions, in the JSON lines of `tests/data/probabilities.jsonl`
        positions: PathBuf,
        /// Commands that take that file, and print each position's seconds on a line
        peers: Vec<String>,
    },
    /// Time no-guess generation beside sgt-mines
    Deals { itsutsu: PathBuf, sgt_mines: PathBuf },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Play { examples, games } => self_play::record(&games, &examples),
        Task::Fit { network, examples, epochs, critic } => {
            fit::fit(&examples, epochs, critic.as_deref(), &network)
        }
        Task::Rate { options, games } => self_play::rate(&games, &options),
        Task::Odds { positions, peers } => peers::time_odds(&positions, &peers),
        Task::Deals { itsutsu, sgt_mines } => peers::time_deals(&itsutsu, &sgt_mines),
    }
}

fn rules(options: &str) -> Result<Rules> {
    Ok(Mines::parse_rules(&Options::from_words(options)).map_err(|fault| format!("{fault:?}"))?)
}
