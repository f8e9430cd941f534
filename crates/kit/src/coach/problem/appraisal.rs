//! How hard a problem is, and how it is usually failed. Both come from letting the levels try it.

use super::{Aim, Problem, Tried};
use crate::coach::{Goal, Rating};
use crate::{Level, Rng, Solver, Stop};

/// A level that searches more nodes than this solves whatever a person could.
const MOST_NODES: u64 = 100_000;
/// A level that errs at random tries this often.
const TRIES: usize = 4;
/// How far below the weakest level, and above the strongest that tries, a rating may be.
const REACH: f32 = 200.0;
/// The least that a problem of one move is rated, and what each further move adds to that. Even the weakest level
/// follows a forced line far more easily than a person does.
const FLOOR: [f32; 2] = [200.0, 200.0];

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal<M> {
    /// On the scale of the levels' ratings.
    pub rating: u32,
    /// Wrong first moves, the most tempting first.
    pub traps: Vec<M>,
}

impl<M> Appraisal<M> {
    /// The rating is rounded to tens, since it is no more exact than that.
    pub fn new(rating: f32, traps: Vec<M>) -> Self {
        Self { rating: (rating / 10.0).round() as u32 * 10, traps }
    }
}

impl<G: Solver> Problem<G> {
    /// The same for the same problem. `None` once it is stopped.
    pub fn appraise(&self, stop: &Stop) -> Option<Appraisal<G::Move>> {
        if G::LEVELS.is_empty() {
            return G::TEACHER?.appraise(self, stop);
        }
        let mut rng = Rng::new(0);
        let mut failures = Vec::new();
        let mut results = Vec::new();
        let mut is_outgrown = false;
        let levels = G::LEVELS.iter().zip(G::RATINGS);
        for (&level, &rating) in levels.filter(|(level, _)| level.nodes <= MOST_NODES) {
            if is_outgrown {
                results.push((rating, 1.0));
                continue;
            }
            let tries = if level.noise > 0 { TRIES } else { 1 };
            let mut solved = 0;
            for _ in 0..tries {
                match self.try_at(level, &mut rng, stop)? {
                    Trial::Solved => solved += 1,
                    Trial::FailedAtOnce(mv) => failures.push(mv),
                    Trial::FailedLater => {}
                }
            }
            results.push((rating, solved as f32 / tries as f32));
            // A stronger level could fail only by preferring a slower win.
            is_outgrown = solved == tries;
        }
        let further_moves = match self.aim {
            // A defence is as hard to see as the attack that it stops.
            Aim::Goal(Goal::Survive(moves)) => moves.saturating_sub(1) as usize,
            _ => self.solution_line(stop)?.len().saturating_sub(1) / 2,
        };
        let floor = FLOOR[0] + FLOOR[1] * further_moves as f32;
        Some(Appraisal::new(fitting_rating(&results).max(floor), self.by_temptation(failures)))
    }

    fn try_at(&self, level: Level, rng: &mut Rng, stop: &Stop) -> Option<Trial<G::Move>> {
        let mut left = self.clone();
        loop {
            let mv = G::think(left.record.game().view(), level, rng, stop)?;
            match left.attempt(&mv, stop)? {
                Tried::Onward(rest) => left = rest,
                Tried::Solved(_) => return Some(Trial::Solved),
                Tried::Wrong if left == *self => return Some(Trial::FailedAtOnce(mv)),
                Tried::Wrong => return Some(Trial::FailedLater),
            }
        }
    }

    /// Each move once. The commonest comes first, and of equals the one that most lures a beginner.
    fn by_temptation(&self, failures: Vec<G::Move>) -> Vec<G::Move> {
        let temptation = |mv: &G::Move| {
            let count = failures.iter().filter(|other| *other == mv).count();
            count as f32 + G::lure(self.record.game().view(), mv)
        };
        let mut traps = Vec::new();
        for mv in &failures {
            if !traps.contains(mv) {
                traps.push(mv.clone());
            }
        }
        traps.sort_by(|a, b| temptation(b).total_cmp(&temptation(a)));
        traps
    }
}

enum Trial<M> {
    Solved,
    FailedAtOnce(M),
    FailedLater,
}

/// The rating against which levels of these ratings would be expected to score, in all, what they did.
fn fitting_rating(results: &[(f32, f32)]) -> f32 {
    let scored: f32 = results.iter().map(|(_, score)| score).sum();
    let ratings = || results.iter().map(|&(rating, _)| rating);
    let mut low = ratings().fold(f32::MAX, f32::min) - REACH;
    let mut high = ratings().fold(0.0, f32::max) + REACH;
    while high - low > 1.0 {
        let middle = (low + high) / 2.0;
        let expected: f32 = ratings().map(|rating| Rating(rating).expects_against(middle)).sum();
        if expected > scored { low = middle } else { high = middle }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_lies_between_the_levels_that_fail_and_those_that_solve() {
        let rating = |scores: [f32; 4]| {
            let results = Vec::from_iter([400.0, 800.0, 1200.0, 1600.0].into_iter().zip(scores));
            Appraisal::<()>::new(fitting_rating(&results), Vec::new()).rating
        };
        assert_eq!(rating([0.0, 0.0, 1.0, 1.0]), 1000);
        assert_eq!([rating([1.0; 4]), rating([0.0; 4])], [200, 1800]);
    }
}
