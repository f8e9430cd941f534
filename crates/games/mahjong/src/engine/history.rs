//! Which positions of a game could still be won.
//!
//! Taking a pair never rescues a game, so between two shuffles the winnable positions all come before the
//! lost ones. The search for that point halves the doubtful stretch, and steps around positions that are
//! too hard, to come back to them with more work if any is left.

use std::collections::VecDeque;
use std::ops::Range;

use itsutsu_kit::{Game, Record};

use super::solver::{Answer, Budget};
use crate::{Mahjong, Move};

/// The most that the first try at a position gets, in the solver's steps. Each round gets four times more.
const FIRST_TRY: u64 = 4_000_000;

/// The positions from the start or a shuffle up to the next shuffle, or to the end.
pub(super) struct Stretch {
    /// How many steps of the record come before its first position.
    pub first_step: usize,
    pub positions: Vec<Mahjong>,
    /// The positions before these can be won, and those after them cannot.
    doubtful: Range<usize>,
    /// A winning pair in the last position that is known to have one.
    pub way_to_win: Option<[usize; 2]>,
}

impl Stretch {
    /// Whether the position at `index` can be won, if that is known.
    pub fn is_winnable(&self, index: usize) -> Option<bool> {
        (!self.doubtful.contains(&index)).then_some(index < self.doubtful.start)
    }

    /// The last position that is known to be winnable.
    pub fn last_winnable(&self) -> Option<usize> {
        self.doubtful.start.checked_sub(1)
    }

    pub fn is_decided(&self) -> bool {
        self.doubtful.is_empty()
    }

    fn decide(&mut self, budget: &mut Budget) {
        // Most games that are looked back on end where they are plainly won or lost.
        self.try_position(self.positions.len() - 1, FIRST_TRY, budget);
        let mut work = FIRST_TRY;
        while !self.is_decided() && budget.has_more() {
            let round = budget.left() / 2 + 1;
            budget.lend(round.max(work), |budget| self.narrow(work, budget));
            work = work.saturating_mul(4);
        }
    }

    /// Tries the doubtful positions with up to `work` each, from the middle outwards.
    fn narrow(&mut self, work: u64, budget: &mut Budget) {
        let mut untried = VecDeque::from([self.doubtful.clone()]);
        while let Some(range) = untried.pop_front().filter(|_| budget.has_more()) {
            let range = range.start.max(self.doubtful.start)..range.end.min(self.doubtful.end);
            if range.is_empty() {
                continue;
            }
            let middle = range.start.midpoint(range.end);
            self.try_position(middle, work, budget);
            // With fewer tiles left, the later half is the easier.
            untried.extend([middle + 1..range.end, range.start..middle]);
        }
    }

    fn try_position(&mut self, index: usize, work: u64, budget: &mut Budget) {
        match budget.lend(work, |budget| self.positions[index].solve_within(budget)) {
            Answer::Solvable(line) => {
                self.doubtful.start = index + 1;
                self.way_to_win = line.first().copied();
            }
            Answer::Unsolvable => self.doubtful.end = index,
            Answer::Unknown => {}
        }
    }
}

/// The stretches of a record's first `steps` steps, in order, each decided as far as its share of `budget` allows.
pub(super) fn stretches(
    record: &Record<Mahjong>,
    steps: usize,
    budget: &mut Budget,
) -> impl Iterator<Item = Stretch> {
    let mut moves = record.steps()[..steps].iter().map_while(|step| step.action.as_move());
    let mut to_come = 1 + moves.clone().filter(|mv| matches!(mv, Move::Shuffle(_))).count() as u64;
    let mut game = record.opening().clone();
    let mut first_step = 0;
    std::iter::from_fn(move || {
        let share = budget.left().checked_div(to_come)?;
        to_come -= 1;
        let mut positions = vec![game.clone()];
        for mv in moves.by_ref() {
            game.play(mv.clone()).expect("a recorded move was legal when it was made");
            if matches!(mv, Move::Shuffle(_)) {
                break;
            }
            positions.push(game.clone());
        }
        let doubtful = 0..positions.len();
        let mut stretch = Stretch { first_step, positions, doubtful, way_to_win: None };
        first_step += stretch.positions.len();
        budget.lend(share, |budget| stretch.decide(budget));
        Some(stretch)
    })
}
