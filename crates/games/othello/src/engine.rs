//! Alpha-beta search over a hand-set evaluation: mobility, corners and frontier.

use itsutsu_kit::search::{Budget, INFINITY, WIN, deepen};
use itsutsu_kit::{Engine, Fault, Game, Level, Rng, Solver, Stop};

use crate::rules::bitboard::{Discs, each, neighbours};
use crate::{Move, Othello, Position, Size, Square};

const CORNER: i32 = 300;
/// A disc beside an empty corner tends to give that corner away.
const BESIDE_EMPTY_CORNER: i32 = -70;
const MOBILITY: i32 = 30;
/// Discs next to empty squares are what the opponent's future moves turn.
const FRONTIER: i32 = -12;

impl Solver for Othello {}

impl Engine for Othello {
    const LEVELS: &'static [Level] = &[
        Level::new(1, 100, 1500),
        Level::new(1, 100, 400),
        Level::new(2, 500, 220),
        Level::new(2, 500, 100),
        Level::new(3, 3_000, 60),
        Level::new(4, 10_000, 35),
        Level::new(5, 40_000, 20),
        Level::new(7, 150_000, 10),
        Level::new(60, 500_000, 5),
        Level::new(60, 3_000_000, 2),
    ];

    fn deal(size: &Size, _: &mut Rng) -> Result<Position, Fault> {
        Ok(Position::standard(*size))
    }

    fn think(game: &Self, level: Level, rng: &mut Rng, stop: &Stop) -> Option<Move> {
        let Position { size, discs, .. } = *game.position();
        let searcher = Searcher::new(size);
        let moves: Vec<_> = each(discs.moves()).collect();
        // Past the last empty square, a deeper search has nothing to add.
        let level = Level { depth: level.depth.min(discs.empty.count_ones()), ..level };
        let best = deepen(&moves, level, rng, stop, |square, depth, floor, budget| {
            Some(-searcher.search(discs.place(square), depth, -INFINITY, -floor, budget)?)
        });
        best.map(|square| Move::Place(Square::from_bit(square))).or(game.forced_pass())
    }
}

struct Searcher {
    corners: u64,
}

impl Searcher {
    fn new(size: Size) -> Self {
        let on_edge = |line| line == 0 || line == size.get() - 1;
        let corners = size.squares().filter(|square| on_edge(square.column) && on_edge(square.row));
        Self { corners: corners.fold(0, |all, square| all | square.bit()) }
    }

    fn search(
        &self,
        discs: Discs,
        depth: u32,
        mut alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Option<i32> {
        budget.spend()?;
        let moves = discs.moves();
        if moves == 0 {
            return match discs.pass().moves() {
                0 => Some(final_score(discs)),
                _ => Some(-self.search(discs.pass(), depth, -beta, -alpha, budget)?),
            };
        }
        if depth == 0 {
            return Some(self.evaluate(discs, moves));
        }
        let mut children: Vec<_> = each(moves).map(|square| discs.place(square)).collect();
        if depth > 1 {
            children.sort_by_cached_key(|&child| self.evaluate(child, child.moves()));
        }
        for child in children {
            alpha = alpha.max(-self.search(child, depth - 1, -beta, -alpha, budget)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn evaluate(&self, discs: Discs, moves: u64) -> i32 {
        let lead = |squares| count(discs.mine & squares) - count(discs.theirs & squares);
        MOBILITY * (count(moves) - count(discs.pass().moves()))
            + CORNER * lead(self.corners)
            + BESIDE_EMPTY_CORNER * lead(neighbours(self.corners & discs.empty))
            + FRONTIER * lead(neighbours(discs.empty))
    }
}

fn final_score(discs: Discs) -> i32 {
    let margin = count(discs.mine) - count(discs.theirs);
    margin.signum() * WIN + margin
}

fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}
