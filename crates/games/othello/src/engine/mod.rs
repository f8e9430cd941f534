//! The engine, which `docs/othello.md` describes.

mod book;
mod endgame;
mod entry;
mod evaluation;
mod ordering;
mod patterns;
mod root;
mod search;
mod stability;
mod team;
#[cfg(feature = "training")]
pub mod training;

use std::num::NonZeroUsize;

use itsutsu_kit::hash_table::HashTable;
use itsutsu_kit::thinker::{Analysis, Limits, Progress, Thinker};
use itsutsu_kit::{Aid, Engine, Fault, Game, Level, Rng, Solver, Stop, on_best_cpu};

use self::evaluation::Weights;
use self::root::Request;
use crate::{Move, Othello, Position, Size};

impl Solver for Othello {
    const AIDS: &'static [Aid] = &[Aid::Outlook];
    const ANALYSIS: Option<Limits> = Some(Limits::NONE.lines(usize::MAX).nodes(600_000_000));
}

/// The exact score, unless it is stopped first.
pub(crate) fn solve(game: &Othello, threads: NonZeroUsize, stop: &Stop) -> Analysis<Move> {
    let hash_bytes = 1 << (game.position().discs.empties() + 2).clamp(16, 27);
    Searcher::new(hash_bytes).search(game, Limits::NONE.threads(threads), stop, &mut |_| {})
}

impl Engine for Othello {
    /// Noise counts tenths of a disc.
    const LEVELS: &'static [Level] = &[
        Level::new(1, 100, 800),
        Level::new(1, 100, 300),
        Level::new(1, 100, 160),
        Level::new(2, 1_000, 110),
        Level::new(2, 1_000, 60),
        Level::new(3, 5_000, 35),
        Level::new(5, 40_000, 20),
        Level::new(60, 30_000, 0),
        Level::new(60, 600_000, 0),
        Level::new(60, 15_000_000, 0),
    ];

    const BENCH_DEPTH: u32 = 18;

    fn deal(size: &Size, _: &mut Rng) -> Result<Position, Fault> {
        Ok(Position::standard(*size))
    }

    fn think(game: &Self, level: Level, rng: &mut Rng, stop: &Stop) -> Option<Move> {
        itsutsu_kit::thinker::play_at(game, level, 0.1, Searcher::new, rng, stop)
    }

    fn thinker(hash_bytes: usize) -> Option<Box<dyn Thinker<Self>>> {
        Some(Box::new(Searcher::new(hash_bytes)))
    }

    fn book_move(game: &Self, rng: &mut Rng) -> Option<Move> {
        rng.pick(&book::squares(game.position())).map(Move::Place)
    }

    fn balanced_opening(size: &Size, rng: &mut Rng) -> Vec<Move> {
        let start = Self::new(size, &Position::standard(*size)).expect("the sizes agree");
        // The 4×4 board has no level opening, and the 6×6 few.
        let (plies, margin) = match size.get() {
            8 => (8, 2.0),
            6 => (4, 4.0),
            _ => (2, 16.0),
        };
        let random_move = |game: &Self, rng: &mut Rng| rng.pick(&game.legal_moves());
        itsutsu_kit::thinker::level_opening(
            &start,
            plies,
            Limits::NONE.depth(10),
            margin,
            rng,
            random_move,
        )
    }
}

struct Searcher {
    table: HashTable,
    /// The board that the table's entries are about.
    size: Option<Size>,
}

impl Searcher {
    fn new(hash_bytes: usize) -> Self {
        Self { table: HashTable::new(hash_bytes), size: None }
    }
}

impl Thinker<Othello> for Searcher {
    fn forget(&mut self) {
        self.table.clear();
    }

    fn search(
        &mut self,
        game: &Othello,
        limits: Limits,
        stop: &Stop,
        progress: Progress<Move>,
    ) -> Analysis<Move> {
        let position = game.position();
        if self.size.replace(position.size).is_some_and(|size| size != position.size) {
            self.table.clear();
        }
        self.table.begin_search();
        let request = Request {
            position,
            table: &self.table,
            weights: Weights::of(position.size),
            limits,
            stop,
        };
        on_best_cpu!(|cpu| request.run(cpu, progress))
    }
}
