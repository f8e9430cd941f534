//! Decides whether a table can be cleared, seeing every tile.

mod clauses;
mod learning;
mod orders;

use itsutsu_kit::{Rng, Stop};

use self::learning::Learner;
use super::pile::Pile;
use crate::Kind;

/// The first share of work for each of the two searches, where they take turns.
const FIRST_TURN: u64 = 30_000;
/// A kind with more tiles has too many possible pairs to give each a variable.
const MOST_PAIRED: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The pairs that clear it, in order.
    Solvable(Vec<[usize; 2]>),
    Unsolvable,
    /// The budget ended.
    Unknown,
}

/// Work is counted in tiles looked at, some tens of millions a second.
pub(super) struct Budget<'a> {
    pub work: u64,
    pub stop: &'a Stop,
}

impl Budget<'_> {
    fn spend(&mut self, work: usize) -> bool {
        self.work = self.work.saturating_sub(work as u64);
        self.work > 0 && !self.stop.is_requested()
    }
}

/// `kinds` has an entry for every slot, taken or not.
pub(super) fn solve(pile: &Pile, kinds: &[Kind], mut budget: Budget) -> Answer {
    let groups = pile.groups(kinds);
    let largest = groups.iter().map(Vec::len).max().unwrap_or_default();
    if largest <= 4 {
        return Learner::new(pile, &groups).solve(&mut budget);
    } else if largest > MOST_PAIRED {
        return orders::solve(pile, &groups, &mut Rng::new(0), &mut budget);
    }
    let (mut learner, mut turn, mut rng) = (Learner::new(pile, &groups), FIRST_TURN, Rng::new(0));
    loop {
        let share = || Budget { work: turn.min(budget.work), stop: budget.stop };
        let answer = match learner.solve(&mut share()) {
            Answer::Unknown => orders::solve(pile, &groups, &mut rng, &mut share()),
            answer => answer,
        };
        if answer != Answer::Unknown || !budget.spend(2 * turn as usize) {
            return answer;
        }
        turn = (2 * turn).min(u64::from(u32::MAX / 2));
    }
}

/// Whether any kinds at all would let the tiles be cleared.
pub(super) fn solve_blank(pile: &Pile, rng: &mut Rng, mut budget: Budget) -> Answer {
    let tiles = (0..pile.layout.slots().len()).filter(|&tile| !pile.is_gone(tile)).collect();
    orders::solve(pile, &[tiles], rng, &mut budget)
}
