//! The verbs and flags. Their names are a contract that scripts rely on.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

/// Five classic games: Minesweeper, Gomoku, Othello, Mahjong solitaire and Hasami shogi.
///
/// With no command, opens the window. GAME is mines, gomoku, othello, mahjong or hasami.
/// INPUT is a file, - for standard input, or the text itself.
#[derive(Parser)]
#[command(name = "itsutsu", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub verb: Option<Verb>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Override the system's language
    #[arg(long, global = true, value_parser = ["ja", "en"], ignore_case = true)]
    pub lang: Option<String>,
}

// An Othello board starts with hyphens, so every INPUT must allow them.
#[derive(Subcommand)]
pub enum Verb {
    /// Open a game, a record or a game ID
    Play(Play),
    #[command(flatten)]
    Report(Report),
}

#[derive(Subcommand)]
pub enum Report {
    /// Print facts about a position, or about a record's last position
    Show {
        game: String,
        #[arg(allow_hyphen_values = true)]
        input: String,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Print the exact answer: each cell's chance of a mine, or how to clear a Mahjong deal
    Solve {
        game: String,
        #[arg(allow_hyphen_values = true)]
        input: String,
        /// Give up on a position after this many seconds
        #[arg(long, value_name = "S", value_parser = seconds)]
        time: Option<Duration>,
        /// The most threads to use
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Let the solver play a solitaire, and count its wins
    Autoplay {
        game: String,
        #[arg(long, value_name = "N")]
        games: u64,
        /// mahjong: shuffle freely, so that a deal may be unsolvable
        #[arg(long)]
        random: bool,
        /// The same seed gives the same games, on any number of threads [default: a fresh one]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Write IN in the format that OUT's extension names
    Convert {
        game: String,
        #[arg(allow_hyphen_values = true, value_name = "IN")]
        input: String,
        out: PathBuf,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Count move sequences
    Perft {
        game: String,
        #[arg(value_parser = clap::value_parser!(u32).range(..=128))]
        depth: u32,
        #[arg(allow_hyphen_values = true)]
        input: Option<String>,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Deal Minesweeper or Mahjong boards
    Generate {
        game: String,
        /// The same seed deals the same boards [default: a fresh one]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
        /// mahjong: shuffle freely, so that a deal may be unsolvable
        #[arg(long)]
        random: bool,
        #[command(flatten)]
        rules: RuleFlags,
    },
}

impl Report {
    pub fn game(&self) -> &str {
        match self {
            Self::Show { game, .. }
            | Self::Solve { game, .. }
            | Self::Autoplay { game, .. }
            | Self::Convert { game, .. }
            | Self::Perft { game, .. }
            | Self::Generate { game, .. } => game,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

#[derive(Args, Default)]
pub struct Play {
    pub game: Option<String>,
    #[arg(allow_hyphen_values = true)]
    pub input: Option<String>,
    /// Play in the terminal
    #[arg(long)]
    pub text: bool,
    /// Start a new game instead of resuming; any game option does so too
    #[arg(long)]
    pub new: bool,
    /// The computer's level, from 1
    #[arg(long, value_name = "N")]
    pub level: Option<u8>,
    /// Who plays Black: person, computer or a level [default: person]
    #[arg(long, value_name = "WHO")]
    pub black: Option<String>,
    /// Who plays White [default: the computer, unless it plays Black]
    #[arg(long, value_name = "WHO")]
    pub white: Option<String>,
    /// The same seed gives the same deal and the same replies
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// Every game's options. Each game checks its own values.
#[derive(Args, Default)]
#[command(next_help_heading = "Game options")]
pub struct RuleFlags {
    /// gomoku: freestyle, standard or renju; hasami: three, association, classic or dai
    #[arg(long)]
    rules: Option<String>,
    /// othello: 4, 6 or 8; gomoku: 9 to 20; mines: WxH, up to 256x256
    #[arg(long)]
    size: Option<String>,
    /// mines: beginner, intermediate, expert, super-expert or maniac
    #[arg(long)]
    preset: Option<String>,
    /// mines: how many [default: by size]
    #[arg(long, value_name = "N")]
    mines: Option<String>,
    /// mines: safe, opening or no-guess [default: no-guess; for autoplay, safe]
    #[arg(long)]
    start: Option<String>,
    /// mines: free or strict
    #[arg(long)]
    flags: Option<String>,
    /// mines: the first cell as X,Y from 0; gomoku, hasami: who starts, black or white
    #[arg(long)]
    first: Option<String>,
    /// mahjong: classic, turtle, another name from the gallery, or a file
    #[arg(long, value_name = "NAME|FILE")]
    layout: Option<String>,
    /// mahjong: easy, normal or hard [default: any]
    #[arg(long)]
    difficulty: Option<String>,
}

impl RuleFlags {
    /// The flags that were given, by name.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { rules, size, preset, mines, start, flags, first, layout, difficulty } = self;
        let all = [
            ("rules", rules),
            ("size", size),
            ("preset", preset),
            ("mines", mines),
            ("start", start),
            ("flags", flags),
            ("first", first),
            ("layout", layout),
            ("difficulty", difficulty),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)))
    }
}
