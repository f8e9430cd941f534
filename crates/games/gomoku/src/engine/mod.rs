//! Alpha-beta search over the most promising points. Answering a four costs no depth, so forcing
//! sequences are followed further than quiet ones.

mod windows;

use itsutsu_kit::search::{Budget, INFINITY, WIN, deepen};
use itsutsu_kit::{Engine, Fault, Game, Level, Rng, Side, Solver, Stop};

use self::windows::Windows;
use crate::{Gomoku, Move, Point, Position, RuleSet, Rules};

/// How many points are tried at the root, and below it.
const ROOT_WIDTH: usize = 20;
const WIDTH: usize = 10;

impl Solver for Gomoku {}

impl Engine for Gomoku {
    const LEVELS: &'static [Level] = &[
        Level::new(1, 100, 700),
        Level::new(1, 100, 220),
        Level::new(1, 100, 60),
        Level::new(2, 500, 90),
        Level::new(2, 500, 25),
        Level::new(3, 2_000, 25),
        Level::new(4, 8_000, 15),
        Level::new(6, 30_000, 8),
        Level::new(8, 120_000, 4),
        Level::new(20, 500_000, 2),
    ];

    fn deal(rules: &Rules, _: &mut Rng) -> Result<Position, Fault> {
        Ok(Position::empty(rules.size, rules.first))
    }

    fn think(game: &Self, level: Level, rng: &mut Rng, stop: &Stop) -> Option<Move> {
        game.status().seat()?;
        let Position { stones, turn } = game.position();
        let mut searcher = Searcher { windows: Windows::new(stones), rule_set: game.rule_set };
        let best = searcher.winning_point(*turn).or_else(|| {
            let (points, _) = searcher.candidates(*turn, ROOT_WIDTH);
            deepen(&points, level, rng, stop, |index, depth, floor, budget| {
                searcher.try_point(index, *turn, depth, (floor, INFINITY), budget)
            })
        });
        best.map(|index| Move::Place(Point::from_index(index))).or_else(|| most_central(game))
    }
}

/// For when no point stands out: on an empty board, a dead one, or with the only block forbidden.
fn most_central(game: &Gomoku) -> Option<Move> {
    let middle = game.position().size() / 2;
    game.legal_moves().into_iter().min_by_key(|mv| match mv {
        Move::Place(point) => point.column.abs_diff(middle) + point.row.abs_diff(middle),
        Move::Pass => 0,
    })
}

struct Searcher {
    windows: Windows,
    rule_set: RuleSet,
}

impl Searcher {
    fn winning_point(&self, side: Side) -> Option<usize> {
        let wins =
            |&index: &usize| self.windows.stones.winning_line(index, side, self.rule_set).is_some();
        self.windows.completions(side).find(wins)
    }

    /// The legal points worth trying, and whether the opponent's four forces the choice.
    fn candidates(&mut self, side: Side, width: usize) -> (Vec<usize>, bool) {
        let block = self.winning_point(!side);
        let points = block.map_or_else(|| self.windows.promising_points(side), |index| vec![index]);
        let restricted = self.rule_set == RuleSet::Renju && side == Side::Black;
        let legal = points
            .into_iter()
            .filter(|&index| !restricted || self.windows.stones.foul(index).is_none());
        (legal.take(width).collect(), block.is_some())
    }

    fn try_point(
        &mut self,
        index: usize,
        side: Side,
        depth: u32,
        (alpha, beta): (i32, i32),
        budget: &mut Budget,
    ) -> Option<i32> {
        self.windows.place(index, side);
        let reply = self.search(!side, depth, -beta, -alpha, budget);
        self.windows.remove(index, side);
        reply.map(|score| -score)
    }

    fn search(
        &mut self,
        side: Side,
        depth: u32,
        mut alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Option<i32> {
        budget.spend()?;
        // The more depth is left, the sooner the win.
        let win = WIN + depth as i32;
        if self.winning_point(side).is_some() {
            return Some(win);
        }
        if depth == 0 && self.winning_point(!side).is_none() {
            return Some(self.windows.evaluate(side));
        }
        let (points, forced) = self.candidates(side, WIDTH);
        if points.is_empty() {
            return Some(if forced { -win } else { 0 });
        }
        let depth = if forced { depth } else { depth - 1 };
        for index in points {
            alpha = alpha.max(self.try_point(index, side, depth, (alpha, beta), budget)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
