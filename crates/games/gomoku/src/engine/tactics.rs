//! What is certain without a search of all moves: short wins, the answers to an open three, and wins by
//! fours. Nothing here is a guess, so proofs may rest on it.

use itsutsu_kit::compiled_for;
use itsutsu_kit::cpu::Cpu;

use super::board::{Board, NOWHERE, STEPS};
use super::shapes::{Shape, Threat};

/// The most fours in a row that are tried.
const MOST_FOURS: u32 = 14;

/// The points within four of `at` along one of its lines.
#[inline(always)]
fn along(at: usize, step: usize) -> [usize; 8] {
    let back = |count: usize| at.wrapping_sub(count * step);
    [back(1), at + step, back(2), at + 2 * step, back(3), at + 3 * step, back(4), at + 4 * step]
}

impl Board {
    /// A point at which `side` makes five. There must be one.
    #[inline(always)]
    pub fn five_point(&self, side: usize) -> usize {
        let last = self.recent()[0];
        for step in STEPS {
            for at in along(last, step) {
                if self.code(at, side).reaches(Threat::Five) {
                    return at % 1024;
                }
            }
        }
        self.vacant().find(|&at| self.code(at, side).reaches(Threat::Five)).unwrap_or(NOWHERE)
    }

    /// In how many plies the mover wins by one threat too great to meet. The opponent must have no four.
    #[inline(always)]
    pub fn short_win(&self) -> Option<i32> {
        let (me, them) = (self.turn, self.turn ^ 1);
        if self.is_restricted(me) {
            return None;
        } else if self.has(me, Threat::OpenFour) {
            return Some(3);
        }
        let has_double =
            self.count(me, Threat::FourThree) + self.count(me, Threat::DoubleThree) > 0;
        (has_double && !self.has(them, Threat::BareFour)).then_some(5)
    }

    /// Adds every move that may stop the opponent's open four: the mover's own fours, and the points that
    /// spoil all of its open-four points. Such a point is that point itself, or one that it would
    /// threaten five at, where the opponent can therefore make a four now.
    #[inline(always)]
    pub fn add_defences(&self, mut add: impl FnMut(usize)) {
        let (me, them) = (self.turn, self.turn ^ 1);
        let (mut blocks, mut count) = ([0; 33], None);
        for at in self.near() {
            if self.code(at, me).reaches(Threat::BareFour) {
                add(at);
            }
            if !self.code(at, them).reaches(Threat::OpenFour) {
                continue;
            }
            let (mut spoilers, mut found) = ([at; 33], 1);
            for (direction, step) in STEPS.into_iter().enumerate() {
                if self.has_shape(at, them, direction, Shape::Four) {
                    for other in along(at, step) {
                        spoilers[found] = other;
                        found += usize::from(self.has_shape(other, them, direction, Shape::Four));
                    }
                }
            }
            let mut kept = 0;
            for index in 0..found {
                if count.is_none_or(|count| blocks[..count].contains(&spoilers[index])) {
                    spoilers[kept] = spoilers[index];
                    kept += 1;
                }
            }
            (blocks, count) = (spoilers, Some(kept));
        }
        for &at in &blocks[..count.unwrap_or(0)] {
            if !self.code(at, me).reaches(Threat::BareFour) {
                add(at);
            }
        }
    }

    /// A win by fours alone: its plies and its first move. Neither side may have a four on the board.
    /// After the first, each four must use the one before, which misses few wins and bounds the cost.
    #[inline(always)]
    pub fn win_by_fours(&mut self, cpu: impl Cpu, nodes: &mut u64) -> Option<(i32, usize)> {
        let least = if self.is_restricted(self.turn ^ 1) { Threat::BareFour } else { Threat::Four };
        if self.has(self.turn, least) {
            let limit = *nodes + 400;
            for at in self.near() {
                if self.code(at, self.turn).reaches(least)
                    && let Some(plies) = self.try_four(cpu, at, MOST_FOURS, nodes, limit)
                {
                    return Some((plies, at));
                }
            }
        }
        None
    }

    fn try_four(
        &mut self,
        cpu: impl Cpu,
        at: usize,
        fours: u32,
        nodes: &mut u64,
        limit: u64,
    ) -> Option<i32> {
        compiled_for!(cpu, {
            if fours == 0 || *nodes > limit || self.is_forbidden(at) {
                return None;
            }
            let (me, them) = (self.turn, self.turn ^ 1);
            *nodes += 1;
            self.play(at);
            let block = self.five_point(me);
            let mut plies = None;
            if self.count(me, Threat::Five) > 1 || self.is_forbidden(block) {
                plies = Some(3);
            } else if !self.code(block, them).reaches(Threat::OpenFour) {
                self.play(block);
                plies = self.follow_four(cpu, at, fours - 1, nodes, limit).map(|plies| plies + 2);
                self.undo();
            }
            self.undo();
            plies
        })
    }

    #[inline(always)]
    fn follow_four(
        &mut self,
        cpu: impl Cpu,
        last: usize,
        fours: u32,
        nodes: &mut u64,
        limit: u64,
    ) -> Option<i32> {
        let (me, them) = (self.turn, self.turn ^ 1);
        if self.has(them, Threat::Five) {
            let block = self.five_point(them);
            let is_four = self.code(block, me).reaches(Threat::BareFour)
                && self.count(them, Threat::Five) == 1;
            return if is_four { self.try_four(cpu, block, fours, nodes, limit) } else { None };
        } else if let Some(plies) = self.short_win() {
            return Some(plies);
        }
        let least = if self.is_restricted(them) { Threat::BareFour } else { Threat::Four };
        for (direction, step) in STEPS.into_iter().enumerate() {
            for at in along(last, step) {
                if self.code(at, me).reaches(least)
                    && self.has_shape(at, me, direction, Shape::OpenThree)
                    && let Some(plies) = self.try_four(cpu, at, fours, nodes, limit)
                {
                    return Some(plies);
                }
            }
        }
        None
    }
}
