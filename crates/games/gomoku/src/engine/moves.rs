//! A node's moves, likeliest first, each with its *surprise*: how many bits less than certain the policy
//! thinks it. All nodes keep their lists on one stack.

use itsutsu_kit::vectors::Vectors;

use super::board::Board;
use super::judge::Judge;
use super::network::BIT;
use super::shapes::Threat;

/// `2^(-n/16)`, out of 65536.
const FRACTIONS: [u32; BIT as usize] = [
    65536, 62757, 60097, 57549, 55109, 52773, 50535, 48393, 46341, 44376, 42495, 40693, 38968,
    37316, 35734, 34219,
];

pub(super) struct MoveList {
    /// Where it begins on the stack. An entry is a policy above a point's ten bits.
    start: usize,
    /// The log of the sum of all the odds.
    total: i32,
}

impl Board {
    #[inline(always)]
    pub fn is_threatened(&self) -> bool {
        self.has(self.turn ^ 1, Threat::OpenFour)
    }

    /// Each move worth a first look: the defences under a threat, otherwise every point near a stone.
    #[inline(always)]
    pub fn likely_moves(&self, mut add: impl FnMut(usize)) {
        if self.is_threatened() {
            self.add_defences(add);
        } else {
            for at in self.near() {
                add(at);
            }
        }
    }

    /// Whether every move that is not a likely one is known to lose. Under renju, White may instead make
    /// Black's open four a forbidden point.
    #[inline(always)]
    pub fn others_lose(&self) -> bool {
        self.is_threatened() && !self.is_restricted(self.turn ^ 1)
    }
}

impl MoveList {
    /// Each of `favourites` is a point, and a bonus to its policy.
    #[inline(always)]
    pub fn new(
        board: &Board,
        judge: &Judge<impl Vectors>,
        stack: &mut Vec<i32>,
        favourites: [(usize, i32); 2],
    ) -> Self {
        let start = stack.len();
        let is_threatened = board.is_threatened();
        board.likely_moves(|at| stack.push(at as i32));
        for entry in &mut stack[start..] {
            let at = *entry as usize;
            let [first, second] = favourites;
            let bonus = i32::from(at == first.0) * first.1 + i32::from(at == second.0) * second.1;
            *entry |= (judge.policy(board, is_threatened, at) + bonus) << 10;
        }
        let top = stack[start..].iter().fold(i32::MIN, |top, &entry| top.max(entry)) >> 10;
        let mut sum = 1_u32;
        for entry in &stack[start..] {
            let gap = (top - (entry >> 10)) as u32;
            sum += FRACTIONS[(gap % BIT as u32) as usize].unbounded_shr(gap / BIT as u32);
        }
        // The log is taken as straight between powers of two.
        let log = BIT * (sum.ilog2() as i32 - 17) + ((sum * BIT as u32) >> sum.ilog2()) as i32;
        Self { start, total: top + log }
    }

    /// The next point, and its surprise.
    #[inline(always)]
    pub fn next(&self, stack: &mut Vec<i32>) -> Option<(usize, i32)> {
        let list = &stack[self.start..];
        let top = list.iter().fold(i32::MIN, |top, &entry| top.max(entry));
        stack.swap_remove(self.start + list.iter().position(|&entry| entry == top)?);
        Some((top as usize % 1024, self.total - (top >> 10)))
    }
}
